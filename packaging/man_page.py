#!/usr/bin/env python3
"""Print the man page of PROGRAM, made from its --help and that of each of its commands."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

OPTION = re.compile(r"^ {2,6}((?:-\w, )?-\S+)\s*(.*)")


def ask(program: Path, *arguments: str) -> str:
    # argp then leaves each option and paragraph on one line.
    settings = {**os.environ, "ARGP_HELP_FMT": "rmargin=10000", "LC_ALL": "C"}
    return subprocess.check_output([program.absolute(), *arguments], env=settings, text=True)


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def command_section(program: Path, command: str) -> Iterator[str]:
    yield f".SS {roff(command)}"
    for line in ask(program, command, "--help").splitlines():
        if usage := re.match(r"(?:Usage|  or): +(.*)", line):
            yield f".B {roff(usage[1])}\n.br"
        elif option := OPTION.match(line):
            if option[1] != "-h, --help":
                yield f".TP\n.B {roff(option[1])}\n{roff(option[2])}"
        elif line.startswith("  "):
            yield f".EX\n{roff(line)}\n.EE"
        else:
            yield roff(line) if line else ".PP"


def page(program: Path) -> Iterator[str]:
    overview = ask(program, "--help")
    usage, summary = overview.splitlines()[:2]
    version = ask(program, "--version").splitlines()[0]
    yield f'.TH {roff(program.name.upper())} 1 "" "{roff(version)}"'
    yield f".SH NAME\n{program.name} \\- {roff(summary)}"
    yield f".SH SYNOPSIS\n.B {roff(usage.removeprefix('Usage: '))}"
    yield ".SH COMMANDS\nWORDS is an mpirun command line, with or without the leading mpirun."
    for command in re.findall(r"^  ([a-z-]+) ", overview, re.MULTILINE):
        yield from command_section(program, command)
    yield f".SH EXIT STATUS\n{roff(overview.partition('Exit status: ')[2].strip())}"
    others = [name for name in ("rankplan", "rankplan-tm") if name != program.name]
    yield ".SH SEE ALSO"
    yield from (f".BR {roff(name)} (1)," for name in [*others, "mpirun"])
    yield ".BR librankplan (3),\nand the manual in share/doc/rankplan."


if __name__ == "__main__":
    print("\n".join(page(Path(sys.argv[1]))))
