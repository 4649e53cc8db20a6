#include "model/patterns/selections.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <cstdint>
#include <span>

#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/ir/intrinsic_properties.h"
#include "model/patterns/pattern_list.h"
#include "model/patterns/pattern_node.h"
#include "model/patterns/patterns.h"
#include "model/target.h"

namespace tablewright {
namespace {

template <typename List, typename Item>
void add_once(List& list, const Item& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

/// For a `PatternFold` over what a pattern matches: the effects of each alternative.
class SourceRules {
 public:
  /// As much of the root of a tree as matters to the node above it. Bitcasts in a row count as one.
  enum class Shape : std::uint8_t { kLeaf, kBitcastOfLeaf, kOther };

  struct Alternative {
    Effects effects = {};
    Shape shape = Shape::kOther;

    bool operator==(const Alternative&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Alternative& it) {  // NOLINT(*-identifier-naming)
      return Hash::combine(std::move(hash), it.effects.bits, it.shape);
    }
  };

  /// Without repeats, in order of first appearance. The leftmost operand varies slowest.
  using Summary = absl::InlinedVector<Alternative, 4>;

  Summary leaf(const PatternNode& node) {
    if (node.role == PatternRole::kComplexPattern) return {{traits_of(node).effects, Shape::kLeaf}};
    return {{.shape = Shape::kLeaf}};
  }

  Summary apply(const PatternNode& node, std::span<const Summary> operands, const Record& owner) {
    if (node.role == PatternRole::kInstruction || node.role == PatternRole::kTransform) {
      fail(owner.error("result-in-source", "'{}' cannot match '{}', which belongs in a result",
                       owner.name(), node.record->name()));
    }
    const Traits traits = traits_of(node);
    Summary summary;
    for (const Alternative& sum : choices_among(operands)) {
      Alternative whole{sum.effects | traits.effects, Shape::kOther};
      if (traits.is_bitcast && operands.size() == 1 && sum.shape != Shape::kOther) {
        whole.shape = Shape::kBitcastOfLeaf;
      }
      add_once(summary, whole);
    }
    return summary;
  }

  static Summary either(std::span<const Summary> alternatives) {
    Summary all;
    for (const Summary& summary : alternatives) {
      for (const Alternative& alternative : summary) add_once(all, alternative);
    }
    return all;
  }

 private:
  struct Traits {
    Effects effects = {};
    bool is_bitcast = false;
  };

  Traits traits_of(const PatternNode& node) {
    if (const auto found = traits_.find(node.record); found != traits_.end()) return found->second;
    Traits traits;
    if (node.role == PatternRole::kSdNode) {
      const SdNode op(*node.record);
      traits = {effects_of(op.properties),
                op.is_bitcast() && !op.properties.has(NodeProperty::kVariadic)};
    } else if (node.role == PatternRole::kIntrinsic) {
      // LLVM's default properties say nothing about these traits.
      const IntrinsicProperties intrinsic(*node.record);
      traits = {effects_of(intrinsic) | effects_of(NodeProperties(*node.record))};
    } else {
      traits = {effects_of(ComplexPattern(*node.record).properties)};
    }
    return traits_[node.record] = traits;
  }

  /// Each way to take one alternative of each operand: their effects together, and the shape of the
  /// last.
  static Summary choices_among(std::span<const Summary> operands) {
    Summary choices(1);
    for (const Summary& operand : operands) {
      Summary longer;
      for (const Alternative& sum : choices) {
        for (const Alternative& next : operand) {
          add_once(longer, Alternative{sum.effects | next.effects, next.shape});
        }
      }
      choices = std::move(longer);
    }
    return choices;
  }

  absl::flat_hash_map<const Record*, Traits> traits_;
};

/// For a `PatternFold` over what a pattern gives: the instructions in it.
struct ResultRules {
  struct Summary {
    /// Without repeats, outermost first.
    absl::InlinedVector<const Record*, 2> instructions = {};
    bool has_repeats = false;
    /// Whether a fragment in it has other than one alternative.
    bool is_ambiguous = false;

    void add(const Summary& other) {
      has_repeats |= other.has_repeats;
      is_ambiguous |= other.is_ambiguous;
      for (const Record* instruction : other.instructions) {
        const bool is_new = std::ranges::find(instructions, instruction) == instructions.end();
        if (is_new) instructions.push_back(instruction);
        has_repeats |= !is_new;
      }
    }

    bool operator==(const Summary&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Summary& it) {  // NOLINT(*-identifier-naming)
      return Hash::combine(std::move(hash), it.instructions, it.has_repeats, it.is_ambiguous);
    }
  };

  static Summary leaf(const PatternNode& /*node*/) { return {}; }

  static Summary apply(const PatternNode& node, std::span<const Summary> operands,
                       const Record& owner) {
    if (node.role == PatternRole::kIntrinsic) {
      fail(owner.error("source-in-result",
                       "the result of '{}' needs an instruction in place of the intrinsic '{}'",
                       owner.name(), node.record->name()));
    }
    Summary summary;
    if (node.role == PatternRole::kInstruction) summary.instructions = {node.record};
    for (const Summary& operand : operands) summary.add(operand);
    return summary;
  }

  static Summary either(std::span<const Summary> alternatives) {
    return alternatives.size() == 1 ? alternatives.front() : Summary{.is_ambiguous = true};
  }
};

class SelectionReader {
 public:
  explicit SelectionReader(const Target& target) : target_(target) {}

  std::vector<Selection> read() && {
    for (const Record* instruction : instructions_with_patterns(target_)) {
      diagnostics_.attempt([&] { add_own_pattern(*instruction); });
    }
    infer_doubtful_bitcasts();
    for (const Record* pattern : records_.derived_from(records_.find_class("Pattern"))) {
      diagnostics_.attempt([&] { add_pattern(*pattern); });
    }
    diagnostics_.fail_on_errors();
    return std::move(selections_);
  }

 private:
  /// Of `[(set GPR:$rd, source), ...]` or `[source, ...]`, only the source counts.
  void add_own_pattern(const Record& instruction) {
    const std::vector<ValueRef> patterns = instruction.get_list("Pattern");
    if (std::ranges::any_of(patterns, [&](ValueRef it) { return null_fragments_.are_in(it); })) {
      return;
    }
    const std::optional<Dag> set = patterns.front().as_dag();
    const bool is_set = set && set->has_op("set") && set->size() > 0;
    const ValueRef source = is_set ? set->argument(set->size() - 1) : patterns.front();
    const std::size_t first = selections_.size();
    const SourceRules::Summary matched = sources_(source, instruction);
    add(instruction, matched, {{&instruction}});
    if (std::ranges::none_of(matched, may_be_bitcast)) return;
    const std::optional<bool> changes = is_set ? changes_type(*set, instruction) : std::nullopt;
    if (!changes) doubtful_.push_back(&instruction);
    for (Selection& selection : std::span(selections_).subspan(first)) {
      selection.is_bitcast &= changes.value_or(false);
    }
  }

  static bool may_be_bitcast(const SourceRules::Alternative& it) {
    return it.shape == SourceRules::Shape::kBitcastOfLeaf && it.effects == Effects();
  }

  /// Whether `(set result, (bitconvert leaf))` has two types, for a cast to the same type is no
  /// node at all. Nothing for any other form, or unless both types are stated.
  std::optional<bool> changes_type(const Dag& set, const Record& owner) {
    const auto read = [&](ValueRef value) { return reader_.read(value, "", owner); };
    const PatternNode source = read(set.argument(set.size() - 1));
    if (source.role != PatternRole::kSdNode || source.operand_count() != 1) return std::nullopt;
    const PatternNode operand = read(source.operands->argument(0));
    const Record* from = reader_.stated_type(operand);
    const Record* to =
        source.cast != nullptr ? source.cast : reader_.stated_type(read(set.argument(0)));
    if (!operand.is_leaf() || from == nullptr || to == nullptr) return std::nullopt;
    if (from == to) return false;
    // Two records may be one type, if either stands for another or depends on the mode.
    const auto is_plain = [](const Record* type) {
      return type->get_int("Size") > 0 && type->get_string("LLVMName") == type->name();
    };
    return is_plain(from) && is_plain(to) ? std::optional(true) : std::nullopt;
  }

  /// Inference must first read all fragments, which most targets are spared.
  void infer_doubtful_bitcasts() {
    if (doubtful_.empty()) return;
    const Patterns typed(target_, doubtful_, diagnostics_);
    for (const Pattern& pattern : typed.all()) {
      if (!is_bitcast(pattern)) continue;
      std::ranges::find(selections_, pattern.record, &Selection::pattern)->is_bitcast = true;
    }
  }

  void add_pattern(const Record& pattern) {
    const ValueRef source = source_.get_dag(pattern).value();
    if (null_fragments_.are_in(source)) return;
    const std::vector<ValueRef> results = pattern.get_list("ResultInstrs");
    if (results.empty()) return;
    const SourceRules::Summary matched = sources_(source, pattern);
    const ResultRules::Summary result = results_(results.front(), pattern);
    if (results.size() > 1 || result.is_ambiguous) {
      fail(pattern.error("several-results",
                         "the result of '{}' must be one tree, without alternatives",
                         pattern.name()));
    }
    add(pattern, matched, result);
  }

  void add(const Record& pattern, const SourceRules::Summary& source,
           const ResultRules::Summary& result) {
    decltype(Selection::instructions) instructions;
    for (const Record* record : result.instructions) {
      if (const Instruction* known = instructions_.find(*record)) instructions.push_back(known);
    }
    if (instructions.empty()) return;
    for (const SourceRules::Alternative& alternative : source) {
      selections_.push_back({&pattern, alternative.effects, may_be_bitcast(alternative),
                             instructions, instructions.size() == 1 && !result.has_repeats});
    }
  }

  const Target& target_;
  const RecordSet& records_ = target_.records();
  const InstructionSet& instructions_ = target_.part<InstructionSet>();
  Diagnostics diagnostics_;
  PatternReader reader_{records_};
  PatternFold<SourceRules> sources_{reader_};
  PatternFold<ResultRules> results_{reader_};
  FieldKey source_{records_, "PatternToMatch"};
  NullFragments null_fragments_{records_};
  std::vector<Selection> selections_;
  /// The instructions that are bitcasts or not by the types that inference gives their patterns.
  std::vector<const Record*> doubtful_;
};

}  // namespace

std::vector<const Record*> instructions_with_patterns(const Target& target) {
  const auto& instructions = target.part<InstructionSet>();
  const FieldKey own_patterns(target.records(), "Pattern");
  std::vector<const Record*> found;
  for (const auto group : {instructions.all(), instructions.specialised()}) {
    for (const Instruction& instruction : group) {
      const auto patterns = own_patterns.find(*instruction.record).as_list();
      if (patterns && !patterns->empty()) found.push_back(instruction.record);
    }
  }
  std::ranges::sort(found, {}, &Record::id);
  return found;
}

std::vector<Selection> read_selections(const Target& target) {
  return SelectionReader(target).read();
}

}  // namespace tablewright
