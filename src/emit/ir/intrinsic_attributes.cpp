// Few intrinsics differ in their attributes, so each has only two small numbers: one for the set of
// attributes of the function, and one for a list that gives a set to some of its arguments.
#include "emit/ir/intrinsic_attributes.h"

#include <algorithm>
#include <array>
#include <bit>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/distinct.h"
#include "records/record.h"

namespace tablewright::ir {
namespace {

using FunctionSet = AttributeTables::FunctionSet;
using ArgumentSet = AttributeTables::ArgumentSet;
using ArgumentList = AttributeTables::ArgumentList;
using enum IntrinsicFlag;

/// In the order of `IntrinsicFlag`. The first stands for the lack of its flag.
constexpr auto kFunctionAttributes = std::to_array<std::string_view>(
    {"NoUnwind", "NoReturn", "NoCallback", "NoSync", "NoFree", "WillReturn", "Cold", "NoDuplicate",
     "NoMerge", "Convergent", "Speculatable", "StrictFP", "NoCreateUndefOrPoison"});
static_assert(kFunctionAttributes.size() == static_cast<std::size_t>(kHasSideEffects));

/// In the order of `ArgumentAttribute::Kind`.
constexpr auto kArgumentAttributes = std::to_array<std::string_view>(
    {"Captures", "NoAlias", "NoUndef", "NonNull", "Returned", "ReadOnly", "WriteOnly", "ReadNone",
     "ImmArg", "Alignment", "Dereferenceable", "Range"});

/// As an `llvm::MemoryEffects`: for each place, a bit for reading and then one for writing.
constexpr unsigned effects_of(MemoryAccess access) {
  unsigned effects = 0;
  for (unsigned place = 0; 1U << place < MemoryAccess::kEverywhere; ++place) {
    effects |= ((access.reads >> place & 1) | (access.writes >> place & 1) << 1) << 2 * place;
  }
  return effects;
}

constexpr unsigned kAnyEffect = effects_of({});

/// `kHasSideEffects` is no attribute, yet tells sets apart; ir/intrinsic_tables.td pins it.
FunctionSet function_set_of(const IntrinsicProperties& properties) {
  // IR has no other way to say that a call which touches no memory must not be deleted.
  const bool is_opaque = properties.memory.is_none() && properties.has(kHasSideEffects);
  return {properties.flags & ~IntrinsicProperties::bit(kCommutative),
          is_opaque ? kAnyEffect : effects_of(properties.memory)};
}

/// A bit for each of `kFunctionAttributes`.
unsigned attribute_bits(FunctionSet set) {
  return (set.first ^ IntrinsicProperties::bit(kThrows)) & ((1U << kFunctionAttributes.size()) - 1);
}

ArgumentList argument_list_of(const IntrinsicProperties& properties, Distinct<ArgumentSet>& sets) {
  ArgumentList list;
  const std::vector<ArgumentAttribute>& attributes = properties.attributes;
  for (auto next = attributes.begin(); next != attributes.end();) {
    const unsigned position = next->position;
    ArgumentSet set;
    for (; next != attributes.end() && next->position == position; ++next) {
      set.push_back({0, next->kind, next->first, next->second});
    }
    list.emplace_back(position, sets.add(set));
  }
  return list;
}

void check_byte_counts(const Intrinsic& intrinsic, const FieldWidth& width) {
  using enum ArgumentAttribute::Kind;
  for (const ArgumentAttribute& it : intrinsic.properties.attributes) {
    if (it.kind != kAlignment && it.kind != kDereferenceable) continue;
    width.fit(it.first, *intrinsic.name.record, "number of bytes in an attribute");
  }
}

/// The table is right all the same, but LLVM reads it on a hot path.
void warn_if_wide(const AttributeTables& tables, const Record& last, Diagnostics& diagnostics) {
  if (tables.function_set_bits() + tables.argument_list_bits() <= 16) return;
  diagnostics.report(warning(last.where, "wide-attribute-table",
                             "with {} sets of attributes for functions and {} for arguments, each "
                             "intrinsic takes more than 16 bits in LLVM's table",
                             tables.function_sets.size(), tables.argument_lists.size()));
}

void print_attribute(CodeWriter& out, const ArgumentAttribute& attribute) {
  using enum ArgumentAttribute::Kind;
  const std::string_view name = kArgumentAttributes[static_cast<std::size_t>(attribute.kind)];
  const auto bound = [](std::int64_t value) {
    return fmt::format("APInt(BitWidth, {}, /*signed*/ true, /*truncate*/ true)", value);
  };
  if (attribute.kind == kNoCapture) {
    out.line("Attribute::getWithCaptureInfo(C, CaptureInfo::none()),");
  } else if (attribute.kind == kAlignment || attribute.kind == kDereferenceable) {
    out.line("Attribute::get(C, Attribute::{}, {}),", name, attribute.first);
  } else if (attribute.kind == kRange) {
    out.line("Attribute::get(C, Attribute::{}, ConstantRange(", name);
    out.line("    {},", bound(static_cast<std::int64_t>(attribute.first)));
    out.line("    {})),", bound(static_cast<std::int64_t>(attribute.second)));
  } else {
    out.line("Attribute::get(C, Attribute::{}),", name);
  }
}

void print_members(CodeWriter& out, const ArgumentSet& set) {
  for (const ArgumentAttribute& attribute : set) print_attribute(out, attribute);
}

void print_members(CodeWriter& out, FunctionSet set) {
  for (std::size_t i = 0; i < kFunctionAttributes.size(); ++i) {
    if ((attribute_bits(set) >> i & 1) == 0) continue;
    out.line("Attribute::get(C, Attribute::{}),", kFunctionAttributes[i]);
  }
  if (set.second == kAnyEffect) return;
  out.line("Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue({})),",
           set.second);
}

template <typename Set>
void print_switch(CodeWriter& out, const std::vector<Set>& sets) {
  out.open("switch (ID)");
  out.line(R"(default: llvm_unreachable("no set of attributes has this number");)");
  for (std::size_t i = 0; i < sets.size(); ++i) {
    out.open("case {}: return AttributeSet::get(C,", i);
    print_members(out, sets[i]);
    out.close("});");
  }
  out.close();
}

void print_sets(CodeWriter& out, const AttributeTables& tables) {
  out.open(
      "static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID, Type "
      "*ArgType)");
  out.line("unsigned BitWidth = ArgType->getScalarSizeInBits();");
  print_switch(out, tables.argument_sets);
  out.close("}\n");
  out.open("static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID)");
  print_switch(out, tables.function_sets);
  out.close("}\n");
}

void print_entries(CodeWriter& out, const AttributeTables& tables) {
  const unsigned shift = tables.argument_list_bits();
  const unsigned width = std::max(8U, std::bit_ceil(shift + tables.function_set_bits()));
  out.comment("By number, from 1: the function's set, above a row of ArgAttributesInfoTable.");
  std::string text;
  write_array(out, fmt::format("static constexpr uint{}_t IntrinsicsToAttributesMap[]", width),
              tables.entries, [&](AttributeTables::Entry entry) -> std::string_view {
                append_number(text.erase(), entry.function_set);
                append_number(text += " << ", shift);
                append_number(text += " | ", entry.argument_list);
                return text;
              });
  out.line();
}

void print_lists(CodeWriter& out, const AttributeTables& tables) {
  out.line("namespace { struct ArgNoAttrIDPair { uint16_t ArgNo, ArgAttrID; }; }");
  write_table(out, "static constexpr ArgNoAttrIDPair ArgAttrIdTable[]", tables.list_table,
              [](std::string& line, std::pair<unsigned, unsigned> row) {
                line += fmt::format("{{{}, {}}}", row.first, row.second);
              });
  out.line("namespace { struct ArgAttributesInfo { uint16_t StartIndex; uint16_t NumAttrs; }; }");
  write_array(out, "static constexpr ArgAttributesInfo ArgAttributesInfoTable[]",
              tables.argument_lists, [&](const ArgumentList& list) {
                const unsigned start = list.empty() ? 0 : tables.list_table.offset_of(list);
                return fmt::format("{{{}, {}}}", start, list.size());
              });
}

constexpr std::string_view kRoutines = R"(
// Gives the number of the function's set, and the row for its arguments.
template <typename IDTy>
inline std::pair<uint32_t, uint32_t> unpackID(const IDTy PackedID) {{
  constexpr uint64_t Rows = uint64_t(1) << {list_bits};
  return {{uint32_t(PackedID / Rows), uint32_t(PackedID % Rows)}};
}}

AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id, FunctionType *FT) {{
  if (id == not_intrinsic)
    return {{}};
  const ArgAttributesInfo &Row =
      ArgAttributesInfoTable[unpackID(IntrinsicsToAttributesMap[id - 1]).second];
  // AttributeList wants ascending positions, and the function's is the highest.
  SmallVector<std::pair<unsigned, AttributeSet>, {most_sets}> Sets;
  for (ArgNoAttrIDPair Arg : ArrayRef(ArgAttrIdTable).slice(Row.StartIndex, Row.NumAttrs)) {{
    Type *ArgType = FT->getContainedType(Arg.ArgNo);
    Sets.emplace_back(Arg.ArgNo, getIntrinsicArgAttributeSet(C, Arg.ArgAttrID, ArgType));
  }}
  if (AttributeSet Own = getFnAttributes(C, id); Own.hasAttributes())
    Sets.emplace_back(AttributeList::FunctionIndex, Own);
  return AttributeList::get(C, Sets);
}}

AttributeSet Intrinsic::getFnAttributes(LLVMContext &C, ID id) {{
  constexpr uint32_t NoSet = {no_set};
  const uint32_t Set =
      id == not_intrinsic ? NoSet : unpackID(IntrinsicsToAttributesMap[id - 1]).first;
  return Set == NoSet ? AttributeSet() : getIntrinsicFnAttributeSet(C, Set);
}})";

}  // namespace

