// The code that searches a matcher's tables. tests/matcher/matcher_test.cpp compiles and runs it.
//
// In these texts `$name` is filled in, and a line that starts with `[mode]` or `[!mode]` is written
// only in that mode or only outside it. A line may have several such marks.
//
// A row has a place for each word of its syntax, and a statement has an operand for each word that
// it gives. Conversions count operands as if no optional one were left out.
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <map>

#include "emit/assembly/matcher/print.h"

namespace tablewright::matcher {
namespace {

/// `MCParsedAsmOperand::print` takes an `MCAsmInfo`.
constexpr Releases kOperandsPrintBySyntax = after(kLlvm20);
/// If no row has just one fault, a parser hears of the first wrong operand of each that has
/// several.
constexpr Releases kReportsFarMisses = after(kLlvm22);

constexpr std::string_view kDeclarations = R"(// Belongs inside the declaration of $Parser.
FeatureBitset ComputeAvailableFeatures(const FeatureBitset &FB) const;
[!optional]void convertToMCInst(unsigned Kind, MCInst &Inst, unsigned Opcode, const OperandVector &Operands);
[optional]void convertToMCInst(unsigned Kind, MCInst &Inst, unsigned Opcode, const OperandVector &Operands,
[optional]                     const SmallBitVector &OptionalOperandsMask, ArrayRef<unsigned> DefaultsOffset);
void convertToMapAndConstraints(unsigned Kind, const OperandVector &Operands) override;
unsigned MatchInstructionImpl(const OperandVector &Operands, MCInst &Inst,
[near]                              SmallVectorImpl<NearMissInfo> *NearMisses,
[!near]                              uint64_t &ErrorInfo, FeatureBitset &MissingFeatures,
                              bool matchingInlineAsm, unsigned VariantID = 0);
[!near]unsigned MatchInstructionImpl(const OperandVector &Operands, MCInst &Inst, uint64_t &ErrorInfo,
[!near]                              bool matchingInlineAsm, unsigned VariantID = 0) {
[!near]  FeatureBitset Unused;
[!near]  return MatchInstructionImpl(Operands, Inst, ErrorInfo, Unused, matchingInlineAsm, VariantID);
[!near]}
[parsers]ParseStatus MatchOperandParserImpl(OperandVector &Operands, StringRef Mnemonic,
[parsers]                                   bool ParseForAllFeatures = false);
[parsers]ParseStatus tryCustomParseOperand(OperandVector &Operands, unsigned MCK);
)";

constexpr std::string_view kTieCheck =
    R"(// Whether the operands that must be one register are. If not, ErrorInfo is the later one's index.
static bool checkAsmTiedOperandConstraints(const $Parser &AsmParser, unsigned Kind,
                                           const OperandVector &Operands,
[optional]                                           ArrayRef<unsigned> DefaultsOffset,
                                           uint64_t &ErrorInfo) {
[optional]  const auto IsGiven = [&](unsigned Index) {
[optional]    return Index + 1 < DefaultsOffset.size() ? DefaultsOffset[Index + 1] == DefaultsOffset[Index]
[optional]                                             : Index - DefaultsOffset[Index] < Operands.size();
[optional]  };
  for (const uint8_t *Item = ConversionTable[Kind]; *Item != CVT_Done; Item += 2) {
    if (*Item != CVT_Tied) continue;
    const uint8_t *Tie = TiedAsmOperandTable[Item[1]];
    unsigned First = Tie[1], Second = Tie[2];
    if (First == Second) continue;
[optional]    if (!IsGiven(First) || !IsGiven(Second)) continue;
[optional]    First -= DefaultsOffset[First];
[optional]    Second -= DefaultsOffset[Second];
    if (!AsmParser.areEqualRegs(*Operands[First], *Operands[Second])) {
      ErrorInfo = Second;
      return false;
    }
  }
  return true;
}

)";

/// What both ways of searching start with. They part at the first operand that does not fit.
constexpr std::string_view kSearchStart = R"(#include "llvm/Support/Debug.h"
#include "llvm/Support/Format.h"

