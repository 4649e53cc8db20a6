// What `tablewright encodings` has to say about the chosen instructions, as plain data that every
// format prints. Names and text are as the description has them, and may hold any bytes: each
// format makes them safe in its own way. Bit 0 of a word is the least significant.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/wide_word.h"
#include "command/action.h"
#include "model/encodings/encoding.h"
#include "model/encodings/field_roles.h"
#include "model/instructions/instruction_records.h"
#include "model/meanings/instruction_meaning.h"

namespace tablewright {

/// How a field's bits and the value that assembly shows turn into each other.
struct PlannedMeaning {
  /// These three are as in a `FieldValue`.
  meanings::Formula value;
  meanings::Formula is_valid;
  meanings::Formula bits_for_argument;
  meanings::Extent extent;
  std::optional<meanings::Origin> origin;
  /// An index into `EncodingsPlan::names`.
  std::optional<std::size_t> names;
};

/// The bits of a word that carry one operand, one named sub-operand, or one part of either.
struct PlannedField {
  /// Unique in its instruction, but not always an identifier: `rd`, `addr.base`.
  std::string name;
  FieldRole role = FieldRole::kOther;
  /// The name of the operand's type, such as "GPR". Empty if the field matches no operand.
  std::string type;
  /// Whether the instruction writes the operand.
  bool is_output = false;
  /// The C++ method that turns the operand into this field's raw value, or empty.
  std::string encoder;
  /// As wide as the instruction.
  WideWord mask;
  /// Ascending by `at`, and never empty. A bit of the value may be in several. A run may be longer
  /// than 64 bits.
  std::vector<FieldRun> runs;
  /// One more than the highest bit of the value that is encoded.
  unsigned value_width = 0;

  /// An index into `EncodingsPlan::field_meanings`. Nothing if it is raw.
  std::optional<std::size_t> meaning = {};
  /// Of a raw field: the C++ method that has no known meaning. May be empty.
  std::string unknown_hook = {};
  /// As `FieldMeaning::raw_text` gives it.
  std::string raw_text = {};
  /// Of a packed field, named as in `imm.shift`. Its own value is that of the first.
  std::vector<PlannedField> parts = {};
};

/// One instruction in one hardware mode.
struct PlannedInstruction {
  /// The record's.
  std::string name;
  /// Empty if it is encoded alike in all modes. Otherwise there is an entry for each mode.
  std::string mode;
  /// With `$operands`, and a space for each tab.
  std::string assembly;
  /// "ARMInstrInfo.td:3990", with no folder.
  std::string source;

  /// In bits, and that of every word below. It may be over 64.
  unsigned width = 0;
  /// Whether it is a 32-bit word that memory holds as two halfwords, bits 31-16 first (Thumb,
  /// microMIPS), so that formats also give each constant as that pair.
  bool has_halfwords = false;
  /// How memory holds it, if neither as one word nor as those two halfwords: "63-32 31-0".
  std::string layout;
  WideWord opcode;
  WideWord opcode_mask;
  /// The unions of the fields' masks by role.
  WideWord register_mask;
  WideWord immediate_mask;
  WideWord predicate_mask;
  /// The bits left as `?`.
  WideWord unset_mask;
  /// In the order of operands. Their masks do not overlap.
  std::vector<PlannedField> fields;
  /// The C++ method that rewrites the finished word, or empty.
  std::string post_encoder;
  /// Whether the constants are those before it runs.
  bool is_before_post_encoder = false;

  /// "zca and 64bit", and the names of the features that it asks to be present.
  std::string needs;
  std::vector<std::string> features;
  std::string decoder_namespace;
  /// The names of its one-bit fields that are set.
  std::vector<std::string> flags;
  /// The registers that it reads and writes without naming them.
  std::vector<std::string> implicit_uses;
  std::vector<std::string> implicit_defs;

  /// Lines of text, for a comment.
  std::vector<std::string> diagram;
  /// `opcode` and `opcode_mask` in memory order. Empty if that order is unknown.
  std::vector<std::uint8_t> opcode_bytes;
  std::vector<std::uint8_t> mask_bytes;

  /// Only for an instruction without bits, whose `width` is 0. Only `print_json` is given these.
  std::optional<x86::OpcodeNames> x86;

  /// "ADD", or "ADD_RV32" for one mode of several.
  std::string label() const { return mode.empty() ? name : name + "_" + mode; }
};

/// Two members of a group, as indices into `EncodingsPlan::instructions`.
struct PlannedPair {
  std::size_t first = 0;
  std::size_t second = 0;
  /// The bits that both fix, to different values. Zero if no fixed bit tells them apart.
  WideWord telling_mask;
};

/// A family of instructions of one width.
struct PlannedGroup {
  std::string name;
  /// Indices into `EncodingsPlan::instructions`, in the order given.
  std::vector<std::size_t> members;
  unsigned width = 0;
  bool has_halfwords = false;
  std::string layout;
  /// The bits that all members fix to the same value.
  WideWord opcode;
  WideWord opcode_mask;
  std::vector<std::uint8_t> opcode_bytes;
  std::vector<std::uint8_t> mask_bytes;
  /// Those of the first member that all have, in the same bits and with the same meaning.
  std::vector<PlannedField> fields;
  /// Each pair of members once.
  std::vector<PlannedPair> pairs;
  /// The labels of other instructions that have words which the group matches, sorted.
  std::vector<std::string> also_matches;
};

struct EncodingsPlan {
  /// The name of the `Target` record, such as "ARM".
  std::string target;
  /// The root file's name, with no folder.
  std::string source;
  bool is_big_endian = false;
  /// False if nothing gave the order, so that only instructions of one byte have their bytes.
  bool is_endian_known = true;
  /// In bytewise order of name, then by mode. Never empty.
  std::vector<PlannedInstruction> instructions;
  /// In the order given.
  std::vector<PlannedGroup> groups;
  /// Each once, in order of first use.
  std::vector<PlannedMeaning> field_meanings;
  std::vector<meanings::NameTable> names;
  meanings::Formulas formulas;
};

/// The plan for `names`, which may be globs, and for all that the flags choose. Warnings go to
/// `diagnostics`; errors are thrown as a `Failure`.
EncodingsPlan plan_encodings(const Target& target, std::span<const std::string> names,
                             const FlagValues& flags, Diagnostics& diagnostics);

/// Each format gives a whole file, and none can fail.
std::string print_cpp(const EncodingsPlan& plan);
std::string print_c(const EncodingsPlan& plan);
std::string print_rust(const EncodingsPlan& plan);
std::string print_json(const EncodingsPlan& plan);

}  // namespace tablewright
