#include "emit/dag_isel/numbering.h"

#include <algorithm>
#include <functional>
#include <string_view>
#include <unordered_map>

#include "base/repeatable_sorts.h"
#include "model/patterns/patterns.h"
#include "records/record.h"

namespace tablewright::dag_isel {
namespace {

/// Counts the steps that call one generated function.
class Tally {
 public:
  enum class Sharing : std::uint8_t { kNone, kByCode };

  explicit Tally(const std::vector<Callback>& callbacks, Sharing sharing = Sharing::kNone)
      : callbacks_(callbacks), sharing_(sharing), case_of_(callbacks.size(), kUnused) {}

  void count(std::uint32_t callback) {
    std::uint32_t& index = case_of_[callback];
    if (index == kUnused) {
      index = cases_.size();
      if (sharing_ == Sharing::kByCode) {
        index = by_code_.try_emplace(callbacks_[callback].code, index).first->second;
      }
      if (index == cases_.size()) cases_.emplace_back();
      cases_[index].members.push_back(callback);
    }
    ++cases_[index].uses;
  }

  /// The first eight numbers fit in the opcode, so they go to the cases with the most uses.
  Tally& most_used_first() {
    std::ranges::stable_sort(cases_, std::greater(), &Case::uses);
    return *this;
  }

  Numbering::Function number(const FieldWidth& width, std::string_view what) const {
    Numbering::Function function{{}, std::vector<std::uint32_t>(callbacks_.size())};
    for (const Case& it : cases_) {
      width.fit(std::ssize(function.cases), *callbacks_[it.members.front()].record, what);
      std::vector<const Callback*>& members = function.cases.emplace_back();
      for (const std::uint32_t member : it.members) {
        members.push_back(&callbacks_[member]);
        function.numbers[member] = function.cases.size() - 1;
      }
    }
    return function;
  }

 private:
  static constexpr std::uint32_t kUnused = ~0U;

  struct Case {
    std::vector<std::uint32_t> members;
    std::size_t uses = 0;
  };

  const std::vector<Callback>& callbacks_;
  Sharing sharing_;
  std::vector<std::uint32_t> case_of_;
  /// In the order of their first use, until they are sorted.
  std::vector<Case> cases_;
  std::unordered_map<std::string_view, std::uint32_t> by_code_;
};

/// The type that a step names, apart from those of a node. 0 if it has none.
std::uint32_t type_in(const Step& step) {
  switch (step.kind) {
    case StepKind::kCheckType:
    case StepKind::kCheckChildType:
      return step.operand;
    case StepKind::kEmitInteger:
    case StepKind::kEmitRegister:
      return step.place;
    default:
      return 0;
  }
}

/// Number 0 fits in the opcode, except for a node. So the types of other steps come first, the most
/// used ahead, and then those of nodes as they come.
void number_mode_types(const Matcher& matcher, const FieldWidth& width, Numbering& numbering) {
  const std::vector<Type>& types = matcher.types;
  std::vector<std::size_t> uses(types.size());
  std::vector<std::uint32_t>& used = numbering.mode_types;
  const auto count = [&](std::uint32_t type) {
    if (uses[type]++ == 0) used.push_back(type);
  };
  const auto sort_by_choices = [&] {
    std::ranges::sort(used, [&](auto a, auto b) { return types[a].choices < types[b].choices; });
  };
  for_each_step(matcher.root, [&](const Step& step) {
    if (types[type_in(step)].depends_on_mode) count(type_in(step));
  });
  sort_by_choices();
  quicksort(used, [&](std::uint32_t a, std::uint32_t b) { return uses[a] > uses[b]; });
  for_each_step(matcher.root, [&](const Step& step) {
    if (step.builds_node() && matcher.depends_on_mode(matcher.nodes[step.operand])) {
      std::ranges::for_each(matcher.lists[matcher.nodes[step.operand].types], count);
    }
    if (!step.is_last() || used.empty()) return;
    width.fit(std::ssize(used) - 1, *matcher.patterns[step.pattern()]->record,
              "number of a type by mode");
  });
  numbering.mode_type_numbers.resize(types.size());
  for (std::size_t i = 0; i < used.size(); ++i) numbering.mode_type_numbers[used[i]] = i;
  sort_by_choices();
}

}  // namespace

Numbering::Numbering(const Matcher& matcher, const FieldWidths& widths) {
  Tally condition_uses(matcher.conditions);
  Tally predicate_uses(matcher.predicates, Tally::Sharing::kByCode);
  Tally uses_on_slots(matcher.predicates, Tally::Sharing::kByCode);
  Tally complex_uses(matcher.complex_patterns);
  Tally transform_uses(matcher.transforms);
  for_each_step(matcher.root, [&](const Step& step) {
    switch (step.kind) {
      case StepKind::kCheckCondition:
        return condition_uses.count(step.operand);
      case StepKind::kCheckPredicate:
        return (step.place != 0 ? uses_on_slots : predicate_uses).count(step.operand);
      case StepKind::kCheckComplex:
        return complex_uses.count(step.operand);
      case StepKind::kTransform:
        return transform_uses.count(step.operand);
      default:
        return;
    }
  });
  conditions =
      condition_uses.most_used_first().number(widths.matcher_condition, "condition number");
  predicates = predicate_uses.most_used_first().number(widths.matcher_callback, "predicate number");
  predicates_on_slots =
      uses_on_slots.most_used_first().number(widths.matcher_callback, "predicate number");
  complex_patterns =
      complex_uses.most_used_first().number(widths.matcher_callback, "complex pattern number");
  transforms = transform_uses.number(widths.matcher_callback, "transform number");
  if (matcher.types.back().depends_on_mode)
    number_mode_types(matcher, widths.matcher_callback, *this);
}

}  // namespace tablewright::dag_isel