// Tries the rows of the statement's mnemonic in turn, and builds Inst from the first that fits.
[near]// If none does, NearMisses has the fault of each row that had only one.
[near][far]// Failing those, it has the first fault of each row with several wrong operands.
[!near]// If none does, the result says why, and ErrorInfo is the index of the operand to blame, or ~0.
unsigned $Parser::MatchInstructionImpl(
[near]    const OperandVector &Operands, MCInst &Inst, SmallVectorImpl<NearMissInfo> *NearMisses,
[!near]    const OperandVector &Operands, MCInst &Inst, uint64_t &ErrorInfo, FeatureBitset &MissingFeatures,
    bool matchingInlineAsm, unsigned VariantID) {
  constexpr unsigned PlaceCount = $PlaceCount;
  // A row is given up once it has more wrong operands than this.
[near]  constexpr unsigned MostWrong = 1;
[!near]  constexpr unsigned MostWrong = 0;
[!near]  if (Operands.size() > $MostOperands) {
[!near]    ErrorInfo = $MostOperands;
[!near]    return Match_InvalidOperand;
[!near]  }
[!near]  ErrorInfo = ~0ULL;
[!near]  MissingFeatures.set();

  const FeatureBitset &Available = getAvailableFeatures();
  auto &Head = ($Operand &)*Operands.front();
[first]  StringRef Mnemonic = Head.getToken();
[!first]  StringRef Mnemonic = Head.isToken() ? Head.getToken() : StringRef();
[aliases]  applyMnemonicAliases(Mnemonic, Available, VariantID);
$ChooseTable
$ChooseRows
  if (Rows.empty()) return Match_MnemonicFail;

  // Match_Success, or why the operand is not of the class. The target may overrule a refusal, and
  // its reason is preferred for a row whose features are there.
  const auto Judge = [&](unsigned Index, MatchClassKind Wanted, bool HasFeatures) -> unsigned {
    const unsigned General = validateOperandClass(*Operands[Index], Wanted$Subtarget);
    if (General == Match_Success) return General;
    const unsigned Own = validateTargetOperandClass(*Operands[Index], Wanted);
    if (Own == Match_Success) return Own;
    DEBUG_WITH_TYPE("asm-matcher",
                    dbgs() << "  operand " << Index << " is no " << getMatchClassName(Wanted) << '\n');
    return HasFeatures && Own != Match_InvalidOperand ? Own : General;
  };
[optional]
[optional]  // The optional places that the statement leaves out, and by how much that moves each operand.
[optional]  SmallBitVector Omitted(PlaceCount$MaskShift);
[optional]  const auto IsOptional = [](unsigned Wanted) {
[optional]    return isSubclass(static_cast<MatchClassKind>(Wanted), OptionalMatchClass);
[optional]  };
[optional]  const auto CountOmitted = [&](MutableArrayRef<unsigned> Offsets) {
[optional]    for (unsigned Place = 0, Index = $FirstOperand; Index + 1 < Offsets.size(); ++Place, ++Index)
[optional]      Offsets[Index + 1] = Offsets[Index] + (Place < PlaceCount && Omitted.test(Place$MaskShift));
[optional]  };

  // For inline assembly: tells each operand where it would go in an MCInst.
  const auto NumberOperands = [&](unsigned Kind) {
[!optional]    convertToMapAndConstraints(Kind, Operands);
[optional]    // That expects all places to be filled, so it is given stand-ins.
[optional]    struct StandIn : MCParsedAsmOperand {
[optional]      bool isToken() const override { return false; }
[optional]      bool isImm() const override { return false; }
[optional]      bool isReg() const override { return false; }
[optional]      bool isMem() const override { return false; }
[optional]      MCRegister getReg() const override { return {}; }
[optional]      SMLoc getStartLoc() const override { return {}; }
[optional]      SMLoc getEndLoc() const override { return {}; }
[optional][syntax]      void print(raw_ostream &, const MCAsmInfo &) const override {}
[optional][!syntax]      void print(raw_ostream &) const override {}
[optional]    };
[optional]    SmallVector<std::unique_ptr<MCParsedAsmOperand>> All($MostOperands);
[optional]    for (auto &Each : All) Each = std::make_unique<StandIn>();
[optional]    convertToMapAndConstraints(Kind, All);
[optional]    for (unsigned Place = 0, Next = $FirstOperand; Next != Operands.size(); ++Place) {
[optional]      if (Omitted.test(Place$MaskShift)) continue;
[optional]      MCParsedAsmOperand &Numbered = *All[$FirstOperand + Place], &Given = *Operands[Next++];
[optional]      if (Numbered.getConstraint().empty()) continue;
[optional]      Given.setMCOperandNum(Numbered.getMCOperandNum());
[optional]      Given.setConstraint(Numbered.getConstraint());
[optional]    }
  };

  // Runs one of the target's own checks. Inst is empty after one that fails.
  const auto Checked = [&](unsigned Verdict) {
    if (Verdict == Match_Success) return Verdict;
    DEBUG_WITH_TYPE("asm-matcher", dbgs() << "  the target refuses it: " << Verdict << '\n');
    Inst.clear();
    return Verdict;
  };

[!near]  // A broken tie is reported first, then a refusal by the target's checks, then missing features,
[!near]  // then a wrong operand. Of those the furthest counts, and a particular error beats the general one.
[!near]  bool WasRefused = false, LackedFeatures = false;
[!near]  unsigned Reason = Match_InvalidOperand;
[!near]  std::optional<uint64_t> Untied;
[near][far]  SmallVector<NearMissInfo, 4> FarMisses;
  for (const MatchEntry &Row : Rows) {
[!first][optional]    // A row that starts with an optional operand is also listed under the token after that.
[!first][optional]    if (Mnemonic.empty() && !Row.getMnemonic().empty() && IsOptional(Row.Classes[0])) continue;
    DEBUG_WITH_TYPE("asm-matcher", dbgs() << "trying " << MII.getName(Row.Opcode) << '\n');
    const FeatureBitset Lacking = FeatureBitsets[Row.RequiredFeaturesIdx] & ~Available;
    const bool HasFeatures = Lacking.none();
[optional]    Omitted.reset();
[near]    NearMissInfo OperandMiss = NearMissInfo::getSuccess();
    unsigned WrongOperands = 0;
    unsigned Place = 0, Next = $FirstOperand;
[!first]    if (!Mnemonic.empty()) {
[!first]      // A mnemonic has a place too, which finding the rows has matched.
[!first][optional]      while (IsOptional(Row.Classes[Place])) Omitted.set(Place++);
[!first]      ++Place;
[!first]      ++Next;
[!first]    }
    // The place past the last takes no operand, so that a surplus one is wrong.
    for (; WrongOperands <= MostWrong && Place <= PlaceCount; ++Place) {
      const auto Wanted =
          Place < PlaceCount ? static_cast<MatchClassKind>(Row.Classes[Place]) : InvalidMatchClass;
      const bool HasOperand = Next < Operands.size();
      if (!HasOperand && Wanted == InvalidMatchClass) break;
      const unsigned Verdict = HasOperand ? Judge(Next, Wanted, HasFeatures) : +Match_InvalidOperand;
      if (Verdict == Match_Success) {
        ++Next;
[optional]      } else if (Verdict == Match_InvalidOperand && IsOptional(Wanted)) {
[optional]        Omitted.set(Place$MaskShift);
)";

constexpr std::string_view kTryRow = R"(      } else {
        ++WrongOperands;
        if (!HasOperand) {
          ErrorInfo = Next;
        } else if (!WasRefused && (&Row == Rows.begin() || Next >= ErrorInfo)) {
          if (HasFeatures && (Next != ErrorInfo || Verdict != Match_InvalidOperand)) Reason = Verdict;
          ErrorInfo = Next;
        }
      }
    }
    if (WrongOperands > MostWrong) continue;
    if (!HasFeatures) {
      LackedFeatures = true;
      if (Lacking.count() <= MissingFeatures.count()) MissingFeatures = Lacking;
      continue;
    }

    Inst.clear();
    Inst.setOpcode(Row.Opcode);
[optional]    unsigned DefaultsOffset[$OffsetCount] = {0};
[optional]    CountOmitted(DefaultsOffset);
    unsigned Verdict = Checked(checkEarlyTargetMatchPredicate(Inst, Operands));
    if (Verdict == Match_Success && !matchingInlineAsm) {
      convertToMCInst(Row.ConvertFn, Inst, Row.Opcode, Operands$Omissions);
      Verdict = Checked(checkTargetMatchPredicate(Inst));
    }
    if (Verdict != Match_Success) {
      WasRefused = true;
      Reason = Verdict;
      continue;
    }
    if (uint64_t Later; !checkAsmTiedOperandConstraints(*this, Row.ConvertFn, Operands$Offsets, Later)) {
      // A further row may do without the tie.
      if (!Untied) Untied = Later;
      continue;
    }
    if (matchingInlineAsm) NumberOperands(Row.ConvertFn);
)";

