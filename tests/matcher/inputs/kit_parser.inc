// Kit's parser, around the generated file that MATCHER names. kit_assembler.cpp includes it once
// for each mode, in a namespace of its own.
class KitAsmParser : public ParserBase {
 public:
  using ParserBase::ParserBase;

  enum KitMatchResultTy {
    Match_LastOfBase = kLastOwnResult,
#define GET_OPERAND_DIAGNOSTIC_TYPES
#include MATCHER
  };
#define GET_ASSEMBLER_HEADER
#include MATCHER

  std::string assemble(const Request& request);

 private:
  unsigned validateTargetOperandClass(MCParsedAsmOperand& operand, unsigned wanted) override;
#ifndef BARE
  /// A `?` is an operand of whatever kind is wanted.
  ParseStatus parseAny(OperandVector& operands, unsigned wanted);
#endif
};

#define GET_REGISTER_MATCHER
#define GET_SUBTARGET_FEATURE_NAME
#define GET_MATCHER_IMPLEMENTATION
#define GET_MNEMONIC_SPELL_CHECKER
#define GET_MNEMONIC_CHECKER
#include MATCHER

/// The number 0 will do for the token `zero`.
unsigned KitAsmParser::validateTargetOperandClass(MCParsedAsmOperand& operand, unsigned wanted) {
  if (wanted != MCK_zero || !operand.isImm()) return Match_InvalidOperand;
  return static_cast<KitOperand&>(operand).value == 0 ? +Match_Success : +kNotZero;
}

#ifndef BARE
ParseStatus KitAsmParser::parseAny(OperandVector& operands, unsigned wanted) {
  if (next_word != "?") return tryCustomParseOperand(operands, wanted);
  operands.push_back(KitOperand::read("0", wanted == MCK_All ? Kit::R2 : 0));
  return ParseStatus::Success;
}
#endif

std::string reason(unsigned result) {
  const char* message = getMatchKindDiag(static_cast<KitAsmParser::KitMatchResultTy>(result));
  return message != nullptr ? message : common_reason(result);
}

std::string needs(const FeatureBitset& missing) {
  std::string text = "needs";
  for (unsigned bit = 0; bit < missing.size(); ++bit) {
    if (missing[bit]) (text += ' ') += getSubtargetFeatureName(bit);
  }
  return text;
}

#ifdef NEAR_MISSES
std::string describe(const NearMissInfo& miss) {
  switch (miss.getKind()) {
    case NearMissInfo::NearMissFeature:
      return needs(miss.getFeatures());
    case NearMissInfo::NearMissPredicate:
      return reason(miss.getPredicateError());
    case NearMissInfo::NearMissOperand:
      return reason(miss.getOperandError()) + " at " + std::to_string(miss.getOperandIndex());
    default:
      return std::string("lacks ") + getMatchClassName(MatchClassKind(miss.getOperandClass()));
  }
}
#endif

std::string KitAsmParser::assemble(const Request& request) {
  setAvailableFeatures(ComputeAvailableFeatures(getSTI().getFeatureBits()));
  const StringRef mnemonic = request.words.front();
  if (request.only_asks) {
    return KitCheckMnemonic(mnemonic, getAvailableFeatures(), request.variant) ? "known"
                                                                               : "unknown";
  }

  SmallVector<std::unique_ptr<MCParsedAsmOperand>> operands;
  for (const StringRef word : request.words) {
    next_word = word;
#if defined(PARSES_WITHOUT_MNEMONIC)
    const bool has_mnemonic = !operands.empty() && operands.front()->isToken();
    if (MatchOperandParserImpl(operands, has_mnemonic ? mnemonic : "").isSuccess()) continue;
#elif !defined(BARE)
    if (!operands.empty() &&
        MatchOperandParserImpl(operands, mnemonic, request.parses_for_all_features).isSuccess()) {
      continue;
    }
#endif
    const MCRegister reg = MatchRegisterName(word);
    operands.push_back(KitOperand::read(word, reg ? reg : MatchRegisterAltName(word)));
  }

  MCInst inst;
#ifdef NEAR_MISSES
  SmallVector<NearMissInfo> misses;
  const unsigned result =
      MatchInstructionImpl(operands, inst, &misses, request.is_inline, request.variant);
#else
  uint64_t blamed = 0;
  FeatureBitset missing;
  const unsigned result =
      MatchInstructionImpl(operands, inst, blamed, missing, request.is_inline, request.variant);
#endif
  if (result == Match_Success) return request.is_inline ? show(operands) : show(inst);
  if (result == Match_MnemonicFail) {
    return "unknown" + KitMnemonicSpellCheck(mnemonic, getAvailableFeatures(), request.variant);
  }
#ifdef NEAR_MISSES
  std::string text = "near:";
  for (const NearMissInfo& miss : misses) text += " (" + describe(miss) + ")";
  return text;
#else
  if (result == Match_MissingFeature) return needs(missing);
  return reason(result) + (blamed == ~0ULL ? "" : " at " + std::to_string(blamed));
#endif
}

#undef MATCHER
#undef NEAR_MISSES
#undef PARSES_WITHOUT_MNEMONIC
#undef BARE
