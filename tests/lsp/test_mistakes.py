"""Each mistake is found once, at its own line, by `check` and by the server."""

from typing import NamedTuple

from support import WrenTest


class Mistake(NamedTuple):
    old: str
    new: str
    code: str
    # How its line starts, what an editor marks there, and some words of the message.
    line: str
    marked: str
    words: str


END = "let Predicates = [HasDsp] in {"
PATTERN = "def : Pat<(abds GPR:$left, GPR:$right), (ABSD GPR:$left, GPR:$right)>;"

ERRORS = [
    Mistake("(abds GPR:$left", "(abds Accumulators:$left", "type-contradiction", "def : Pat",
            PATTERN.replace("GPR", "Accumulators", 1), "f32"),
    Mistake("GPR:$right)>", "GPR:$rihgt)>", "unmatched-name", "def : Pat", "rihgt", "'right'?"),
    Mistake('$ra, $imm"', '$ra, $inm"', "bad-assembly-string", "def CLIP", "inm", "'imm'?"),
    Mistake(", ZERO)", ")", "alias-operand-count", "def : InstAlias",
            'def : InstAlias<"abs $rd, $ra", (ABSD GPR:$rd, GPR:$ra)>;', "2, where it takes 3"),
    Mistake("[Wren1Model, Wren2Model, Wren3Model]", "[]<SchedMachineModel>", "missing-cost",
            "def WriteDsp", "WriteDsp", "in 'Wren1Model', 'Wren2Model' and 'Wren3Model'"),
    Mistake('$imm), "clip $rd, $ra, $imm"', '$top), "clip $rd, $ra, $top"', "field-without-operand",
            "def CLIP", "CLIP", "'imm'"),
    Mistake("0x002", "0x001", "conflict", "def AVG", "AVG", "'ABSD'"),
]

WARNINGS = [
    Mistake('"avg">;', '"avg"> { let Inst{7...0} = 1; }', "collision", "def AVG", "AVG",
            "'OR' in the default namespace"),
    Mistake('"avg">;', '"avg"> { let Inst{7...0} = 1; let rb = 0; }', "collision", "def AVG", "AVG",
            "'OR' in the default namespace"),
    Mistake("0x41", "0x40", "swallowed-encoding", "def CLIP", "CLIP", "'CLIP' swallows 'ABSD'"),
    Mistake('"avg"', '"absd"', "swallowed-syntax", "def AVG", "AVG", "'ABSD' takes every 'absd'"),
    Mistake('"avg">;', '"avg"> { let SchedRW = ?; }', "unscheduled", "def AVG", "AVG", "'AVG'"),
    Mistake(END, "class Part<int w> { int width = w; }\n"
            "class Lanes<int width> : Part<!mul(width, 8)> { int Lane = width; }\n" + END,
            "hidden-argument", "class Lanes", "width", "inherited field 'width'"),
    Mistake(END, 'def Mods : ComplexPattern<i32, 2, "selectMods">;\n'
            "def small : PatLeaf<(i32 GPR:$x), [{ return isSmall(N); }]>;\n"
            "def : Pat<(ctpop (Mods small:$a, i32:$m)),\n (AVG $a, $m)>;\n" + END,
            "untested-predicate", "def : Pat<(ctpop", "def : Pat<(ctpop (Mods small:$a, i32:$m)),",
            "'small' on '$a'"),
    Mistake(END, 'let Namespace = "Wren" in {\n'
            "def top8 : SubRegIndex<8, 8>; def top16 : SubRegIndex<16, 16>;\n"
            'def B : Register<"b">;\n'
            'def H : Register<"h"> { let SubRegs = [B]; let SubRegIndices = [top8]; }\n'
            'def W : Register<"w"> { let SubRegs = [H]; let SubRegIndices = [top16]; }\n}\n' + END,
            "sub-register-offset", "def W ", "W", "bits 24 to 31"),
    Mistake(END, 'def N : SDNode<"WrenISD::N", SDTypeProfile<1, 1, [SDTCisVT<0, i32>]>>;\n'
            'def Loose : SDNode<"WrenISD::Loose", SDTypeProfile<1, 1, []>>;\n'
            "def : Pat<(N (Loose GPR:$a)),\n (ADDI $a, 5)>;\n" + END,
            "dropped-pattern", "def : Pat<(N", "def : Pat<(N (Loose GPR:$a)),", "'(Loose GPR:$a)'"),
]


