"""The HTML report, in headless Chromium.

The browser is $CHROMIUM, or else the one on the path.
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import unittest

from program import ProgramTest

NAMES = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "chromium-browser"]
BROWSER = next(filter(None, map(shutil.which, NAMES)), None)
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --window-size=1280,900 --dump-dom""".split()

# Runs before the page's own scripts; STEPS is the body of a function that uses the page.
USER = """<script>
const problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((element) => element.textContent);
function type(selector, text) {
  all(selector)[0].value = text;
  all(selector)[0].dispatchEvent(new Event("input"));
}
function lookUp(text) {
  type(".lookup", text);
  return texts(".answer")[0];
}
function follow(selector) {
  all(selector)[0].click();
  dispatchEvent(new Event("hashchange"));
}
addEventListener("load", () => {
  let result;
  try { result = (() => { STEPS })(); } catch (error) { problems.push(String(error)); }
  document.body.textContent = JSON.stringify({ result, problems });
});
</script>"""

HOSTILE = "</script><img src=x onerror=\"problems.push('ran')\"><!--"


class Report(ProgramTest):
    def report(self, command, *arguments, status=0):
        self.rankplan(command, "--html", "report.html", *arguments, status=status,
                      stdout=subprocess.DEVNULL)
        return (self.folder / "report.html").stat().st_size

    def write_scenario(self, hosts, **keys):
        self.scenario(topologies={"t": {"synthetic": "package:2 numa:2 core:2 pu:2"}},
                      nodes=[{"hosts": hosts, "slots": 8, "topology": "t"}], **keys)

    def use(self, steps):
        page = (self.folder / "report.html").read_text()
        used = self.folder / "used.html"
        used.write_text(page.replace("</head>", USER.replace("STEPS", steps) + "</head>", 1))
        command = [BROWSER, *FLAGS, f"--user-data-dir={self.folder}/profile", used.as_uri()]
        command += ["--no-sandbox"] if os.geteuid() == 0 else []
        dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
        outcome = json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.S)[1]))
        self.assertEqual(outcome["problems"], [])
        return outcome["result"]

    def test_a_run_opens_on_what_failed(self):
        wrong = [[0, 0, "n08", "0-1"], [1, 0, "n09", "2-3"]]
        self.write_scenario("n[08-11]", jobs=[
            {"name": "fine", "args": "-np 2 --bind-to hwthread app"},
            {"name": HOSTILE, "args": "-np 2 --map-by node app", "expect": {"ranks": wrong}},
            {"name": "too large", "args": "-np 33 app"},
        ])
        self.report("run", "s.json", status=1)
        seen = self.use("""
            const opening = [texts(".job h2"), texts(".node h3"), texts(".core .wrong"),
                             texts(".hardware h4"), all(".core").length];
            type("#jobs input", "hwthread");
            const filtered = texts("#jobs a");
            follow("#jobs a");
            const threads = texts(".core span").slice(0, 2);
            type("#jobs input", "large");
            follow("#jobs a");
            return [opening, filtered, threads, texts(".message b")];""")
        self.assertEqual(seen, [
            [[HOSTILE + "failed"], ["n091 rank in 8 slots, violation"], ["1"],
             ["Package 0", "NUMA 0", "NUMA 1", "Package 1", "NUMA 2", "NUMA 3"], 8],
            ["fine"], ["0", "1"], ["Refused (not-enough-slots): "],
        ])

    def test_a_million_regular_ranks_fold_and_can_be_looked_up(self):
        self.write_scenario("r[1-125]n[0001-1000].example")
        size = self.report("map", "s.json", "--", "--map-by", "node", "--bind-to", "core", "app")
        self.assertLess(size, 100_000)
        seen = self.use("""
            const answers = ["999,999", "1000000", "R2N0010", "r125n09", "nowhere"].map(lookUp);
            const canvas = all("canvas")[0], { left, top } = canvas.getBoundingClientRect();
            canvas.dispatchEvent(new MouseEvent("click", { clientX: left + 1, clientY: top + 1 }));
            const clicked = texts(".node h3")[0];
            canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            return [answers, texts(".kinds b"), clicked !== texts(".node h3")[0]];""")
        self.assertEqual(seen, [
            ["Rank 999999 (app 0) is on r125n1000.example, on CPUs 14-15.",
             "The job's ranks are 0 to 999999.",
             "r2n0010.example has 8 ranks in 8 slots.",
             "100 hosts match; the first is r125n0900.example.",
             "No host matches “nowhere”."],
            ["r1n0001.example and 124,999 alike"], True,
        ])

    def test_a_replay_shows_use_over_time(self):
        self.write_scenario("n[1-2]")
        self.write("log", "".join(
            f"01/01/2020 00:00:00;E;{job}.s;user=u start={start} end={end} exec_host={hosts}\n"
            for job, start, end, hosts in [(1, 1577836800, 1577836900, "n1/0-7"),
                                           (2, 1577836900, 1577837000, "n2/0-3")]))
        self.report("replay", "s.json", "log", "--", "app")
        seen = self.use("""return [all(".timeline path").length > 0, texts(".timeline text"),
                                   lookUp("n1"), all(".totals tr").length > 0];""")
        self.assertEqual([seen[0], seen[3]], [True, True])
        self.assertIn("2020-01-01 00:03", seen[1])
        self.assertEqual(seen[2], "n1 has 8 ranks in 8 slots at the peak, 4 on average.")


if __name__ == "__main__":
    if not BROWSER:
        print("skipped: Chromium is not installed")
        sys.exit(77)
    unittest.main()
