"""The server's life cycle, its files and their roots, and input that breaks the protocol."""

import json
import os
import random
import re
import subprocess

from client import Client
from support import HERE, PROGRAMS, WrenTest

SERVER = PROGRAMS / "tablewright-lsp"


class Files(WrenTest):
    FOLDER = "wren 100% é#"

    def test_unsaved_text_of_an_included_file_counts_until_it_is_closed(self):
        client = self.serve()
        formats = self.folder / "WrenFormats.td"
        client.open(self.dsp)
        client.open(formats, formats.read_text().replace("class ImmediateFormat<",
                                                         "class ImmediateFormat<int x, "))
        self.assertIn("type-mismatch", [it[0] for it in self.shown(self.dsp)])
        client.close(formats)
        self.assertEqual(self.shown(self.dsp), [])
        self.assertFalse(any(client.diagnostics.values()))

    def test_an_error_in_a_closed_file_shows_there_and_at_the_include(self):
        self.dsp.write_text("def X : Nothing;\n")
        self.serve().open(self.root)
        self.assertEqual(self.shown(self.root), [("unknown-class", '"WrenDsp.td"')])
        self.assertEqual(self.shown(self.dsp), [("unknown-class", "Nothing")])
        self.dsp.write_text("")
        self.client.notify("workspace/didChangeWatchedFiles",
                           {"changes": [{"uri": self.dsp.as_uri(), "type": 2}]})
        self.assertEqual(self.shown(self.root) + self.shown(self.dsp), [])

    def test_positions_count_utf16_and_any_line_end(self):
        client = self.serve()
        path = self.write("Wide.td", "")
        client.open(path, '\ufeffclass A; /* é😀 */ def B : Ä;\r\n\r\n/*😀😀*/ def C : Nothing;\r\n')
        self.assertEqual(self.shown(path), [("bad-character", "Ä"), ("unknown-class", "Nothing")])
        client.replace(path, "Ä", "A")
        client.replace(path, "Nothing", "\r\n/*😀*/A")
        self.assertEqual(self.shown(path), [])
        found = client.request("textDocument/references", client.at(path, "/*😀*/|A"))
        self.assertEqual([self.text_at(it) for it in found], ["A"] * 3)

    def test_a_file_keeps_the_name_that_the_editor_gave_it(self):
        (self.top / "link").symlink_to(self.folder)
        linked = self.top / "link/WrenDsp.td"
        self.serve().open(linked, "def X : Nothing;")
        self.assertEqual(self.shown(linked), [("unknown-class", "Nothing")])
        for uri in ("untitled:Untitled-1", f"file://localhost{self.top}/%4Eew%2etd"):
            self.client.notify("textDocument/didOpen", {"textDocument": {
                "uri": uri, "version": 1, "languageId": "tablegen", "text": "def;def"}})
            self.client.settle()
            self.assertEqual([it["code"] for it in self.client.diagnostics[uri]], ["syntax"])

    def test_a_new_file_joins_the_target_once_it_is_included(self):
        new = self.write(self.folder / "New.td", "defvar x = AVG;\n")
        client = self.serve()
        client.open(self.dsp)
        client.open(new)
        self.assertEqual(self.shown(new), [("unknown-name", "AVG")])
        client.append(self.dsp, 'include "New.td"\n')
        self.assertEqual(self.shown(new), [])
        client.replace(self.dsp, 'include "New.td"\n', "")
        self.assertEqual(self.shown(new), [("unknown-name", "AVG")])

    def test_a_file_that_starts_empty_and_unsaved_joins_too(self):
        new = self.folder / "New.td"
        client = self.serve()
        client.open(self.dsp)
        client.append(self.dsp, 'include "New.td"\n')
        self.assertEqual(self.shown(self.dsp), [("missing-include", '"New.td"')])
        client.open(new, "")
        self.assertEqual(self.shown(self.dsp), [])
        client.append(new, "defvar x = AVG;\n")
        self.assertEqual(self.shown(new), [])
        client.replace(self.dsp, '"New.td"', '"New.t"')
        client.settle()
        client.replace(self.dsp, 'include "New.t"', "")
        self.assertEqual(self.shown(new), [("unknown-name", "AVG")])

    def test_a_file_that_a_macro_leaves_out_does_not_pass_for_sound(self):
        line = 'include "WrenDsp.td"\n'
        self.root.write_text(self.root.read_text().replace(line, f"#ifdef DSP\n{line}#endif\n"))
        self.serve().open(self.dsp)
        self.assertEqual(self.shown(self.dsp), [("unread-file", "")])
        self.assertIn("[unread-file]", self.run_command("check", self.dsp).stderr)
        self.assertEqual(self.check(self.dsp, "-DDSP")[0], 0)

    def test_a_statement_that_is_unfinished_at_the_end_of_its_file_is_marked_there(self):
        self.root.write_text(self.root.read_text() + "class Next;\n")
        self.serve().open(self.dsp)
        self.client.append(self.dsp, "def X :")
        self.assertEqual(self.shown(self.dsp), [("syntax", ":")])

    def test_the_database_and_the_extra_folders_give_includes(self):
        self.write("far/A.td", "class A;")
        self.write("extra/B.td", "class B;")
        listed = self.write("src/Listed.td", 'include "A.td"\ninclude "B.td"\ninclude "Part.td"\n')
        part = self.write("src/Part.td", "def P : A, B, Nothing;")
        unlisted = self.write("other/New.td", 'include "A.td"\ndef N : A;')
        database = self.write("build/tablegen_compile_commands.yml", (
            f'--- !FileInfo:\r\n  filepath: "{listed}"\r\n  includes: "{self.top}/far;;/absent"\r\n'
            f'--- !FileInfo:\n  filepath: "{listed}"\n  includes: ""\n'))
        client = self.serve(f"--tablegen-compilation-database={database}",
                            "-tablegen-extra-dir", f"{self.top}/extra")
        client.open(part)
        client.open(unlisted)
        self.assertEqual(self.shown(part) + self.shown(unlisted), [("unknown-class", "Nothing")])

    def test_a_project_like_mlir_needs_no_database(self):
        self.write("mlir/include/mlir/IR/Base.td", "class Target; class Option; class Op;")
        ops = self.write("mlir/include/mlir/Dialect/Toy/Ops.td",
                         'include "mlir/IR/Base.td"\ndef A : Op; def B : Option; def C : Target;\n'
                         "def D : Nothing;")
        self.serve().open(ops)
        self.assertEqual(self.shown(ops), [("unknown-class", "Nothing")])
        self.client.replace(ops, "Nothing", "Op")
        self.assertEqual(self.shown(ops), [])


