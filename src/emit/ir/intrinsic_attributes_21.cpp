// In LLVM 20 and 21 an intrinsic has two bytes: its function's set, and the case of a `switch` that
// builds its list.
#include <algorithm>
#include <map>

#include "emit/cpp/arrays.h"
#include "emit/ir/intrinsic_attributes.h"

namespace tablewright::ir {
namespace {

/// 20 has it inside the function.
constexpr Releases kAttributeMapOutside = after(kLlvm20);

void print_byte_pairs(CodeWriter& out, const AttributeTables& tables) {
  out.comment("By number, from 1: the function's set, above a case of getAttributes.");
  write_array(out, "static constexpr uint16_t IntrinsicsToAttributesMap[]", tables.entries,
              [](AttributeTables::Entry it) {
                return fmt::format("{} << 8 | {}", it.function_set, it.argument_list);
              });
}

void print_returned_list(CodeWriter& out, const AttributeTables& tables,
                         AttributeTables::Entry entry, bool is_typed) {
  std::vector<std::string> pairs;
  for (const auto& [position, set] : tables.argument_lists[entry.argument_list]) {
    pairs.push_back(
        fmt::format("{{{}, getIntrinsicArgAttributeSet(C, {}{})}}", position, set,
                    is_typed ? fmt::format(", FT->getContainedType({})", position) : ""));
  }
  if (entry.has_function_attributes) {
    pairs.emplace_back("{AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}");
  }
  if (pairs.empty()) return out.line("case {}: return AttributeList();", entry.argument_list);
  out.open("case {}: return AttributeList::get(C,", entry.argument_list);
  for (const std::string& pair : pairs) out.line("{}{}", pair, &pair != &pairs.back() ? "," : "");
  out.close("});");
}

}  // namespace

std::vector<AttributeTables::Entry> attribute_cases(const AttributeTables& tables) {
  std::multimap<std::vector<AttributeTables::ArgumentSet>, AttributeTables::Entry> sorted;
  for (const AttributeTables::Entry entry : tables.entries) {
    if (entry.argument_list < sorted.size()) continue;
    std::vector<AttributeTables::ArgumentSet> by_position;
    for (const auto& [position, set] : tables.argument_lists[entry.argument_list]) {
      by_position.resize(position);
      by_position.push_back(tables.argument_sets[set]);
    }
    sorted.emplace(std::move(by_position), entry);
  }
  std::vector<AttributeTables::Entry> cases;
  for (const auto& [sets, entry] : sorted) cases.push_back(entry);
  return cases;
}

void print_attribute_lookup_21(CodeWriter& out, const AttributeTables& tables, Release release) {
  std::vector<AttributeTables::Entry> cases = attribute_cases(tables);
  std::ranges::stable_sort(cases, {}, &AttributeTables::Entry::has_function_attributes);
  const bool is_typed = kTypedAttributes.has(release);

  if (kAttributeMapOutside.has(release)) print_byte_pairs(out, tables);
  out.open("AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id{})",
           is_typed ? ", FunctionType *FT" : "");
  if (!kAttributeMapOutside.has(release)) print_byte_pairs(out, tables);
  out.line("if (id == 0) return AttributeList();");
  out.line("uint16_t PackedID = IntrinsicsToAttributesMap[id - 1];");
  out.line("uint8_t FnAttrID = PackedID >> 8;");
  out.open("switch (PackedID & 0xFF)");
  out.line(R"(default: llvm_unreachable("no list of attributes has this number");)");
  for (const AttributeTables::Entry entry : cases)
    print_returned_list(out, tables, entry, is_typed);
  out.close();
  out.close();
}

}  // namespace tablewright::ir
