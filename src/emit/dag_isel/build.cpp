#include "emit/dag_isel/build.h"

#include <algorithm>
#include <ranges>

#include "emit/dag_isel/optimise.h"
#include "model/patterns/mode_copier.h"
#include "model/target.h"

namespace tablewright::dag_isel {
namespace {

/// Patterns are tried in ascending order of this.
struct Rank {
  /// Patterns for other kinds of type cannot compete, and share more steps if they are kept apart.
  bool is_vector = false;
  bool is_float = false;
  std::int64_t simplicity = 0;
  /// Of the instructions in the result.
  std::uint32_t cost = 0;
  std::int64_t code_size = 0;
  std::uint32_t id = 0;
  /// In `Patterns::all`. The alternatives of a pattern share an ID.
  std::uint32_t position = 0;

  auto operator<=>(const Rank&) const = default;
};

void add_costs(const TypedNode& node, const SelectionFields& fields, Rank& rank) {
  constexpr unsigned kCustomInserterCost = 10;
  if (node.is_leaf()) return;
  if (const Instruction* it = node.term->instruction) {
    rank.cost += 1 + (it->has(InstructionFlag::kUsesCustomInserter) ? kCustomInserterCost : 0);
    rank.code_size += fields.code_size(*it);
  }
  for (const TypedNode* operand : node.operands()) add_costs(*operand, fields, rank);
}

std::vector<const Pattern*> best_first(const Patterns& all, const SelectionFields& fields) {
  const std::span<const Pattern> patterns = all.for_selection_dag();
  std::vector<Rank> ranks;
  ranks.reserve(patterns.size());
  for (const Pattern& pattern : patterns) {
    const auto is = [&](auto trait) {
      return may_be(*pattern.source, trait, all.types(), pattern.mode);
    };
    ranks.push_back({.is_vector = is(&MachineType::is_vector),
                     .is_float = is(&MachineType::is_float),
                     .simplicity = -std::int64_t{pattern.complexity},
                     .id = pattern.id,
                     .position = static_cast<std::uint32_t>(ranks.size())});
    add_costs(*pattern.result, fields, ranks.back());
  }
  std::ranges::sort(ranks);
  std::vector<const Pattern*> sorted;
  sorted.reserve(ranks.size());
  for (const Rank& rank : ranks) sorted.push_back(&patterns[rank.position]);
  return sorted;
}

class Builder {
 public:
  Builder(const Target& target, Matcher& matcher)
      : context_{target, target.part<Patterns>(), SelectionFields(target.records()),
                 Operands(target, matcher), KnownTypes(target.part<Patterns>())},
        matcher_(matcher),
        in_its_mode_(target.part<TypeSetTable>()),
        draft_(target.widths()) {}

  void build(Diagnostics& diagnostics) {
    matcher_.patterns = best_first(context_.patterns, context_.fields);
    matcher_.root.branch = &matcher_.branches.emplace_back(Branch{Branch::Kind::kScope, {}});
    matcher_.root.branch->arms.reserve(matcher_.patterns.size());
    // The variants of a pattern would each repeat its error.
    std::vector<const Record*> failed;
    for (std::uint32_t i = 0; i < matcher_.patterns.size() && !diagnostics.is_full(); ++i) {
      const Record* record = matcher_.patterns[i]->record;
      if (std::ranges::find(failed, record) != failed.end()) continue;
      if (!diagnostics.attempt([&] { add_pattern(i); })) failed.push_back(record);
    }
  }

 private:
  void add_pattern(std::uint32_t number) {
    add_arms(number, std::nullopt);
    if (draft_.narrow_modes.empty()) return;
    for (const unsigned mode : BitSet(draft_.narrow_modes)) add_arms(number, mode);
  }

  void add_arms(std::uint32_t number, std::optional<unsigned> mode) {
    const Pattern& pattern = in_its_mode_(*matcher_.patterns[number]);
    draft_.start(pattern, mode);
    add_source_steps(context_, draft_);
    add_result_steps(context_, draft_, number);
    std::vector<Step>& steps = draft_.steps;
    steps.resize(shorten(steps, context_.target.release()));
    const TypedComplexPattern* root = pattern.source->term->complex;
    if (root == nullptr) return add_arm();

    // C++ does all of the matching, so the table would otherwise call it for every node.
    steps.emplace(steps.begin());
    for (const TypedSdNode* opcode : root->roots) {
      steps.front() = context_.operands.opcode_check(*opcode);
      add_arm();
    }
  }

  void add_arm() {
    matcher_.root.branch->arms.push_back({matcher_.memory.copy<Step>(draft_.steps)});
  }

  Context context_;
  Matcher& matcher_;
  ModeCopier in_its_mode_;
  Draft draft_;
};

}  // namespace

void Draft::start(const Pattern& next, std::optional<unsigned> in_mode) {
  pattern = &next;
  mode = in_mode;
  narrow_modes.clear();
  slot_count = 0;
  steps.clear();
  variables.clear();
  complex_results.clear();
  chains.clear();
  register_inputs.clear();
}

void Draft::require_at_most(std::size_t most, std::size_t count, std::string_view what) const {
  if (count <= most) return;
  fail(pattern->record->error("pattern-too-large", "this pattern needs more than {} {}", most,
                              what));
}

const Draft::Variable* find_variable(std::span<const Draft::Variable> variables,
                                     std::string_view name, const OperandScope* scope) {
  for (const Draft::Variable& it : std::views::reverse(variables)) {
    // Names come from the symbol table, where equal texts are one.
    if (it.scope == scope && it.name.data() == name.data()) return &it;
  }
  return nullptr;
}

std::int64_t sign_extended(std::int64_t value, const MachineType& type) {
  if (type.size <= 0 || type.size >= 64) return value;
  const std::int64_t unused = 64 - type.size;
  return value << unused >> unused;
}

bool may_be(const TypedNode& node, bool MachineType::* trait, const MachineTypes& types,
            std::optional<unsigned> mode) {
  if (node.type_count == 0) return false;
  if (!node.depends_on_mode) return node.type().*trait;
  const TypeEntries& entries = node.type_sets().front()->entries;
  if (mode) return types[types_in(entries, *mode).front()].*trait;
  return std::ranges::any_of(entries, [&](const TypeSet::Entry& it) {
    return !it.types.empty() && types[it.types.front()].*trait;
  });
}

Matcher build_matcher(const Target& target, Diagnostics& diagnostics) {
  Matcher matcher;
  Builder(target, matcher).build(diagnostics);
  return matcher;
}

}  // namespace tablewright::dag_isel
