// From text to an `MCInst`, with the output of -gen-asm-matcher. As everywhere in LLVM's parsers, a
// `bool` result is true after an error.
#pragma once

#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCParser/AsmLexer.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCStreamer.h>

#include <string>

#include "machine.h"
#include "operand.h"

namespace llvm {

class WrenAsmParser : public MCTargetAsmParser {
 public:
  enum WrenMatchResultTy {
    kLastCommonResult = FIRST_TARGET_MATCH_RESULT_TY,
#define GET_OPERAND_DIAGNOSTIC_TYPES
#include "WrenGenAsmMatcher.inc"
  };

  WrenAsmParser(const WrenMachine& machine, const MCTargetOptions& options)
      : MCTargetAsmParser(options, *machine.subtarget, machine.instructions) {
    setAvailableFeatures(ComputeAvailableFeatures(machine.subtarget->getFeatureBits()));
  }

  ParseStatus tryParseRegister(MCRegister& reg, SMLoc& start, SMLoc& end) override;
  bool parseRegister(MCRegister& reg, SMLoc& start, SMLoc& end) override {
    return !tryParseRegister(reg, start, end).isSuccess() && TokError("expected a register");
  }
  bool parseInstruction(ParseInstructionInfo&, StringRef name, SMLoc where,
                        OperandVector& operands) override;
  bool matchAndEmitInstruction(SMLoc where, unsigned&, OperandVector& operands, MCStreamer& out,
                               uint64_t&, bool) override;

 private:
#define GET_ASSEMBLER_HEADER
#include "WrenGenAsmMatcher.inc"

  ParseStatus parseAddress(OperandVector& operands);
  bool parse_operand(OperandVector& operands, StringRef mnemonic);
  bool report(ArrayRef<NearMissInfo> misses, SMLoc where, const OperandVector& operands);

  /// The operand ends where the next token starts.
  void add(OperandVector& operands, WrenOperand::Kind kind, SMLoc start, MCRegister reg,
           int64_t number) {
    const StringRef text(start.getPointer(), getTok().getLoc().getPointer() - start.getPointer());
    operands.push_back(std::make_unique<WrenOperand>(kind, text.rtrim(), reg, number));
  }
};

#define GET_REGISTER_MATCHER
#define GET_SUBTARGET_FEATURE_NAME
#define GET_MATCHER_IMPLEMENTATION
#define GET_MNEMONIC_SPELL_CHECKER
#include "WrenGenAsmMatcher.inc"

inline ParseStatus WrenAsmParser::tryParseRegister(MCRegister& reg, SMLoc& start, SMLoc& end) {
  reg = MatchRegisterName(getTok().getString());
  if (!reg) return ParseStatus::NoMatch;
  start = getTok().getLoc();
  end = getTok().getEndLoc();
  Lex();
  return ParseStatus::Success;
}

/// `[r1]`, `[r1 + 8]` or `[r1 - 8]`
inline ParseStatus WrenAsmParser::parseAddress(OperandVector& operands) {
  const SMLoc start = getTok().getLoc();
  if (!parseOptionalToken(AsmToken::LBrac)) return ParseStatus::NoMatch;
  MCRegister base;
  SMLoc unused;
  if (parseRegister(base, unused, unused)) return ParseStatus::Failure;
  int64_t offset = 0;
  const bool has_offset = getTok().is(AsmToken::Plus) || getTok().is(AsmToken::Minus);
  if (has_offset && getParser().parseAbsoluteExpression(offset)) return ParseStatus::Failure;
  if (parseToken(AsmToken::RBrac, "expected ']'")) return ParseStatus::Failure;
  add(operands, WrenOperand::kAddress, start, base, offset);
  return ParseStatus::Success;
}

inline bool WrenAsmParser::parse_operand(OperandVector& operands, StringRef mnemonic) {
  // The matcher looks no further than the longest instruction does.
  if (operands.size() > std::size(MatchTable0[0].Classes)) return TokError("too many operands");
  const ParseStatus special = MatchOperandParserImpl(operands, mnemonic);
  if (!special.isNoMatch()) return special.isFailure();

  SMLoc start = getTok().getLoc();
  SMLoc unused;
  if (MCRegister reg; tryParseRegister(reg, start, unused).isSuccess()) {
    add(operands, WrenOperand::kRegister, start, reg, 0);
    return false;
  }
  int64_t number = 0;
  if (getParser().parseAbsoluteExpression(number)) return true;
  add(operands, WrenOperand::kNumber, start, {}, number);
  return false;
}

inline bool WrenAsmParser::parseInstruction(ParseInstructionInfo&, StringRef name, SMLoc where,
                                            OperandVector& operands) {
  const StringRef written(where.getPointer(), name.size());
  operands.push_back(std::make_unique<WrenOperand>(WrenOperand::kMnemonic, written));
  // The table of operand parsers knows only the true mnemonics.
  applyMnemonicAliases(name, getAvailableFeatures(), 0);
  return parseMany([&] { return parse_operand(operands, name); });
}

inline bool WrenAsmParser::matchAndEmitInstruction(SMLoc where, unsigned&, OperandVector& operands,
                                                   MCStreamer& out, uint64_t&, bool) {
  MCInst inst;
  SmallVector<NearMissInfo> misses;
  const unsigned result = MatchInstructionImpl(operands, inst, &misses, false);
  if (result == Match_MnemonicFail) {
    const StringRef name = static_cast<WrenOperand&>(*operands.front()).getToken();
    return Error(where,
                 "unknown instruction" + WrenMnemonicSpellCheck(name, getAvailableFeatures(), 0));
  }
  if (result != Match_Success) return report(misses, where, operands);
  inst.setLoc(where);
  out.emitInstruction(inst, getSTI());
  return false;
}

/// The one change that would make an instruction match.
inline std::string remedy_for(const NearMissInfo& miss) {
  if (miss.getKind() == NearMissInfo::NearMissTooFewOperands) return "too few operands";
  if (miss.getKind() == NearMissInfo::NearMissFeature) {
    SmallVector<StringRef> names;
    for (unsigned bit = 0; bit < miss.getFeatures().size(); ++bit) {
      if (miss.getFeatures()[bit]) names.push_back(getSubtargetFeatureName(bit));
    }
    return "this processor has no " + join(names, " and no ");
  }
  if (miss.getOperandClass() == InvalidMatchClass) return "too many operands";
  return getMatchKindDiag(static_cast<WrenAsmParser::WrenMatchResultTy>(miss.getOperandError()));
}

inline bool WrenAsmParser::report(ArrayRef<NearMissInfo> misses, SMLoc where,
                                  const OperandVector& operands) {
  SmallVector<std::pair<SMLoc, std::string>> remedies;
  for (const NearMissInfo& miss : misses) {
    const bool is_operand = miss.getKind() == NearMissInfo::NearMissOperand;
    const std::pair remedy(is_operand ? operands[miss.getOperandIndex()]->getStartLoc() : where,
                           remedy_for(miss));
    if (!is_contained(remedies, remedy)) remedies.push_back(remedy);
  }
  if (remedies.empty()) return Error(where, "more than one thing is wrong with this instruction");
  if (remedies.size() == 1) return Error(remedies.front().first, remedies.front().second);
  Error(where, "no form of this instruction fits; one of these changes would do");
  for (const auto& [place, text] : remedies) getParser().Note(place, text);
  return true;
}

}  // namespace llvm
