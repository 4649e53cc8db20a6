#include "model/patterns/pattern_list.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/names.h"
#include "model/hardware_modes.h"
#include "model/patterns/drafts/node_store.h"
#include "model/patterns/variants.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// Gives trees as they are in one hardware mode. Shared subtrees are copied once.
class ModeCopies {
 public:
  ModeCopies(const TypeSetTable& sets, NodeStore& store) : sets_(sets), store_(store) {}

  /// Adds each mode that some type in the tree has an entry for.
  static void add_modes(const TypedNode& tree, BitSet& modes) {
    if (!tree.depends_on_mode) return modes.insert(kDefaultMode);
    for (const TypeSet* set : tree.type_sets()) {
      for (const TypeSet::Entry& entry : set->entries) modes.insert(entry.mode);
    }
    for (const TypedNode* operand : tree.operands()) add_modes(*operand, modes);
  }

  /// With one type for each value. Null if the mode leaves some value none.
  const TypedNode* in_mode(const TypedNode& tree, unsigned mode) {
    if (!tree.depends_on_mode) return &tree;
    absl::InlinedVector<const TypeSet*, 4> types;
    for (const TypeSet* set : tree.type_sets()) {
      types.push_back(set->is_uniform ? set : in_mode(*set, mode));
      if (!types.back()->is_possible) return nullptr;
    }
    absl::InlinedVector<const TypedNode*, 16> operands;
    for (const TypedNode* operand : tree.operands()) {
      operands.push_back(operand->depends_on_mode ? operand_in_mode(*operand, mode) : operand);
      if (operands.back() == nullptr) return nullptr;
    }
    return store_.rebuild(tree, operands, types);
  }

 private:
  /// Roots seldom come twice, so only what is below them is remembered.
  const TypedNode* operand_in_mode(const TypedNode& operand, unsigned mode) {
    if (const auto known = trees_.find({&operand, mode}); known != trees_.end())
      return known->second;
    const TypedNode* copy = in_mode(operand, mode);
    return trees_[{&operand, mode}] = copy;
  }

  const TypeSet* in_mode(const TypeSet& set, unsigned mode) {
    const TypeSet*& known = types_[{&set, mode}];
    if (known == nullptr) {
      known = sets_.intern({{kDefaultMode, types_in(set.entries, mode)}}, set.address_space);
    }
    return known;
  }

  const TypeSetTable& sets_;
  NodeStore& store_;
  absl::flat_hash_map<std::pair<const TypedNode*, unsigned>, const TypedNode*> trees_;
  absl::flat_hash_map<std::pair<const TypeSet*, unsigned>, const TypeSet*> types_;
};

/// False for such as a basic block.
bool gives_value(const TypedNode& node) {
  if (node.type_count == 0) return false;
  const TypeSet& types = *node.type_sets().front();
  // `first` is also `Other` if the first mode leaves the value no type.
  return !types.first->is("Other") || types.entries.front().types.empty();
}

/// A node is worth 3, a particular number 2 more, and having predicates 1 more.
std::int64_t size_of(const TypedNode& node) {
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
  Lister(const Target& target, NodeStore& store)
      : hardware_modes_(target.part<HardwareModes>()),
        copies_(target.part<TypeSetTable>(), store),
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
    modes_.clear();
    if (lists_across_modes_) finish(written, pattern, kDefaultMode, list_.across_modes);
    for (const TypedNode* tree : {pattern.source, pattern.result}) {
      if (tree->depends_on_mode) ModeCopies::add_modes(*tree, modes_);
    }
    if (modes_.empty()) return finish(written, pattern, kDefaultMode, list_.patterns);
    for (const unsigned mode : modes_) {
      if (mode != kDefaultMode) add_copy(written, pattern, mode);
    }
    if (modes_.contains(kDefaultMode)) add_copy(written, pattern, kDefaultMode);
  }

  void add_copy(const WrittenPattern& written, Pattern pattern, unsigned mode) {
    pattern.source = copies_.in_mode(*pattern.source, mode);
    pattern.result = pattern.source != nullptr ? copies_.in_mode(*pattern.result, mode) : nullptr;
    if (pattern.result == nullptr) return;
    pattern.id = next_id_++;
    finish(written, pattern, mode, list_.patterns);
  }

  void finish(const WrittenPattern& written, Pattern pattern, unsigned mode,
              std::vector<Pattern>& patterns) {
    if (patterns.size() == limits::kPatterns) refuse_pattern_count(*pattern.record);
    pattern.complexity =
        checked_complexity(size_of(*pattern.source) + written.added_complexity, *pattern.record);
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
    if (mode != kDefaultMode || modes_.empty()) return 0;
    return mode_sets_.try_emplace(modes_, mode_sets_.size() + 1).first->second;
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
    for (const unsigned other : modes_) {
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
  ModeCopies copies_;
  std::uint32_t next_id_;
  bool lists_across_modes_;
  /// Those of the pattern at hand. Empty if its types do not depend on any.
  BitSet modes_;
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

PatternList list_patterns(const Target& target, std::span<const WrittenPattern* const> written,
                          NodeStore& store) {
  return Lister(target, store).list(written);
}

}  // namespace tablewright