class Work(WrenTest):
    # Minutes of work, were it not stopped.
    ENDLESS = "".join("foreach i = 0...999 in foreach j = 0...999 in "
                      f"assert !ge(!add(i, j, {n}), 0), \"\";\n"
                      for n in range(9999))

    def test_hover_does_not_wait_for_a_load_and_an_edit_cancels_it(self):
        client = self.serve()
        client.open(self.dsp)
        client.settle()
        client.append(self.dsp, self.ENDLESS)
        hover = client.request("textDocument/hover", client.at(self.dsp, "def |ABSD"))
        self.assertIn("absd", hover["contents"]["value"])
        waiting = client.ask("textDocument/definition", client.at(self.dsp, "|foreach i"))
        client.notify("$/cancelRequest", {"id": waiting})
        self.assertEqual(client.response_to(waiting)["error"]["code"], -32800)
        client.replace(self.dsp, self.ENDLESS, "def X : Nothing;")
        self.assertEqual(self.shown(self.dsp), [("unknown-class", "Nothing")])
        self.assertNotIn(2, [it["params"].get("version") for it in client.history
                             if "params" in it])

    def test_findings_follow_the_edits_until_the_next_check(self):
        client = self.serve()
        client.open(self.dsp, self.dsp.read_text().replace("$right)>", "$rihgt)>"))
        client.settle()
        client.splice(self.dsp, 0, 0, "\n\nclass Unfinished")
        self.assertIn(("unmatched-name", "rihgt"), self.shown(self.dsp))
        client.replace(self.dsp, "rihgt", "right")
        self.assertEqual([it[0] for it in self.shown(self.dsp)], ["syntax"])

    def test_an_edit_to_another_root_during_the_first_check_counts(self):
        extra = self.write("wren/WrenExtra.td", 'include "Wren.td"\ndefvar x = AVGG;\n')
        self.write("wren/CMakeLists.txt", "".join(
            f"set(LLVM_TARGET_DEFINITIONS {it}.td)\ntablegen(LLVM {it}.inc -gen-emitter)\n"
            for it in ("Wren", "WrenExtra")))
        client = self.serve()
        client.open(self.root)
        client.first_diagnostics(self.root)
        client.open(extra, extra.read_text().replace("AVGG", "AVG"))
        self.assertEqual(self.shown(extra), [])

    def test_memory_stays_flat_over_a_thousand_edits(self):
        path = self.write("Many.td", "class C<int n> { int v = n; }\n"
                          "foreach i = 0...999 in def R#i : C<i>;\n")
        client = self.serve()
        client.open(path)
        sizes = []
        for edit in range(1000):
            client.replace(path, *(("C<i>", "D<i>"), ("D<i>", "C<i>"))[edit % 2])
            self.assertEqual(len(client.first_diagnostics(path)), 1 - edit % 2)
            if edit in (99, 999):
                client.settle()
                sizes.append(client.resident_bytes())
        # One load that stayed would be 100 KB, and so 90 MB in all.
        self.assertLess(sizes[1] - sizes[0], 8 << 20)

    def test_any_request_anywhere_in_broken_text_gets_an_answer(self):
        chance = random.Random(1)
        client = self.serve()
        path = self.write("Broken.td", "")
        client.open(path, "class Reg<int n = 0> { int N = n; }\n"
                    "multiclass M<Reg r> { def a : Reg<r.N>; }\n"
                    'let N = 1 in { def R : Reg; defm X : M<R>; }\n'
                    'defvar v = (R "é":$a, [{ c }]);\n')
        scraps = [*"{}<>()[];:,.$!#\"=\n😀", "def ", "let ", "/*", "[{", "\n#ifdef A\n",
                  "include ", "R"]
        for _ in range(150):
            text = client.texts[path]
            at = chance.randrange(len(text) + 1)
            client.splice(path, at, min(at + chance.randrange(3), len(text)), chance.choice(scraps))
            for method in ("hover", "completion", "signatureHelp", "references", "documentSymbol"):
                place = {"line": chance.randrange(6), "character": chance.randrange(50)}
                self.assertIn("result", client.response_to(client.ask(
                    "textDocument/" + method,
                    {"textDocument": {"uri": path.as_uri()}, "position": place})))


