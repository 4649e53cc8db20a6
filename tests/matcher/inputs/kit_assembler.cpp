// Answers each line of its input, such as "near +mul inline : mul r0 r1", with what Kit's matcher
// makes of it. Before the colon come the mode and any options, and after it the statement's words.
#include <llvm/ADT/SmallBitVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/Support/Debug.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/SourceMgr.h>

#include <iostream>
#include <map>

using namespace llvm;

#define GET_REGINFO_ENUM
#include "KitGenRegisterInfo.inc"
#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_DESC
#define GET_SUBTARGETINFO_ENUM
#define GET_SUBTARGETINFO_MC_DESC
#include "KitGenSubtargetInfo.inc"
// It needs the features.
#include "KitGenInstrInfo.inc"

struct Request {
  StringRef mode;
  std::string features;
  unsigned variant = 0;
  bool is_inline = false;
  bool only_asks = false;
  bool parses_for_all_features = false;
  SmallVector<StringRef> words;
};

struct KitOperand : MCParsedAsmOperand {
  enum Kind { kToken, kRegister, kNumber, kCondition } kind;
  int64_t value;
  StringRef text;

  KitOperand(Kind kind, int64_t value, StringRef text = "") : kind(kind), value(value), text(text) {
    setMCOperandNum(0);
  }

  static std::unique_ptr<KitOperand> read(StringRef word, MCRegister reg) {
    if (reg) return std::make_unique<KitOperand>(kRegister, reg.id());
    int64_t number = 0;
    const Kind kind = word.getAsInteger(10, number) ? kToken : kNumber;
    return std::make_unique<KitOperand>(kind, number, word);
  }

  bool isToken() const override { return kind == kToken; }
  bool isReg() const override { return kind == kRegister; }
  bool isImm() const override { return kind == kNumber; }
  bool isMem() const override { return false; }
  bool isCond() const { return kind == kCondition; }
  DiagnosticPredicate isBelow(int64_t limit) const {
    return isImm() ? DiagnosticPredicate(value < limit) : DiagnosticPredicate::NoMatch;
  }
  DiagnosticPredicate isNibble() const { return isBelow(16); }
  DiagnosticPredicate isByte() const { return isBelow(256); }

  StringRef getToken() const { return text; }
  MCRegister getReg() const override { return value; }
  SMLoc getStartLoc() const override { return {}; }
  SMLoc getEndLoc() const override { return {}; }
  void print(raw_ostream&, const MCAsmInfo&) const override {}
  void addRegOperands(MCInst& inst, unsigned) const {
    inst.addOperand(MCOperand::createReg(value));
  }
  void addImmOperands(MCInst& inst, unsigned count) const {
    for (; count > 0; --count) inst.addOperand(MCOperand::createImm(value));
  }
};

enum : unsigned {
  kNotZero = MCTargetAsmParser::FIRST_TARGET_MATCH_RESULT_TY,
  kRefusedEarly,
  kRefusedLate,
  kLastOwnResult = kRefusedLate,
};

std::string common_reason(unsigned result) {
  if (result == MCTargetAsmParser::Match_InvalidOperand) return "invalid";
  if (result == MCTargetAsmParser::Match_InvalidTiedOperand) return "not tied";
  if (result == kNotZero) return "not zero";
  if (result == kRefusedEarly) return "refused early";
  return result == kRefusedLate ? "refused late" : "error " + std::to_string(result);
}

/// What a target writes by hand, and the matcher calls.
class ParserBase : public MCTargetAsmParser {
 public:
  ParserBase(const MCTargetOptions& options, const MCSubtargetInfo& subtarget,
             const MCInstrInfo& instructions)
      : MCTargetAsmParser(options, subtarget, instructions) {}

 protected:
  ParseStatus parseCond(OperandVector& operands) {
    if (next_word != "eq" && next_word != "ne") return ParseStatus::NoMatch;
    operands.push_back(
        std::make_unique<KitOperand>(KitOperand::kCondition, next_word == "eq" ? 1 : 2));
    return ParseStatus::Success;
  }
  static std::unique_ptr<KitOperand> defaultCondOperands() {
    return std::make_unique<KitOperand>(KitOperand::kCondition, 7);
  }
  static std::unique_ptr<KitOperand> defaultMaybeOperands() {
    return std::make_unique<KitOperand>(KitOperand::kRegister, Kit::R3);
  }
  static void convertTwice(MCInst& inst, const OperandVector& operands) {
    inst.addOperand(MCOperand::createImm(2 * static_cast<KitOperand&>(*operands.back()).value));
  }
  static void finish(MCInst& inst) { inst.setFlags(1); }

  /// r3 cannot be pushed, and a register cannot be swapped with itself.
  unsigned checkEarlyTargetMatchPredicate(MCInst& inst, const OperandVector& operands) override {
    const bool is_refused = inst.getOpcode() == Kit::PUSH && operands.back()->isReg() &&
                            operands.back()->getReg() == Kit::R3;
    return is_refused ? +kRefusedEarly : +Match_Success;
  }
  unsigned checkTargetMatchPredicate(MCInst& inst) override {
    const bool is_refused =
        inst.getOpcode() == Kit::SWAP && inst.getOperand(0).getReg() == inst.getOperand(1).getReg();
    return is_refused ? +kRefusedLate : +Match_Success;
  }

