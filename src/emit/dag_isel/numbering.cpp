#include "emit/dag_isel/numbering.h"

#include <algorithm>
#include <functional>
#include <string_view>
#include <unordered_map>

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
}

}  // namespace tablewright::dag_isel
