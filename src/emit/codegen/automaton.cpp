#include "emit/codegen/automaton.h"

#include <absl/container/flat_hash_map.h>

#include <deque>

#include "base/code_writer.h"
#include "base/sort_distinct.h"
#include "emit/tables/sequence_table.h"
#include "records/record.h"

namespace tablewright {
namespace {

class SubsetBuilder {
 public:
  SubsetBuilder(const Automaton::FindMoves& find_moves, const Record& owner)
      : find_moves_(find_moves), owner_(owner) {}

  Automaton build() {
    Automaton result;
    number_of({0});
    for (unsigned state = 1; state <= subsets_.size(); ++state) {
      gather_steps(subsets_[state - 1]);
      for (unsigned symbol = 0; symbol < by_symbol_.size(); ++symbol) {
        Automaton::Steps& steps = by_symbol_[symbol];
        if (steps.empty()) continue;
        result.transitions.push_back({state, symbol, number_of(ends_of(steps)), steps});
        steps.clear();
      }
    }
    return result;
  }

 private:
  using Resources = Automaton::Resources;
  /// Ascending.
  using Subset = std::vector<Resources>;

  static Subset ends_of(const Automaton::Steps& steps) {
    Subset ends;
    ends.reserve(steps.size());
    for (const auto& [from, to] : steps) ends.push_back(to);
    sort_distinct(ends);
    return ends;
  }

  /// The subset and the moves are in order, so each symbol's steps come out in order too.
  void gather_steps(const Subset& subset) {
    for (const Resources from : subset) {
      const std::vector<Automaton::Move>& moves = moves_from(from);
      step_count_ += moves.size();
      if (step_count_ > limits::kAutomatonSteps) fail_automaton_size(owner_);
      for (const auto [symbol, to] : moves) {
        if (symbol >= by_symbol_.size()) by_symbol_.resize(symbol + 1);
        by_symbol_[symbol].emplace_back(from, to);
      }
    }
  }

  const std::vector<Automaton::Move>& moves_from(Resources from) {
    const auto [known, is_new] = moves_.try_emplace(from);
    if (is_new) sort_distinct(known->second = find_moves_(from));
    return known->second;
  }

  unsigned number_of(Subset subset) {
    const auto [known, is_new] = numbers_.try_emplace(subset, subsets_.size() + 1);
    if (is_new) subsets_.push_back(std::move(subset));
    if (subsets_.size() > limits::kAutomatonStates) fail_automaton_size(owner_);
    return known->second;
  }

  const Automaton::FindMoves& find_moves_;
  const Record& owner_;
  absl::flat_hash_map<Resources, std::vector<Automaton::Move>> moves_;
  absl::flat_hash_map<Subset, unsigned> numbers_;
  std::deque<Subset> subsets_;
  /// Out of the state in hand.
  std::vector<Automaton::Steps> by_symbol_;
  std::size_t step_count_ = 0;
};

struct StepListStyle {
  std::string_view end_of_list;
  /// Whether a table without lists has one entry all the same.
  bool is_never_empty;
};
constexpr ByRelease<StepListStyle> kStepListStyle{{kLlvm19, {"{0ULL, 0ULL},", false}},
                                                  {kNewestLlvm, {"{0, 0},", true}}};

using StepLists = SequenceTable<std::span<const Automaton::Steps::value_type>>;

void print_steps(const StepLists& steps, std::string_view name, const StepListStyle& style,
                 CodeWriter& out) {
  const bool has_filler = style.is_never_empty && steps.size() == 0;
  out.comment(
      "The resources that are taken before and after a transition, for each way to make it.");
  out.comment("A list ends in {0, 0}.");
  out.line("const std::array<NfaStatePair, {}> {}TransitionInfo = {{{{",
           has_filler ? 1 : steps.size(), name);
  out.indent();
  std::string line;
  for (const StepLists::Row& row : steps.rows()) {
    line = fmt::format("/* {} */ ", row.offset);
    for (const auto& [from, to] : row.elements) {
      fmt::format_to(std::back_inserter(line), "{{{}, {}}}, ", from, to);
    }
    out.line(line += style.end_of_list);
  }
  if (has_filler) out.line("/* C++ has no empty arrays */ {0, 0}");
  out.close("}};\n");
}

}  // namespace

void fail_automaton_size(const Record& owner) {
  fail(owner.error("automaton-too-large",
                   "the automaton for '{}' needs more than {} states or {} steps between sets of "
                   "resources; give it fewer resources, or fewer ways to choose among them",
                   owner.name(), limits::kAutomatonStates, limits::kAutomatonSteps));
}

Automaton Automaton::determinise(const FindMoves& find_moves, const Record& owner) {
  return SubsetBuilder(find_moves, owner).build();
}

void Automaton::print(CodeWriter& out, std::string_view name, std::string_view symbol_type,
                      std::span<const std::string> symbols, Release release) const {
  std::vector<std::span<const Steps::value_type>> lists;
  lists.reserve(transitions.size());
  for (const Transition& it : transitions) lists.emplace_back(it.steps);
  const StepLists steps(std::move(lists));
  print_steps(steps, name, kStepListStyle[release], out);

  out.open("struct {}Transition", name);
  out.line("unsigned FromDfaState;");
  out.line("{} Action;", symbol_type);
  out.line("unsigned ToDfaState;");
  out.line("unsigned InfoIdx; // Where its list starts in the table above.");
  out.close("};\n");

  out.comment("By state and then by action. The automaton starts in state 1.");
  out.line("const std::array<{0}Transition, {1}> {0}Transitions = {{{{", name, transitions.size());
  out.indent();
  for (std::size_t i = 0; const Transition& it : transitions) {
    out.line("{{{}, {}, {}, {}}},", it.from, symbols[it.symbol], it.to, steps.offset(i++));
  }
  out.close("}};\n");
}

}  // namespace tablewright
