#include "model/patterns/pattern_list.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/names.h"
#include "model/hardware_modes.h"
#include "model/patterns/variants.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// What the trees of one pattern have to do with hardware modes.
struct ModeUse {
  void clear() {
    modes.clear();
    varying.clear();
  }

  /// For a tree that `depends_on_mode`.
  void add(const TypedNode& tree) {
    bool has_uniform = false;
    for (const TypeSet* set : tree.type_sets()) {
      has_uniform |= set->is_uniform;
      if (set->is_uniform || (!varying.empty() && varying.back() == set)) continue;
      varying.push_back(set);
      for (const TypeSet::Entry& entry : set->entries) modes.insert(entry.mode);
    }
    for (const TypedNode* operand : tree.operands()) {
      has_uniform |= !operand->depends_on_mode;
      if (operand->depends_on_mode) add(*operand);
    }
    if (has_uniform) modes.insert(kDefaultMode);
  }

  /// Whether the mode leaves each value a type.
  bool allows(unsigned mode) const {
    return std::ranges::none_of(
        varying, [&](const TypeSet* set) { return types_in(set->entries, mode).empty(); });
  }

  /// Each that some type has an entry for. Empty if no type depends on the mode.
  BitSet modes;
  /// The types that do, perhaps with repeats.
  std::vector<const TypeSet*> varying;
};

/// Measures sources as they are in one mode, or across all.
struct Measure {
  /// False for such as a basic block.
  bool gives_value(const TypedNode& node) const {
    if (node.type_count == 0) return false;
    const TypeSet& set = *node.type_sets().front();
    if (mode && !set.is_uniform) return !types[types_in(set.entries, *mode).front()].is("Other");
    // `first` is also `Other` if the first mode leaves the value no type.
    return !set.first->is("Other") || set.entries.front().types.empty();
  }

  /// A node is worth 3, a particular number 2 more, and having predicates 1 more.
  std::int64_t size_of(const TypedNode& node) const {
    const std::int64_t own = node.kind() == TermKind::kNumber ? 5 : 3;
    if (node.term->complex != nullptr) return own + node.term->complex->complexity;
    std::int64_t size = own + (node.predicates().empty() ? 0 : 1);
    for (const TypedNode* operand : node.operands()) {
      if (operand->is_operator) {
        if (gives_value(*operand)) size += size_of(*operand);
      } else if (operand->kind() == TermKind::kNumber) {
        size += 5;
      } else if (operand->term->complex != nullptr) {
        size += size_of(*operand);
      } else if (operand->kind() == TermKind::kAllOnes || operand->kind() == TermKind::kAllZeros) {
        size += 4;
      } else if (!operand->predicates().empty()) {
        size += 1;
      }
    }
    return size;
  }

  const MachineTypes& types;
  std::optional<unsigned> mode;
};

void add_term(std::string& conjunction, std::string_view term) {
  if (!conjunction.empty() && !term.empty()) conjunction += " && ";
  conjunction += term;
}

std::string code_of(std::span<const Record* const> predicates) {
  std::string code;
  for (const Record* predicate : predicates) {
    const std::string_view term = predicate->get_string("CondString");
    if (!term.empty()) add_term(code, fmt::format("({})", term));
  }
  return code;
}

void add_effects(const TypedNode& node, Selection& selection) {
  selection.effects = selection.effects | facts_of(*node.term).effects;
  selection.has_chain |= node.has(NodeProperty::kHasChain);
  for (const TypedNode* operand : node.operands()) add_effects(*operand, selection);
}

void add_instructions(const TypedNode& node, Selection& selection) {
  if (const Instruction* instruction = node.term->instruction) {
    selection.is_single = selection.instructions.empty();
    if (std::ranges::count(selection.instructions, instruction) == 0) {
      selection.instructions.push_back(instruction);
    }
  }
  for (const TypedNode* operand : node.operands()) {
    if (operand->is_operator) add_instructions(*operand, selection);
  }
}

Selection selection_of(const Pattern& pattern) {
  Selection selection{pattern.record};
  add_effects(*pattern.source, selection);
  add_instructions(*pattern.result, selection);
  selection.is_bitcast = is_bitcast(pattern);
  return selection;
}

/// A source in some order, and the pattern that it is one of.
struct Ordering {
  const WrittenPattern* written;
  const TypedNode* source;
};

/// In the order of their patterns.
std::vector<Ordering> new_variants(std::span<const WrittenPattern* const> all) {
  using Sources = absl::InlinedVector<const TypedNode*, 1>;
  const auto key_of = [](const WrittenPattern& written, const TypedNode& source) {
    return std::uint64_t{written.predicates.raw()} << 32 | source.shape;
  };
  absl::flat_hash_map<std::uint64_t, Sources> known;
  for (const WrittenPattern* written : all) {
    const TypedNode& source = *written->pattern.source;
    if (source.tree_has(NodeProperty::kCommutative) ||
        source.tree_has(NodeProperty::kAssociative)) {
      known[key_of(*written, source)].push_back(&source);
    }
  }
  std::vector<Ordering> added;
  for (const WrittenPattern* written : all) {
    if (written->variants.empty()) continue;
    const Likeness is_alike(*written->pattern.source);
    for (const TypedNode* variant : written->variants) {
      Sources& rivals = known[key_of(*written, *variant)];
      if (std::ranges::any_of(rivals,
                              [&](const TypedNode* it) { return is_alike(*variant, *it); })) {
        continue;
      }
      rivals.push_back(variant);
      added.push_back({written, variant});
    }
  }
  return added;
}

