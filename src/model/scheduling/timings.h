// What an instruction costs on a processor, with the record behind each number:
//
//     const ProcessorModel& model = *target.part<Processors>().find("znver4")->model;
//     const SchedClass& start = target.part<SchedClasses>().of(instruction);
//     ... while `transitions_on(model)` is not empty, take the first whose conditions hold ...
//     TimingReader reader(target, model);
//     const Timing& timing = reader.read(chosen);
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct ProcessorModel;
struct ReadWrite;
struct Record;
struct Resource;
struct SchedClass;

/// A resource is held from cycle `acquire` after issue until cycle `release`.
struct ResourceUse {
  const Resource* resource;
  std::int64_t acquire;
  std::int64_t release;
  /// False if it is only a group or a super-resource of one that a write names.
  bool is_named;
};

/// A `WriteRes` or a `SchedWriteRes`: `record->where_set("Latency")` is the line to correct.
struct WriteCost {
  const Record* record;
  bool is_supported;
  std::int64_t latency = 0;
  std::int64_t micro_ops = 0;
  bool begins_group = false;
  bool ends_group = false;
  bool retires_out_of_order = false;
  /// Those that it names, and then those that they imply. One may appear more than once.
  std::vector<ResourceUse> uses = {};
};

/// The result of one defined operand.
struct WriteTiming {
  /// The sum over `steps`.
  std::int64_t latency;
  /// The last write of its sequence, if a read has an advance from that. Otherwise null.
  const ReadWrite* forwarded_as;
  std::vector<const WriteCost*> steps;
};

/// An operand is needed `cycles` after issue, which hides as much of its producer's latency.
struct ReadTiming {
  /// Counts the operands that are read.
  unsigned use;
  /// Null for any producer.
  const ReadWrite* from;
  std::int64_t cycles;
  /// Its `ReadAdvance` or `SchedReadAdvance`.
  const Record* record;
};

struct Timing {
  enum class Kind : std::uint8_t {
    kKnown,
    /// The class has transitions on this model: read the one that they lead to.
    kVariant,
    /// The model says nothing of the class, or calls one of its reads or writes `Unsupported`.
    kUnknown,
    /// An inferred class to which only other models lead.
    kUnreachable,
  };

  Kind kind;
  /// The cost that is `Unsupported`, if any.
  const Record* unsupported = nullptr;
  std::int64_t micro_ops = 0;
  bool begins_group = false;
  bool ends_group = false;
  bool retires_out_of_order = false;
  /// These three are empty unless it is `kKnown`. Writes are in the order of the operands.
  std::vector<WriteTiming> writes = {};
  /// By use, and then by the id of the producer.
  std::vector<ReadTiming> reads = {};
  /// By id, each once, with the cycles of all steps added up.
  std::vector<ResourceUse> uses = {};

  /// That of its slowest write.
  std::int64_t latency() const;
};

/// Works out timings on one model as they are asked for. It remembers them, so use one reader for
/// many classes, and on one thread.
class TimingReader {
 public:
  TimingReader(const Target& target, const ProcessorModel& model);
  TimingReader(const TimingReader&) = delete;
  TimingReader& operator=(const TimingReader&) = delete;
  ~TimingReader();

  /// The result lives as long as the reader, and classes with the same lists share one. Throws a
  /// `Failure` if the model lacks a cost or has a malformed one.
  const Timing& read(const SchedClass& sched_class);

  /// Throws a `Failure` with what `read` would find on any model. A cost that several lack is one
  /// error.
  static void check_all_models(const Target& target);

 private:
  class State;

  std::unique_ptr<State> state_;
};

/// How many cycles before it issues an instruction needs an input, whatever produced that. It is
/// the cost of crossing between units, and llvm-mca adds it to the latency.
std::int64_t input_delay(const Timing& timing);

/// The `SchedWrite` of which this is the cost.
const Record& write_of(const WriteCost& cost);
/// The `SchedRead` of which this is the advance.
const Record& read_of(const ReadTiming& read);

/// The `InstRW` or `ItinRW` that gives a class its reads and writes on the model. May be null.
const Record* rule_for(const SchedClass& sched_class, const ProcessorModel& model);

/// In words for a user. Empty if the timing is known.
std::string_view why_no_costs(const Timing& timing, const ProcessorModel& model);

}  // namespace tablewright
