#include "emit/codec/planner.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>

#include "emit/codec/operand_planner.h"
#include "emit/codec/refusals.h"
#include "emit/codec/search_tree.h"
#include "emit/codec/shortcut.h"
#include "emit/codec/text_planner.h"
#include "emit/codec/trials.h"
#include "model/instructions/instruction.h"
#include "model/meanings/behaviour.h"
#include "model/target.h"
#include "records/bits.h"

namespace tablewright::codec {
namespace {

using meanings::FieldValue;

/// The library has 16 bits for the index of a row, and for the place of its types.
constexpr std::size_t kMostRows = 1 << 16;

std::uint64_t address_mask(meanings::DagReader& dags) {
  const Record* machine = dags.target().part<meanings::SideFile>().machine();
  const auto stated =
      machine != nullptr ? meanings::stated_in(*machine, "AddressWidth") : std::nullopt;
  if (!stated) return UINT64_MAX;
  const std::int64_t width = dags.formulas().constant_of(dags.number(*stated, {})).value_or(0);
  if (width < 1 || width > 64)
    fail(stated->where(), "bad-meaning", "an address has from 1 to 64 bits");
  return low_bits(width);
}

/// Operands that need each other keep their order, and then as a rule do not fit.
std::vector<unsigned> order_of_packing(std::span<const Packer::Operand> operands) {
  std::vector<unsigned> order(operands.size());
  std::iota(order.begin(), order.end(), 0);
  for (auto next = order.begin(); next != order.end(); ++next) {
    std::uint64_t missing = 0;
    for (const unsigned i : std::span(next, order.end())) missing |= operands[i].mask;
    const auto ready = std::find_if(next, order.end(), [&](unsigned i) {
      return (operands[i].needs & missing & ~operands[i].mask) == 0;
    });
    if (ready != order.end()) std::rotate(next, ready, ready + 1);
  }
  return order;
}

std::size_t most_registers(const Plan& plan) {
  const std::vector<unsigned>& lists = plan.operands.register_lists;
  const auto length_at = [&](unsigned place) -> std::size_t {
    return std::find(lists.begin() + place, lists.end(), 0U) - (lists.begin() + place);
  };
  std::vector<std::size_t> by_class;
  for (const PlannedClass& each : plan.operands.classes) {
    std::size_t& most = by_class.emplace_back();
    for (const auto& member : each.members) most = std::max(most, length_at(member.parts));
  }
  std::size_t most = 1;
  for (const Row& row : plan.rows) {
    const Effects& effects = plan.effects[row.effects];
    std::size_t count = std::max(length_at(effects.uses), length_at(effects.defs));
    const std::size_t operand_count = plan.layouts[row.layout].values.size();
    for (const OperandType& it : std::span(plan.types).subspan(row.types, operand_count)) {
      if (it.kind == OperandType::Kind::kRegister) count += by_class[it.detail];
    }
    most = std::max(most, count);
  }
  return most;
}

class Planner {
 public:
  Planner(meanings::Catalogue& catalogue, std::span<const Record* const> chosen)
      : catalogue_(catalogue),
        formulas_(catalogue.reader().formulas()),
        simplifier_(formulas_),
        conditions_(simplifier_),
        operands_(catalogue),
        texts_(simplifier_, conditions_, operands_),
        chosen_(chosen) {
    plan_.is_big_endian = catalogue.endian() == Endian::kBig;
    plan_.unknown_size = simplifier_.simplify(catalogue.unknown_size());
    for (unsigned i = 0; i < chosen.size(); ++i) opcodes_[chosen[i]] = i + 1;
    plan_.opcodes.push_back({});
    plan_.rows.push_back({});
    layouts_.add({});
    packers_.add({});
    effects_.add({});
  }

  Plan plan() && {
    trials_ = list_trials(catalogue_, simplifier_);
    const std::vector<const meanings::CatalogueEntry*> encoded =
        encoded_entries(catalogue_, chosen_);
    const std::vector<Trial*> tried = needed_trials();
    for (Trial* trial : tried) explain_trial(catalogue_, simplifier_, trials_, *trial);
    set_sizes(tried);
    const std::vector<unsigned> order = add_rows(encoded, tried);
    add_texts();
    collect_tables();
    plan_.shortcuts = plan_shortcuts(plan_, simplifier_, conditions_);
    add_tree(order);
    plan_.formulas = formulas_;
    return std::move(plan_);
  }

 private:
  unsigned opcode_of(const Trial& trial) const {
    const auto found = opcodes_.find(trial.entry->described->instruction->record);
    return found != opcodes_.end() ? found->second : 0;
  }

