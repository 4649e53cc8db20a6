// `decodeInstruction`. tests/emit/disassembler_test.cpp compiles and runs it.
#include "base/code_writer.h"
#include "emit/disassembler/plan.h"
#include "emit/disassembler/print.h"

namespace tablewright {
namespace {

constexpr std::string_view kSignature =
    R"(// Runs a table on a word. Each operation either holds, and the next one follows, or sends the
// search back to the alternative that the innermost OPC_Scope left.
template <typename InsnType>
static DecodeStatus decodeInstruction(const uint8_t DecodeTable[], MCInst &MI, InsnType insn,
                                      uint64_t Address, const MCDisassembler *DisAsm,
                                      const MCSubtargetInfo &STI)";

constexpr std::string_view kMakeUpParameter = R"(,
                                      llvm::function_ref<void(APInt &, uint64_t)> makeUp)";

constexpr std::string_view kStart = R"() {
  const uint8_t *Next = DecodeTable;
  auto ReadNumber = [&] { return decodeULEB128AndIncUnsafe(Next); };
  auto ReadField = [&]() -> uint64_t {
    const unsigned Lsb = ReadNumber();
    const unsigned Width = *Next++;
)";

constexpr std::string_view kFetchField = R"(    makeUp(insn, Lsb + Width);
)";

constexpr std::string_view kReaders = R"(    return fieldFromInstruction(insn, Lsb, Width);
  };
  // Whether the bits under the next mask all equal Wanted. A mask may be as wide as the word, so
  // it is taken as it is stored, seven bits at a time.
  auto MaskedBitsAre = [&](bool Wanted) {
    bool AllAre = true;
    unsigned Lsb = 0;
    do {
      if (const uint64_t Mask = *Next & 0x7f) {
        const uint64_t Found = fieldFromInstruction(insn, Lsb, Log2_64(Mask) + 1);
        AllAre &= (Found & Mask) == (Wanted ? Mask : 0);
      }
      Lsb += 7;
    } while (*Next++ & 0x80);
    return AllAre;
  };
)";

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

constexpr std::string_view kCheckPredicate = R"(    case OPC_CheckPredicate:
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

}  // namespace

void print_interpreter(const DisassemblerPlan& plan, CodeWriter& out) {
  // A word of variable length is fetched by `makeUp`, as far as each step needs it.
  const bool fetches = plan.is_variable_length();
  out.raw(kSignature);
  if (fetches) out.raw(kMakeUpParameter);
  out.raw(kStart);
  if (fetches) out.raw(kFetchField);
  out.raw(kReaders);
  if (plan.options.decoders_per_width) out.raw(kCheckWidth);
  out.raw(kSearch);
  if (!plan.predicates.empty()) out.raw(kCheckPredicate);
  out.raw(kSoftFailAndOpcode);
  if (fetches) out.raw(kFetchRest);
  out.raw(kEnd);
}

}  // namespace tablewright
