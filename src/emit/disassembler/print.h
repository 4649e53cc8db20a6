#pragma once

namespace tablewright {

class CodeWriter;
struct DecoderFamily;
struct DecoderTable;
struct DisassemblerPlan;

void print_disassembler(const DisassemblerPlan& plan, CodeWriter& out);

/// An array of the operations in LLVM's `MCDecoderOps.h`.
void print_table(const DisassemblerPlan& plan, const DecoderFamily& family,
                 const DecoderTable& table, CodeWriter& out);

}  // namespace tablewright
