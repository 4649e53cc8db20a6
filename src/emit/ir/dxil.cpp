// The lists and the table of DXIL's operations, for LLVM's DirectX back end.
#include "emit/ir/dxil.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/tables/string_tables.h"
#include "model/ir/dxil.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::ir {
namespace {

constexpr auto kUndefLast = Section::Undef::kLast;
constexpr Releases kPropertyList = until(kLlvm20);

/// A type may be one of these scalars, or what a load from a resource or a buffer gives of one.
constexpr auto kOverloadKinds = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"HalfTy", "HALF"},
    {"FloatTy", "FLOAT"},
    {"DoubleTy", "DOUBLE"},
    {"Int1Ty", "I1"},
    {"Int8Ty", "I8"},
    {"Int16Ty", "I16"},
    {"Int32Ty", "I32"},
    {"Int64Ty", "I64"},
});

/// Its enumerator in the back end's `OverloadKind`. Empty if it has none.
std::string_view overload_kind(const Record& type) {
  std::string_view name = type.name();
  for (const std::string_view wrapper : {"ResRet", "CBufRet"}) {
    if (name.starts_with(wrapper)) name.remove_prefix(wrapper.size());
  }
  for (const auto& [scalar, kind] : kOverloadKinds) {
    if (name == scalar) return kind;
  }
  return "";
}

void check_printable(const DxilOperations& model, const Target& target) {
  if (model.operations.empty()) {
    fail(target.records().start(), "no-dxil-operations", "the description defines no DXILOp");
  }
  for (int number = 0; const Record* stage : model.stages)
    target.widths().dxil_stages.fit(++number, *stage, "number");
  for (const DxilOperation& operation : model.operations) {
    for (const DxilChoice& choice : operation.overloads) {
      for (const Record* type : choice.records) {
        if (!overload_kind(*type).empty()) continue;
        fail(operation.record->error("bad-dxil-operation",
                                     "'{}' has an overload for '{}', which is no kind of number",
                                     operation.record->name(), type->name()));
      }
    }
  }
}

/// A section that uses its own macro once for each item.
template <typename Items, typename Spell>
void print_list(CodeWriter& out, std::string_view macro, const Items& items, Spell spell) {
  const Section section(out, macro, kUndefLast);
  for (const auto& item : items) out.line("{}({})", macro, std::invoke(spell, item));
}

std::string version_text(DxilVersion version) {
  return fmt::format("{}, {}", version.major, version.minor);
}

void print_attribute_rows(CodeWriter& out, const DxilOperations& model) {
  const Section section(out, "DXIL_OP_ATTRIBUTES", kUndefLast);
  out.comment("operation, first version, and whether it has each DXIL_ATTRIBUTE");
  for (const DxilOperation& operation : model.operations) {
    for (const DxilChoice& choice : operation.attributes) {
      std::string row = version_text(choice.since);
      for (const Record* attribute : model.attributes) {
        row += std::ranges::count(choice.records, attribute) > 0 ? ", true" : ", false";
      }
      out.line("DXIL_OP_ATTRIBUTES(dxil::OpCode::{}, {})", operation.record->name(), row);
    }
  }
}

void print_function_types(CodeWriter& out, const DxilOperations& model) {
  write_default_macro(out, "DXIL_OP_FUNCTION_TYPE", "OpCode, RetType, ...");
  for (const DxilOperation& operation : model.operations) {
    std::string types;
    for (const Record* type : operation.types) (types += ", dxil::OpParamType::") += type->name();
    // Before C++20, a macro's `...` needs an argument, if only an empty one.
    if (operation.types.size() == 1) types += ", ";
    out.line("DXIL_OP_FUNCTION_TYPE(dxil::OpCode::{}{})", operation.record->name(), types);
  }
  out.directive("#undef DXIL_OP_FUNCTION_TYPE\n");
}

void print_lowerings(CodeWriter& out, const DxilOperations& model) {
  const Section section(out, "DXIL_OP_INTRINSIC", kUndefLast);
  for (const DxilOperation& operation : model.operations) {
    for (const DxilLowering& lowering : operation.lowerings) {
      std::string arguments;
      for (const auto& [kind, value] : lowering.arguments) {
        arguments +=
            fmt::format("(IntrinArgSelect{{IntrinArgSelect::Type::{}, {}}}), ", kind, value);
      }
      out.line("DXIL_OP_INTRINSIC(dxil::OpCode::{}, Intrinsic::{}, {})", operation.record->name(),
               lowering.intrinsic, arguments);
    }
  }
}

void print_stages(CodeWriter& out, std::span<const Record* const> stages) {
  out.open("enum ShaderKind : uint{}_t",
           std::max<std::size_t>(8, std::bit_ceil(stages.size() + 1)));
  unsigned bit = 0;
  for (const Record* stage : stages) {
    if (stage->name() == "removed") {
      out.line("removed = 0,");
    } else if (stage->name() == "all_stages") {
      out.line("all_stages = 0x{:X},", (1U << stages.size()) - 1);
    } else {
      out.line("{} = 1 << {},", stage->name(), ++bit);
    }
  }
  out.close("};\n");
}

