// Where a class's reads and writes have variants, each way of choosing among them leads to a
// further class. Each class in turn, new ones included, is searched for variants: first its
// `ItinRW`s, then its `InstRW`s, then its own list on the remaining models. A class is numbered
// when it is first reached, so that order shows in generated code.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/scheduling/conditions.h"
#include "model/scheduling/read_writes.h"

namespace tablewright {

class Diagnostics;
class InstructionClasses;
struct Instruction;

struct SchedTransition {
  const ProcessorModel* model;
  /// It is taken if all hold. Some, or all, may be defaults.
  std::vector<const SchedCondition*> conditions;
  /// The index of the class that it leads to.
  unsigned to;

  bool is_default() const;
};

struct SchedClass {
  unsigned index;
  std::string_view name;
  /// What holds on a model that has no rule for it.
  const OperandLists* lists;
  /// Those of its `InstRW`s and its itinerary's `ItinRW`s. The first for a model counts.
  std::vector<const OperandLists*> overrides = {};
  std::vector<const OperandLists*> itinerary_rules = {};
  /// The models on which a transition leads to it, by index. Empty for a class of instructions.
  std::vector<const ProcessorModel*> reached_on = {};
  /// By model, and for each in the order in which they are tried. Only the last can be a default.
  std::vector<SchedTransition> transitions = {};

  bool is_inferred() const { return !reached_on.empty(); }
  /// Empty unless it is a variant class on that model.
  std::span<const SchedTransition> transitions_on(const ProcessorModel& model) const;
};

/// A part of `Target`: the `InstructionClasses`, under the same indexes, and then those inferred.
class SchedClasses {
 public:
  explicit SchedClasses(const Target& target);
  SchedClasses(const SchedClasses&) = delete;
  SchedClasses& operator=(const SchedClasses&) = delete;

  const std::deque<SchedClass>& all() const { return classes_; }
  const SchedClass& of(const Instruction& instruction) const;
  /// All that its transitions test.
  const std::deque<SchedCondition>& conditions() const { return conditions_; }

 private:
  class Inference;

  const InstructionClasses& of_instructions_;
  std::deque<SchedClass> classes_;
  /// These own what inferred classes and transitions point to.
  std::deque<std::string> names_;
  std::deque<OperandLists> lists_;
  std::deque<ReadWrite> sequences_;
  std::deque<SchedCondition> conditions_;
};

/// Reports each instruction that a model with `CompleteModel` supports but does not describe.
void check_completeness(const Target& target, Diagnostics& diagnostics);

}  // namespace tablewright
