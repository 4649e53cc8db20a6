// What back ends would put around their encoders and decoders:
//
//     disassemblers RELEASE TARGET [feature]
//
// A line of input is a word in hexadecimal, or an instruction such as "STW r6 r7 16", which is
// encoded first. A line of output is what the decoder makes of the word.
#include <llvm/ADT/APInt.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCDecoder.h>
#include <llvm/MC/MCDecoderOps.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/Support/DataTypes.h>
#include <llvm/Support/Debug.h>
#include <llvm/Support/LEB128.h>
#include <llvm/Support/raw_ostream.h>

#include <iostream>
#include <map>
#include <sstream>
#include <string>

#define DEBUG_TYPE "disassemblers"

namespace llvm {

using namespace MCD;
using DecodeStatus = MCDisassembler::DecodeStatus;
using Fixups = SmallVectorImpl<MCFixup>;
using Opcodes = std::map<std::string, unsigned>;

// In a namespace for each target: the opcodes, and kOpcodes.
#include "Opcodes.inc"

// A register's number here is 1 more than its encoding, since 0 means none.
static uint64_t valueOf(const MCOperand& Op) { return Op.isReg() ? Op.getReg() - 1 : Op.getImm(); }

static DecodeStatus add(MCInst& MI, MCOperand Op) {
  MI.addOperand(Op);
  return MCDisassembler::Success;
}

static DecodeStatus DecodeGPRRegisterClass(MCInst& MI, uint64_t Value, uint64_t, const void*) {
  return add(MI, MCOperand::createReg(Value + 1));
}

template <unsigned Width>
static DecodeStatus decodeSigned(MCInst& MI, uint64_t Value, uint64_t, const void*) {
  return add(MI, MCOperand::createImm(SignExtend64<Width>(Value)));
}

template <unsigned Width>
static DecodeStatus decodeDistance(MCInst& MI, uint64_t Value, uint64_t, const void*) {
  return add(MI, MCOperand::createImm(SignExtend64<Width>(Value) * 4));
}

static DecodeStatus decodeEven(MCInst& MI, uint64_t Value, uint64_t, const void*) {
  MI.addOperand(MCOperand::createImm(Value));
  return Value % 2 == 0 ? MCDisassembler::Success : MCDisassembler::Fail;
}

static DecodeStatus decodeFlipped(MCInst& MI, uint64_t Value, uint64_t, const void*) {
  return DecodeGPRRegisterClass(MI, 15 - Value, 0, nullptr);
}

struct WrenMCCodeEmitter {
  uint64_t getMachineOpValue(const MCInst&, const MCOperand& Op, Fixups&,
                             const MCSubtargetInfo&) const {
    return valueOf(Op);
  }
  uint64_t encodeDistance(const MCInst& MI, unsigned OpNo, Fixups&, const MCSubtargetInfo&) const {
    return MI.getOperand(OpNo).getImm() / 4;
  }
  [[noreturn]] static void reportUnsupportedInst(const MCInst&) { std::abort(); }
  uint64_t getBinaryCodeForInstr(const MCInst&, Fixups&, const MCSubtargetInfo&) const;
};
#include "WrenEncoder.inc"

struct KiteMCCodeEmitter {
  void getMachineOpValue(const MCInst&, const MCOperand& Op, unsigned, APInt& Value, Fixups&,
                         const MCSubtargetInfo&) const {
    Value = valueOf(Op);
  }
  void encodeFlipped(const MCInst& MI, unsigned OpNo, unsigned, APInt& Value, Fixups&,
                     const MCSubtargetInfo&) const {
    Value = 15 - valueOf(MI.getOperand(OpNo));
  }
  [[noreturn]] static void reportUnsupportedInst(const MCInst&) { std::abort(); }
  void getBinaryCodeForInstr(const MCInst&, Fixups&, APInt&, APInt&, const MCSubtargetInfo&) const;
};
#include "KiteEncoder.inc"

struct HeronMCCodeEmitter : WrenMCCodeEmitter {
  uint64_t getBinaryCodeForInstr(const MCInst&, Fixups&, const MCSubtargetInfo&) const;
};
#include "HeronEncoder.inc"

struct EgretMCCodeEmitter : KiteMCCodeEmitter {
  void getBinaryCodeForInstr(const MCInst&, Fixups&, APInt&, APInt&, const MCSubtargetInfo&) const;
};
#include "EgretEncoder.inc"

struct StorkMCCodeEmitter {
  void getMachineOpValue(const MCInst&, const MCOperand& Op, APInt& Value, Fixups&,
                         const MCSubtargetInfo&) const {
    Value = APInt(Value.getBitWidth(), Op.getImm(), true);
  }
  [[noreturn]] static void reportUnsupportedInst(const MCInst&) { std::abort(); }
  [[noreturn]] static void reportUnsupportedOperand(const MCInst&, unsigned) { std::abort(); }
  void getBinaryCodeForInstr(const MCInst&, Fixups&, APInt&, APInt&, const MCSubtargetInfo&) const;
  uint32_t getOperandBitOffset(const MCInst&, unsigned, const MCSubtargetInfo&) const;
};
#define GET_OPERAND_BIT_OFFSET
#include "StorkEncoder.inc"

namespace Heron {
enum { FeatureGate };
#include "HeronDecoder.inc"
}  // namespace Heron

namespace Wren {
enum { FeatureMul };
#include "WrenDecoder.inc"
}  // namespace Wren

namespace Kite {
#include "KiteDecoder.inc"
}  // namespace Kite

namespace Crane {
#include "CraneDecoder.inc"
namespace {
template <>
constexpr uint32_t InsnBitWidth<uint16_t> = 16;
template <>
constexpr uint32_t InsnBitWidth<APInt> = 128;
}  // namespace
}  // namespace Crane

// The formats with jumps, which know their operations only by name.
// They define `Check` even for a target with no methods to call.
#pragma GCC diagnostic ignored "-Wunused-function"
namespace Older {
namespace MCD {
enum {
  OPC_ExtractField = 1,
  OPC_FilterValue,
  OPC_FilterValueOrFail,
  OPC_CheckField,
  OPC_CheckFieldOrFail,
  OPC_CheckPredicate,
  OPC_CheckPredicateOrFail,
  OPC_Decode,
  OPC_TryDecode,
  OPC_TryDecodeOrFail,
  OPC_SoftFail,
  OPC_Fail
};
}  // namespace MCD
namespace Wren19 {
#include "WrenDecoder19.inc"
}  // namespace Wren19
namespace Kite19 {
namespace llvm {
using ::llvm::function_ref;
}
#include "KiteDecoder19.inc"
}  // namespace Kite19
namespace Crane19 {
#include "CraneDecoder19.inc"
}  // namespace Crane19
namespace Heron19 {
#include "HeronDecoder19.inc"
}  // namespace Heron19
namespace Wren21 {
#include "WrenDecoder21.inc"
}  // namespace Wren21
namespace Kite21 {
#include "KiteDecoder21.inc"
}  // namespace Kite21
namespace Crane21 {
#include "CraneDecoder21.inc"
}  // namespace Crane21
namespace Heron21 {
#include "HeronDecoder21.inc"
}  // namespace Heron21
}  // namespace Older

static int Release;

#define DECODE_IN(Space, Table, ...) Space::decodeInstruction(Space::Table, __VA_ARGS__)
#define DECODE(Target, ...)                                           \
  (Release == 19   ? DECODE_IN(Older::Target##19 ::llvm, __VA_ARGS__) \
   : Release == 21 ? DECODE_IN(Older::Target##21, __VA_ARGS__)        \
                   : DECODE_IN(Target, __VA_ARGS__))

static MCInst parse(const std::string& Line, const Opcodes& Names) {
  std::istringstream Words(Line);
  std::string Word;
  Words >> Word;
  MCInst MI;
  MI.setOpcode(Names.at(Word));
  while (Words >> Word) {
    MI.addOperand(Word[0] == 'r' ? MCOperand::createReg(std::stoi(Word.substr(1)) + 1)
                                 : MCOperand::createImm(std::stoll(Word)));
  }
  return MI;
}

static std::string describe(DecodeStatus Status, const MCInst& MI, const Opcodes& Names) {
  if (Status == MCDisassembler::Fail) return "invalid";
  std::string Text;
  for (const auto& [Name, Opcode] : Names) Text += Opcode == MI.getOpcode() ? Name : "";
  for (const MCOperand& Op : MI) {
    Text += (Op.isReg() ? " r" : " ") + std::to_string(static_cast<int64_t>(valueOf(Op)));
  }
  return Status == MCDisassembler::SoftFail ? Text + " (soft)" : Text;
}

static bool isWord(StringRef Line) { return Line.starts_with("0x"); }
static APInt wordOf(StringRef Line) { return APInt(4 * (Line.size() - 2), Line.substr(2), 16); }

static std::string runWren(const std::string& Line, const MCSubtargetInfo& STI) {
  SmallVector<MCFixup> Unused;
  const uint32_t Word = isWord(Line) ? wordOf(Line).getZExtValue()
                                     : WrenMCCodeEmitter().getBinaryCodeForInstr(
                                           parse(Line, Wren::kOpcodes), Unused, STI);
  MCInst MI;
  const auto Status = DECODE(Wren, DecoderTable32, MI, Word, 0, nullptr, STI);
  return describe(Status, MI, Wren::kOpcodes);
}

// The decoder starts with no bits, and must fetch all of a valid word and nothing past it.
static std::string runKite(const std::string& Line, const MCSubtargetInfo& STI) {
  APInt Word;
  if (isWord(Line)) {
    Word = wordOf(Line);
  } else {
    SmallVector<MCFixup> Unused;
    APInt Scratch;
    KiteMCCodeEmitter().getBinaryCodeForInstr(parse(Line, Kite::kOpcodes), Unused, Word, Scratch,
                                              STI);
  }
  uint64_t Fetched = 0;
  const auto MakeUp = [&](APInt& Insn, uint64_t Width) {
    Fetched = std::max(Fetched, Width);
    Insn = Word.zextOrTrunc(Fetched);
  };
  MCInst MI;
  const auto Status =
      DECODE(Kite, DecoderTable80, MI, APInt::getZeroWidth(), 0, nullptr, STI, MakeUp);
  if (Status != MCDisassembler::Fail && Fetched != Word.getBitWidth()) return "wrong length";
  return describe(Status, MI, Kite::kOpcodes);
}

static std::string runCrane(const std::string& Line, const MCSubtargetInfo& STI) {
  const APInt Word = wordOf(Line);
  const auto Short = static_cast<uint16_t>(Word.extractBitsAsZExtValue(16, 0));
  MCInst MI;
  const auto Status = Word.getBitWidth() == 16
                          ? DECODE(Crane, DecoderTable16, MI, Short, 0, nullptr, STI)
                          : DECODE(Crane, DecoderTable128, MI, Word, 0, nullptr, STI);
  return describe(Status, MI, Crane::kOpcodes);
}

static std::string runHeron(const std::string& Line, const MCSubtargetInfo& STI) {
  SmallVector<MCFixup> Unused;
  const uint16_t Word = isWord(Line) ? wordOf(Line).getZExtValue()
                                     : HeronMCCodeEmitter().getBinaryCodeForInstr(
                                           parse(Line, Heron::kOpcodes), Unused, STI);
  MCInst MI;
  const auto Status = DECODE(Heron, DecoderTable16, MI, Word, 0, nullptr, STI);
  return describe(Status, MI, Heron::kOpcodes);
}

// These two print the word.
static std::string runEgret(const std::string& Line, const MCSubtargetInfo& STI) {
  struct InBothModes : MCSubtargetInfo {
    explicit InBothModes(const MCSubtargetInfo& Base) : MCSubtargetInfo(Base) {}
    unsigned getHwMode(HwModeType Type) const override {
      return Type == HwMode_EncodingInfo ? 2 : 1;
    }
  };
  SmallVector<MCFixup> Unused;
  APInt Word, Scratch;
  EgretMCCodeEmitter().getBinaryCodeForInstr(parse(Line, Egret::kOpcodes), Unused, Word, Scratch,
                                             InBothModes(STI));
  return std::to_string(Word.getZExtValue());
}

static std::string runStork(const std::string& Line, const MCSubtargetInfo& STI) {
  SmallVector<MCFixup> Unused;
  APInt Word, Scratch;
  const MCInst MI = parse(Line, Stork::kOpcodes);
  StorkMCCodeEmitter().getBinaryCodeForInstr(MI, Unused, Word, Scratch, STI);
  return utohexstr(Word.getZExtValue()) + " from bit " +
         std::to_string(StorkMCCodeEmitter().getOperandBitOffset(MI, 0, STI));
}

// No decoder calls this overload, but a target's own code may.
static std::string runInsertion(const std::string& Line, const MCSubtargetInfo&) {
  APInt Value(72, 1);
  Older::Kite19::llvm::insertBits(Value, wordOf(Line).getZExtValue(), 64, 8);
  return toString(Value, 16, false);
}

}  // namespace llvm

int main(int argc, char** argv) {
  using namespace llvm;
  MCSubtargetInfo STI(Triple(), "", "", "", {}, {}, {}, nullptr, nullptr, nullptr, nullptr, nullptr,
                      nullptr);
  if (argc > 3) STI.ToggleFeature(0);
  const std::map<std::string, decltype(&runWren)> Runs{
      {"Wren", runWren},   {"Kite", runKite},   {"Crane", runCrane},        {"Heron", runHeron},
      {"Egret", runEgret}, {"Stork", runStork}, {"Insertion", runInsertion}};
  Release = std::stoi(argv[1]);
  const auto Run = Runs.at(argv[2]);
  for (std::string Line; std::getline(std::cin, Line);) std::cout << Run(Line, STI) << '\n';
}
