"""Each command and format, and the C API, at 96,000 and 960,000 ranks."""

from __future__ import annotations

from bench.clusters import SHAPES, uniform
from bench.driver import Bench, Word

SIZES, CORES = (1_500, 15_000), 64
JOB = ["--", "--map-by", "package", "--bind-to", "core", "./app"]
OTHER_JOB = ["--", "--map-by", "node", "--bind-to", "core", "./app"]
FORMATS = ["text", "json", "csv", "picture", "html", "rankfile", "hydra", "slurm", "flux"]


def cases(bench: Bench, nodes: int) -> dict[str, tuple[list[Word], int]]:
    """Each case's command, and the status that it exits with."""
    rankplan, scenario = bench.rankplan, uniform(bench, nodes, CORES, jobs=[{"args": JOB[1:]}])
    ours, other = (bench.work / f"{name}-{nodes}.json" for name in ("ours", "other"))
    for path, job in ((ours, JOB), (other, OTHER_JOB)):
        bench.measure([rankplan, "map", scenario, "--format", "json", *job], stdout=path, runs=1)

    small = [{"hosts": "n[1-4]", "slots": CORES, "topology": "t"}]
    shape = {"t": {"synthetic": SHAPES[CORES]}}
    many = bench.scenario(
        f"many-{nodes}", topologies=shape, nodes=small, jobs=[{"args": JOB[1:]}] * nodes
    )
    held = bench.scenario(
        f"held-{nodes}",
        topologies=shape,
        nodes=[{"hosts": f"n[1-{nodes}]", "slots": CORES, "topology": "t"}],
        jobs=[{"args": "-np 48 --map-by core ./app", "hold": True}] * nodes,
    )
    reports = ["--junit", "junit.xml", "--html", "report.html"]
    return {
        **{
            f"map --format {name}": ([rankplan, "map", scenario, "--format", name, *JOB], 0)
            for name in FORMATS
        },
        "map --display-map": ([rankplan, "map", scenario, "--", "--display-map", *JOB[1:]], 0),
        "run, with reports": ([rankplan, "run", scenario, *reports], 0),
        "run, a small job for each 64 ranks, with reports": ([rankplan, "run", many, *reports], 0),
        "run, a held job for each 64 ranks": ([rankplan, "run", held], 0),
        "check a right map": ([rankplan, "check", scenario, "--map", ours, *JOB], 0),
        "check a wrong map": ([rankplan, "check", scenario, "--map", other, *JOB], 1),
        "explain": ([rankplan, "explain", scenario, "--rank", nodes * CORES - 1, *JOB], 0),
        "diff two maps": ([rankplan, "diff", ours, other], 1),
        "diff the dialects": ([rankplan, "diff", scenario, *JOB], 1),
        "C API: insert, map, pack, unpack": (
            [bench.program("harness/bench/api"), nodes, SHAPES[CORES], *JOB[1:]],
            0,
        ),
    }


def run(bench: Bench) -> None:
    if bench.wants("start-up"):
        tiny = uniform(bench, 1, CORES)
        bench.show("start-up: map on one node", bench.measure([bench.rankplan, "map", tiny, *JOB]))
    small, large = (cases(bench, nodes) for nodes in SIZES)
    for case in filter(bench.wants, small):
        (first, status), (second, _) = small[case], large[case]
        bench.growth(case, *bench.compare(first, second, status=status))
