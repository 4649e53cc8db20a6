// An encoder starts from a table of each opcode's fixed bits, and then switches on the opcode to
// place the operands. Instructions whose operands are placed alike share a case.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "emit/cpp/switches.h"
#include "model/encodings/encodings.h"

namespace tablewright {

class InstructionSet;

/// Instructions that differ only in their fixed bits.
struct EncoderCase {
  /// Any one of them.
  const InstructionEncodings* shape;
  std::vector<SwitchCases::Label> labels;
};

/// Each distinct word of fixed bits once, so that the tables need only hold indices.
struct WordPool {
  /// In the order of their first use.
  std::vector<WideWord> words;
  /// One for each of `EncoderPlan::table_modes`, with an index for each of the `Encodings`.
  std::vector<std::vector<unsigned>> tables;
  std::string_view index_type;
};

struct EncoderPlan {
  std::string_view target_name;
  Release release;
  const InstructionSet& instructions;
  /// Not empty, and each of their fields has a slot.
  const Encodings& encodings;
  std::vector<EncoderCase> cases;
  /// Whether the target has a hardware mode on which no encoding depends.
  bool has_other_modes = false;
  /// For words of fixed length: the modes that have a table of fixed bits, the default one first.
  std::vector<const HardwareMode*> table_modes = {};
  std::optional<WordPool> pool = {};
};

/// The statements for an opcode that has no encoding.
inline constexpr TextByRelease kRefuseOpcode{{kLlvm21, R"(std::string msg;
raw_string_ostream Msg(msg);
Msg << "Not supported instr: " << MI;
report_fatal_error(Msg.str().c_str());)"},
                                             {kNewestLlvm, "reportUnsupportedInst(MI);"}};

void print_fixed_length_encoder(const EncoderPlan& plan, CodeWriter& out);
void print_variable_length_encoder(const EncoderPlan& plan, CodeWriter& out);

}  // namespace tablewright
