// DXIL's operations in LLVM 19: two enumerations, a map from intrinsics, and a table with the kinds
// of the parameters.
#include "model/ir/dxil_19.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/ir/dxil.h"
#include "emit/tables/distinct.h"

namespace tablewright::ir {
namespace {

using Mappings = std::vector<DxilMapping>;

std::string_view kind_name(DxilKind kind) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"Invalid", "Void", "Half", "Float", "Double", "I1", "I8", "I16", "I32", "I64", "Overload"});
  return kNames[static_cast<std::size_t>(kind)];
}

std::string_view memory_attribute(MemoryAccess memory) {
  if (memory.writes != 0) return "None";
  return memory.reads != 0 ? "ReadOnly" : "ReadNone";
}

void print_mapping_numbers(CodeWriter& out, const Mappings& mappings) {
  Distinct<std::string_view> used;
  for (const DxilMapping& it : mappings) used.add(it.op_class);
  std::vector<std::string_view> classes = used.values();
  // As in the reference, one or two stay in order of use.
  if (classes.size() > 2) std::ranges::sort(classes);

  const Section section(out, "DXIL_OP_ENUM", Section::Undef::kNever);
  out.open("enum class OpCode : unsigned");
  for (const DxilMapping& it : mappings) out.line("{} = {},", it.record->name(), it.opcode);
  out.close("};");
  out.open("enum class OpCodeClass : unsigned");
  write_items(out, classes);
  out.close("};");
}

void print_intrinsic_map(CodeWriter& out, const Mappings& mappings) {
  const Section section(out, "DXIL_OP_INTRINSIC_MAP", Section::Undef::kNever);
  out.open("static const SmallDenseMap<Intrinsic::ID, dxil::OpCode> LowerMap =");
  for (const DxilMapping& it : mappings) {
    out.line("{{Intrinsic::{}, dxil::OpCode::{}}},", it.intrinsic, it.record->name());
  }
  out.close("};");
}

void print_mapping_table(CodeWriter& out, const Mappings& mappings, const Job& job) {
  const DxilNames names(mappings);
  std::vector<std::vector<DxilKind>> lists;
  for (const DxilMapping& it : mappings) lists.push_back(it.parameters);
  const SequenceTable<std::vector<DxilKind>> parameters(std::move(lists));

  const Section section(out, "DXIL_OP_OPERATION_TABLE", Section::Undef::kNever);
  open_operation_rows(out);
  for (std::size_t i = 0; i < mappings.size(); ++i) {
    const DxilMapping& it = mappings[i];
    std::vector<std::string> overloads;
    for (const DxilKind kind : it.overloads) {
      overloads.push_back("OverloadKind::" + upper_case(kind_name(kind)));
    }
    out.line("{{dxil::OpCode::{}, {}, OpCodeClass::{}, {},", it.record->name(), names.own.offset(i),
             it.op_class, names.classes.offset(i));
    out.line(" {}, Attribute::{}, {}, {}, {}}},", fmt::join(overloads, " | "),
             memory_attribute(it.memory), it.overloaded_type, it.parameters.size(),
             parameters.offset(i));
  }
  close_operation_rows(out, names, job);
  out.open("static const ParameterKind *getOpCodeParameterKind(const OpCodeProperty &Prop)");
  write_table(
      out, "static const ParameterKind DXILOpParameterKindTable[]", parameters,
      [](std::string& line, DxilKind kind) { (line += "ParameterKind::") += kind_name(kind); });
  out.line("unsigned Index = Prop.ParameterTableOffset;");
  out.line("return DXILOpParameterKindTable + Index;");
  out.close();
}

}  // namespace

void print_dxil_19(CodeWriter& out, const Job& job) {
  const Mappings mappings = read_dxil_mappings(job.target);
  print_mapping_numbers(out, mappings);
  print_intrinsic_map(out, mappings);
  print_mapping_table(out, mappings, job);
}

}  // namespace tablewright::ir
