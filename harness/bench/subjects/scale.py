"""`rankplan run` on 15,000 and 150,000 nodes of 64 slots: discover, map, bind and check."""

from __future__ import annotations

from bench.clusters import seats, uniform
from bench.driver import Bench, Measurement

SMALL, LARGE, CORES = 15_000, 150_000, 64
BYTES_PER_RANK, FIXED_BYTES = 24, 64_000_000
CASES = {
    "every slot": "--map-by slot --bind-to core",
    "oversubscribed": "-np {over} --oversubscribe --map-by slot --bind-to core:overload-allowed",
    "nolocal": "--nolocal --map-by slot --bind-to core",
    "sequential cpusets": "--map-by seq --hostfile order",
}


def measure(bench: Bench, words: str, nodes: int) -> tuple[Measurement, int]:
    """Also gives the bytes that the run may take."""
    ranks, file_size = nodes * CORES, 0
    if "{over}" in words:
        ranks += nodes // 2
    elif "nolocal" in words:
        ranks -= CORES
    elif "order" in words:
        lines = (f"{host} {core}" for host, core in seats(nodes, CORES))
        file_size = bench.write("order", lines).stat().st_size
    job = {"args": f"{words.format(over=ranks)} ./app", "expect": {"rank_count": ranks}}
    result = bench.measure([bench.rankplan, "run", uniform(bench, nodes, CORES, jobs=[job])])
    return result, ranks * BYTES_PER_RANK + FIXED_BYTES + file_size


def run(bench: Bench) -> None:
    for case, words in CASES.items():
        if bench.wants(case):
            small, _ = measure(bench, words, SMALL)
            large, budget = measure(bench, words, LARGE)
            bench.growth(case, small, large)
            bench.at_most(f"{case}: peak memory", large.peak_bytes / 1e6, budget / 1e6, "MB")
