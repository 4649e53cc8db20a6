"""What the server answers about names."""

from support import WrenTest, path_of


class Opened(WrenTest):
    def setUp(self):
        super().setUp()
        self.serve().open(self.dsp)

    def ask(self, method, marked, path=None, **more):
        place = self.client.at(path or self.dsp, marked)
        return self.client.request("textDocument/" + method, {**place, **more})

    def add(self, text):
        self.client.append(self.dsp, text)
        self.client.first_diagnostics(self.dsp)


class Navigation(Opened):
    def definitions(self, marked, path=None):
        return [(path_of(it["uri"]).name, self.text_at(it), self.line_at(it))
                for it in self.ask("definition", marked, path)]

    def test_each_kind_of_name_leads_to_its_definition(self):
        self.add("deftype Nibble = bits<4>;\ndefvar base = 4;\n"
                 "multiclass Pair<Nibble n> { defvar twice = !add(n, n); "
                 "def a { int v = twice; } }\n"
                 "defm P : Pair<n = base>;\n"
                 "def Sum { list<int> all = !foreach(each, [Pa.v], each); }\n")
        for marked, file, name, line in [
            (": Register|Format<function", "WrenFormats.td", "RegisterFormat", "class Reg"),
            ("(|ABSD GPR:$left", "WrenDsp.td", "ABSD", "def ABSD"),
            ("RegisterFormat<function|,", "WrenDsp.td", "function", "class DspFormat"),
            ("let |Inst", "WrenFormats.td", "Inst", "bits<32> Inst"),
            ("let |isCommutable", "Target.td", "isCommutable", "bit isCommutable"),
            (", |DecoderNamespace", "Target.td", "DecoderNamespace", "string Decoder"),
            ("= |model in", "WrenDsp.td", "model", "foreach model"),
            ("<|Nibble n", "WrenDsp.td", "Nibble", "deftype"),
            ("= |base>", "WrenDsp.td", "base", "defvar base"),
            ("= |twice", "WrenDsp.td", "twice", "multiclass"),
            (": |Pair<n", "WrenDsp.td", "Pair", "multiclass"),
            ("Pair<|n =", "WrenDsp.td", "n", "multiclass"),
            ("Pa.|v", "WrenDsp.td", "v", "multiclass"),
            (", |each)", "WrenDsp.td", "each", "def Sum"),
        ]:
            with self.subTest(marked):
                (found,) = self.definitions(marked)
                self.assertEqual((*found[:2], found[2][:len(line)]), (file, name, line))
        self.assertEqual([it[2][:6] for it in self.definitions("[|Pa.v")], ["defm P", "multic"])
        self.assertEqual(self.definitions("halves of its |operands"), [])

    def test_an_include_leads_to_its_file(self):
        self.client.open(self.root)
        self.assertEqual(self.ask("definition", 'include "Wren|Dsp', self.root)[0]["uri"],
                         self.dsp.as_uri())
        links = self.client.request("textDocument/documentLink",
                                    {"textDocument": {"uri": self.root.as_uri()}})
        self.assertEqual(len(links), self.root.read_text().count('include "'))
        self.assertEqual(links[-1]["target"], self.dsp.as_uri())

    def test_references_are_of_one_thing_and_not_of_one_word(self):
        def lines(marked, with_declaration):
            found = self.ask("references", marked, context={"includeDeclaration": with_declaration})
            return [(path_of(it["uri"]).name, self.line_at(it)[:9]) for it in found]
        self.assertEqual(lines("def |ABSD", False),
                         [("WrenDsp.td", "def : Ins"), ("WrenDsp.td", "def : Pat")])
        self.assertEqual(lines("string |mnemonic", True),
                         [("WrenDsp.td", "class Dsp"), ("WrenDsp.td", ": Registe")])
        self.assertIn(("WrenFormats.td", "let Inst{"), lines("let |Inst", False))

    def test_the_last_good_load_answers_while_the_text_is_broken(self):
        self.client.settle()
        self.client.replace(self.dsp, "// A sound", "\n\n/* A sound")
        self.assertEqual([it[0] for it in self.shown(self.dsp)], ["unclosed-comment"])
        self.assertEqual(self.definitions("(|ABSD GPR:$left")[0][:2], ("WrenDsp.td", "ABSD"))

    def test_names_after_a_bad_include_or_directive_are_still_known(self):
        self.client.close(self.dsp)
        path = self.write("Lone.td", 'include "Absent.td"\n#define A 1\n#endif\n'
                          "class Later;\ndef X : Later;\n"
                          "def Y : FromAbsent;\ndef Z { int i = []; }\n")
        self.client.open(path)
        self.assertEqual([it[0] for it in self.shown(path)],
                         ["missing-include", "bad-directive", "stray-directive", "type-mismatch"])
        self.assertEqual(self.definitions("X : |Later", path),
                         [("Lone.td", "Later", "class Later;")])

    def test_outline(self):
        def names(symbols):
            return [(it["name"], names(it["children"])) if it["children"] else it["name"]
                    for it in symbols]
        self.client.append(self.dsp,
                           "multiclass M { def a#NAME { int i; } }\ndefm X : M;\ndef Cut :")
        found = self.client.request("textDocument/documentSymbol",
                                    {"textDocument": {"uri": self.dsp.as_uri()}})
        self.assertEqual(names(found)[-7:], ["WriteDsp", "DspFormat", "ABSD", "AVG", "CLIP",
                                             ("M", [("a#NAME", ["i"])]), "X"])
        self.assertEqual(self.text_at({"uri": self.dsp.as_uri(), **found[-1]}), "defm X : M;")

    def test_the_outline_has_what_a_macro_of_the_root_turns_on(self):
        self.client.append(self.dsp, "#ifdef ROOTS\ndef On;\n#else\ndef Off;\n#endif\n")
        found = self.client.request("textDocument/documentSymbol",
                                    {"textDocument": {"uri": self.dsp.as_uri()}})
        self.assertEqual([it["name"] for it in found[-2:]], ["On", "Off"])

    def test_workspace_symbols(self):
        found = self.client.request("workspace/symbol", {"query": "xori"})
        self.assertEqual((found[0]["name"], self.line_at(found[0]["location"])[:8]),
                         ("XORI", "defm XOR"))


