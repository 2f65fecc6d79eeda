"""Running the built `rankplan`, which the RANKPLAN variable names, in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
SHARED = CHECKOUT.parent / "shared"
RANKPLAN = Path(os.environ.get("RANKPLAN", CHECKOUT / "build/harness/rankplan")).resolve()


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return name

    def scenario(self, name="s.json", **keys):
        defaults = {"version": 1, "nodes": [{"hosts": "a,b", "slots": 2}]}
        return self.write(name, json.dumps({**defaults, **keys}))

    def rankplan(self, *words, status=0, **options):
        """The finished process, which must have exited with `status`."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = [RANKPLAN, *words]
        done = subprocess.run(command, cwd=self.folder, text=True, timeout=120, **options)
        self.assertEqual(done.returncode, status, f"{words}\n{done.stdout}\n{done.stderr}"[:4000])
        return done

    def ranks(self, *words):
        """(node, cpus) by rank, from `rankplan map WORDS`."""
        answer = json.loads(self.rankplan("map", "--format", "json", *words).stdout)
        return [(rank["node"], rank["cpus"]) for rank in answer["ranks"]]
