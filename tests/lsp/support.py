"""What the tests of `check` and the server share: a copy of Wren with an extension."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote, urlparse

from client import CAPABILITIES, Client, offset_of

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
PROGRAMS = Path(os.environ.get("TABLEWRIGHT_PROGRAMS", PROJECT / "build/bin"))
CHECKOUT = Path(os.environ["LLVM_CHECKOUT"]).resolve() if os.environ.get("LLVM_CHECKOUT") else None


def path_of(uri):
    return Path(unquote(urlparse(uri).path))


class WrenTest(unittest.TestCase):
    FOLDER = "wren"

    def setUp(self):
        self.maxDiff = None
        self.top = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.top)
        self.folder = self.top / self.FOLDER
        shutil.copytree(PROJECT / "examples/wren", self.folder)
        self.dsp = Path(shutil.copy(HERE / "inputs/WrenDsp.td", self.folder))
        self.root = self.folder / "Wren.td"
        last = 'include "WrenAssembly.td"\n'
        self.root.write_text(self.root.read_text().replace(last, last + 'include "WrenDsp.td"\n'))

    def write(self, name, text):
        path = self.top / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def serve(self, *flags, capabilities=CAPABILITIES):
        self.client = Client([PROGRAMS / "tablewright-lsp", "--log=error", *flags], capabilities)
        self.addCleanup(lambda it: self.assertEqual(it.stop(), 0), self.client)
        return self.client

    def shown(self, path):
        """The code and the marked text of each diagnostic, once the checks have ended."""
        self.client.settle()
        return [(it["code"], self.text_at({"uri": path.as_uri(), **it}))
                for it in self.client.diagnostics.get(path.as_uri(), [])]

    def text_of(self, path):
        return self.client.texts[path] if path in self.client.texts else path.read_text()

    def text_at(self, location):
        text = self.text_of(path_of(location["uri"]))
        span = location["range"]
        return text[offset_of(text, span["start"]):offset_of(text, span["end"])]

    def line_at(self, location):
        lines = self.text_of(path_of(location["uri"])).split("\n")
        return lines[location["range"]["start"]["line"]].strip()

    def apply(self, edit):
        for uri, changes in edit["changes"].items():
            path = path_of(uri)
            if path not in self.client.texts:
                self.client.open(path)
            for it in reversed(changes):
                begin, end = (offset_of(self.client.texts[path], it["range"][side])
                              for side in ("start", "end"))
                self.client.splice(path, begin, end, it["newText"])

    def run_command(self, *words):
        return subprocess.run([PROGRAMS / "tablewright", *words], capture_output=True, text=True,
                              cwd=self.top)

    def check(self, *words):
        """The exit status and the JSON."""
        result = self.run_command("check", "--format", "json", *words)
        self.assertEqual(result.stderr, "")
        return result.returncode, json.loads(result.stdout)
