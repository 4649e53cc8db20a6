// What `tablewright show` says of a record, as plain data. A new section is a member here, a
// function in summary.cpp that fills it, and one in each printer.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explore/show/scheduling.h"
#include "explore/show/selection.h"
#include "model/encodings/bit_diagram.h"
#include "model/encodings/byte_order.h"
#include "model/encodings/encoding.h"

namespace tablewright {

class RecordSet;
class Target;
struct Class;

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

struct InstructionSummary {
  RecordHeading heading;
  std::string_view assembly;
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
};

/// Throws a `Failure` if the instruction's operands or encoding are malformed.
InstructionSummary summarise_instruction(const Target& target, const Instruction& instruction,
                                         std::optional<Endian> endian);
RecordSummary summarise_record(const RecordSet& records, const Record& record);
RecordSummary summarise_class(const RecordSet& records, const Class& shown);

}  // namespace tablewright
