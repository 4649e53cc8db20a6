// The C++ around the tables: the decoders, the predicates, and the function that runs a table.
#include "emit/disassembler/print.h"

#include <algorithm>

#include "base/code_writer.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/disassembler/plan.h"
#include "emit/predicates/features.h"
#include "model/hardware_modes.h"
#include "records/record.h"

namespace tablewright {
namespace {

// The pieces of `decodeInstruction`. tests/emit/disassembler_test.cpp compiles and runs it.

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

// What `decodeInstruction` calls.

constexpr std::string_view kPreamble = R"(#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/DataTypes.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/TargetParser/SubtargetFeature.h"
#include <assert.h>

namespace {

// With decoders for each width, the target specialises this for the types that hold its words.
template <typename T> constexpr uint32_t InsnBitWidth = 0;

)";

constexpr std::string_view kDecoderParameters =
    "DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, "
    "bool &DecodeComplete";

constexpr std::string_view kValueType =
    "using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;";

void print_lengths(const std::vector<unsigned>& lengths, CodeWriter& out) {
  out.comment("In bits, by opcode.");
  const int width = std::ranges::max(lengths) > UINT8_MAX ? 16 : 8;
  write_array(out, fmt::format("static const uint{}_t InstrLenTable[]", width), lengths);
  out.line();
}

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

void print_call(std::string_view method, std::string_view value, bool may_refuse, CodeWriter& out) {
  out.line("if (!Check(S, {}(MI, {}, Address, Decoder))) {{ {}return MCDisassembler::Fail; }}",
           method, value, may_refuse ? "DecodeComplete = false; " : "");
}

void print_run(std::string_view assignment, const FieldRun& run, CodeWriter& out) {
  if (run.from == 0) {
    out.line("tmp {} fieldFromInstruction(insn, {}, {});", assignment, run.at, run.width);
  } else {
    out.line("tmp {} fieldFromInstruction(insn, {}, {}) << {};", assignment, run.at, run.width,
             run.from);
  }
}

void print_use(const OperandDecoding& operand, std::string_view value, CodeWriter& out) {
  if (operand.method.empty()) {
    out.line("MI.addOperand(MCOperand::createImm({}));", value);
  } else {
    print_call(operand.method, value, operand.may_refuse, out);
  }
}

/// `tmp` has the type of the word, which would lose the value's high bits.
void print_wide_operand(const OperandDecoding& operand, CodeWriter& out) {
  out.open();
  out.line("uint64_t Wide = {:#x};", operand.constant);
  for (const FieldRun& run : operand.runs) {
    out.line("Wide |= uint64_t(fieldFromInstruction(insn, {}, {})) << {};", run.at, run.width,
             run.from);
  }
  print_use(operand, "Wide", out);
  out.close();
}

void print_operand(const OperandDecoding& operand, CodeWriter& out) {
  if (!operand.has_value) {
    out.line("if (!Check(S, {}(MI, Decoder))) return MCDisassembler::Fail;", operand.method);
    return;
  }
  if (operand.outgrows_word) return print_wide_operand(operand, out);
  if (operand.runs.size() == 1 && operand.constant == 0) {
    print_run("=", operand.runs.front(), out);
  } else {
    out.line("tmp = {:#x};", operand.constant);
    for (const FieldRun& run : operand.runs) print_run("|=", run, out);
  }
  print_use(operand, "tmp", out);
}

void print_decoder(const Decoder& decoder, CodeWriter& out) {
  if (!decoder.method.empty()) print_call(decoder.method, "insn", decoder.may_refuse, out);
  for (const OperandDecoding& operand : decoder.operands) print_operand(operand, out);
  out.line("return S;");
}

/// Opens a function template that is there only for the family's words.
void open_for_words(const DecoderFamily& family, std::string_view name,
                    std::string_view first_parameter, CodeWriter& out) {
  out.line("template <typename InsnType>");
  if (family.width) {
    out.line("static std::enable_if_t<InsnBitWidth<InsnType> == {}, DecodeStatus>", *family.width);
  } else {
    out.line("static DecodeStatus");
  }
  out.open("{}({}{})", name, first_parameter, kDecoderParameters);
}

void open_dispatcher(const DecoderFamily& family, CodeWriter& out) {
  open_for_words(family, "decodeToMCInst", "unsigned Idx, ", out);
  out.line("DecodeComplete = true;");
}

void print_decoders_as_switch(const DecoderFamily& family, CodeWriter& out) {
  open_dispatcher(family, out);
  out.line(kValueType);
  out.line("TmpType tmp;");
  out.open("switch (Idx)");
  out.line("default: llvm_unreachable(\"no decoder has this number\");");
  for (std::size_t i = 0; i < family.decoders.size(); ++i) {
    out.line("case {}:", i);
    out.indent();
    print_decoder(family.decoders[i], out);
    out.outdent();
  }
  out.close();
  out.close("}\n");
}

void print_decoders_as_functions(const DecoderFamily& family, CodeWriter& out) {
  const std::string stem = family.width ? fmt::format("decodeFn_{}bit", *family.width) : "decodeFn";
  for (std::size_t i = 0; i < family.decoders.size(); ++i) {
    open_for_words(family, fmt::format("{}_{}", stem, i), "", out);
    out.line(kValueType);
    out.line("[[maybe_unused]] TmpType tmp;");
    print_decoder(family.decoders[i], out);
    out.close("}\n");
  }
  open_dispatcher(family, out);
  out.line("using DecodeFnTy = DecodeStatus (*)({});", kDecoderParameters);
  out.open("static constexpr DecodeFnTy decodeFnTable[] =");
  for (std::size_t i = 0; i < family.decoders.size(); ++i) out.line("{}_{},", stem, i);
  out.close("};");
  out.line("if (Idx >= {}) llvm_unreachable(\"no decoder has this number\");",
           family.decoders.size());
  out.line("return decodeFnTable[Idx](S, insn, MI, Address, Decoder, DecodeComplete);");
  out.close("}\n");
}

void print_predicates(const DisassemblerPlan& plan, CodeWriter& out) {
  out.open("static bool checkDecoderPredicate(unsigned Idx, const FeatureBitset &FB)");
  out.open("switch (Idx)");
  out.line("default: llvm_unreachable(\"no predicate has this number\");");
  for (std::size_t i = 0; i < plan.predicates.size(); ++i) {
    out.line("case {}: return {};", i, feature_test(plan.predicates[i], plan.target_name));
  }
  out.close();
  out.close("}\n");
}

}  // namespace

void print_disassembler(const DisassemblerPlan& plan, CodeWriter& out) {
  write_banner(out, fmt::format("The disassembler tables of {}.", plan.target_name));
  out.raw(kPreamble);
  if (plan.is_variable_length()) print_lengths(plan.lengths, out);
  for (const DecoderByMode& decoder : plan.decoders_by_mode) print_decoder_by_mode(decoder, out);
  for (const DecoderFamily& family : plan.families) {
    for (const DecoderTable& table : family.tables) print_table(plan, family, table, out);
    if (plan.options.decoders_as_functions) {
      print_decoders_as_functions(family, out);
    } else {
      print_decoders_as_switch(family, out);
    }
  }
  if (!plan.predicates.empty()) print_predicates(plan, out);
  print_interpreter(plan, out);
  out.line();
  out.line("} // namespace");
}

}  // namespace tablewright