class Messages(WrenTest):
    def test_a_malformed_message_does_not_end_the_server(self):
        client = self.serve()
        for body, code in [(b"{", -32700), (b'"\xff"', -32700), (b"", -32700), (b"[]", -32600),
                           (b"[" * 100000 + b"]" * 100000, -32600),
                           (b'{"id": {}, "method": "x"}', -32600)]:
            client.write_framed(body)
            self.assertEqual(client.response_to(None)["error"]["code"], code)
        client.write(b"Content-Length: -1\r\n\r\nnoise\r\n"
                     b"Content-Length: 99999999999999999999\r\n\r\n")
        client.write(b"content-length: 2\r\nContent-Type: x\r\n\r\n{\"too long\": 1}")
        for method in ("didOpen", "didChange", "didClose"):
            client.notify("textDocument/" + method, {"textDocument": 7})
        self.assertEqual(client.request("textDocument/hover", [])["code"], -32602)
        self.assertEqual(client.request("no/such", {})["code"], -32601)
        self.assertIn("is not open", client.request(
            "textDocument/hover", {"textDocument": {"uri": "file:///closed.td"}})["message"])
        client.open(self.dsp, "def X : Nothing;")
        self.assertEqual(self.shown(self.dsp), [("unknown-class", "Nothing")])

    def test_the_life_cycle(self):
        client = Client([SERVER], capabilities=None)
        self.assertEqual(client.request("workspace/symbol", {})["code"], -32002)
        self.assertIn("capabilities", client.request("initialize", {"capabilities": None}))
        self.assertIsNone(client.request("shutdown", None))
        self.assertEqual(client.request("workspace/symbol", {})["code"], -32600)
        self.assertEqual(client.stop(), 0)
        self.assertEqual(subprocess.run([SERVER], input=b"").returncode, 1)

    def test_lit_test_takes_delimited_messages_in_turn(self):
        file = {"uri": "test:///a.td", "version": 1, "text": "def A : B;"}
        messages = [{"id": 0, "method": "initialize", "params": {}},
                    {"method": "textDocument/didOpen", "params": {"textDocument": file}},
                    {"id": 1, "method": "shutdown"}, {"method": "exit"}]
        result = subprocess.run([SERVER, "-lit-test"], capture_output=True, text=True,
                                input="// A comment\n"
                                + "\n// -----\n".join(map(json.dumps, messages)))
        sent = [json.loads(it) for it in re.split(r"Content-Length: \d+", result.stdout)[1:]]
        self.assertEqual((result.returncode, [it.get("id", it.get("method")) for it in sent]),
                         (0, [0, "textDocument/publishDiagnostics", 1]))

    def test_a_wrong_flag_or_database_is_named(self):
        result = subprocess.run([SERVER, "--prety"], capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("did you mean 'pretty'", result.stderr)
        database = self.write("bad.yml", '--- !FileInfo:\n  filepath: "a\n')
        body = '{"id": 1, "method": "initialize"}'
        result = subprocess.run([SERVER, f"--tablegen-compilation-database={database}"],
                                capture_output=True,
                                text=True, input=f"Content-Length: {len(body)}\r\n\r\n{body}")
        self.assertIn("capabilities", result.stdout)
        self.assertRegex(result.stderr, r"cannot read the database '.*bad.yml': .*line \d")


class Neovim(WrenTest):
    def test_its_own_client_drives_the_server(self):
        homes = {f"XDG_{it}_HOME": str(self.top / "home")
                 for it in ("CACHE", "CONFIG", "DATA", "STATE")}
        result = subprocess.run(
            ["nvim", "--headless", "--clean", "-n", self.dsp, "-c", f"luafile {HERE}/neovim.lua"],
            env={**os.environ, **homes, "SERVER": str(SERVER)}, capture_output=True, text=True,
            stdin=subprocess.DEVNULL, timeout=300)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(json.loads(result.stdout), {
            "marked": "rihgt", "code": "unmatched-name", "fixed": True,
            "definition": "WrenFormats.td", "hover": "def ABSD : DspFormat", "renamed": 3})
