// A disassembler whose tables nest their alternatives, and the function that runs such a table.
#include "emit/disassembler/print.h"

#include "base/code_writer.h"
#include "emit/disassembler/plan.h"
#include "emit/disassembler/routines.h"
#include "model/hardware_modes.h"

namespace tablewright {
namespace {

// The pieces of `decodeInstruction`. tests/emit/disassembler_test.cpp compiles and runs it.

constexpr std::string_view kCheckWidth = R"(
  [[maybe_unused]] const uint64_t TableWidth = ReadNumber();
  assert(TableWidth == InsnBitWidth<InsnType> && "this table is for words of another width");
)";

constexpr std::string_view kSearch = R"(
  SmallVector<const uint8_t *, 8> Alternatives;
  DecodeStatus Status = MCDisassembler::Success;
  for (;;) {
    LLVM_DEBUG(dbgs() << "decoder table, offset " << Next - DecodeTable << '\n');
    bool Holds = true;
    switch (*Next++) {
    case OPC_Scope: {
      const uint64_t Size = ReadNumber();
      Alternatives.push_back(Next + Size);
      break;
    }
    case OPC_SwitchField: {
      const uint64_t Field = ReadField();
      // A case is a value, a size and a body of that size. The last gives its size as 0.
      for (;;) {
        Holds = ReadNumber() == Field;
        const uint64_t Size = ReadNumber();
        if (Holds || Size == 0)
          break;
        Next += Size;
      }
      break;
    }
    case OPC_CheckField: {
      const uint64_t Field = ReadField();
      Holds = ReadNumber() == Field;
      break;
    }
)";

constexpr std::string_view kPredicateCase = R"(    case OPC_CheckPredicate:
      Holds = checkDecoderPredicate(ReadNumber(), STI.getFeatureBits());
      break;
)";

constexpr std::string_view kSoftFailAndOpcode = R"(    case OPC_SoftFail: {
      const bool HasZeros = MaskedBitsAre(false);
      const bool HasOnes = MaskedBitsAre(true);
      if (!HasZeros || !HasOnes)
        Status = MCDisassembler::SoftFail;
      break;
    }
    case OPC_Decode: {
      MI.clear();
      MI.setOpcode(ReadNumber());
)";

constexpr std::string_view kFetchRest = R"(      makeUp(insn, InstrLenTable[MI.getOpcode()]);
)";

constexpr std::string_view kEnd = R"(      bool IsFinal;
      Status = decodeToMCInst(ReadNumber(), Status, insn, MI, Address, DisAsm, IsFinal);
      if (IsFinal)
        return Status;
      // The decoder turned the word down. What it found is no concern of the next candidate.
      Status = MCDisassembler::Success;
      Holds = false;
      break;
    }
    default:
      llvm_unreachable("not an operation of a decoder table");
    }
    if (Holds)
      continue;
    if (Alternatives.empty())
      return MCDisassembler::Fail;
    Next = Alternatives.pop_back_val();
  }
}
)";

void print_interpreter(const DisassemblerPlan& plan, CodeWriter& out) {
  out.comment(
      "Runs a table on a word. Each operation either holds, and the next one follows, or sends "
      "the\n"
      "search back to the alternative that the innermost OPC_Scope left.");
  open_interpreter(plan, out);
  if (plan.options.decoders_per_width) out.raw(kCheckWidth);
  out.raw(kSearch);
  if (!plan.predicates.empty()) out.raw(kPredicateCase);
  out.raw(kSoftFailAndOpcode);
  if (plan.is_variable_length()) out.raw(kFetchRest);
  out.raw(kEnd);
}

constexpr std::string_view kPreamble = R"(namespace {

// With decoders for each width, the target specialises this for the types that hold its words.
template <typename T> constexpr uint32_t InsnBitWidth = 0;

)";

void print_decoder_by_mode(const DecoderByMode& decoder, CodeWriter& out) {
  out.line("[[maybe_unused]]");
  out.open(
      "static DecodeStatus {}(MCInst &Inst, unsigned Imm, uint64_t Addr, "
      "const MCDisassembler *Decoder)",
      decoder.method);
  out.open("switch (Decoder->getSubtargetInfo().getHwMode(MCSubtargetInfo::HwMode_RegInfo))");
  for (const auto& [mode, method] : decoder.choices) {
    out.line("case {}: // {}", mode->id, comment_text(mode->name));
    out.line("  return {}(Inst, Imm, Addr, Decoder);", method);
  }
  out.line("default:");
  out.line("  llvm_unreachable(\"this mode has no register class to decode\");");
  out.close();
  out.close("}\n");
}

}  // namespace

void print_disassembler(const DisassemblerPlan& plan, CodeWriter& out) {
  print_banner_and_includes(plan, out);
  out.raw(kPreamble);
  if (plan.is_variable_length()) print_lengths(plan.lengths, out);
  for (const DecoderByMode& decoder : plan.decoders_by_mode) print_decoder_by_mode(decoder, out);
  for (const DecoderFamily& family : plan.families) {
    for (const DecoderTable& table : family.tables) print_table(plan, family, table, out);
    print_decoders(plan, family, out);
  }
  if (!plan.predicates.empty()) print_predicates(plan, out);
  print_interpreter(plan, out);
  out.line();
  out.line("} // namespace");
}

}  // namespace tablewright
