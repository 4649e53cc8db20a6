// What a scheduling model expects of a snippet, and the lines from which it takes each number.
//
// A model's "latency of an instruction" is that of its slowest write, which is often not what a
// snippet times. A chain waits at each link for the write of one output, less the `ReadAdvance` of
// the input that takes it: a load-and-add of 6 cycles that needs its register 5 cycles late takes
// 1 from register to register. Operands meet their reads and writes as they do in llvm-mca.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/location.h"
#include "latency/snippet.h"
#include "model/predicates/variant_resolver.h"

namespace tablewright {

class SourceFiles;

struct LatencyTerm {
  /// Of the write or the read. Empty if that is anonymous.
  std::string_view name;
  /// The `Latency` of a write, or the negated `Cycles` of a `ReadAdvance`.
  std::int64_t cycles;
  /// The line to edit for another number.
  Location where;
};

/// The chain's path through one instruction.
struct ModelledLink {
  /// The steps of the output's write.
  std::vector<LatencyTerm> writes;
  /// How late the input is needed. It hides no more cycles than the link before takes.
  std::optional<LatencyTerm> advance;
  /// The `InstRW` or `ItinRW` that gave the instruction these. Nowhere if they are its own.
  Location rule = Location::kNowhere;

  const LatencyTerm& slowest_write() const {
    return *std::ranges::max_element(writes, {}, &LatencyTerm::cycles);
  }
  std::int64_t cycles() const {
    std::int64_t sum = advance ? advance->cycles : 0;
    for (const LatencyTerm& write : writes) sum += write.cycles;
    return sum;
  }
};

struct ModelledLatency {
  /// One round of the whole snippet. Nothing if the model cannot say.
  std::optional<std::int64_t> cycles;
  /// Why it cannot.
  std::string reason;
  /// These two are set only with `cycles`. There is a link for each of the snippet's.
  std::vector<ModelledLink> links;
  /// The line to correct, as "File.td:12": that of the slowest step in the first link's write.
  std::string source;

  /// The path through the instruction under test, with all of its advance, whatever comes before.
  std::optional<std::int64_t> own_cycles = {};
  /// That instruction's, if there are `cycles`.
  const Timing* timing = nullptr;
};

struct ModelledThroughput {
  /// The reciprocal. Nothing if the model cannot say.
  std::optional<double> cycles = {};
  /// The line that gives the resources.
  Location where = Location::kNowhere;
  const Timing* timing = nullptr;
};

/// Which of an instruction's writes is for the link's output. It may have fewer.
std::size_t write_index(const Link& link);
/// Which of its reads is for the link's input. Nothing if the description does not list that.
std::optional<unsigned> read_index(const Link& link);

/// Remembers timings, so use one for many snippets, and on one thread.
class LatencyModel {
 public:
  /// Throws a `Failure` if the scheduling classes are malformed.
  LatencyModel(const Target& target, const Processor& processor);

  const Processor& processor() const { return processor_; }
  /// A malformed cost becomes the reason of the snippets that need it, and throws nothing.
  ModelledLatency of(const Snippet& snippet);
  ModelledThroughput of_copies(const Snippet& copies);
  /// Those of all its variants that have costs.
  std::vector<const Timing*> timings_of(const Instruction& instruction);

 private:
  const Processor& processor_;
  const SourceFiles& sources_;
  const SchedClasses& classes_;
  VariantResolver resolver_;
};

}  // namespace tablewright
