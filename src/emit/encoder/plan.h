// An encoder starts from a table of each opcode's fixed bits, and then switches on the opcode to
// place the operands. Instructions whose operands are placed alike share a case.
#pragma once

#include <string_view>
#include <vector>

#include "emit/cpp/release.h"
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

struct EncoderPlan {
  std::string_view target_name;
  const Knobs::Encoder& style;
  const InstructionSet& instructions;
  /// Not empty, and each of their fields has a slot.
  const Encodings& encodings;
  std::vector<EncoderCase> cases;
  /// Whether the target has a hardware mode on which no encoding depends.
  bool has_other_modes = false;
};

void print_fixed_length_encoder(const EncoderPlan& plan, CodeWriter& out);
void print_variable_length_encoder(const EncoderPlan& plan, CodeWriter& out);

}  // namespace tablewright