class Renaming(Opened):
    def rename(self, marked, name):
        return self.ask("rename", marked, newName=name)

    def test_a_class_is_renamed_in_every_file(self):
        self.apply(self.rename(": |RegisterFormat", "ThreeRegisters"))
        self.assertEqual(sorted(it.name for it in self.client.texts),
                         ["WrenDsp.td", "WrenFormats.td", "WrenInstructions.td"])
        self.assertNotIn("RegisterFormat", "".join(self.client.texts.values()))
        self.client.settle()
        self.assertFalse(any(self.client.diagnostics.values()))

    def test_an_argument_is_renamed_in_its_class_alone(self):
        self.apply(self.rename("RegisterFormat<|function", "f"))
        self.assertEqual(self.client.texts,
                         {self.dsp: self.dsp.read_text().replace("function", "f")})

    def test_the_other_roots_of_the_build_follow(self):
        extra = self.write("wren/WrenExtra.td", 'include "Wren.td"\ndefvar x = AVG;\n')
        self.write("wren/CMakeLists.txt", "".join(
            f"set(LLVM_TARGET_DEFINITIONS {it}.td)\ntablegen(LLVM {it}.inc -gen-emitter)\n"
            for it in ("Wren", "WrenExtra")))
        self.assertCountEqual(self.rename("def |AVG", "MEAN")["changes"],
                              [self.dsp.as_uri(), extra.as_uri()])

    def test_files_that_include_the_description_follow(self):
        wrapper = self.write("Wrapper.td", 'include "wren/Wren.td"\ndefvar x = AVG;\n')
        self.write("wren/Broken.td", 'include "Wren.td"\ndef : Nothing;\n')
        self.write("wren/Apart.td", "def AVG;\n")
        self.client = self.serve(f"--tablegen-extra-dir={self.folder}")
        self.client.open(self.dsp)
        self.assertCountEqual(self.rename("def |AVG", "MEAN")["changes"],
                              [self.dsp.as_uri(), wrapper.as_uri()])

    def test_a_name_in_an_include_folder_is_renamed_in_its_whole_project(self):
        base = self.write("toy/include/toy/Base.td", "class Op<int n = 0>; class Common;")
        use = 'include "toy/Base.td"\ndef : Common;\n'
        user = self.write("toy/lib/deep/down/Ops.td", use + "def A : Op<n = 1>;")
        for number in range(16):
            self.write(f"toy/test/{number}.td", use)
        self.client.open(base)
        for marked in ("class |Op", "int |n"):
            self.assertCountEqual(self.ask("rename", marked, base, newName="x")["changes"],
                                  [base.as_uri(), user.as_uri()])
        self.assertIn("18 descriptions may use 'Common'",
                      self.ask("rename", "|Common", base, newName="x")["message"])

    def test_a_field_is_renamed_unless_its_name_matters(self):
        self.add("class A { int x = 1; int shared = 0; int key = 0; int free = 0; }\n"
                 "class B { int z = 2; int shared = 0; }\n"
                 "def Both : A, B { let free = 1; }\n"
                 'def Map : InstrMapping { let RowFields = ["key"]; }\n'
                 "class Wide : DspFormat<9, \"w\"> { let Inst{31} = rd{0}; }\n")
        for marked, name, words in [("int |z", "x", "gain or lose a field"),
                                    ("int |shared", "own", "gain or lose a field"),
                                    ("int |key", "k", "'Map' names 'key'"),
                                    ("= |rd{0}", "dst", "the operand '$rd'"),
                                    ("let |Inst", "Word", "by that name")]:
            with self.subTest(marked):
                self.assertIn(words, self.rename(marked, name)["message"])
        self.assertEqual(len(self.rename("int |free", "f")["changes"][self.dsp.as_uri()]), 2)

    def test_what_would_change_the_meaning_is_refused(self):
        self.add('def ByName { Instruction i = !cast<Instruction>("AVG"); }\ndefvar made = XORI;\n'
                 "class Two<int a> { defvar b = 1; int c = !add(a, b); }\n")
        for marked, name, words in [
            ("def |AVG", "MEAN", "no record is called 'AVG'"),
            ("def |CLIP", "ABSD", "would cause an error"),
            ("def |CLIP", "let", "cannot be a name"),
            ("def |CLIP", "a b", "cannot be a name"),
            ("= |XORI", "X", "is put together"),
            (": |SchedWrite", "X", "other descriptions"),
            ("!add(|a, b)", "b", "would be taken for something else"),
            ("|// A sound", "X", "no name"),
        ]:
            with self.subTest(words):
                self.assertIn(words, self.rename(marked, name)["message"])
        self.assertIn("is put together", self.ask("prepareRename", "= |XORI")["message"])


