// In LLVM 19 an intrinsic has one number, from 1: the case of a `switch` that fills in all its
// sets.
#include <algorithm>
#include <array>

#include "emit/cpp/arrays.h"
#include "emit/ir/intrinsic_attributes.h"

namespace tablewright::ir {
namespace {

/// Cases go by their flags, and then from the most access to memory down.
std::pair<unsigned, unsigned> case_rank(AttributeTables::FunctionSet set) {
  using enum IntrinsicFlag;
  constexpr std::array kMostSignificantFirst{
      kThrows,     kNoDuplicate, kNoMerge,    kNoReturn,     kNoCallback,     kNoSync,  kNoFree,
      kWillReturn, kCold,        kConvergent, kSpeculatable, kHasSideEffects, kStrictFp};
  unsigned rank = 0;
  for (const IntrinsicFlag flag : kMostSignificantFirst) {
    rank = 2 * rank + ((set.flags & IntrinsicProperties::bit(flag)) != 0 ? 1 : 0);
  }
  return {rank, ~set.effects};
}

void print_filled_list(CodeWriter& out, const AttributeTables& tables,
                       AttributeTables::Entry entry) {
  out.open("case {}:", entry.argument_list + 1);
  unsigned count = 0;
  for (const auto& [position, set] : tables.argument_lists[entry.argument_list]) {
    out.line("AS[{}] = {{{}, getIntrinsicArgAttributeSet(C, {})}};", count++, position, set);
  }
  if (entry.has_function_attributes) {
    out.line("AS[{}] = {{AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, {})}};",
             count++, entry.function_set);
  }
  out.line(count > 0 ? fmt::format("NumAttrs = {}; break;", count) : "return AttributeList();");
  out.close();
}

}  // namespace

void print_attribute_lookup_19(CodeWriter& out, const AttributeTables& tables,
                               Release /*release*/) {
  std::vector<AttributeTables::Entry> cases = attribute_cases(tables);
  std::ranges::stable_sort(cases, {}, [&](AttributeTables::Entry it) {
    return case_rank(tables.function_sets[it.function_set]);
  });
  unsigned positions = 0;
  for (const AttributeTables::ArgumentList& list : tables.argument_lists) {
    if (!list.empty()) positions = std::max(positions, list.back().first + 1);
  }

  out.open("AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id)");
  write_array(out, "static const uint16_t IntrinsicsToAttributesMap[]", tables.entries,
              [](AttributeTables::Entry it) { return it.argument_list + 1; });
  out.line("std::pair<unsigned, AttributeSet> AS[{}];", positions + 1);
  out.line("unsigned NumAttrs = 0;");
  out.open("if (id != 0)");
  out.open("switch (IntrinsicsToAttributesMap[id - 1])");
  out.line(R"(default: llvm_unreachable("no list of attributes has this number");)");
  for (const AttributeTables::Entry entry : cases) print_filled_list(out, tables, entry);
  out.close();
  out.close();
  out.line("return AttributeList::get(C, ArrayRef(AS, NumAttrs));");
  out.close();
}

}  // namespace tablewright::ir