constexpr std::string_view kTryRowForNearMiss =
    R"(      } else if (HasOperand) {
[far]        if (OperandMiss) FarMisses.push_back(OperandMiss);
        OperandMiss = NearMissInfo::getMissedOperand(Verdict, Wanted, Row.Opcode, Next++);
        ++WrongOperands;
      } else if (OperandMiss.getKind() != NearMissInfo::NearMissTooFewOperands) {
        // However many are missing at the end, that is one fault.
[far]        if (OperandMiss) FarMisses.push_back(OperandMiss);
        OperandMiss = NearMissInfo::getTooFewOperands(Wanted, Row.Opcode);
        ++WrongOperands;
      }
    }
    if (WrongOperands > MostWrong) continue;

    SmallVector<NearMissInfo, 3> Faults;
    const auto Note = [&](unsigned Verdict) {
      if (Verdict != Match_Success) Faults.push_back(NearMissInfo::getMissedPredicate(Verdict));
    };
    if (!HasFeatures) Faults.push_back(NearMissInfo::getMissedFeature(Lacking));
    Inst.clear();
    Inst.setOpcode(Row.Opcode);
    Note(Checked(checkEarlyTargetMatchPredicate(Inst, Operands)));
    if (OperandMiss) {
      Faults.push_back(OperandMiss);
    } else if (matchingInlineAsm) {
      // Inline assembly asks only that the operands fit.
      NumberOperands(Row.ConvertFn);
      return Match_Success;
    } else {
[optional]      unsigned DefaultsOffset[$OffsetCount] = {0};
[optional]      CountOmitted(DefaultsOffset);
      convertToMCInst(Row.ConvertFn, Inst, Row.Opcode, Operands$Omissions);
      Note(Checked(checkTargetMatchPredicate(Inst)));
    }
    if (Faults.size() == 1 && NearMisses) NearMisses->push_back(Faults.front());
    if (!Faults.empty()) continue;
)";