class Hover(Opened):
    def hover(self, marked):
        return self.ask("hover", marked)["contents"]["value"]

    def test_an_instruction_has_its_bits_and_costs(self):
        text = self.hover("(|ABSD GPR:$left")
        self.assertIn("absd $rd, $ra, $rb", text)
        self.assertRegex(text, r"000000000001 +rb +ra +rd +01000000")
        self.assertRegex(text, r"Wren1Model +3 +1 *\nWren2Model +3 +1")

    def test_a_field_has_its_final_value_and_the_reason(self):
        self.add("class Sized<int n> { int Bytes = !mul(n, 8); }\n"
                 "def Big : Sized<2> { let Bytes = 3; let Bytes = !add(20, 1); }\n"
                 "def Small : Sized<2>;\ndefvar bytes = Small.Bytes;\n")
        self.assertRegex(self.hover("let |Bytes = 3"),
                         r"(?s)Big.Bytes = 21\n.*Set by.*!add\(20, 1\).*Overrides.*Sized")
        self.assertIn("Small.Bytes = 16", self.hover("Small.|Bytes"))
        self.assertIn('"Dsp" in ABSD, AVG, CLIP', self.hover("|DecoderNamespace"))

    def test_a_defm_lists_its_records(self):
        self.add('defm NAND : Arithmetic<9, "nand", uimm16, true>;\n')
        for marked in ("de|fm NAND", "defm NA|ND"):
            self.assertIn("2 records.\ndef NAND : RegisterFormat\ndef NANDI : Imm",
                          self.hover(marked))

    def test_a_class_has_its_comment_and_arguments(self):
        self.assertIn("// Works on both halves of its operands.\n"
                      "class DspFormat<bits<12> function, string mnemonic> : RegisterFormat, Sched",
                      self.hover("ABSD : |DspFormat"))

    def test_text_cannot_leave_its_block(self):
        self.add('// ``` ![x](y)\ndef Odd { string s = "````"; }\n')
        text = self.hover("def |Odd")
        self.assertEqual((text[:13], text[-7:]), ("`````tablegen", "}\n`````"))


