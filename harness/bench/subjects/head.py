"""A million name operations; holds on 150,000 nodes, in the library and through a served head."""

import shlex

from bench.driver import Bench, Word

NODES, FEW_NODES = 150_000, 150
FLAT = 2  # times, for a thousand times the nodes or after very many jobs
BYTES_A_NODE = 32
HOLD_RUNS = 3
SMALL_JOBS = {
    "default": "-np 4 app",
    "by node": "-np 4 --map-by node --bind-to core app",
    "nolocal": "-np 4 --nolocal app",
    "ppr": "-np 4 --map-by ppr:1:package app",
    "span": "-np 4 --map-by package:span app",
    "--host": "--host {last}:4 app",
    "sequence": "--map-by seq --hostfile order app",
    "rankfile": "--rankfile ranks app",
}


def names(bench: Bench) -> None:
    for way in ("head", "proxy"):
        program = bench.program("harness/bench/head")
        times = bench.compare([program, "names", 100_000, way], [program, "names", 1_000_000, way])
        bench.growth(f"name operations on the {way}: 100,000 -> 1,000,000", *times)


def hold(bench: Bench, line: str, nodes: int, held: int = 0, ended: int = 0) -> tuple[float, int]:
    """The seconds to hold and release a job, and its packed size less the names."""
    last = f"n{nodes - 1}"
    bench.write("order", [f"{last} {core}" for core in range(4)])
    bench.write("ranks", [f"rank {core}={last} slot={core}" for core in range(4)])
    answer = bench.work / "answer"
    words = line.format(last=last).split()
    program = bench.program("harness/bench/head")
    results = []
    for _ in range(HOLD_RUNS):
        bench.measure([program, "holds", nodes, held, ended, *words], runs=1, stdout=answer)
        seconds, size = answer.read_text().split()
        results.append((float(seconds), int(size)))
    return min(results)


def small_jobs(bench: Bench) -> None:
    for name, line in SMALL_JOBS.items():
        if not bench.wants(f"small job: {name}"):
            continue
        alone = hold(bench, line, FEW_NODES)[0]
        wide = hold(bench, line, NODES)[0]
        late = hold(bench, line, NODES, held=100_000, ended=100_000)[0]
        figures = ", ".join(f"{seconds * 1e6:.1f} us" for seconds in (alone, wide, late))
        bench.show(f"{name}: 150 nodes, 150,000, after 200,000 jobs", figures)
        bench.at_most("  hold and release of 4 ranks grows", max(wide, late) / alone, FLAT)


def whole_cluster(bench: Bench) -> None:
    for policy in ("core", "node"):
        line = f"--map-by {policy} --bind-to core app"
        small, (large, size) = hold(bench, line, NODES // 10)[0], hold(bench, line, NODES)
        bench.show(f"hold and release 150,000 x 64 ranks by {policy}", f"{large * 1e3:.0f} ms")
        bench.at_most("  against 15,000 nodes", large / small, 12)
        bench.at_most("  packed, less the names", size / NODES, BYTES_A_NODE, "bytes a node")


def served(bench: Bench) -> None:
    """Whole client processes, timed together inside the simulated job."""
    tm = shlex.quote(str(bench.program("harness/rankplan-tm")))
    pairs = 200
    for label, state in ("no state file", ""), ("with a state file", "--state state"):
        costs = []
        for count in (FEW_NODES, NODES):
            (bench.work / "state").unlink(missing_ok=True)
            nodes = [{"hosts": f"n[1-{count}]", "slots": 4, "topology": "t"}]
            machine = {"synthetic": "package:2 core:32 pu:2"}
            scenario = bench.scenario("served", topologies={"t": machine}, nodes=nodes)
            script = f"""set -e
                {tm} serve --socket head.sock --assume-alike {state} & trap "kill $!; wait" EXIT
                {tm} status --server head.sock; date +%s.%N
                for turn in $(seq {pairs}); do
                    {tm} map --server head.sock --hold job -- -np 4 app >/dev/null
                    {tm} release --server head.sock job
                done; date +%s.%N"""
            times = bench.work / "times"
            command: list[Word] = [bench.rankplan, "exec", scenario, "--", "sh", "-c", script]
            bench.measure(command, runs=1, stdout=times)
            start, end = map(float, times.read_text().split())
            costs.append((end - start) / pairs)
        figures = ", ".join(f"{seconds * 1e3:.1f} ms" for seconds in costs)
        bench.show(f"map --hold and release, {label}: 150, 150,000", figures)
        bench.at_most("  grows", costs[1] / costs[0], FLAT)


def run(bench: Bench) -> None:
    small_jobs(bench)
    for label, part in {"names": names, "whole cluster": whole_cluster, "served": served}.items():
        if bench.wants(label):
            part(bench)
