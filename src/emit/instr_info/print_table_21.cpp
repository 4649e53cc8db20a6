// The structure of descriptors, with the slots before the implicit registers. That needs no
// padding.
#include <algorithm>

#include "emit/instr_info/descriptors.h"

namespace tablewright::instr_info {

void print_table_type_21(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  out.open("struct {}InstrTable", subject.target);
  out.line("MCInstrDesc Insts[{}];", plan.all.size());
  out.line("static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo),");
  out.line("              \"Unwanted padding between Insts and OperandInfo\");");
  out.line("MCOperandInfo OperandInfo[{}];", plan.slots.size());
  out.line("static_assert(alignof(MCOperandInfo) >= alignof(MCPhysReg),");
  out.line("              \"Unwanted padding between OperandInfo and ImplicitOps\");");
  out.line("MCPhysReg ImplicitOps[{}];", std::max(plan.implicit_registers.size(), 1U));
  out.close("};");
}

void print_table_21(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  out.line("static_assert(sizeof(MCOperandInfo) % sizeof(MCPhysReg) == 0);");
  out.line(
      "static constexpr unsigned {0}ImpOpBase = sizeof {0}InstrTable::OperandInfo / "
      "(sizeof(MCPhysReg));\n",
      subject.target);
  out.open("extern const {0}InstrTable {0}Descs =", subject.target);
  out.open();
  write_descriptors(plan, subject, out);
  out.close("},");
  out.open();
  write_slots(plan, out);
  out.close("},");
  out.open();
  write_implicit_registers(plan, out);
  out.close();
  out.close("};\n");
}

}  // namespace tablewright::instr_info
