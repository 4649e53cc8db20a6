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
#include "model/target.h"
#include "records/record.h"

namespace tablewright::ir {
namespace {

using FunctionSet = AttributeTables::FunctionSet;
using ArgumentSet = AttributeTables::ArgumentSet;
using ArgumentList = AttributeTables::ArgumentList;
using Entry = AttributeTables::Entry;
using enum IntrinsicFlag;

/// How many of the places of `MemoryAccess` an `llvm::MemoryEffects` has. Without one for `errno`,
/// the third is for all other memory.
constexpr ByRelease<unsigned> kMemoryPlaces{{kLlvm20, 3}, {kLlvm21, 4}, {kNewestLlvm, 6}};
/// An intrinsic with side effects and no access to memory has a set apart from one that may access
/// any, though their attributes are the same.
constexpr Releases kOpaqueSetsApart = until(kLlvm19);
constexpr ByRelease<bool> kNumbersEmptySets{
    {kLlvm19, true}, {kLlvm20, false}, {kLlvm21, true}, {kNewestLlvm, false}};
/// What tells two equal lists of arguments apart.
constexpr ByRelease<unsigned (*)(Entry)> kListDistinction{
    {kLlvm19, [](Entry it) { return it.function_set; }},
    {kLlvm21, [](Entry it) -> unsigned { return it.has_function_attributes; }},
    {kNewestLlvm, [](Entry /*it*/) { return 0U; }}};
constexpr Releases kWarnsOfWideTable = after(kLlvm21).until(kLlvm22);

constexpr TextByRelease kNoCaptureAttribute{
    {kLlvm20, "Attribute::get(C, Attribute::NoCapture),"},
    {kNewestLlvm, "Attribute::getWithCaptureInfo(C, CaptureInfo::none()),"}};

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
unsigned effects_of(MemoryAccess access, unsigned places) {
  unsigned effects = 0;
  for (unsigned place = 0; place < places; ++place) {
    effects |= ((access.reads >> place & 1) | (access.writes >> place & 1) << 1) << 2 * place;
  }
  return effects;
}

/// `kHasSideEffects` is no attribute, yet tells sets apart; ir/intrinsic_tables.td pins it.
FunctionSet function_set_of(const IntrinsicProperties& properties, Release release) {
  constexpr unsigned kIgnored =
      IntrinsicProperties::bit(kCommutative) | IntrinsicProperties::bit(kTriviallyScalarizable);
  // IR has no other way to say that a call which touches no memory must not be deleted.
  const bool is_opaque = properties.memory.is_none() && properties.has(kHasSideEffects);
  const MemoryAccess access =
      is_opaque && !kOpaqueSetsApart.has(release) ? MemoryAccess() : properties.memory;
  return {properties.flags & ~kIgnored, effects_of(access, kMemoryPlaces[release]),
          !is_opaque && !access.is_unrestricted()};
}

/// A bit for each of `kFunctionAttributes`.
unsigned attribute_bits(FunctionSet set) {
  return (set.flags ^ IntrinsicProperties::bit(kThrows)) & ((1U << kFunctionAttributes.size()) - 1);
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

/// Refuses what the IR of this release cannot say.
void check_attributes(const Intrinsic& intrinsic, const Target& target) {
  using enum ArgumentAttribute::Kind;
  const Record& record = *intrinsic.name.record;
  const auto refuse = [&](std::string_view what) {
    fail(record.error("unsupported-attribute", "'{}' has {}, which the tables of LLVM {} lack",
                      record.name(), what, release_number(target.release())));
  };
  for (const ArgumentAttribute& it : intrinsic.properties.attributes) {
    if (it.kind == kRange && !kTypedAttributes.has(target.release())) refuse("a Range");
    if (it.kind != kAlignment && it.kind != kDereferenceable) continue;
    target.widths().attribute_bytes.fit(it.first, record, "number of bytes in an attribute");
  }
  // The last place that the release has stands for all after it too.
  const unsigned last = kMemoryPlaces[target.release()] - 1;
  const auto [reads, writes] = intrinsic.properties.memory;
  for (const unsigned places : {reads >> last, writes >> last}) {
    if (places != 0 && places != unsigned{MemoryAccess::kEverywhere} >> last)
      refuse("a target's own memory");
  }
}

// An entry is one integer, with a field of each of these widths. The highest number of a
// function's set stands for none.

unsigned function_set_bits(const AttributeTables& tables) {
  return std::bit_width(tables.function_sets.size());
}

unsigned argument_list_bits(const AttributeTables& tables) {
  return std::bit_width(tables.argument_lists.size() - 1);
}

unsigned no_function_set(const AttributeTables& tables) {
  return (1U << function_set_bits(tables)) - 1;
}

/// The table is right all the same, but LLVM reads it on a hot path.
void warn_if_wide(const AttributeTables& tables, const Record& last, Diagnostics& diagnostics) {
  if (function_set_bits(tables) + argument_list_bits(tables) <= 16) return;
  diagnostics.report(warning(last.where, "wide-attribute-table",
                             "with {} sets of attributes for functions and {} for arguments, each "
                             "intrinsic takes more than 16 bits in LLVM's table",
                             tables.function_sets.size(), tables.argument_lists.size()));
}

void print_attribute(CodeWriter& out, const ArgumentAttribute& attribute, Release release) {
  using enum ArgumentAttribute::Kind;
  const std::string_view name = kArgumentAttributes[static_cast<std::size_t>(attribute.kind)];
  const auto bound = [](std::int64_t value) {
    return fmt::format("APInt(BitWidth, {}, /*signed*/ true, /*truncate*/ true)", value);
  };
  if (attribute.kind == kNoCapture) {
    out.line(kNoCaptureAttribute[release]);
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

void print_function_set(CodeWriter& out, FunctionSet set) {
  for (std::size_t i = 0; i < kFunctionAttributes.size(); ++i) {
    if ((attribute_bits(set) >> i & 1) == 0) continue;
    out.line("Attribute::get(C, Attribute::{}),", kFunctionAttributes[i]);
  }
  if (!set.limits_memory) return;
  out.line("Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue({})),",
           set.effects);
}

/// The rest of a function that gives one of `sets`.
template <typename Set, typename PrintMembers>
void print_switch(CodeWriter& out, const std::vector<Set>& sets, PrintMembers print_members) {
  out.open("switch (ID)");
  out.line(R"(default: llvm_unreachable("no set of attributes has this number");)");
  for (std::size_t i = 0; i < sets.size(); ++i) {
    out.open("case {}: return AttributeSet::get(C,", i);
    print_members(sets[i]);
    out.close("});");
  }
  out.close();
  out.close("}\n");
}

void print_sets(CodeWriter& out, const AttributeTables& tables, Release release) {
  const bool is_typed = kTypedAttributes.has(release);
  out.open("static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID{})",
           is_typed ? ", Type *ArgType" : "");
  if (is_typed) out.line("unsigned BitWidth = ArgType->getScalarSizeInBits();");
  print_switch(out, tables.argument_sets, [&](const ArgumentSet& set) {
    for (const ArgumentAttribute& attribute : set) print_attribute(out, attribute, release);
  });
  out.open("static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID)");
  print_switch(out, tables.function_sets, [&](FunctionSet set) { print_function_set(out, set); });
}

void print_entries(CodeWriter& out, const AttributeTables& tables) {
  const unsigned shift = argument_list_bits(tables);
  const unsigned none = no_function_set(tables);
  const unsigned width = std::max(8U, std::bit_ceil(shift + function_set_bits(tables)));
  out.comment("By number, from 1: the function's set, above a row of ArgAttributesInfoTable.");
  std::string text;
  write_array(out, fmt::format("static constexpr uint{}_t IntrinsicsToAttributesMap[]", width),
              tables.entries, [&](Entry entry) -> std::string_view {
                append_number(text.erase(),
                              entry.has_function_attributes ? entry.function_set : none);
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

void print_attribute_lookup(CodeWriter& out, const AttributeTables& tables, Release /*release*/) {
  print_entries(out, tables);
  print_lists(out, tables);
  const std::size_t longest =
      std::ranges::max(tables.argument_lists, {}, &ArgumentList::size).size();
  out.line(kRoutines, fmt::arg("list_bits", argument_list_bits(tables)),
           fmt::arg("most_sets", longest + 1), fmt::arg("no_set", no_function_set(tables)));
}

constexpr ByRelease<decltype(&print_attribute_lookup)> kPrintAttributeLookup{
    {kLlvm19, print_attribute_lookup_19},
    {kLlvm21, print_attribute_lookup_21},
    {kNewestLlvm, print_attribute_lookup}};

}  // namespace

AttributeTables plan_attributes(IntrinsicList intrinsics, const Target& target,
                                Diagnostics& diagnostics) {
  const Release release = target.release();
  const FieldWidths& widths = target.widths();
  Distinct<FunctionSet> function_sets;
  Distinct<ArgumentSet> argument_sets;
  Distinct<std::pair<unsigned, ArgumentList>> distinct_lists;
  std::vector<Entry> entries;
  for (const Intrinsic* intrinsic : intrinsics) {
    check_attributes(*intrinsic, target);
    const FunctionSet set = function_set_of(intrinsic->properties, release);
    Entry entry{0, attribute_bits(set) != 0 || set.limits_memory, 0};
    if (entry.has_function_attributes || kNumbersEmptySets[release]) {
      entry.function_set = function_sets.add(set);
    }
    entry.argument_list = distinct_lists.add(
        {kListDistinction[release](entry), argument_list_of(intrinsic->properties, argument_sets)});
    widths.attribute_sets.fit(std::max(entry.function_set, entry.argument_list) + 1,
                              *intrinsic->name.record, "number for the attributes");
    entries.push_back(entry);
  }
  std::vector<ArgumentList> lists;
  for (const auto& [distinction, list] : distinct_lists.values()) lists.push_back(list);
  AttributeTables tables{function_sets.values(), argument_sets.values(), lists,
                         SequenceTable<ArgumentList>(lists, std::nullopt), std::move(entries)};
  const Record& last = *intrinsics.back()->name.record;
  widths.attribute_rows.fit(tables.list_table.size(), last, "end of the arguments' attributes");
  if (kWarnsOfWideTable.has(release)) warn_if_wide(tables, last, diagnostics);
  return tables;
}

void print_attributes(CodeWriter& out, const AttributeTables& tables, Release release) {
  const Section section(out, "GET_INTRINSIC_ATTRIBUTES", kIntrinsicUndef[release]);
  print_sets(out, tables, release);
  kPrintAttributeLookup[release](out, tables, release);
}

}  // namespace tablewright::ir