class ThroughCheck(WrenTest):
    def test_the_sound_extension_has_no_finding(self):
        status, report = self.check(self.dsp)
        self.assertEqual((status, report["findings"], report["root"]), (0, [], str(self.root)))
        self.assertGreater(report["jobs"], 0)

    def test_each_mistake(self):
        sound = self.dsp.read_text()
        for it in ERRORS + WARNINGS:
            with self.subTest(it.code):
                text = sound.replace(it.old, it.new, 1)
                self.dsp.write_text(text)
                status, report = self.check(self.dsp)
                self.assertEqual([each["code"] for each in report["findings"]], [it.code])
                found = report["findings"][0]
                self.assertEqual((status, found["severity"], found["file"]),
                                 (1, "error", str(self.dsp)) if it in ERRORS
                                 else (0, "warning", str(self.dsp)))
                self.assertTrue(text.split("\n")[found["line"] - 1].strip().startswith(it.line))
                self.assertIn(it.words, found["message"])

    def test_an_instruction_that_complete_models_lack_is_one_error(self):
        schedule = self.folder / "WrenSchedule.td"
        schedule.write_text(
            schedule.read_text().replace("CompleteModel = false", "CompleteModel = true"))
        self.dsp.write_text(self.dsp.read_text().replace('"avg">;', '"avg"> { let SchedRW = ?; }'))
        (found,) = self.check(self.dsp, "--in", self.dsp)[1]["findings"]
        self.assertRegex(found["message"], "Model' and 'Wren.Model' claim to be complete.*'AVG'")

    def test_an_empty_list_of_writes_is_taken_as_meant(self):
        self.dsp.write_text(self.dsp.read_text().replace('"avg">;', '"avg"> { let SchedRW = []; }'))
        self.assertEqual(self.check(self.dsp)[1]["findings"], [])

    def test_a_kind_that_cannot_be_looked_for_does_not_pass(self):
        self.dsp.write_text(self.dsp.read_text().replace(ERRORS[1].old, ERRORS[1].new))
        status, report = self.check(self.dsp, "--only", "dropped-pattern")
        self.assertEqual((status, [it["code"] for it in report["findings"]]),
                         (1, ["unmatched-name"]))

    def test_several_mistakes_are_found_at_once(self):
        text = self.dsp.read_text().replace("def AVG", 'def M : DspFormat<3, "m $rx">;\ndef AVG')
        for it in [ERRORS[1], *ERRORS[3:7]]:
            text = text.replace(it.old, it.new, 1)
        self.dsp.write_text(text)
        self.assertCountEqual([it["code"] for it in self.check(self.root)[1]["findings"]],
                              [it.code for it in ERRORS[1:7]])

    def test_findings_are_limited_to_files_but_errors_still_count(self):
        self.dsp.write_text(self.dsp.read_text().replace("0x002", "0x001"))
        status, report = self.check(self.root, "--in", self.folder / "WrenSchedule.td")
        self.assertEqual((status, report["findings"], report["errors_elsewhere"]), (1, [], 1))
        for place in (self.dsp, self.folder):
            self.assertEqual(len(self.check(self.root, "--in", place)[1]["findings"]), 1)
        self.assertIn("includes no such file",
                      self.run_command("check", self.root, "--in", "Misspelt.td").stderr)

    def test_a_fault_in_a_record_of_a_defm_stands_at_the_defm(self):
        self.dsp.write_text('defm NAND : Arithmetic<9, "nand $rx ", uimm16, true>;\n')
        errors = [it for it in self.check(self.root)[1]["findings"]
                  if it["code"] == "bad-assembly-string"]
        self.assertEqual([(it["file"], it["line"], len(it["others"])) for it in errors],
                         [(str(self.dsp), 1, 1)])

    def test_the_jobs_are_those_of_the_cmake_file(self):
        self.write("wren/WrenExtra.td", 'include "Wren.td"\n'
                   "def : Pat<(ctpop GPR:$a), (ADD GPR:$a, GPR:$b)>;\n")
        self.write("wren/CMakeLists.txt", "set(LLVM_TARGET_DEFINITIONS Wren.td)\n"
                   "tablegen(LLVM A.inc -gen-emitter)\n"
                   "set(LLVM_TARGET_DEFINITIONS WrenExtra.td)\n"
                   "tablegen(LLVM B.inc -gen-dag-isel)\n")
        self.dsp.write_text(self.dsp.read_text().replace(ERRORS[2].old, ERRORS[2].new))
        report = self.check(self.dsp)[1]
        self.assertEqual((report["jobs"], [(it["code"], it["file"]) for it in report["findings"]]),
                         (2, [("unmatched-name", str(self.folder / "WrenExtra.td"))]))


