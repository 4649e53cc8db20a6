// What differs between the LLVM releases that generated code can be written for.
#pragma once

#include <string_view>

#include "command/action.h"

namespace tablewright {

struct Knobs {
  unsigned number;

  struct Encoder {
    /// Whether the tables of fixed bits have rows for the opcodes that are never encoded.
    bool has_row_for_every_opcode;
    /// Whether the labels of a case are in the order of names, and not of opcodes.
    bool orders_labels_by_name;
    /// Whether an operand that is one run of bits is masked and shifted in separate statements.
    bool shifts_in_place;
    /// Whether a wide operand is cleared before the comment that names it. Cases are sorted by
    /// text.
    bool clears_before_comment;
    /// A format for the mask of an operand's run.
    std::string_view mask;
    /// The widest run that is moved as an integer, and not as an `APInt`.
    unsigned widest_plain_run;
    /// The statements for an opcode with no encoding. Those of `getOperandBitOffset` may be none.
    std::string_view no_encoding;
    std::string_view no_offsets;
    /// The statements for an operand with no offset.
    std::string_view no_offset;
  } encoder;

  struct Lowering {
    /// The function's name and parameters.
    std::string_view signature;
    /// The `MCInst` that it fills.
    std::string_view result;
    /// Statements, or nothing: before the switch, and at the start and the end of each case.
    std::string_view prologue;
    std::string_view case_start;
    std::string_view case_end;
  } lowering;
};

const Knobs& knobs_of(Release release);

}  // namespace tablewright
