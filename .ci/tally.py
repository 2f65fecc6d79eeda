#!/usr/bin/env python3
"""Count the test cases in meson's testlog.json files, and print "N passed, N failed, N skipped".

Meson counts programs, and calls one passed even if it skipped some of its cases.
"""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path


def count_cases(output: str) -> Counter[str]:
    """What the summaries of cmocka and of Python's unittest say."""

    def total(pattern: str) -> int:
        return sum(int(number) for number in re.findall(pattern, output, re.MULTILINE))

    skipped = total(r"^(?:OK|FAILED) \(.*skipped=(\d+)")
    failed = total(r"^FAILED \(failures=(\d+)") + total(r"^FAILED \(.*errors=(\d+)")
    passed = max(0, total(r"^Ran (\d+) tests? in ") - skipped - failed)
    return Counter(
        passed=passed + total(r"^\[  PASSED  \] (\d+) test"),
        failed=failed + total(r"^\[  FAILED  \] (?:\S+: )?(\d+) test"),
        skipped=skipped + total(r"^\[  SKIPPED \] (?:\S+: )?(\d+) test"),
    )


def count_program(result: str, output: str) -> Counter[str]:
    cases = count_cases(output)
    if result == "SKIP":
        return Counter(skipped=max(1, cases["skipped"]))
    if result != "OK":
        cases["failed"] = max(1, cases["failed"])
    return cases if cases.total() else Counter(passed=1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="*", type=Path)
    parser.add_argument("--passed", type=int, default=0, help="other checks that passed")
    parser.add_argument("--failed", type=int, default=0, help="other checks that failed")
    options = parser.parse_args()

    counts = Counter(passed=options.passed, failed=options.failed)
    for log in options.logs:
        if not log.exists():
            print(f"{log} is missing: no test ran", file=sys.stderr)
            counts["failed"] += 1
            continue
        for line in log.read_text().splitlines():
            test = json.loads(line)
            counts.update(count_program(test["result"], f"{test['stdout']}\n{test.get('stderr')}"))
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
