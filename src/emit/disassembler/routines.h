// The C++ that a disassembler has beside its tables, whatever their format.
#pragma once

#include <vector>

namespace tablewright {

class CodeWriter;
struct DecoderFamily;
struct DisassemblerPlan;

void print_banner_and_includes(const DisassemblerPlan& plan, CodeWriter& out);
/// `InstrLenTable`
void print_lengths(const std::vector<unsigned>& lengths, CodeWriter& out);
/// `decodeToMCInst`
void print_decoders(const DisassemblerPlan& plan, const DecoderFamily& family, CodeWriter& out);
/// `checkDecoderPredicate`
void print_predicates(const DisassemblerPlan& plan, CodeWriter& out);
/// The start of `decodeInstruction`. It declares `Next`, the place in the table, and the lambdas
/// that read from there: `ReadNumber`, `ReadField` and `MaskedBitsAre`.
void open_interpreter(const DisassemblerPlan& plan, CodeWriter& out);

}  // namespace tablewright