/// From the point at which a row is chosen.
constexpr std::string_view kSearchEnd = R"(
[cleanup]    if (!matchingInlineAsm) $Cleanup(Inst);
[deprecation]    if (std::string Advice; !matchingInlineAsm &&
[deprecation]                            !getParser().getTargetParser().getTargetOptions().MCNoDeprecatedWarn &&
[deprecation]                            MII.getDeprecatedInfo(Inst, getSTI(), Advice))
[deprecation]      getParser().Warning(Head.getStartLoc(), Advice);
    return Match_Success;
  }
[near][far]  if (NearMisses && NearMisses->empty()) NearMisses->append(FarMisses);
[near]  return Match_NearMisses;
[!near]  if (Untied) {
[!near]    ErrorInfo = *Untied;
[!near]    return Match_InvalidTiedOperand;
[!near]  }
[!near]  if (WasRefused || !LackedFeatures) return Reason;
[!near]  ErrorInfo = 0;
[!near]  return Match_MissingFeature;
}

)";

constexpr std::string_view kParserSearch =
    R"(// Offers the next operand to the parser of each class that the mnemonic may have at that place.
ParseStatus $Parser::MatchOperandParserImpl(OperandVector &Operands, StringRef Mnemonic,
                                            bool ParseForAllFeatures) {
[first]  const size_t Place = Operands.size() - 1;
[!first]  const size_t Place = Operands.size();
  if (Place >= 32) return ParseStatus::NoMatch;
  auto Rows = std::make_pair(std::begin(OperandMatchTable), std::end(OperandMatchTable));
[first]  Rows = std::equal_range(Rows.first, Rows.second, Mnemonic, LessOpcodeOperand());
[!first]  if (!Mnemonic.empty())
[!first]    Rows = std::equal_range(Rows.first, Rows.second, Mnemonic.lower(), LessOpcodeOperand());
  for (const OperandMatchEntry &Row : make_range(Rows)) {
    if (!(Row.OperandMask >> Place & 1)) continue;
    const FeatureBitset &Required = FeatureBitsets[Row.RequiredFeaturesIdx];
    if (!ParseForAllFeatures && (Required & ~getAvailableFeatures()).any()) continue;
    const ParseStatus Status = $ParseOperand(Operands, Row.Class);
    if (!Status.isNoMatch()) return Status;
  }
  return ParseStatus::NoMatch;
}
)";