class Lister {
 public:
  explicit Lister(const Target& target)
      : hardware_modes_(target.part<HardwareModes>()),
        types_(target.part<MachineTypes>()),
        next_id_(target.records().id_count),
        lists_across_modes_(kMatchingAcrossModes.has(target.release()) &&
                            hardware_modes_.all().size() > 1) {}

  PatternList list(std::span<const WrittenPattern* const> all) && {
    const std::vector<Ordering> variants = new_variants(all);
    std::uint32_t variant_id = next_id_;
    next_id_ += variants.size();
    list_.patterns.reserve((all.size() + variants.size()) *
                           (hardware_modes_.all().size() > 1 ? 2 : 1));
    list_.selections.reserve(all.size());
    for (const WrittenPattern* written : all) {
      const std::size_t before = list_.patterns.size();
      add(*written, written->pattern);
      if (list_.patterns.size() == before) continue;
      Selection selection = selection_of(written->pattern);
      if (!selection.instructions.empty()) list_.selections.push_back(std::move(selection));
    }
    for (const auto& [written, source] : variants) {
      Pattern pattern = written->pattern;
      pattern.source = source;
      pattern.id = variant_id++;
      add(*written, pattern);
    }
    return std::move(list_);
  }

 private:
  void add(const WrittenPattern& written, const Pattern& pattern) {
    use_.clear();
    if (lists_across_modes_) finish(written, pattern, kDefaultMode, list_.across_modes);
    for (const TypedNode* tree : {pattern.source, pattern.result}) {
      if (tree->depends_on_mode) use_.add(*tree);
    }
    if (use_.modes.empty()) return finish(written, pattern, kDefaultMode, list_.patterns);
    for (const unsigned mode : use_.modes) {
      if (mode != kDefaultMode) add_copy(written, pattern, mode);
    }
    if (use_.modes.contains(kDefaultMode)) add_copy(written, pattern, kDefaultMode);
  }

  void add_copy(const WrittenPattern& written, Pattern pattern, unsigned mode) {
    if (!use_.allows(mode)) return;
    pattern.mode = mode;
    pattern.id = next_id_++;
    finish(written, pattern, mode, list_.patterns);
  }

  void finish(const WrittenPattern& written, Pattern pattern, unsigned mode,
              std::vector<Pattern>& patterns) {
    if (patterns.size() == limits::kPatterns) refuse_pattern_count(*pattern.record);
    const std::int64_t size = Measure{types_, pattern.mode}.size_of(*pattern.source);
    pattern.complexity = checked_complexity(size + written.added_complexity, *pattern.record);
    const PatternCondition*& condition =
        conditions_[{written.predicates.raw(), mode, mode_set_number(mode)}];
    if (condition == nullptr) {
      condition = &list_.conditions.emplace_back(read_condition(*pattern.record, mode));
    }
    pattern.condition = condition;
    patterns.push_back(pattern);
  }

  /// Only the default mode's condition depends on which others the pattern has.
  std::size_t mode_set_number(unsigned mode) {
    if (mode != kDefaultMode || use_.modes.empty()) return 0;
    return mode_sets_.try_emplace(use_.modes, mode_sets_.size() + 1).first->second;
  }

  PatternCondition read_condition(const Record& record, unsigned mode) const {
    PatternCondition condition;
    for (const ValueRef item : record.get_list("Predicates")) {
      if (const Record* predicate = item.as_record()) condition.predicates.push_back(predicate);
    }
    std::vector<const Record*>& predicates = condition.predicates;
    std::ranges::sort(predicates, natural_less, &Record::name);
    predicates.erase(std::unique(predicates.begin(), predicates.end()), predicates.end());

    const auto test_for = [&](unsigned id) {
      return code_of(hardware_modes_.all()[id].predicates());
    };
    for (const unsigned other : use_.modes) {
      if (other == kDefaultMode) continue;
      if (other == mode) condition.mode_code = test_for(mode);
      if (mode != kDefaultMode) continue;
      const std::string test = test_for(other);
      add_term(condition.mode_code, test.empty() ? "false" : fmt::format("!({})", test));
    }
    condition.code = code_of(predicates);
    add_term(condition.code, condition.mode_code);
    return condition;
  }

  const HardwareModes& hardware_modes_;
  const MachineTypes& types_;
  std::uint32_t next_id_;
  bool lists_across_modes_;
  /// Of the pattern at hand.
  ModeUse use_;
  absl::flat_hash_map<BitSet, std::size_t> mode_sets_;
  /// By list of predicates, mode, and number in `mode_sets_`.
  absl::flat_hash_map<std::tuple<std::uint32_t, unsigned, std::size_t>, const PatternCondition*>
      conditions_;
  PatternList list_;
};

}  // namespace

bool is_bitcast(const Pattern& pattern) {
  const TypedNode& source = *pattern.source;
  if (source.term->sd_node == nullptr || !source.term->sd_node->is_bitcast()) return false;
  const TypedNode& operand = source.operand(0);
  return operand.is_leaf() &&
         (facts_of(*source.term).effects | facts_of(*operand.term).effects) == Effects();
}

PatternList list_patterns(const Target& target, std::span<const WrittenPattern* const> written) {
  return Lister(target).list(written);
}

}  // namespace tablewright
