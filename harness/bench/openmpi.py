"""Timing Open MPI's dry run, in a network namespace that has only loopback."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.driver import Skip

HEAD = "login"
TIME_LIMIT_S = 180
ISOLATE = [
    *["unshare", "--net", "--uts", *(["--map-root-user"] if os.geteuid() else [])],
    *["sh", "-c", f'ulimit -c 0 && ip link set lo up && hostname {HEAD} && exec "$@"', "sh"],
]
DRY_RUN = {
    4: "--do-not-launch --do-not-resolve --novm --display-diffable-map"
    " --mca plm rsh --mca plm_rsh_agent /bin/false --mca state_base_verbose 1",
    5: "--runtime-options donotlaunch --prtemca hwloc_use_topo_file {topology}"
    " --prtemca plm ssh --prtemca plm_ssh_agent /bin/false --prtemca state_base_verbose 1",
}
# 4.1 always prints its map in a dry run, so it is stopped at the first line. It gives up on seq
# once the ranks are placed, before binding them. Both favour the peer.
MAP_STARTS = b"<map>"
MAPPED = (MAP_STARTS, b"MAP COMPLETE", b"assign hardware")


@dataclass(frozen=True)
class OpenMpi:
    major: int
    version: str
    program: str

    def dry_run(self, work: Path, topology: Path, words: Sequence[str]) -> float:
        """The seconds that the whole process takes to map a job and print nothing."""
        options = [word.format(topology=topology) for word in DRY_RUN[self.major].split()]
        command = [self.program, "--allow-run-as-root", *options, *words]
        extra = {"HWLOC_XMLFILE": str(topology)} if self.major == 4 else {}
        start, mapped = time.monotonic(), False
        with subprocess.Popen(
            [*ISOLATE, "timeout", "-k", "2", str(TIME_LIMIT_S), *command],
            cwd=work, env={**environment(), "TMPDIR": str(work), **extra}, start_new_session=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        ) as peer:  # fmt: skip
            try:
                for line in peer.stdout or []:
                    mapped = mapped or any(mark in line for mark in MAPPED)
                    if MAP_STARTS in line:
                        break
            finally:  # in a session of its own, it would outlive an interrupt
                os.killpg(peer.pid, signal.SIGKILL)
        if not mapped:
            raise Skip(f"it made no map within {TIME_LIMIT_S} s")
        return time.monotonic() - start


def environment() -> dict[str, str]:
    return {**os.environ, "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}


def find(major: int) -> OpenMpi:
    """The mpirun that OMPI4_MPIRUN or OMPI5_MPIRUN names, or else one on the path."""
    variable = f"OMPI{major}_MPIRUN"
    names = [os.environ[variable]] if variable in os.environ else ["mpirun.openmpi", "mpirun"]
    for program in [path for name in names if (path := shutil.which(name))]:
        done = subprocess.run(
            [*ISOLATE, program, "--version"], env=environment(), capture_output=True, text=True
        )
        if found := re.search(rf"\(Open(?: MPI|RTE)\) ({major}\.\S+)", done.stdout):
            return OpenMpi(major, found[1], program)
        if "unshare" in done.stderr:
            raise Skip(f"no network namespace to run it in: {done.stderr.strip()}")
    raise Skip(f"not found; set {variable}")
