// What `tablewright show` says of a record, as plain data. A new section is a member here, a
// function that fills it, and one in each printer. A `source` is "File.td:12".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command/command.h"
#include "model/encodings/byte_order.h"
#include "model/encodings/encoding.h"
#include "model/predicates/evaluator.h"

namespace tablewright {

struct Class;
struct OperandList;

struct PatternSummary {
  /// "File.td:12"
  std::string location;
  /// Of the outermost `defm` that made it. Empty if none did.
  std::string expanded_at;
  std::string source;
  /// Empty for the instruction's own pattern.
  std::string result;
  std::vector<std::string> predicates;
  /// Nothing if an error stands in the way.
  std::optional<Uptake> global_isel;
};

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

struct RecordHeading {
  std::string_view name;
  /// "File.td:12"
  std::string location;
  /// Every ancestor once, each after its own.
  std::vector<std::string_view> classes;
};

struct OperandSummary {
  /// Empty for a part that nothing names.
  std::string_view name;
  std::string_view type;
  bool is_output = false;
  bool is_predicate = false;
  std::string_view encoder = {};
  std::vector<OperandSummary> parts = {};
};

/// An input that must be in the same register as an output.
struct TiedOperands {
  std::string input;
  std::string output;
};

struct EncodingSummary {
  /// Empty if the encoding holds in all modes.
  std::string_view mode;
  /// Both are as wide as the instruction.
  WideWord opcode;
  WideWord opcode_mask;
  std::vector<BitGroup> groups;
  std::vector<std::string> diagram;
  /// The two in memory order, as in "18 00". Empty if that order is unknown.
  std::string opcode_bytes;
  std::string mask_bytes;
};

/// An `InstAlias` that gives an instruction, or a `MnemonicAlias` for its mnemonic.
struct AliasSummary {
  std::string_view assembly;
  /// The result as a dag, or the mnemonic.
  std::string gives;
  /// Whether a printer may write it in the instruction's place.
  bool is_printed;
  std::string source;
};

struct MnemonicMatch {
  const Record* instruction;
  /// The instruction's own, or that of its alias.
  std::string_view assembly;
  bool is_alias;
  std::string source;
};

/// A mnemonic that several instructions have.
struct MnemonicSummary {
  std::string_view mnemonic;
  std::vector<MnemonicMatch> matches;
};

struct InstructionSummary {
  RecordHeading heading;
  std::string_view assembly;
  std::vector<AliasSummary> aliases;
  std::vector<OperandSummary> operands;
  bool is_variadic = false;
  std::vector<TiedOperands> ties;
  std::vector<std::string> early_clobbers;
  std::vector<std::string_view> flags;
  /// Those left as `?`, to be inferred from patterns.
  std::vector<std::string_view> unset_flags;
  std::vector<std::string_view> implicit_defs;
  std::vector<std::string_view> implicit_uses;
  std::vector<std::string_view> predicates;
  /// What the assembler requires: "wide and not tiny". Empty if nothing.
  std::string features;
  std::vector<EncodingSummary> encodings;
  std::string_view post_encoder;
  std::vector<PatternSummary> patterns;
  /// Only if a processor was named.
  std::optional<SchedulingSummary> scheduling;
};

/// As `-print-records` and `-dump-json` write it.
struct ValueSummary {
  std::string text;
  std::string json;
};

struct FieldSummary {
  std::string_view name;
  std::string type;
  /// Nothing for a parameter without a default.
  std::optional<ValueSummary> value;
};

struct RecordSummary {
  RecordHeading heading;
  bool is_class = false;
  std::vector<FieldSummary> parameters;
  std::vector<FieldSummary> fields;
  /// The instructions whose mnemonic is its name, as with the node `add`.
  std::vector<MnemonicMatch> namesakes;
};

/// Throws a `Failure` if the instruction's operands or encoding are malformed.
InstructionSummary summarise_instruction(const Target& target, const Instruction& instruction,
                                         std::optional<Endian> endian);
/// Only these patterns are checked. Their errors are reported as warnings.
std::vector<PatternSummary> summarise_patterns(const Query& query, const Record& instruction);
/// Throws a `Failure` for an unknown processor, wrong operands or a malformed model.
SchedulingSummary summarise_scheduling(const Target& target, const Record& instruction,
                                       const SchedulingRequest& request, Diagnostics& diagnostics);
/// Letter case does not count. Aliases count only if no instruction has the mnemonic itself.
std::vector<MnemonicMatch> find_by_mnemonic(const RecordSet& records, std::string_view word);
std::vector<AliasSummary> summarise_aliases(const RecordSet& records, const Record& instruction);
RecordSummary summarise_record(const RecordSet& records, const Record& record);
RecordSummary summarise_class(const RecordSet& records, const Class& shown);

/// As a constraint would write it, without `$`: "rd", "base" or "addr.base".
std::string slot_name(const OperandList& list, unsigned index);

std::string summary_text(const InstructionSummary& summary, bool colour);
std::string summary_text(const RecordSummary& summary, bool colour);
std::string summary_text(const MnemonicSummary& summary, bool colour);

/// In the schema that docs/show.md gives.
std::string summary_json(const InstructionSummary& summary);
std::string summary_json(const RecordSummary& summary);
std::string summary_json(const MnemonicSummary& summary);

}  // namespace tablewright