  /// Whether the first two bytes tell its size, as they tell that of an unknown word.
  bool has_usual_size(const Trial& trial) {
    const Formula size = plan_.unknown_size;
    if (formulas_.constant_of(size)) return formulas_.constant_of(size) == trial.size();
    if (trial.size() < 2) return false;
    const unsigned shift = plan_.is_big_endian ? 8 * (trial.size() - 2) : 0;
    const std::uint64_t open =
        ~trial.mask >> shift & simplifier_.support(size, Formula::kArgument) & UINT16_MAX;
    const std::uint64_t fixed = (trial.bits & trial.mask) >> shift & UINT16_MAX;
    bool is_usual = true;
    each_subset(open, [&](std::uint64_t some) {
      is_usual &= formulas_.evaluate(size, nullptr, static_cast<std::int64_t>(fixed | some)) ==
                  trial.size();
    });
    return is_usual;
  }

  /// An instruction that is not chosen keeps its words from being taken for a later one's, and
  /// keeps its length.
  std::vector<Trial*> needed_trials() {
    std::vector<Trial*> needed;
    for (Trial& trial : trials_ | std::views::reverse) {
      const auto hides = [&](const Trial* later) {
        return overlap(trial, *later, plan_.is_big_endian);
      };
      if (opcode_of(trial) != 0 || !has_usual_size(trial) || std::ranges::any_of(needed, hides)) {
        needed.push_back(&trial);
      }
    }
    std::ranges::reverse(needed);
    return needed;
  }

  void set_sizes(std::span<Trial* const> tried) {
    const auto [shortest, longest] = std::ranges::minmax(tried, {}, &Trial::size);
    plan_.shortest = shortest->size();
    plan_.start_size = std::max(longest->size(), 2U);
    plan_.is_size_in_start =
        std::ranges::all_of(tried, [&](const Trial* it) { return has_usual_size(*it); });
    plan_.address_mask = address_mask(catalogue_.reader().dags());
  }

  /// Gives the rows' indices in the order of `tried`.
  std::vector<unsigned> add_rows(std::span<const meanings::CatalogueEntry* const> encoded,
                                 std::span<Trial* const> tried) {
    absl::flat_hash_map<const meanings::CatalogueEntry*, const Trial*> own_trials;
    for (const Trial* trial : tried) {
      if (!trial->is_strict) own_trials[trial->entry] = trial;
    }
    for (const meanings::CatalogueEntry* entry : encoded) add_opcode(*own_trials[entry]);
    std::vector<unsigned> order;
    for (const Trial* trial : tried) {
      const unsigned opcode = opcode_of(*trial);
      const bool has_row = opcode != 0 && row_trials_[opcode - 1] == trial;
      order.push_back(has_row ? opcode : plan_.rows.size());
      if (!has_row) add_row(*trial, 0);
    }
    return order;
  }

  /// After the rows, so that the lists of names that operands have come first.
  void add_texts() {
    const meanings::Forms none;
    for (const Trial* trial : row_trials_) {
      texts_.add(opcode_of(*trial) != 0 ? catalogue_.forms_of(*trial->entry) : none, *trial);
    }
  }

  void collect_tables() {
    plan_.types = types_.joined();
    plan_.layouts = layouts_.values();
    plan_.packers = packers_.values();
    plan_.effects = effects_.values();
    plan_.text = std::move(texts_).finish();
    plan_.operands = std::move(operands_).finish();
    for (const Layout& it : plan_.layouts)
      plan_.most_operands = std::max(plan_.most_operands, it.values.size());
    plan_.most_registers = most_registers(plan_);
  }

  /// No profile is at hand. But an instruction set gives most of its words to what is frequent, and
  /// what every machine has is more frequent than an extension.
  double weight_of(const Trial& trial) const {
    constexpr double kOfBaseSet = 8;
    const auto is_tested = [](const Predicate* it) { return it->condition.has_value(); };
    const Requirement needs = catalogue_.target().part<Features>().requirement_of(
        *trial.entry->described->instruction->record);
    return std::ldexp(std::ranges::any_of(needs.predicates, is_tested) ? 1 : kOfBaseSet,
                      -std::popcount(trial.mask));
  }