/// `{{{1, 0}, Kind::A | Kind::B}, ...}`
template <typename Spell>
std::string masks_text(std::span<const DxilChoice> choices, std::string_view kind, Spell spell) {
  std::vector<std::string> rows;
  for (const DxilChoice& choice : choices) {
    std::vector<std::string_view> names;
    for (const Record* record : choice.records) names.push_back(std::invoke(spell, *record));
    if (names.empty()) names.emplace_back("UNDEFINED");
    rows.push_back(fmt::format("{{{{{}}}, {}::{}}}", version_text(choice.since), kind,
                               fmt::join(names, fmt::format(" | {}::", kind))));
  }
  return fmt::format("{{{}}}", fmt::join(rows, ", "));
}

void print_rows(CodeWriter& out, const DxilOperations& model, const DxilNames& names) {
  const std::vector<DxilChoice> no_overloads{{{1, 0}, {}}};
  open_operation_rows(out);
  for (std::size_t i = 0; i < model.operations.size(); ++i) {
    const DxilOperation& it = model.operations[i];
    out.line("{{dxil::OpCode::{}, {}, OpCodeClass::{}, {},", it.record->name(), names.own.offset(i),
             it.op_class, names.classes.offset(i));
    out.line(" {},", masks_text(it.overloads.empty() ? no_overloads : it.overloads, "OverloadKind",
                                overload_kind));
    out.line(" {}, {}}}{}", masks_text(it.stages, "ShaderKind", &Record::name), it.overloaded_type,
             i + 1 < model.operations.size() ? "," : "");
  }
}

void print_table(CodeWriter& out, const DxilOperations& model, const Job& job) {
  const DxilNames names(model.operations);
  const Section section(out, "DXIL_OP_OPERATION_TABLE", kUndefLast);
  print_stages(out, model.stages);
  print_rows(out, model, names);
  close_operation_rows(out, names, job);
}

void print_dxil(CodeWriter& out, const Job& job) {
  const auto& model = job.target.part<DxilOperations>();
  check_printable(model, job.target);
  print_list(out, "DXIL_VERSION", model.versions, version_text);
  print_list(out, "DXIL_OPCODE", model.operations, [](const DxilOperation& it) {
    return fmt::format("{}, {}", it.opcode, it.record->name());
  });
  print_list(out, "DXIL_OPCLASS", model.op_classes, &Record::name);
  print_list(out, "DXIL_OP_PARAM_TYPE", model.types, &Record::name);
  print_list(out, "DXIL_ATTRIBUTE", model.attributes, &Record::name);
  print_attribute_rows(out, model);
  if (kPropertyList.has(job.target.release())) {
    print_list(out, "DXIL_PROPERTY", model.properties, &Record::name);
  }
  print_function_types(out, model);
  print_list(out, "DXIL_OP_INTRINSIC_ARG_SELECT_TYPE", model.argument_kinds, std::identity());
  print_lowerings(out, model);
  print_table(out, model, job);
}

constexpr ByRelease<decltype(&print_dxil)> kPrintDxil{{kLlvm19, print_dxil_19},
                                                      {kNewestLlvm, print_dxil}};

Output generate_dxil(const Job& job) {
  CodeWriter out;
  write_banner(out, "The operations of DXIL.");
  kPrintDxil[job.target.release()](out, job);
  return {out.take()};
}

}  // namespace

void open_operation_rows(CodeWriter& out) {
  out.open("static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op)");
  out.comment("In order of opcode.");
  out.open("static const OpCodeProperty OpCodeProps[] =");
}

void close_operation_rows(CodeWriter& out, const DxilNames& names, const Job& job) {
  out.close("};");
  out.line("return llvm::partition_point(");
  out.line("    OpCodeProps, [Op](const OpCodeProperty &Row) { return Row.OpCode < Op; });");
  out.close("}\n");
  const auto print_strings = [&](const StringTable& table, std::string_view declaration) {
    print_string_table(out, table, declaration, job.flags, job.target.release());
  };
  out.open("static const char *getOpCodeName(dxil::OpCode Op)");
  print_strings(names.own, "static const char DXILOpCodeNameTable[]");
  out.line("auto *Prop = getOpCodeProperty(Op);");
  out.line("unsigned Index = Prop->OpCodeNameOffset;");
  out.line("return DXILOpCodeNameTable + Index;");
  out.close("}\n");
  out.open("static const char *getOpCodeClassName(const OpCodeProperty &Prop)");
  print_strings(names.classes, "static const char DXILOpCodeClassNameTable[]");
  out.line("unsigned Index = Prop.OpCodeClassNameOffset;");
  out.line("return DXILOpCodeClassNameTable + Index;");
  out.close();
}

}  // namespace tablewright::ir

namespace tablewright {

extern const Action kGenDxilOperation{.name = "gen-dxil-operation",
                                      .help = "Generate the operations of DXIL",
                                      .run = ir::generate_dxil};

}  // namespace tablewright