class ThroughServer(WrenTest):
    def test_each_mistake(self):
        client = self.serve()
        client.open(self.dsp)
        self.assertEqual(self.shown(self.dsp), [])
        for it in ERRORS + WARNINGS:
            with self.subTest(it.code):
                client.splice(self.dsp, 0, len(client.texts[self.dsp]),
                              self.dsp.read_text().replace(it.old, it.new, 1))
                self.assertEqual(self.shown(self.dsp), [(it.code, it.marked)])
                found = client.diagnostics[self.dsp.as_uri()][0]
                self.assertEqual(found["severity"], 1 if it in ERRORS else 2)
                self.assertIn(it.words, found["message"])
                self.assertEqual([uri for uri, each in client.diagnostics.items() if each],
                                 [self.dsp.as_uri()])


class Roots(WrenTest):
    def test_show_and_why_take_any_file(self):
        part = self.folder / "WrenFormats.td"
        self.assertIn("instruction CLIP", self.run_command("show", part, "clip").stdout)
        self.assertIn("ABSD.Size = 4", self.run_command("why", part, "ABSD.Size").stdout)

    def test_a_mnemonic_may_go_on_behind_an_operand(self):
        self.dsp.write_text(self.dsp.read_text().replace('"clip $rd,', '"clip${rd}.h'))
        for mnemonic in ("clip", "clip.h"):
            self.assertIn("instruction CLIP", self.run_command("show", self.dsp, mnemonic).stdout)

    def test_a_root_stays_the_root_though_another_file_includes_it(self):
        self.write("wren/All.td", 'include "Wren.td"\n')
        for file in (self.root, self.dsp):
            self.assertEqual(self.check(file)[1]["root"], str(self.root))

    def test_the_root_may_be_in_a_folder_above(self):
        part = self.write("wren/parts/More.td", "def MIN : DspFormat<9, \"min\">;\n")
        self.dsp.write_text(self.dsp.read_text() + 'include "parts/More.td"\n')
        self.assertEqual(self.check("wren/parts/More.td")[1]["root"], "wren/Wren.td")
        self.assertEqual(self.check(part)[1]["root"], str(self.root))

    def test_without_a_target_it_is_the_nearest_file_that_stands_alone(self):
        base = self.write("x/Base.td", "class Base;\n")
        part = self.write("x/Part.td", "def P : Base;\n")
        self.write("x/Middle.td", 'include "Part.td"\n')
        top = self.write("x/Top.td", 'include "Base.td"\ninclude "Middle.td"\n')
        self.write("x/Wrapper.td", 'include "Top.td"\n')
        self.assertEqual([self.check(it)[1]["root"] for it in (base, part)], [str(base), str(top)])