  std::string show(const MCInst& inst) const {
    std::string text = MII.getName(inst.getOpcode()).str();
    for (const MCOperand& operand : inst) {
      text += operand.isReg() ? " r" + std::to_string(operand.getReg() - Kit::R0)
                              : " " + std::to_string(operand.getImm());
    }
    return inst.getFlags() == 1 ? text : text + " unfinished";
  }
  static std::string show(const OperandVector& operands) {
    std::string text = "constraints";
    for (const auto& operand : operands) {
      if (operand->getConstraint().empty()) continue;
      text += " " + operand->getConstraint().str() + std::to_string(operand->getMCOperandNum());
    }
    return text;
  }

  StringRef next_word;

 private:
  // The statement comes in words, so LLVM's own way in is not used.
  bool parseRegister(MCRegister&, SMLoc&, SMLoc&) override { return true; }
  ParseStatus tryParseRegister(MCRegister&, SMLoc&, SMLoc&) override {
    return ParseStatus::NoMatch;
  }
  bool parseInstruction(ParseInstructionInfo&, StringRef, SMLoc, OperandVector&) override {
    return true;
  }
  bool matchAndEmitInstruction(SMLoc, unsigned&, OperandVector&, MCStreamer&, uint64_t&,
                               bool) override {
    return true;
  }
};

namespace plain {
#define MATCHER "plain.inc"
#include "kit_parser.inc"
}  // namespace plain

namespace near {
#define MATCHER "near.inc"
#define NEAR_MISSES
#include "kit_parser.inc"
}  // namespace near

namespace operand_first {
#define MATCHER "operand_first.inc"
#include "kit_parser.inc"
}  // namespace operand_first

#ifdef ALL_MODES
namespace anywhere {
#define MATCHER "anywhere.inc"
#define PARSES_WITHOUT_MNEMONIC
#include "kit_parser.inc"
}  // namespace anywhere

namespace anywhere_near {
#define MATCHER "anywhere_near.inc"
#define PARSES_WITHOUT_MNEMONIC
#define NEAR_MISSES
#include "kit_parser.inc"
}  // namespace anywhere_near

namespace custom {
#define MATCHER "custom.inc"
#include "kit_parser.inc"
}  // namespace custom

namespace bare {
#define MATCHER "bare.inc"
#define BARE
#include "kit_parser.inc"
}  // namespace bare

namespace bare_near {
#define MATCHER "bare_near.inc"
#define BARE
#define NEAR_MISSES
#include "kit_parser.inc"
}  // namespace bare_near

namespace near_24 {
#define MATCHER "near_24.inc"
#define NEAR_MISSES
#include "kit_parser.inc"
}  // namespace near_24
#endif

Request read_request(StringRef line) {
  Request request;
  const auto [head, statement] = line.split(" : ");
  statement.split(request.words, ' ');
  request.mode = head.split(' ').first;
  for (const StringRef option : split(head, ' ')) {
    if (option.starts_with("+")) request.features += option.str() + ",";
  }
  request.variant = head.contains("reversed") ? 1 : 0;
  request.is_inline = head.contains("inline");
  request.only_asks = head.contains("ask");
  request.parses_for_all_features = head.contains("all");
  return request;
}

template <typename Parser>
std::string answer(const Request& request) {
  const Triple triple("unknown-unknown-elf");
  const std::unique_ptr<MCSubtargetInfo> subtarget(
      createKitMCSubtargetInfoImpl(triple, "generic", "generic", request.features));
  MCInstrInfo instructions;
  InitKitMCInstrInfo(&instructions);

  std::string warnings;
  SourceMgr sources;
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(""), {});
  sources.setDiagHandler(
      [](const SMDiagnostic& warning, void* text) {
        *static_cast<std::string*>(text) += " (" + warning.getMessage().str() + ")";
      },
      &warnings);
  const MCAsmInfo syntax;
  MCContext context(triple, &syntax, nullptr, subtarget.get(), &sources);
  const std::unique_ptr<MCStreamer> streamer(createNullStreamer(context));
  const std::unique_ptr<MCAsmParser> host(createMCAsmParser(sources, context, *streamer, syntax));
  Parser parser(MCTargetOptions(), *subtarget, instructions);
  host->setTargetParser(parser);
  const std::string result = parser.assemble(request);
  return result + warnings;
}

int main() {
  const std::map<StringRef, std::string (*)(const Request&)> modes{
      {"plain", answer<plain::KitAsmParser>},
      {"near", answer<near::KitAsmParser>},
      {"operand_first", answer<operand_first::KitAsmParser>},
#ifdef ALL_MODES
      {"anywhere", answer<anywhere::KitAsmParser>},
      {"anywhere_near", answer<anywhere_near::KitAsmParser>},
      {"custom", answer<custom::KitAsmParser>},
      {"bare", answer<bare::KitAsmParser>},
      {"bare_near", answer<bare_near::KitAsmParser>},
      {"near_24", answer<near_24::KitAsmParser>},
#endif
  };
  for (std::string line; std::getline(std::cin, line);) {
    const Request request = read_request(line);
    std::cout << line << " => " << modes.at(request.mode)(request) << '\n';
  }
}
