#include "emit/codec/planner.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "emit/codec/operand_planner.h"
#include "emit/codec/refusals.h"
#include "emit/codec/search_tree.h"
#include "emit/codec/shortcut.h"
#include "emit/codec/text_planner.h"
#include "emit/codec/trials.h"
#include "model/instructions/instruction.h"
#include "model/meanings/behaviour.h"
#include "model/target.h"

namespace tablewright::codec {
namespace {

using meanings::FieldValue;

/// The library has 16 bits for the index of a row, and for the place of its types.
constexpr std::size_t kMostRows = 1 << 16;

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
    layouts_.index_of({});
    packers_.index_of({});
    effects_.index_of({});
  }

  Plan plan() && {
    const std::vector<const meanings::CatalogueEntry*> encoded =
        encoded_entries(catalogue_, chosen_);
    trials_ = list_trials(catalogue_, simplifier_);
    const std::vector<Trial*> tried = needed_trials();
    absl::flat_hash_map<const meanings::CatalogueEntry*, const Trial*> own_trials;
    for (Trial* trial : tried) {
      explain_trial(catalogue_, simplifier_, trials_, *trial);
      if (!trial->is_strict) own_trials[trial->entry] = trial;
      plan_.start_size = std::max({plan_.start_size, trial->size(), 2U});
    }
    plan_.shortest = (*std::ranges::min_element(tried, {}, &Trial::size))->size();

    for (const meanings::CatalogueEntry* entry : encoded) add_opcode(*own_trials[entry]);
    std::vector<unsigned> order;
    for (const Trial* trial : tried) {
      const unsigned opcode = opcode_of(*trial);
      const bool has_row = opcode != 0 && own_trials[encoded[opcode - 1]] == trial;
      order.push_back(has_row ? opcode : plan_.rows.size());
      if (!has_row) add_row(*trial, 0);
    }
    // Afterwards, so that the lists of names that operands have come first.
    for (const Trial* trial : row_trials_) {
      texts_.add(opcode_of(*trial) != 0 ? catalogue_.forms_of(*trial->entry) : meanings::Forms(),
                 *trial);
    }
    plan_.types = std::move(types_).take();
    plan_.layouts = std::move(layouts_).take();
    plan_.shortcuts = plan_shortcuts(plan_, simplifier_, conditions_);
    add_tree(order);

    plan_.packers = std::move(packers_).take();
    plan_.effects = std::move(effects_).take();
    plan_.text = std::move(texts_).finish();
    plan_.operands = std::move(operands_).finish();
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
    for (std::uint64_t i = 0; i >> std::popcount(open) == 0; ++i) {
      const auto start = static_cast<std::int64_t>(fixed | expand(i, open));
      if (formulas_.evaluate(size, nullptr, start) != trial.size()) return false;
    }
    return true;
  }

  /// An instruction that is not chosen keeps its words from being taken for a later one's, and
  /// keeps its length.
  std::vector<Trial*> needed_trials() {
    plan_.is_size_in_start = true;
    std::vector<Trial*> needed;
    for (auto trial = trials_.rbegin(); trial != trials_.rend(); ++trial) {
      const bool is_usual = has_usual_size(*trial);
      plan_.is_size_in_start &= is_usual;
      const auto hides = [&](const Trial* later) {
        return overlap(*trial, *later, plan_.is_big_endian);
      };
      if (opcode_of(*trial) != 0 || !is_usual || std::ranges::any_of(needed, hides)) {
        needed.push_back(&*trial);
      }
    }
    std::ranges::reverse(needed);
    return needed;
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

  /// Gives its operands.
  std::vector<PlannedOperand> add_row(const Trial& trial, unsigned packer) {
    const unsigned shift = plan_.is_big_endian ? 8 * (plan_.start_size - trial.size()) : 0;
    Row row{.bits = trial.bits << shift, .opcode = opcode_of(trial), .weight = weight_of(trial)};
    Layout layout{.size = trial.size(),
                  .mask = trial.mask << shift,
                  .accepts = conditions_.given(trial.accepts, Formula::kOne),
                  .packer = packer};
    std::vector<PlannedOperand> operands;
    if (row.opcode != 0) {
      const meanings::InstructionMeaning& meaning = catalogue_.meaning_of(*trial.entry);
      std::vector<OperandType> types;
      for (const FieldValue* value : operand_values(meaning)) {
        layout.values.push_back(trial.order.of_word(value->value));
        types.push_back(operands.emplace_back(operands_.operand_for(*value, meaning)).type);
      }
      row.types = types_.place_of(types);
      row.effects = effects_.index_of(effects_of(meaning, trial.order));
    }
    row.layout = layouts_.index_of(layout);
    plan_.rows.push_back(row);
    row_trials_.push_back(&trial);
    return operands;
  }

  Effects effects_of(const meanings::InstructionMeaning& meaning, const WordOrder& order) {
    const auto [traits, uses, defs] = behaviour_of(catalogue_.reader(), meaning);
    return {order.of_word(traits), operands_.list_of(uses.all), operands_.list_of(defs.all),
            order.of_word(uses.spared), order.of_word(defs.spared)};
  }

  Packer::Operand packing_of(const FieldValue& value, const WordOrder& order) {
    const Formula raw = order.of_word(value.bits_for_argument);
    Formula in_inst = Formula::kZero;
    for (const FieldRun run : value.field.runs) {
      const Formula some = formulas_.slice(raw, run.from, run.width);
      in_inst = formulas_.apply(Op::kOr, in_inst, formulas_.apply(Op::kShl, some, run.at));
    }
    const Formula bits = order.placed(simplifier_.simplify(in_inst));
    const bool comes_last = simplifier_.support(bits) != 0;
    // A value fits if it comes back. That is simplest to see without the other operands.
    Formula back = order.of_word(value.value);
    WideWord own(64);
    for (const FieldRun run : value.field.runs) own.set(run.at, run.width);
    if (!comes_last && (simplifier_.support(back) & ~order.placed(own)) == 0) {
      back = simplifier_.substitute(back, bits);
    }
    return {bits, formulas_.apply(Op::kEq, back, Formula::kArgument), comes_last};
  }

  void add_opcode(const Trial& trial) {
    const meanings::InstructionMeaning& meaning = catalogue_.meaning_of(*trial.entry);
    Packer packer{trial.size(), conditions_.given(trial.is_valid, Formula::kOne)};
    for (const FieldValue* value : operand_values(meaning)) {
      packer.operands.push_back(packing_of(*value, trial.order));
    }
    plan_.opcodes.push_back({std::string(meaning.instruction->name),
                             std::string(meaning.instruction->assembly),
                             add_row(trial, packers_.index_of(packer)), trial.bits});
  }

  void add_tree(std::span<const unsigned> order) {
    std::optional<SearchTree> tree;
    if (std::max(plan_.rows.size(), plan_.types.size()) < kMostRows) {
      tree = build_search_tree(plan_, order, simplifier_);
    }
    if (!tree) {
      fail(catalogue_.target().part<TargetDefinition>().record.error(
          "too-large",
          "a codec holds at most {} encodings and {} nodes of a decision tree; choose fewer "
          "instructions",
          kMostRows - 1, kMostNodes));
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
  SequencePool<OperandType> types_;
  Pool<Layout> layouts_;
  Pool<Packer> packers_;
  Pool<Effects> effects_;
  Plan plan_;
};

}  // namespace

Plan plan_codec(meanings::Catalogue& catalogue, std::span<const Record* const> chosen) {
  return Planner(catalogue, chosen).plan();
}

}  // namespace tablewright::codec
