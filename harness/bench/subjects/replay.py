"""Accounting logs of 100,000 and a million jobs: time grows with the log, and memory does not."""

import heapq
import random
import time
from collections.abc import Iterator

from bench.driver import Bench, Word

EPOCH = 1_700_000_000
NODES, SLOTS = 1000, 64
MACHINE = {"synthetic": "package:2 numa:1 l3:4 core:8 pu:2"}
WORDS = ["--", "--map-by", "core", "--bind-to", "core", "./app"]
FLAT = 1.25


def hosts_of(dice: random.Random, partition: int) -> str:
    """A partition is four nodes, or a quarter of one: so jobs share nodes, but never slots."""
    if partition < NODES // 8:
        nodes = range(4 * partition, 4 * partition + dice.randint(1, 4))
        return "+".join(f"n{node:06}/0-{dice.choice([15, 31, 47, 63])}" for node in nodes)
    node, quarter = divmod(partition - NODES // 8, 4)
    first = quarter * SLOTS // 4
    return f"n{NODES // 2 + node:06}/{first}-{first + dice.randrange(SLOTS // 4)}"


def log(job_count: int, kinds: str) -> Iterator[str]:
    """The records of a full cluster, as long as Torque's."""
    dice = random.Random(1)
    ends = [(EPOCH, partition, "", "") for partition in range(NODES // 8 + 2 * NODES)]
    started = 0
    while ends:
        now, partition, job, fields = heapq.heappop(ends)
        stamp = time.strftime("%m/%d/%Y %H:%M:%S", time.gmtime(now))
        if job and "E" in kinds:
            yield (
                f"{stamp};E;{job};{fields} session=6821 end={now} Exit_status=0 "
                "resources_used.cput=12 resources_used.mem=1344kb resources_used.walltime=00:00:07"
            )
        if started == job_count:
            continue
        started += 1
        job = f"{started}.head.example.org"
        fields = (
            f"user=u group=g jobname=solve queue=batch ctime={now} qtime={now} etime={now} "
            f"start={now} owner=u@head exec_host={hosts_of(dice, partition)} "
            "Resource_List.nodes=1:ppn=8 Resource_List.nodect=1 Resource_List.walltime=24:00:00"
        )
        if "S" in kinds:
            yield f"{stamp};S;{job};{fields}"
        heapq.heappush(ends, (now + int(dice.expovariate(1 / 3600)), partition, job, fields))


def run(bench: Bench) -> None:
    def cluster(size: int) -> str:
        nodes = [{"hosts": f"n[000000-{size - 1:06}]", "slots": SLOTS, "topology": "t"}]
        return bench.scenario(f"cluster{size}", topologies={"t": MACHINE}, nodes=nodes).name

    replay: list[Word] = [bench.rankplan, "replay", cluster(NODES)]
    for kinds, label in ("SE", "starts and ends"), ("E", "ends only"), ("S", "starts only"):
        if not bench.wants(label):
            continue
        small = bench.write("small.log", log(100_000, kinds))
        large = bench.write("large.log", log(1_000_000, kinds))
        # Jobs that share a node bind to the same cores, hence the status.
        times = bench.compare([*replay, small, *WORDS], [*replay, large, *WORDS], status=1)
        bench.growth(f"{label}: 100,000 -> 1,000,000 jobs", *times)
        ratio = 100 * times[1].peak_bytes / times[0].peak_bytes
        bench.at_most("  memory for ten times the log", ratio, 100 * FLAT, "%")
        if kinds != "SE":
            continue
        for name, options in {
            "two dialects": ["--versus-dialect", "ompi5"],
            "HTML": ["--html", "replay.html"],
            "every finding to a file": ["--findings", "findings.tsv"],
        }.items():
            command = [*replay, large, *options, *WORDS]
            bench.show(f"  1,000,000 jobs, {name}", bench.measure(command, status=1))
        command = [bench.rankplan, "replay", cluster(150_000), large, *WORDS]
        bench.show("  1,000,000 jobs, on a cluster of 150,000", bench.measure(command, status=1))
        command = [bench.rankplan, "import", large, "--cluster"]
        bench.show("  1,000,000 jobs, import --cluster", bench.measure(command))
