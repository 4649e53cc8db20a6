#include <gtest/gtest.h>

#include "model/instructions/instruction_set.h"
#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/scheduling/sched_classes.h"
#include "model/scheduling/timings.h"
#include "records/record_set.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

constexpr const char* kCore = R"(
  def Core : SchedMachineModel;
  def : ProcessorModel<"core", Core, []>;
  def Work : SchedWrite;
  def ADD : Op<(outs), (ins)>, Sched<[Work]>;
)";

const Instruction& instruction_named(const Target& target, std::string_view name) {
  return *target.part<InstructionSet>().find(*target.records().find_record(name));
}

TEST(Timings, NameTheRecordBehindEachNumber) {
  const TinyTarget tiny(std::string(kCore) + R"(
    def Same : MCSchedPredicate<CheckSameRegOperand<1, 2>>;
    let SchedModel = Core in {
      def Port : ProcResource<1>;
      def Ports : ProcResGroup<[Port]>;
      def Free : SchedWriteRes<[]> { let Latency = 0; }
      def Slow : SchedWriteRes<[Port]> { let Latency = 3; let ReleaseAtCycles = [2]; }
      def Choice : SchedWriteVariant<[SchedVar<NoSchedPred, [Slow, Slow]>, SchedVar<Same, [Free]>]>;
      def : SchedAlias<Work, Choice>;
    })");
  const ProcessorModel& model = *tiny.target.part<Processors>().find("core")->model;
  const auto& classes = tiny.target.part<SchedClasses>();
  const SchedClass& start = classes.of(instruction_named(tiny.target, "ADD"));
  TimingReader reader(tiny.target, model);
  EXPECT_EQ(reader.read(start).kind, Timing::Kind::kVariant);

  const std::span<const SchedTransition> transitions = start.transitions_on(model);
  ASSERT_EQ(transitions.size(), 2);
  EXPECT_EQ(transitions[0].conditions.at(0)->record->name(), "Same");
  EXPECT_EQ(reader.read(classes.all()[transitions[0].to]).latency(), 0);
  EXPECT_TRUE(transitions[1].is_default());

  const Timing& slow = reader.read(classes.all()[transitions[1].to]);
  EXPECT_EQ(slow.latency(), 6);
  EXPECT_EQ(slow.writes.at(0).steps.at(1)->record->name(), "Slow");
  ASSERT_EQ(slow.uses.size(), 2);
  EXPECT_EQ(slow.uses[1].resource->name, "Ports");
  EXPECT_EQ(slow.uses[1].release, 4);
  EXPECT_TRUE(slow.uses[0].is_named);
  EXPECT_FALSE(slow.uses[1].is_named);
}

TEST(InstructionClasses, AreNumberedEvenIfAModelIsBroken) {
  const TinyTarget tiny(std::string(kCore) + "def : WriteRes<Work, []>;");
  const auto& classes = tiny.target.part<InstructionClasses>();
  EXPECT_EQ(classes.all()[classes.index_of(instruction_named(tiny.target, "ADD"))].name, "Work");
  EXPECT_THROW(tiny.target.part<SchedResources>(), Failure);
}

}  // namespace
}  // namespace tablewright::test
