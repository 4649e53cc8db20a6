// What `tablewright show --cpu` says of an instruction, as plain data. A `source` is "File.td:12".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/predicates/evaluator.h"

namespace tablewright {

class Diagnostics;
class Target;

struct ConditionSummary {
  /// Of the nearest record that has one. May be empty.
  std::string_view name;
  /// C++, on one line.
  std::string test;
  std::string source;
};

/// A variant is chosen if all of these hold.
using ChoiceSummary = std::vector<ConditionSummary>;

struct WriteSummary {
  std::string_view name;
  /// Counts the instruction's results. The steps of a sequence share one.
  unsigned result;
  std::int64_t latency;
  std::int64_t micro_ops;
  std::string source;
};

struct ReadSummary {
  unsigned use;
  /// The write after which it applies. Empty for any.
  std::string_view after;
  std::int64_t advance;
  std::string source;
};

struct ResourceSummary {
  std::string_view name;
  std::int64_t acquire;
  std::int64_t release;
  bool is_named;
};

struct VariantSummary {
  std::string_view name;
  ChoiceSummary when;
  std::vector<ChoiceSummary> unless;
  /// Why the model gives no costs. If this is set, the members after it are not.
  std::string_view problem;
  std::int64_t latency = 0;
  std::int64_t input_delay = 0;
  std::int64_t micro_ops = 0;
  std::vector<WriteSummary> writes;
  std::vector<ReadSummary> reads;
  std::vector<ResourceSummary> resources;
};

struct DoubtSummary {
  Doubt::Kind kind;
  /// The C++, or the operand's name.
  std::string subject;
};

struct IdiomSummary {
  /// Its key in JSON.
  std::string_view name;
  Truth truth;
  std::optional<DoubtSummary> doubt;
  /// Of the `STIPredicate` that has a rule for the opcode. Empty if none does.
  std::string source;
};

struct SchedulingSummary {
  std::string_view processor;
  std::string_view model;
  /// Nothing if none were given.
  std::optional<std::vector<std::string>> operands;
  /// Of the `InstRW` or `ItinRW` that speaks for the instruction. Empty if none does.
  std::string rule_source;
  std::vector<IdiomSummary> idioms;
  /// What the choice of variant depends on. If nothing, there is one variant.
  std::vector<DoubtSummary> doubts;
  std::vector<VariantSummary> variants;
};

struct SchedulingRequest {
  std::string_view processor;
  /// As `--operands` takes them.
  std::optional<std::string_view> operands;
  InstrForm form;
};

/// Throws a `Failure` for an unknown processor, wrong operands or a malformed model.
SchedulingSummary summarise_scheduling(const Target& target, const Record& instruction,
                                       const SchedulingRequest& request, Diagnostics& diagnostics);

}  // namespace tablewright