  /// Returns the operands that the row has.
  std::vector<PlannedOperand> add_row(const Trial& trial, unsigned packer) {
    const unsigned shift = plan_.place_in_start(trial.size());
    Row row{.bits = trial.bits << shift, .opcode = opcode_of(trial), .weight = weight_of(trial)};
    Layout layout{.size = trial.size(),
                  .mask = trial.mask << shift,
                  .accepts = conditions_.given(trial.accepts, Formula::kOne),
                  .packer = packer};
    std::vector<PlannedOperand> operands;
    if (row.opcode != 0) {
      const meanings::InstructionMeaning& meaning = catalogue_.meaning_of(*trial.entry);
      const meanings::Behaviour behaviour = behaviour_of(catalogue_.reader(), meaning);
      std::vector<OperandType> types;
      for (const FieldValue* value : operand_values(meaning)) {
        layout.values.push_back(trial.order.of_word(value->value));
        types.push_back(
            operands.emplace_back(operands_.operand_for(*value, meaning, behaviour)).type);
      }
      row.types = types_.add(types);
      row.effects = effects_.add(effects_of(behaviour, trial));
    }
    row.layout = layouts_.add(layout);
    plan_.rows.push_back(row);
    row_trials_.push_back(&trial);
    return operands;
  }

  Effects effects_of(const meanings::Behaviour& behaviour, const Trial& trial) {
    const Record& instruction = *trial.entry->described->instruction->record;
    const auto [uses, spared_uses] = operands_.list_unnamed(behaviour.uses, instruction);
    const auto [defs, spared_defs] = operands_.list_unnamed(behaviour.defs, instruction);
    return {trial.order.of_word(behaviour.traits), uses, defs, trial.order.of_word(spared_uses),
            trial.order.of_word(spared_defs)};
  }

  Packer::Operand packing_of(const FieldValue& value, const WordOrder& order) {
    const Formula raw = order.of_word(value.bits_for_argument);
    Formula in_inst = Formula::kZero;
    for (const FieldRun run : value.field.runs) {
      const Formula some = formulas_.slice(raw, run.from, run.width);
      in_inst = formulas_.apply(Op::kOr, in_inst, formulas_.apply(Op::kShl, some, run.at));
    }
    const Formula bits = order.placed(simplifier_.simplify(in_inst));
    const std::uint64_t needs = simplifier_.support(bits);
    // A value fits if it comes back. That is simplest to see without the other operands.
    Formula back = order.of_word(value.value);
    WideWord own(64);
    for (const FieldRun run : value.field.runs) own.set(run.at, run.width);
    if (needs == 0 && (simplifier_.support(back) & ~order.placed(own)) == 0) {
      back = simplifier_.substitute(back, bits);
    }
    return {bits, formulas_.apply(Op::kEq, back, Formula::kArgument), order.placed(own), needs};
  }

  void add_opcode(const Trial& trial) {
    const meanings::InstructionMeaning& meaning = catalogue_.meaning_of(*trial.entry);
    Packer packer{trial.size(), conditions_.given(trial.is_valid, Formula::kOne)};
    for (const FieldValue* value : operand_values(meaning)) {
      packer.operands.push_back(packing_of(*value, trial.order));
    }
    packer.order = order_of_packing(packer.operands);
    plan_.opcodes.push_back({std::string(meaning.instruction->name),
                             std::string(meaning.instruction->assembly),
                             add_row(trial, packers_.add(packer)), trial.bits});
  }

  void add_tree(std::span<const unsigned> order) {
    std::optional<SearchTree> tree;
    if (std::max(plan_.rows.size(), plan_.types.size()) < kMostRows) {
      tree = build_search_tree(plan_, order, simplifier_);
    }
    if (!tree) {
      fail(catalogue_.target().part<TargetDefinition>().record.error(
          "too-large",
          "these instructions are too many, or overlap too much, for a codec's tables; choose "
          "fewer"));
    }
    plan_.tree = std::move(*tree);
  }

  meanings::Catalogue& catalogue_;
  meanings::Formulas& formulas_;
  Simplifier simplifier_;
  Conditions conditions_;
  OperandPlanner operands_;
  TextPlanner texts_;
  std::span<const Record* const> chosen_;
  absl::flat_hash_map<const Record*, unsigned> opcodes_;
  std::vector<Trial> trials_;
  /// Of each row after the first.
  std::vector<const Trial*> row_trials_;
  ListPool<OperandType> types_;
  Distinct<Layout> layouts_;
  Distinct<Packer> packers_;
  Distinct<Effects> effects_;
  Plan plan_;
};

}  // namespace

Plan plan_codec(meanings::Catalogue& catalogue, std::span<const Record* const> chosen) {
  return Planner(catalogue, chosen).plan();
}

}  // namespace tablewright::codec