unsigned AttributeTables::function_set_bits() const { return std::bit_width(function_sets.size()); }

unsigned AttributeTables::argument_list_bits() const {
  return std::bit_width(argument_lists.size() - 1);
}

AttributeTables plan_attributes(IntrinsicList intrinsics, const FieldWidths& widths,
                                Diagnostics& diagnostics) {
  Distinct<FunctionSet> function_sets;
  Distinct<ArgumentSet> argument_sets;
  Distinct<ArgumentList> lists;
  std::vector<AttributeTables::Entry> entries;
  for (const Intrinsic* intrinsic : intrinsics) {
    check_byte_counts(*intrinsic, widths.attribute_bytes);
    const FunctionSet set = function_set_of(intrinsic->properties);
    const bool is_empty = attribute_bits(set) == 0 && set.second == kAnyEffect;
    entries.push_back({is_empty ? ~0U : function_sets.add(set),
                       lists.add(argument_list_of(intrinsic->properties, argument_sets))});
  }
  AttributeTables tables{function_sets.values(), argument_sets.values(), lists.values(),
                         SequenceTable<ArgumentList>(lists.values(), std::nullopt),
                         std::move(entries)};
  for (AttributeTables::Entry& entry : tables.entries) {
    entry.function_set &= tables.no_function_set();
  }
  const Record& last = *intrinsics.back()->name.record;
  widths.attribute_rows.fit(tables.list_table.size(), last, "end of the arguments' attributes");
  warn_if_wide(tables, last, diagnostics);
  return tables;
}

void print_attributes(CodeWriter& out, const AttributeTables& tables) {
  const Section section(out, "GET_INTRINSIC_ATTRIBUTES", Section::Undef::kNever);
  print_sets(out, tables);
  print_entries(out, tables);
  print_lists(out, tables);
  const std::size_t longest =
      std::ranges::max(tables.argument_lists, {}, &ArgumentList::size).size();
  out.line(kRoutines, fmt::arg("list_bits", tables.argument_list_bits()),
           fmt::arg("most_sets", longest + 1), fmt::arg("no_set", tables.no_function_set()));
}

}  // namespace tablewright::ir
