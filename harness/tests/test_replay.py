"""`rankplan replay`."""

import json
import random
import time
import unittest

from pbs import IMPORT_FILES, REPLAY_FILES, PbsTest, column

EPOCH = 1_700_000_000
APP = "--", "app"


def record(kind, job, at, text=""):
    """A line from a server that is five hours west of Greenwich."""
    stamp = time.strftime("%m/%d/%Y %H:%M:%S", time.gmtime(EPOCH + at - 5 * 3600))
    return f"{stamp};{kind};{job}.srv;{text}\n"


def start(job, hosts, at):
    return record("S", job, at, f"user=u start={EPOCH + at} exec_host={hosts}")


def end(job, hosts, since, at):
    return record("E", job, at, f"user=u start={EPOCH + since} exec_host={hosts} end={EPOCH + at}")


class ReplayTest(PbsTest):
    def setUp(self):
        super().setUp()
        self.scenario(nodes=[{"hosts": "n[1-4]", "slots": 8}])
        self.scenario(
            "cores.json",
            topologies={"t": {"synthetic": "package:2 core:4 pu:1"}},
            nodes=[{"hosts": "n[1-4]", "slots": 8, "topology": "t"}],
        )

    def play(self, *lines, words=APP, scenario="s.json", status=0):
        return self.replay(scenario, "-", *words, input="".join(lines), status=status)

    def messages(self, report, kind):
        findings = report["findings"] + report["plans"][0]["findings"]
        return [f"{f['line']} {f['job']} {f['message']}" for f in findings if f["kind"] == kind]


class Records(ReplayTest):
    def test_real_torque(self):
        self.rankplan("import", IMPORT_FILES / "torque-pbsnodes-a.txt", "--output", "t.json")
        report = self.replay("t.json", REPLAY_FILES / "torque-6.1.log", *APP)
        self.assertEqual(report["record_types"], {"D": 1, "E": 17, "Q": 20, "S": 19})
        self.assert_counts(report, jobs=19, placed=19, end_lost=2, slots_given_twice=0)

    def test_pbs_pro(self):
        report = self.replay("s.json", REPLAY_FILES / "pbspro.log", *APP)
        self.assert_counts(report, jobs=4, ranks=2 + 4 + 4 + 8, changed=1, no_allocation=1)
        self.assert_counts(report, slots_given_twice=0, overallocated=0, unreadable=0, idle_cores=1)

    def test_unusable_records_are_counted_and_named(self):
        report = self.play(
            "Accounting for March\n\n",
            end(1, "n1/0", 0, 9),
            end(2, "elsewhere/0", 0, 9),
            end(3, "n1/x", 0, 9),
            end(4, "n1/1", 9, 0),
            record("E", 5, 9, "user=u start=0 end=9"),
            record("X", 6, 9),
            end(7, "n2/0-7", 0, 9).split(" end=")[0] + "\n",
            end(8, "n2/0", 0, 9).strip() + end(9, "n2/1", 0, 9),
            "\0\0\0" + end(10, "n3/0", 0, 9),
            status=1,
        )
        self.assert_counts(report, records=10, jobs=2, unknown_host=1, no_allocation=1)
        lines = [int(text.split()[0]) for text in self.messages(report, "unreadable")]
        self.assertEqual(lines, [1, 5, 6, 8, 9, 10, 11])
        self.assertEqual(
            self.messages(report, "unknown-host"), ["4 2.srv elsewhere is not in the scenario"]
        )

    def test_all_findings_go_to_a_file(self):
        log = "".join(end(job, "gone/0", 0, 9) for job in range(30))
        words = "replay", "s.json", "-", "--findings", "f.tsv", *APP
        self.assertIn("and 20 more", self.rankplan(*words, input=log, status=1).stdout)
        rows = [line.split("\t") for line in (self.folder / "f.tsv").read_text().splitlines()]
        self.assertEqual([row[4] for row in rows], [f"{job}.srv" for job in range(30)])

    def test_a_report_never_replaces_a_log(self):
        logs = [self.write(name, end(1, "n1/0", 0, 9)) for name in "ab"]
        for option in "--html", "--findings":
            self.rankplan("replay", "s.json", option, *logs, *APP, status=2)
            self.assertEqual((self.folder / "a").read_text(), end(1, "n1/0", 0, 9))

    def test_values_with_spaces(self):
        text = f"jobname=a start=5 b start={EPOCH} exec_host=n1/0-1 R=-L tasks=2 end={EPOCH + 3600}"
        self.assert_counts(self.play(record("E", 1, 3600, text)), slot_hours=2)

    def test_walltime_stands_in_for_an_end(self):
        text = f"start={EPOCH} exec_host=n1/0 resources_used.walltime="
        report = self.play(
            record("E", 1, 0, text + "2:00:00"),
            record("E", 2, 0, text.replace("n1", "n2") + "3600"),
        )
        self.assert_counts(report, slot_hours=3)

    def test_hosts_match_without_case_or_domain(self):
        report = self.play(end(1, "N1.example.org/0", 0, 9), end(2, "n1/0", 0, 9), status=1)
        self.assert_counts(report, slots_given_twice=1, nodes_used=1)

    def test_other_files_are_refused(self):
        done = self.rankplan("replay", "s.json", "s.json", *APP, status=2)
        self.assertIn("s.json:1: not an accounting record", done.stderr)
        (self.folder / "log.gz").write_bytes(b"\x1f\x8b\x08\x00")
        done = self.rankplan("replay", "s.json", "log.gz", *APP, status=2)
        self.assertIn("compressed", done.stderr)

    def test_daily_files_in_any_order(self):
        count = 25_000  # more than the window holds
        for day in 0, 1:
            jobs = range(day * count, (day + 1) * count)
            self.write(f"logs/{9 - day}", "".join(end(j, "n1/0", j, j + 1) for j in jobs))
        for logs in ["logs"], ["logs/8", "logs/9"]:
            self.assert_counts(self.replay("s.json", *logs, *APP), jobs=2 * count, out_of_order=0)
        piped = self.play(*((self.folder / "logs" / name).read_text() for name in "89"))
        self.assert_counts(piped, jobs=2 * count, out_of_order=count, slots_given_twice=0)
        done = self.rankplan("replay", "s.json", "logs", "logs/8", *APP, status=2)
        self.assertIn("twice", done.stderr)