constexpr std::string_view kSpellCheck =
    R"(// The end of a message about an unknown mnemonic, which lists the usable ones that are near it.
static std::string $TargetMnemonicSpellCheck(StringRef S, const FeatureBitset &FBS,
                                             unsigned VariantID) {
  constexpr unsigned MostEdits = 2;
$ChooseTable
  std::string Hint;
  StringRef Last;
  for (const MatchEntry &Row : Rows) {
    if (Row.getMnemonic() == Last || (FeatureBitsets[Row.RequiredFeaturesIdx] & ~FBS).any())
      continue;
    Last = Row.getMnemonic();
    if (S.edit_distance(Last, /*AllowReplacements=*/false, MostEdits) <= MostEdits)
      Hint += (Hint.empty() ? ", did you mean: " : ", ") + Last.str();
  }
  return Hint.empty() ? Hint : Hint + "?";
}
)";

constexpr std::string_view kMnemonicCheck =
    R"(// Whether any instruction of that mnemonic can be used with these features.
static bool $TargetCheckMnemonic(StringRef Mnemonic, const FeatureBitset &AvailableFeatures,
                                 unsigned VariantID) {
[aliases]  applyMnemonicAliases(Mnemonic, AvailableFeatures, VariantID);
$ChooseTable
$ChooseRows
  return llvm::any_of(Rows, [&](const MatchEntry &Row) {
    return (FeatureBitsets[Row.RequiredFeaturesIdx] & ~AvailableFeatures).none();
  });
}
)";

/// Declares `Rows`, and sets it to the variant's table.
std::string choose_table(const Plan& plan) {
  std::string code = "  ArrayRef<MatchEntry> Rows;\n  switch (VariantID) {\n";
  for (unsigned i = 0; i < plan.parser.variants.size(); ++i) {
    const auto is_here = [&](const Spelling& spelling) { return spelling.variant == i; };
    // An array of no rows cannot be referred to.
    const bool has_rows = std::ranges::any_of(plan.spellings.all, is_here);
    code += fmt::format("    case {}: {}break;\n", plan.parser.variants[i].number,
                        has_rows ? fmt::format("Rows = MatchTable{}; ", i) : "");
  }
  return code + "    default: llvm_unreachable(\"no such variant\");\n  }";
}

/// Narrows `Rows` to those of `Mnemonic`.
std::string_view choose_rows(const Plan& plan) {
  if (plan.parser.mnemonic_is_first) {
    return R"(  const auto Found = std::equal_range(Rows.begin(), Rows.end(), Mnemonic, LessOpcode());
  Rows = ArrayRef<MatchEntry>(Found.first, Found.second);)";
  }
  return R"(  // A statement that starts with an operand may be any of them.
  if (!Mnemonic.empty()) {
    const auto Found = std::equal_range(Rows.begin(), Rows.end(), Mnemonic.lower(), LessOpcode());
    Rows = ArrayRef<MatchEntry>(Found.first, Found.second);
  })";
}

