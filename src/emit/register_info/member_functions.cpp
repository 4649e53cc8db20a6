// The member functions that answer questions about sub-register indices, and about register
// pressure.
#include <algorithm>
#include <map>
#include <ranges>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"
#include "emit/register_info/plan.h"
#include "emit/tables/sequence_table.h"

namespace tablewright {
namespace {

/// The table of classes by class and index. Its type holds the number of classes and `spare` more.
struct ClassTableSpelling {
  std::string_view qualifier;
  unsigned spare;
};
constexpr ByRelease<ClassTableSpelling> kClassTable{{kLlvm22, {"const", 0}},
                                                    {kNewestLlvm, {"constexpr", 1}}};

/// By second index, from 1.
using CompositionRow = std::vector<IndexNumber>;

/// Nobody asks for a composition that does not exist, so indices share a row wherever they agree on
/// those that do.
struct CompositionTable {
  explicit CompositionTable(const IndexTable& indices) {
    for (const SubRegisterIndex& index : indices.all()) {
      const auto agrees = [&](const CompositionRow& row) {
        return std::ranges::all_of(index.followers, [&](IndexNumber next) {
          return row[next - 1] == kNoIndex || row[next - 1] == index.then(next);
        });
      };
      row_of.push_back(std::ranges::find_if(rows, agrees) - rows.begin());
      if (row_of.back() == rows.size()) rows.emplace_back(indices.all().size());
      for (const IndexNumber next : index.followers)
        rows[row_of.back()][next - 1] = index.then(next);
    }
  }

