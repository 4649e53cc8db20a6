// The tables behind `llvm::TargetLibraryInfo`. Row 0 of each stands for no function.
#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/tables/sequence_table.h"
#include "emit/tables/string_tables.h"
#include "model/ir/library_functions.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::ir {
namespace {

using TypeNames = std::vector<std::string_view>;

struct LibraryPlan {
  SequenceTable<TypeNames> signatures;
  std::vector<std::uint16_t> signature_offsets = {};
  StringPool symbols = {};
  std::vector<std::size_t> symbol_offsets = {0};
  std::vector<std::uint8_t> symbol_sizes = {0};
};

LibraryPlan plan_library(const LibraryFunctions& library, const FieldWidths& widths) {
  if (!library.types.empty()) {
    widths.library_type.fit(library.types.size(), *library.types.back(), "number");
  }
  std::vector<TypeNames> signatures{{"Void"}};
  for (const LibraryFunction& it : library.functions) signatures.push_back(it.signature);
  LibraryPlan plan{SequenceTable<TypeNames>(std::move(signatures), "NoFuncArgType")};
  plan.signature_offsets.push_back(plan.signatures.offset(0));
  for (const auto& [record, symbol, signature] : library.functions) {
    plan.signature_offsets.push_back(widths.library_index.fit(plan.signatures.offset_of(signature),
                                                              *record, "offset of the signature"));
    plan.symbol_offsets.push_back(plan.symbols.add(symbol));
    plan.symbol_sizes.push_back(
        widths.symbol_length.fit(symbol.size(), *record, "symbol's length"));
  }
  return plan;
}

void print_numbers(CodeWriter& out, std::span<const LibraryFunction> functions) {
  const Section section(out, "GET_TARGET_LIBRARY_INFO_ENUM");
  out.open("enum LibFunc : unsigned");
  out.line("NotLibFunc = 0,");
  for (const LibraryFunction& function : functions)
    out.line("LibFunc_{},", function.record->name());
  out.line("NumLibFuncs,");
  out.line("End_LibFunc = NumLibFuncs,");
  if (functions.empty()) {
    out.line("Begin_LibFunc = NotLibFunc,");
  } else {
    out.line("Begin_LibFunc = LibFunc_{},", functions.front().record->name());
  }
  out.close("};");
}

void print_symbols(CodeWriter& out, const LibraryPlan& plan, const Job& job) {
  const auto member = [&](std::string_view type, std::string_view name) {
    return fmt::format("const {} TargetLibraryInfoImpl::{}[{}]", type, name,
                       plan.symbol_sizes.size());
  };
  const Section section(out, "GET_TARGET_LIBRARY_INFO_STRING_TABLE");
  plan.symbols.print_storage(out, "constexpr char StandardNamesStrTableStorage[]", job.flags,
                             job.target.release());
  out.line("const llvm::StringTable TargetLibraryInfoImpl::StandardNamesStrTable =");
  out.line("    StandardNamesStrTableStorage;");
  write_array(out, member("llvm::StringTable::Offset", "StandardNamesOffsets"),
              plan.symbol_offsets);
  write_array(out, member("uint8_t", "StandardNamesSizeTable"), plan.symbol_sizes);
}

void print_members(CodeWriter& out, std::size_t rows) {
  const Section section(out, "GET_TARGET_LIBRARY_INFO_IMPL_DECL");
  out.line("LLVM_ABI static const llvm::StringTable StandardNamesStrTable;");
  out.line("LLVM_ABI static const llvm::StringTable::Offset StandardNamesOffsets[{}];", rows);
  out.line("LLVM_ABI static const uint8_t StandardNamesSizeTable[{}];", rows);
}

void print_signatures(CodeWriter& out, const LibraryFunctions& library, const LibraryPlan& plan) {
  const Section section(out, "GET_TARGET_LIBRARY_INFO_SIGNATURE_TABLE");
  out.open("enum FuncArgTypeID : char");
  out.line("NoFuncArgType = 0,");
  write_items(out, library.types, &Record::name);
  out.close("};\n");
  write_table(out, "static const FuncArgTypeID SignatureTable[]", plan.signatures,
              [](std::string& line, std::string_view type) { line += type; });
  write_array(out, "static const uint16_t SignatureOffset[]", plan.signature_offsets);
}

Output generate_library_info(const Job& job) {
  const auto& library = job.target.part<LibraryFunctions>();
  const LibraryPlan plan = plan_library(library, job.target.widths());
  CodeWriter out;
  write_banner(out, "The library functions that the optimiser recognises.");
  print_numbers(out, library.functions);
  print_symbols(out, plan, job);
  print_members(out, plan.symbol_sizes.size());
  print_signatures(out, library, plan);
  return {out.take()};
}

}  // namespace
}  // namespace tablewright::ir

namespace tablewright {

extern const Action kGenTargetLibraryInfo{
    .name = "gen-target-library-info",
    .help = "Generate the library functions that LLVM recognises",
    .run = ir::generate_library_info,
    .releases = after(kLlvm21)};

}  // namespace tablewright
