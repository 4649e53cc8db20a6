"""`check` and the server on the descriptions of an LLVM checkout."""

import shutil
import unittest

from support import CHECKOUT, WrenTest


@unittest.skipUnless(CHECKOUT, "it needs LLVM_CHECKOUT")
class OnLlvm(WrenTest):
    def test_no_target_has_an_error(self):
        roots = [it for it in sorted(CHECKOUT.glob("lib/Target/*/*.td"))
                 if it.stem in (it.parent.name, "PPC")]
        self.assertGreater(len(roots), 20)
        for root in roots:
            with self.subTest(root.name):
                status, report = self.check(root)
                self.assertEqual((status, report["counts"]["build"]), (0, 0))
                self.assertGreater(report["jobs"], 3)

    def test_parts_of_large_descriptions_open_without_an_error(self):
        client = self.serve()
        paths = [CHECKOUT / "lib/Target/RISCV/RISCVInstrInfo.td",
                 CHECKOUT / "lib/Target/X86/X86InstrSSE.td",
                 CHECKOUT / "../mlir/include/mlir/Dialect/Arith/IR/ArithOps.td",
                 CHECKOUT / "../clang/include/clang/Basic/DiagnosticSemaKinds.td"]
        for path in [it.resolve() for it in paths if it.exists()]:
            with self.subTest(path.name):
                client.open(path)
                client.settle()
                self.assertIn(path.as_uri(), client.diagnostics)
                self.assertEqual([it["message"] for each in client.diagnostics.values()
                                  for it in each if it["severity"] == 1], [])
                client.append(path, "def Wrong : Nothing;\n")
                self.assertIn(("unknown-class", "Nothing"), self.shown(path))
                client.close(path)

    def test_a_vendor_extension_of_riscv(self):
        target = shutil.copytree(CHECKOUT / "lib/Target/RISCV", self.top / "llvm/lib/Target/RISCV")
        (self.top / "llvm/include").symlink_to(CHECKOUT / "include")
        with (target / "RISCVInstrInfo.td").open("a") as file:
            file.write('include "Acme.td"\n')
        acme = self.write(target / "Acme.td", """
            def FeatureXAcme : RISCVExtension<1, 0, "Acme">;
            def HasXAcme : Predicate<"">, AssemblerPredicate<(all_of FeatureXAcme), "Acme">;
            def WriteAcme : SchedWrite;
            let Predicates = [HasXAcme], DecoderNamespace = "XAcme", hasSideEffects = 0,
                mayLoad = 0, mayStore = 0 in
            foreach opcode = [OPC_CUSTOM_0, OPC_OP] in
              def ACME_#opcode : RVInstR<0, 0, opcode, (outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2),
                                         "acme." # opcode.Name, "$rd, $rs1, $rs2">,
                                 Sched<[WriteIALU]>;
            let hasSideEffects = 0, mayLoad = 0, mayStore = 0 in
            def Odd : Pseudo<(outs), (ins), []>, Sched<[WriteAcme]>;
            """)
        collision, cost = self.check(acme, "--in", acme)[1]["findings"]
        self.assertEqual([it["instruction"] for it in collision["encodings"]],
                         ["ACME_OPC_OP", "ADD"])
        self.assertEqual((cost["code"], cost["line"]), ("missing-cost", 4))
        self.assertGreater(cost["message"].count("Model'"), 15)