class Lifetimes(ReplayTest):
    def test_a_slot_handed_on_in_one_second_is_not_shared(self):
        report = self.play(end(2, "n1/0-7", 5, 5), end(1, "n1/0-7", 0, 5), end(3, "n1/0-7", 5, 9))
        self.assert_counts(report, jobs=3, slots_given_twice=0, overallocated=0)

    def test_slots_given_twice(self):
        report = self.play(end(2, "n1/3-5", 10, 20), end(1, "n1/0-4", 0, 90), status=1)
        self.assertEqual(
            self.messages(report, "slots-given-twice"),
            ["2 1.srv on n1, job 2.srv had slots 3-4 too, for 10 s from 2023-11-14T22:13:30Z"],
        )

    def test_chunk_indexes_are_not_ranges(self):
        self.assert_counts(self.play(end(1, "n1/0*4", 0, 9), end(2, "n1/1*4", 0, 9)), jobs=2)
        report = self.play(end(1, "n1/0*4", 0, 9), end(2, "n1/1*5", 0, 9), status=1)
        self.assert_counts(report, slots_given_twice=0, overallocated=1, oversubscribed_nodes=1)

    def test_a_slot_that_the_node_lacks(self):
        self.assert_counts(self.play(end(1, "n1/8", 0, 9), status=1), overallocated=1)

    def test_a_repeated_end_is_one_job(self):
        report = self.play(end(1, "n1/0", 0, 1800), end(1, "n1/0", 0, 3600))
        self.assert_counts(report, jobs=1, repeated=1, slot_hours=1)

    def test_a_rerun_frees_its_slots(self):
        report = self.play(
            start(1, "n1/0", 0),
            record("R", 1, 3600),
            start(2, "n1/0", 3600),
            start(1, "n2/0", 3600),
            end(2, "n1/0", 3600, 7200),
            end(1, "n2/0", 3600, 7200),
        )
        self.assert_counts(report, jobs=3, slot_hours=3, end_lost=0, repeated=0)

    def test_aborted_and_deleted_jobs(self):
        report = self.play(
            start(1, "n1/0", 0),
            start(2, "n2/0", 0),
            record("A", 1, 3600),
            record("D", 2, 7200, "requestor=root"),
            record("Q", 3, 36000),
        )
        self.assert_counts(report, jobs=2, slot_hours=3, end_lost=1, still_running=0)

    def test_only_start_records(self):
        report = self.play(start(1, "n1/0", 0), start(2, "n1/0", 3600), start(3, "n2/0", 7200))
        self.assert_counts(report, jobs=3, slot_hours=2, end_lost=1, still_running=2)
        self.assertIn("when job 2.srv got a slot of it", self.messages(report, "end-lost")[0])

    def test_a_later_end_record_proves_the_clash(self):
        lines = start(1, "n1/0", 0), start(2, "n1/0", 10), end(1, "n1/0", 0, 20)
        self.assert_counts(self.play(*lines, status=1), jobs=2, slots_given_twice=1, end_lost=0)

    def test_an_assumed_end_proves_nothing(self):
        report = self.play(start(1, "n1/3*8", 0), end(2, "n1/0*8", 10, 20))
        self.assert_counts(report, overallocated=0, suspected=1)

    def test_many_lost_ends(self):
        report = self.play(*(start(job, "n1/0", job) for job in range(40_000)))
        self.assert_counts(report, jobs=40_000, end_lost=39_999, still_running=1, out_of_order=0)

    def test_against_comparing_all_pairs(self):
        for seed in range(20):
            dice = random.Random(seed)
            jobs = []
            for _ in range(80):
                since, first = dice.randrange(400), dice.randrange(8)
                slots = range(first, dice.randrange(first, 8) + 1)
                nodes = dice.sample(range(1, 5), dice.choice([1, 1, 2]))
                jobs.append((since + dice.randrange(1, 40), since, nodes, slots))
            jobs.sort(key=lambda job: job[:2])
            timed, twice, beyond = [], set(), set()
            for number, (until, since, nodes, slots) in enumerate(jobs):
                hosts = "+".join(f"n{node}/{slots[0]}-{slots[-1]}" for node in nodes)
                timed.append((until, end(number, hosts, since, until)))
                if dice.random() < 0.7:
                    timed.append((since, start(number, hosts, since)))
                for node, now in ((n, t) for n in nodes for t in range(since, until)):
                    others = [j[3] for j in jobs[:number] if node in j[2] and j[1] <= now < j[0]]
                    if any(set(other) & set(slots) for other in others):
                        twice.add(f"{number}.srv")
                    if sum(map(len, others)) + len(slots) > 8:
                        beyond.add(f"{number}.srv")
            timed.sort(key=lambda line: line[0])
            report = self.play(*(t for _, t in timed), words=("--findings", "f", *APP), status=1)
            rows = [line.split("\t") for line in (self.folder / "f").read_text().splitlines()]
            for kind, expected in ("slots-given-twice", twice), ("overallocated", beyond):
                self.assertEqual({row[4] for row in rows if row[0] == kind}, expected, seed)
            self.assert_counts(report, jobs=80, end_lost=0, oversubscribed=len(beyond))