class Typing(Opened):
    def type_and_ask(self, method, marked):
        self.client.settle()
        self.client.append(self.dsp, marked.replace("|", ""))
        answer = self.ask(method, marked)
        self.client.replace(self.dsp, marked.replace("|", ""), "")
        return answer

    def test_completion_follows_the_place(self):
        for marked, first, absent in [
            ("def New : dspf|", "DspFormat", "FeatureDsp"),
            ("defm New : Arith|", "Arithmetic", "DspFormat"),
            ('def New : DspFormat<9, "new"> { let isComm| }', "isCommutable", "isCodeGenOnly"),
            ("let DecoderName|\n", "DecoderNamespace", "Dsp"),
            ("class New<int first_one> { int x = first_|; }", "first_one", "x"),
            ("class New<int first_one> : Sched<first_|", "first_one", "int"),
            ("class New<Register r> { int x = r.HWEn| }", "HWEncoding", "Size"),
            ("let mayLoad = !add(0, 0), hasSide|\n", "hasSideEffects", "HasDsp"),
            ("defvar x = !listc|", "listconcat", "list"),
            ("def : Pat<(add GPR:$zig, GPR:$zag), (ADD $zi|)>;", "zig", "left"),
            ("def : Pat<(abds GPR:$a, GPR:$b), (ABS|", "ABSD", "AVG"),
            ("multic|", "multiclass", "class"),
            ('include "WrenFo|', "WrenFormats.td", "Wren.td"),
        ]:
            with self.subTest(marked):
                items = self.type_and_ask("completion", "\n" + marked)["items"]
                labels = [it["label"] for it in items]
                self.assertIn(first, labels[:2])
                self.assertNotIn(absent, labels)
        self.assertEqual(self.type_and_ask("completion", "\n// see Dsp|")["items"], [])

    def test_completion_behind_a_dot_follows_the_type(self):
        self.add("class Lane { int Bits = 8; } class Vec { Lane Each = Lane<>; int Count = 2; }\n"
                 "def V : Vec;\nforeach v = [V] in def : Lane { let Bits = v.Count; }\n")
        for owner, fields in [("v", ["Each", "Count"]), ("v.Each", ["Bits"]), ("Lane<>", ["Bits"]),
                              ('!cast<Vec>("V")', ["Each", "Count"])]:
            with self.subTest(owner):
                found = self.type_and_ask("completion", f"\nforeach v = [V] in dump {owner}.|")
                self.assertEqual([it["label"] for it in found["items"]], fields)

    def test_signature_help_finds_the_argument(self):
        for marked, argument in [
            ("def New : DspFormat<|", "bits<12> function"),
            ('def New : ImmediateFormat<1, (ins GPR:$a, GPR:$b|), "">;', "dag inputs"),
            ('def New : ImmediateFormat<!add(1, 2), (ins), "a, b"|', "string syntax"),
            ("def New : ImmediateFormat<syntax = |", "string syntax"),
            ('defm New : Arithmetic<1, "x", Operand<i32>, |', "bit commutes"),
        ]:
            with self.subTest(marked):
                found = self.type_and_ask("signatureHelp", "\n" + marked)
                self.assertEqual(
                    found["signatures"][0]["parameters"][found["activeParameter"]]["label"],
                    argument)
        self.assertIsNone(self.type_and_ask("signatureHelp", "\ndef New : Sched<[]> |"))

    def test_suggestions_are_quick_fixes(self):
        # The misspelt words also stand where they are right, or mean nothing.
        self.dsp.write_text(self.dsp.read_text().replace('"clip', '/* $inm */ "inm') + (
            "def : Pat<(add GPR:$addr, (ctpop GPR:$b)), (AVG GPR:$addr, $b)>;\n"))
        self.client.splice(self.dsp, 0, len(self.client.texts[self.dsp]), self.dsp.read_text())
        self.client.open(self.root)
        for path, right, wrong in [(self.dsp, "let isCommutable", "let isComutable"),
                                   (self.dsp, "AVG : DspFormat", "AVG : DspFromat"),
                                   (self.dsp, "def CLIP", "deff CLIP"),
                                   (self.dsp, "GPR:$right)>", "GPR:$rihgt)>"),
                                   (self.dsp, '$ra, $imm"', '$ra, $inm"'),
                                   (self.dsp, "AVG GPR:$addr", "AVG GPR:$add"),
                                   (self.root, "WrenDsp.td", "wrenDSP.td")]:
            with self.subTest(wrong):
                self.client.replace(path, right, wrong)
                self.client.settle()
                (found,) = self.client.diagnostics[path.as_uri()]
                actions = self.client.request("textDocument/codeAction", {
                    "textDocument": {"uri": path.as_uri()}, "range": found["range"],
                    "context": {"diagnostics": [found]}})
                self.apply(actions[0]["edit"])
                self.assertEqual(self.client.texts[path], path.read_text())
