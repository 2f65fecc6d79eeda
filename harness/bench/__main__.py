"""Time rankplan, and print each figure beside its goal."""

from __future__ import annotations

import argparse
import importlib
import pkgutil
import sys
import tempfile
from pathlib import Path
from types import ModuleType

from bench import subjects
from bench.driver import Bench, BenchError, Settings, Skip, Tally


def load_subjects() -> dict[str, ModuleType]:
    names = sorted(module.name for module in pkgutil.iter_modules(subjects.__path__))
    return {name: importlib.import_module(f"bench.subjects.{name}") for name in names}


def headline(module: ModuleType) -> str:
    return (module.__doc__ or "").partition("\n")[0]


def main() -> int:
    known = load_subjects()
    listing = "".join(f"\n  {name:12}{headline(module)}" for name, module in known.items())
    parser = argparse.ArgumentParser(
        prog="./dev bench",
        description=__doc__,
        epilog=f"subjects:{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT", help="default: all")
    parser.add_argument("--build", type=Path, default=Path("build"), help="meson's build folder")
    parser.add_argument("--runs", type=int, default=5, help="how many times to run each command")
    parser.add_argument("--only", default="", metavar="TEXT", help="only cases named with TEXT")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    options = parser.parse_args()
    if unknown := set(options.subjects) - set(known):
        parser.error(f"no subject {', '.join(sorted(unknown))}; choose from {', '.join(known)}")

    settings = Settings(options.build.resolve(), options.runs, options.only, options.cpu)
    tally = Tally()
    for name in options.subjects or known:
        print(f"\n== {name}: {headline(known[name])}", flush=True)
        with tempfile.TemporaryDirectory(prefix="rankplan-bench-") as work:
            bench = Bench(settings, Path(work), tally)
            try:
                known[name].run(bench)
            except Skip as reason:
                bench.skip(name, str(reason))
            except BenchError as failure:
                print(f"  BROKEN: {failure}")
                tally.broken += 1
    print(f"\n{tally}")
    return 1 if tally.broken else 0


if __name__ == "__main__":
    sys.exit(main())