  std::vector<CompositionRow> rows;
  /// By first index, from 1.
  std::vector<unsigned> row_of;
};

/// By result, the lowest second index that gives it.
CompositionRow inverse_of(const CompositionRow& row) {
  CompositionRow inverse(row.size());
  for (IndexNumber second = row.size(); second > 0; --second) {
    if (row[second - 1] != kNoIndex) inverse[row[second - 1] - 1] = second;
  }
  return inverse;
}

/// Each row's text, for inside the braces of an array in a function.
std::vector<std::string> row_texts(std::span<const CompositionRow> rows,
                                   const IndexTable& indices) {
  std::vector<std::string> names{"0"};
  for (const SubRegisterIndex& index : indices.all()) names.push_back(index.enumerator());
  std::vector<std::string> texts;
  for (const CompositionRow& row : rows) {
    CodeWriter out(2);
    out.open();
    write_items(out, row, [&](IndexNumber index) -> std::string_view { return names[index]; });
    out.close("},");
    texts.push_back(out.take());
  }
  return texts;
}

void print_compositions(const RegisterInfoPlan& plan, CodeWriter& out) {
  CompositionTable table(plan.indices);
  const std::size_t count = plan.indices.all().size();
  const std::string_view type = unsigned_type_for(plan.indices.limit());
  const bool has_one_row = table.rows.size() == 1;

  out.comment("Indices that agree wherever both compose share a row.");
  out.open("unsigned {}::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const",
           plan.class_name());
  if (!has_one_row) {
    write_array(
        out, fmt::format("static const {} RowMap[{}]", unsigned_type_for(table.rows.size()), count),
        table.row_of);
  }
  out.open("static const {} Rows[{}][{}] =", type, table.rows.size(), count);
  for (const std::string& text : row_texts(table.rows, plan.indices)) out.raw(text);
  out.close("};");
  out.line("--IdxA; assert(IdxA < {}); (void) IdxA;", count);
  out.line("--IdxB; assert(IdxB < {});", count);
  out.line("return Rows[{}][IdxB];", has_one_row ? "0" : "RowMap[IdxA]");
  out.close("}\n");

  if (!kReversesCompositions.has(plan.release)) return;
  std::ranges::transform(table.rows, table.rows.begin(), inverse_of);
  const std::vector<std::string> inverses = row_texts(table.rows, plan.indices);
  out.comment("The index that IdxA composes with to give IdxB.");
  out.open("unsigned {}::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const",
           plan.class_name());
  out.open("static const {0} Table[{1}][{1}] =", type, count);
  for (const unsigned row : table.row_of) out.raw(inverses[row]);
  out.close("};");
  out.line("--IdxA; assert(IdxA < {});", count);
  out.line("--IdxB; assert(IdxB < {});", count);
  out.line("return Table[IdxA][IdxB];");
  out.close("}\n");
}

// {0} is the class and {1} the number of indices. tests/emit/register_info_test.cpp runs these.
constexpr std::string_view kLaneRoutines =
    R"(// From lanes of the sub-register at IdxA to lanes of the whole.
LaneBitmask {0}::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {{
  assert(IdxA >= 1 && IdxA <= {1} && "no such sub-register index");
  LaneBitmask::Type Whole = 0;
  for (unsigned I = CompositeSequences[IdxA - 1]; LaneMaskComposeSequences[I].Mask.any(); ++I) {{
    const MaskRolOp &Move = LaneMaskComposeSequences[I];
    Whole |= llvm::rotl((LaneMask & Move.Mask).getAsInteger(), Move.RotateLeft);
  }}
  return LaneBitmask(Whole);
}}

// The way back. Every move is undone on all the lanes, so the answer may have some to spare.
LaneBitmask {0}::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {{
  assert(IdxA >= 1 && IdxA <= {1} && "no such sub-register index");
  const LaneBitmask::Type Inside = (LaneMask & getSubRegIndexLaneMask(IdxA)).getAsInteger();
  LaneBitmask::Type Part = 0;
  for (unsigned I = CompositeSequences[IdxA - 1]; LaneMaskComposeSequences[I].Mask.any(); ++I)
    Part |= llvm::rotr(Inside, LaneMaskComposeSequences[I].RotateLeft);
  return LaneBitmask(Part);
}}

)";

void print_lane_moves(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.comment("Some lanes of a sub-register, and how far they move in the whole.");
  out.lines("struct MaskRolOp {\n  LaneBitmask Mask;\n  uint8_t RotateLeft;\n};");
  out.open("static const MaskRolOp LaneMaskComposeSequences[] =");
  std::map<std::vector<LaneMove>, unsigned> offsets;
  std::vector<unsigned> starts;
  unsigned size = 0;
  for (const SubRegisterIndex& index : plan.indices.all()) {
    const std::vector<LaneMove>& moves = plan.lanes.moves(index.number);
    const auto [entry, is_new] = offsets.try_emplace(moves, size);
    starts.push_back(entry->second);
    if (!is_new) continue;
    std::string line = fmt::format("{} /* {} */", size == 0 ? ' ' : ',', size);
    for (const LaneMove& move : moves) {
      line += fmt::format(" {{ {}, {} }},", lanes_text(move.lanes), move.rotation);
    }
    out.line("{} {{ LaneBitmask::getNone(), 0 }}", line);
    size += moves.size() + 1;
  }
  out.close("};");
  out.comment("Where the moves of each index start.");
  out.open("static const {} CompositeSequences[] =", unsigned_type_for(std::ranges::max(starts)));
  write_items(out, std::span(starts).first(starts.size() - 1));
  out.line("{}", starts.back());
  out.close("};\n");
  out.raw(fmt::format(kLaneRoutines, plan.class_name(), starts.size()));
}

/// A function that looks up a class and an index. `fill` sets a row's entries to IDs plus one.
template <typename Fill>
void print_class_lookup(const RegisterInfoPlan& plan, std::string_view name, CodeWriter& out,
                        Fill fill) {
  const std::size_t class_count = plan.classes.all().size();
  const std::size_t index_count = plan.indices.all().size();
  out.open("const TargetRegisterClass *{}::{}(const TargetRegisterClass *RC, unsigned Idx) const",
           plan.class_name(), name);
  out.comment("By class and index: one more than the ID of the answer, or 0 if there is none.");
  const auto [qualifier, spare] = kClassTable[plan.release];
  out.open("static {} {} Table[{}][{}] =", qualifier, unsigned_type_for(class_count + spare),
           class_count, index_count);
  std::vector<unsigned> row;
  for (const RegisterClass& each : plan.classes.all()) {
    row.assign(index_count, 0);
    fill(each, row);
    out.comment(each.name);
    out.open();
    write_items(out, row);
    out.close("},");
  }
  out.close("};");
  out.lines("assert(RC && \"a class is needed\");\nif (!Idx)\n  return RC;\n--Idx;");
  out.line("assert(Idx < {} && \"no such sub-register index\");", index_count);
  out.lines("unsigned TV = Table[RC->getID()][Idx];\nreturn TV ? getRegClass(TV - 1) : nullptr;");
  out.close("}\n");
}

// The member functions that a scheduler and an allocator track register pressure with.

void print_unit_check(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.line("assert({} < {} && \"no such register unit\");", kUnitSpelling[plan.release].number,
           plan.units.all().size());
}

void print_weights(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.open("const RegClassWeight &{}::getRegClassWeight(const TargetRegisterClass *RC) const",
           plan.class_name());
  out.comment("The weight of one member, and of the whole class.");
  out.open("static const RegClassWeight RCWeightTable[] =");
  for (const RegisterClass& each : plan.classes.all()) {
    const ClassPressure& pressure = plan.pressure.classes[each.id];
    out.line("{{{}, {}}}, // {}", pressure.weight, pressure.limit, comment_text(each.name));
  }
  out.close("};");
  out.line("return RCWeightTable[RC->getID()];");
  out.close("}\n");

  out.open("unsigned {}::getRegUnitWeight({} RegUnit) const", plan.class_name(),
           kUnitSpelling[plan.release].type);
  print_unit_check(plan, out);
  const auto weights = std::span(plan.weights.weights).first(plan.units.all().size());
  if (std::ranges::max(weights) > 1) {
    write_array(out, "static const uint8_t RUWeightTable[]", weights);
    out.line("return RUWeightTable[{}];", kUnitSpelling[plan.release].number);
  } else {
    out.line("return 1;");
  }
  out.close("}\n");
}

void print_sets(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::vector<PressureSet>& sets = plan.pressure.sets;
  out.line("unsigned {}::getNumRegPressureSets() const {{ return {}; }}\n", plan.class_name(),
           sets.size());

  out.open("const char *{}::getRegPressureSetName(unsigned Idx) const", plan.class_name());
  write_array(out, "static const char *PressureNameTable[]", sets,
              [](const PressureSet& set) { return string_literal(set.name); });
  out.line("return PressureNameTable[Idx];");
  out.close("}\n");

  out.comment("Reserved registers count too.");
  out.open("unsigned {}::getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const",
           plan.class_name());
  const unsigned highest = std::ranges::max_element(sets, {}, &PressureSet::limit)->limit;
  write_array(out, fmt::format("static const {} PressureLimitTable[]", unsigned_type_for(highest)),
              sets, &PressureSet::limit);
  out.line("return PressureLimitTable[Idx];");
  out.close("}\n");
}

void print_set_lists(const RegisterInfoPlan& plan, CodeWriter& out) {
  std::vector<std::span<const int>> lists;
  for (const ClassPressure& each : plan.pressure.classes) lists.emplace_back(each.sets);
  const std::size_t class_count = lists.size();
  lists.insert(lists.end(), plan.pressure.sets_by_unit.begin(), plan.pressure.sets_by_unit.end());
  const SequenceTable table(lists, -1);
  const auto print_starts = [&](std::string_view name, std::size_t first, std::size_t end) {
    write_array(out, fmt::format("static const {} {}[]", unsigned_type_for(table.size() - 1), name),
                std::views::iota(first, end), [&](std::size_t i) { return table.offset(i); });
  };
  out.comment("The pressure sets that a class or a unit counts towards, up to a -1.");
  write_table(out, "static const int RCSetsTable[]", table);

  out.open("const int *{}::getRegClassPressureSets(const TargetRegisterClass *RC) const",
           plan.class_name());
  print_starts("RCSetStartTable", 0, class_count);
  out.line("return &RCSetsTable[RCSetStartTable[RC->getID()]];");
  out.close("}\n");

  out.open("const int *{}::getRegUnitPressureSets({} RegUnit) const", plan.class_name(),
           kUnitSpelling[plan.release].type);
  print_unit_check(plan, out);
  print_starts("RUSetStartTable", class_count, lists.size());
  out.line("return &RCSetsTable[RUSetStartTable[{}]];", kUnitSpelling[plan.release].number);
  out.close("}\n");
}

}  // namespace

void print_index_functions(const RegisterInfoPlan& plan, CodeWriter& out) {
  if (plan.indices.all().empty()) return;
  print_compositions(plan, out);
  print_lane_moves(plan, out);
  print_class_lookup(plan, "getSubClassWithSubReg", out,
                     [](const RegisterClass& each, std::span<unsigned> row) {
                       for (const auto& [index, narrowed] : each.with_index)
                         row[index - 1] = narrowed + 1;
                     });
  print_class_lookup(plan, "getSubRegisterClass", out,
                     [&](const RegisterClass& each, std::span<unsigned> row) {
                       for (const auto& match : plan.sub_register_classes.of(each.id)) {
                         row[match.index - 1] = match.part + 1;
                       }
                     });
}

void print_pressure_functions(const RegisterInfoPlan& plan, CodeWriter& out) {
  print_weights(plan, out);
  print_sets(plan, out);
  print_set_lists(plan, out);
}

}  // namespace tablewright
