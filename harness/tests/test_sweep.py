"""`rankplan sweep`: the short seeded sweep of every test run, and how sweeps divide."""

import re
import unittest
from collections import Counter

from program import ProgramTest


def figures(text):
    """Each number of a sweep's tables, by its table, row and column."""
    numbers = Counter()
    for index, table in enumerate(text.split("\n\n")[:3]):
        for name, row in re.findall(r"(?m)^(\S.*?)((?: +\d+)+)$", table):
            numbers.update({(index, name, i): int(n) for i, n in enumerate(row.split())})
    return numbers


class SweepTest(ProgramTest):
    def sweep(self, *options):
        return self.rankplan("sweep", *options).stdout

    def test_a_short_sweep_exercises_everything_and_finds_nothing(self):
        text = self.sweep("--seed", "2027", "--cases", "50000")
        self.assertRegex(text, r"\n50000 cases, \d+ ranks, 0 failed")
        self.assertEqual(list(self.folder.iterdir()), [])
        numbers = figures(text)
        self.assertGreater(len(numbers), 250)
        failures = {key for key in numbers if (key[0], key[2]) == (1, 1)}
        placed_by_ompi5 = (0, "rank-by an object", 2)  # which it always refuses
        idle = {key for key, count in numbers.items() if not count}
        self.assertEqual(idle, failures | {placed_by_ompi5})

    def test_workers_change_nothing_and_seeds_do(self):
        alone = self.sweep("--seed", "3", "--cases", "1001", "--workers", "1")
        self.assertEqual(self.sweep("--seed", "3", "--cases", "1001", "--workers", "3"), alone)
        self.assertNotEqual(figures(self.sweep("--seed", "4", "--cases", "1001")), figures(alone))

    def test_shards_add_up_to_the_whole(self):
        shards = [self.sweep("--cases", "1001", "--shard", f"{i}/3") for i in (1, 2, 3)]
        whole = figures(self.sweep("--cases", "1001"))
        self.assertEqual(sum(map(figures, shards), Counter()), +whole)

    def test_bad_options(self):
        for options in (["--cases", "0"], ["--seed", "x"], ["--shard", "4/3"], ["--workers", "0"]):
            self.rankplan("sweep", *options, status=2)


if __name__ == "__main__":
    unittest.main()
