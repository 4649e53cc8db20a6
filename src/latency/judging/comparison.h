// Sets results against a model: which rows can be compared with it, which of those disagree, and
// what each instruction needs.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "latency/judging/latency_model.h"
#include "latency/judging/needs.h"
#include "latency/results/results.h"
#include "latency/snippets/generator.h"
#include "latency/target_table.h"

namespace tablewright {

enum class Agreement : std::uint8_t {
  kNoFigure,
  kUnmodelled,
  kBound,
  kIncomparable,
  kAgrees,
  /// The processor is, than the model says.
  kSlower,
  kFaster,
};

/// Empty for `kNoFigure`.
std::string_view name_of(Agreement agreement);

struct Ruling {
  Agreement agreement = Agreement::kNoFigure;
  /// Why it is incomparable, or what would end a disagreement.
  std::string note = {};

  bool disagrees() const { return agreement >= Agreement::kSlower; }
};

struct JudgedPath {
  ModelledLatency modelled;
  Ruling ruling = {};
};

struct JudgedOpcode {
  /// One for each of its results' paths.
  std::vector<JudgedPath> paths = {};
  ModelledThroughput modelled_throughput = {};
  Ruling throughput = {};
};

class Comparison {
 public:
  /// The results must outlive it. Throws a `Failure` if the scheduling classes are malformed.
  Comparison(const Target& target, const Processor& processor, const Results& results);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  const Processor& processor() const { return model_.processor(); }
  /// One for each of the results' opcodes.
  const std::vector<JudgedOpcode>& opcodes() const { return opcodes_; }
  /// By opcode: those that ran, and the other forms of those whose latency is wrong.
  const std::map<unsigned, Needs>& needs() const { return needs_; }

  /// Whether it loads and does not store.
  bool loads(const Instruction& instruction) const;
  /// For a load form, the instruction that takes a register in place of memory. Otherwise null.
  const Instruction* register_form_of(const Instruction& instruction) const;
  /// Whether a sweep on the processor would say something of it, and the results lack it.
  bool is_unmeasured(const Instruction& instruction);
  std::vector<const Timing*> timings_of(const Instruction& instruction) {
    return model_.timings_of(instruction);
  }

 private:
  struct Evidence;

  bool varies(const Instruction& instruction) const;
  bool stores(const Instruction& instruction) const;
  void judge(const Instruction& instruction, const OpcodeResults& results, JudgedOpcode& judged);
  Ruling rule_on(const PathResult& path, const ModelledLatency& modelled) const;
  Ruling rule_on(const ThroughputResult& result, const ModelledThroughput& modelled) const;
  void weigh(const Instruction& instruction, const OpcodeResults& results, JudgedOpcode& judged,
             Needs& needs);
  void advise(const OpcodeResults& results, JudgedOpcode& judged, const Needs& needs) const;
  double slowest_unknown(const Instruction& instruction, const OpcodeResults& results);
  void settle_latency(Evidence& evidence, std::size_t write);
  void settle_load_latency(Evidence& evidence, std::size_t write);
  std::optional<std::int64_t> latency_in_step(const Instruction& load, const Needs& own,
                                              std::size_t write, bool only_if_changed) const;
  void add_unmeasured_load_forms();
  Needs* needs_of_bounded(const Instruction& instruction, const Timing& timing);
  void follow_load_forms();

  const Target& target_;
  TargetTable table_;
  SnippetGenerator generator_;
  LatencyModel model_;
  FeatureSet features_;
  std::vector<const Resource*> load_resources_;
  /// Whether `pdep` takes a step for each bit of its mask.
  bool has_slow_deposit_;
  std::vector<JudgedOpcode> opcodes_;
  std::map<unsigned, Needs> needs_;
  /// By opcode: whether the results say all that a sweep could.
  std::vector<bool> has_rows_;
};

}  // namespace tablewright
