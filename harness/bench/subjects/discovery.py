"""Discovery through TM: on the mock up to 9.6 million slots, and on real Torque inside a job."""

from __future__ import annotations

import os
import subprocess

from bench.clusters import uniform
from bench.driver import Bench, Word

ONE_RANK = ["--", "-np", "1", "--bind-to", "none", "./app"]


def discover(bench: Bench, nodes: int, way: str) -> list[Word]:
    scenario = uniform(bench, nodes, 64, tm={"discovery": way})
    return [bench.rankplan, "map", scenario, *ONE_RANK]


def record(bench: Bench, nodes: int) -> list[Word]:
    live = bench.program("harness/rankplan-tm")
    return [bench.rankplan, "exec", uniform(bench, nodes, 64), "--", live, "record"]


def against_serial(bench: Bench) -> None:
    label = "real TM: rescinfo against one request at a time"
    live = bench.program("harness/rankplan-tm")
    version = subprocess.run([live, "--version"], capture_output=True, text=True, check=True).stdout
    if "PBS_JOBID" not in os.environ or "rankplan exec" in version:
        bench.skip(label, "needs a real TM library, and to be a PBS job's script")
        return
    serial = bench.measure([bench.program("harness/bench/tm_serial")])
    windowed = bench.measure([live, "map", "--discovery", "rescinfo", *ONE_RANK])
    bench.show(f"real TM: {os.environ.get('PBS_NP')} slots, one at a time", serial)
    bench.show("real TM: rankplan-tm map --discovery rescinfo", windowed)
    bench.at_least(label, serial.seconds / windowed.seconds, 2)


def run(bench: Bench) -> None:
    for way in "rescinfo", "nodefile":
        if bench.wants(way):
            sizes = bench.compare(discover(bench, 15_000, way), discover(bench, 150_000, way))
            bench.growth(f"{way}: 0.96 and 9.6 million slots", *sizes)
    if bench.wants("record"):
        sizes = bench.compare(record(bench, 100), record(bench, 1000))
        bench.growth("record: probing 100 and 1,000 nodes", *sizes)
    if bench.wants("real"):
        against_serial(bench)
