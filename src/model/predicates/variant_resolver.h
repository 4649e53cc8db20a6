// What a concrete instruction costs on a processor, and why:
//
//     VariantResolver resolver(target, processor);
//     const Resolution resolution = resolver.resolve(instruction);
//     if (const Timing* timing = resolution.timing()) ... timing->latency() ...
#pragma once

#include <vector>

#include "model/predicates/evaluator.h"
#include "model/scheduling/sched_classes.h"
#include "model/scheduling/timings.h"
#include "model/subtarget/features.h"

namespace tablewright {

struct Processor;

/// A scheduling class at which choosing among variants may end.
struct Outcome {
  const SchedClass* sched_class = nullptr;
  /// The way to it from the instruction's own class. Empty if that has no variants here.
  std::vector<const SchedTransition*> taken;
  /// Those that are tried before the ones taken, and so must not hold.
  std::vector<const SchedTransition*> passed_over;
  /// It lives as long as the resolver. Its kind is `kVariant` if no variant applies.
  const Timing* timing = nullptr;
};

struct Resolution {
  /// One, unless there are doubts: then each that they leave possible, in the order tried.
  std::vector<Outcome> outcomes;
  /// What the choice depends on, without repeats.
  std::vector<Doubt> doubts;

  /// Null if the choice is in doubt, or the model gives no costs for it.
  const Timing* timing() const;
};

/// Remembers timings, so use one for many instructions, and on one thread.
class VariantResolver {
 public:
  /// For an `MCInst` it passes over each variant whose condition is a `SchedPredicate` in C++, as
  /// llvm-mca does. `constants` must outlive it.
  VariantResolver(const Target& target, const Processor& processor,
                  InstrForm form = InstrForm::kMachineInstr,
                  std::span<const NamedConstant> constants = {});

  /// With open operands it gives the variants that the opcode can have. Throws a `Failure` if a
  /// predicate or a cost is malformed.
  Resolution resolve(const ConcreteInstruction& subject);

 private:
  void follow(Outcome path, const ConcreteInstruction& subject, Resolution& resolution);
  Verdict test(const SchedTransition& transition, const ConcreteInstruction& subject) const;
  Verdict test(const SchedCondition& condition, const ConcreteInstruction& subject) const;

  const InstrPredicates& predicates_;
  const SchedClasses& classes_;
  const Features& all_features_;
  const ProcessorModel& model_;
  InstrForm form_;
  std::span<const NamedConstant> constants_;
  FeatureSet features_;
  TimingReader timings_;
};

}  // namespace tablewright