class Placing(ReplayTest):
    SHARING = end(1, "n1/0-1", 0, 3600), end(2, "n1/2-3", 0, 3600)

    def test_refusals_name_their_own_hosts(self):
        words = "--", "-n", "2", "app"
        lines = end(1, "n1/0", 0, 9), end(2, "n2/0", 0, 9), end(3, "n3/0-1", 0, 9)
        report = self.play(*lines, words=words, status=1)
        self.assert_counts(report, placed=1, refused=2, refused_not_enough_slots=2, violation=0)
        self.assertNotIn("n1", self.messages(report, "refused")[1])

    def test_jobs_of_one_shape_differ_if_the_words_name_hosts(self):
        self.write("hosts", "n2\n")
        lines = end(1, "n1/0", 0, 9), end(2, "n2/0", 0, 9)
        report = self.play(*lines, words=("--", "--hostfile", "hosts", "app"), status=1)
        self.assert_counts(report, placed=1, refused_unknown_host=1)

    def test_oversubscription_with_leave_is_reported_and_passes(self):
        words = "--", "--oversubscribe", "-n", "3", "app"
        found = self.messages(self.play(end(1, "n1/0-1", 0, 9), words=words), "oversubscribed")
        self.assertEqual(found, ["1 1.srv on n1, 3 ranks on 2 slots"])

    def test_jobs_that_share_a_node_bind_to_the_same_cores(self):
        words = "--", "--map-by", "core", "--bind-to", "core", "app"
        report = self.play(*self.SHARING, words=words, scenario="cores.json", status=1)
        self.assertIn("job 1.srv had CPUs 0-1 too", self.messages(report, "cpus-bound-twice")[0])
        report = self.play(*self.SHARING, words=("--confined", *words), scenario="cores.json")
        self.assert_counts(report, cpus_bound_twice=0, ranks=4)

    def test_a_package_is_shared_until_it_is_overloaded(self):
        options = {"words": "-- --map-by ppr:2:socket -n 2 --bind-to socket app".split()}
        self.play(*self.SHARING, scenario="cores.json", **options)
        third = end(3, "n1/4-5", 0, 3600)
        report = self.play(*self.SHARING, third, scenario="cores.json", status=1, **options)
        self.assertIn("6 ranks to the 4 CPUs", self.messages(report, "cpus-bound-twice")[0])

    def test_a_confined_job_has_only_its_share(self):
        words = "--confined", "--", "--map-by", "slot:PE=2", "app"
        report = self.play(self.SHARING[0], words=words, scenario="cores.json", status=1)
        self.assert_counts(report, refused_overload=1)

    def test_idle_cores(self):
        for policy, idle in ("slot", 6), ("slot:PE=3", 2), ("socket", 6):
            words = "--", "-n", "2", "--map-by", policy, "app"
            report = self.play(end(1, "n1/0-7", 0, 3600), words=words, scenario="cores.json")
            self.assert_counts(report, idle_core_hours=idle)

    def test_side_by_side(self):
        lines = end(1, "n1/0-3", 0, 9), end(2, "n2/0", 0, 9)
        report = self.play(*lines, words=("--versus", "-n 1 'my app'", *APP))
        self.assertEqual([plan["totals"]["ranks"] for plan in report["plans"]], [5, 2])
        self.assertEqual(self.messages(report, "different"), ["1 1.srv A has 4 ranks and B 1"])
        words = "--versus-dialect", "ompi5", "--", "--map-by", "socket", "--bind-to", "core", "app"
        self.assert_counts(self.play(*lines, words=words, scenario="cores.json"), different=1)

    def test_a_job_as_a_scenario(self):
        runs = end(1, "n2/0-1+n1/4", 0, 9), end(1, "n3/0", 10, 19), end(12, "n4/0", 0, 9)
        self.write("log", "".join(runs))
        self.write("order", "n1\nn2\n")

        def written(job, **options):
            words = "--job", job, "--", "--map-by", "seq", "--hostfile", "order", "app"
            return self.rankplan("replay", "cores.json", "log", *words, **options).stdout

        self.assertEqual(column(json.loads(written("1")), "slots"), [("n3", 1)])
        written("7", status=1)
        first = written(f"1.srv@{EPOCH}")
        self.assertEqual(column(json.loads(first), "slots"), [("n2", 2), ("n1", 1)])
        self.assertIn("1 passed", self.rankplan("run", self.write("far/job.json", first)).stdout)

    def test_page(self):
        lines = end("<b>1", "n1/0", 0, 9), end(2, "n1/0", 0, 9)
        self.play(*lines, words=("--html", "page.html", *APP), status=1)
        page = (self.folder / "page.html").read_text()
        self.assertIn("slots-given-twice", page)
        self.assertIn("slots given", page)
        self.assertNotIn("<b>1", page)


if __name__ == "__main__":
    unittest.main()
