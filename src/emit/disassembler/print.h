// The printers of -gen-disassembler.
#pragma once

namespace tablewright {

class CodeWriter;
struct DecoderFamily;
struct DecoderTable;
struct DisassemblerPlan;
struct Job;
struct Output;

void print_disassembler(const DisassemblerPlan& plan, CodeWriter& out);
/// Throws a `Failure` if a table is too large for its jumps.
void print_disassembler_21(const DisassemblerPlan& plan, CodeWriter& out);

/// An array of the operations in LLVM's `MCDecoderOps.h`.
void print_table(const DisassemblerPlan& plan, const DecoderFamily& family,
                 const DecoderTable& table, CodeWriter& out);

/// These two targets have hand-written decoders, which need only tables.
Output generate_wasm_disassembler(const Job& job);
Output generate_x86_disassembler(const Job& job);

}  // namespace tablewright