/// The lines of `text` that suit the plan, without their marks.
std::string select_lines(const Plan& plan, std::string_view text) {
  const std::map<std::string_view, bool> modes{
      {"aliases", plan.mnemonic_aliases.has_value()},
      {"cleanup", !plan.parser.cleanup_method.empty()},
      {"deprecation", plan.has_deprecations},
      {"far", kReportsFarMisses.has(plan.release)},
      {"first", plan.parser.mnemonic_is_first},
      {"near", plan.parser.reports_near_misses},
      {"optional", plan.has_optional_operands},
      {"parsers", !plan.parser_rows.empty()},
      {"syntax", kOperandsPrintBySyntax.has(plan.release)}};
  std::string selected;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    bool is_wanted = true;
    while (line.starts_with('[')) {
      const bool is_negated = line[1] == '!';
      line.remove_prefix(is_negated ? 2 : 1);
      const std::string_view mode = line.substr(0, line.find(']'));
      is_wanted &= modes.at(mode) != is_negated;
      line.remove_prefix(mode.size() + 1);
    }
    if (is_wanted) selected += line;
  }
  return selected;
}

void print_text(const Plan& plan, std::string_view text, CodeWriter& out) {
  const AssemblyParser& parser = plan.parser;
  const bool has_optional = plan.has_optional_operands;
  const std::string_view parse_operand =
      parser.operand_method.empty() ? "tryCustomParseOperand" : parser.operand_method;
  const unsigned first_operand = parser.mnemonic_is_first ? 1 : 0;
  const bool shifts_mask = parser.mnemonic_is_first && kMaskCountsMnemonic.has(plan.release);
  const bool passes_subtarget = kClassTestTakesSubtarget.has(plan.release);
  // `convertToMCInst` looks up the offset of each item's argument, even if that numbers a tie.
  const std::size_t offsets = std::max(plan.most_places + 1, plan.conversions.ties.size());
  out.raw(absl::StrReplaceAll(select_lines(plan, text),
                              {{"$Target", std::string(plan.target_name)},
                               {"$Parser", plan.parser_class},
                               {"$Operand", plan.operand_class},
                               {"$Cleanup", std::string(parser.cleanup_method)},
                               {"$ParseOperand", std::string(parse_operand)},
                               {"$PlaceCount", std::to_string(plan.most_places)},
                               {"$OffsetCount", std::to_string(offsets)},
                               {"$FirstOperand", std::to_string(first_operand)},
                               {"$MostOperands", std::to_string(plan.most_places + first_operand)},
                               {"$MaskShift", shifts_mask ? " + 1" : ""},
                               {"$Subtarget", passes_subtarget ? ", *STI" : ""},
                               {"$Omissions", has_optional ? ", Omitted, DefaultsOffset" : ""},
                               {"$Offsets", has_optional ? ", DefaultsOffset" : ""},
                               {"$ChooseTable", choose_table(plan)},
                               {"$ChooseRows", std::string(choose_rows(plan))}}));
}

}  // namespace

void print_declarations(const Plan& plan, CodeWriter& out) { print_text(plan, kDeclarations, out); }

void print_tie_check(const Plan& plan, CodeWriter& out) { print_text(plan, kTieCheck, out); }

void print_instruction_search(const Plan& plan, CodeWriter& out) {
  print_text(plan, kSearchStart, out);
  print_text(plan, plan.parser.reports_near_misses ? kTryRowForNearMiss : kTryRow, out);
  print_text(plan, kSearchEnd, out);
}

void print_parser_search(const Plan& plan, CodeWriter& out) {
  print_text(plan, kParserSearch, out);
}

void print_spell_check(const Plan& plan, CodeWriter& out) { print_text(plan, kSpellCheck, out); }

void print_mnemonic_check(const Plan& plan, CodeWriter& out) {
  print_text(plan, kMnemonicCheck, out);
}

}  // namespace tablewright::matcher
