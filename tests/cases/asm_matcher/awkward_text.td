// Quotes and backslashes stay text, and a message's own escapes stay escapes.
// ARGS: -gen-asm-matcher
// DIFFERS: the reference writes these characters unescaped, and its code does not compile.
// SHOW: static const char *getMatchKindDiag
// SHOW: static MatchClassKind matchTokenString
include "inputs/base.td"

def Tiny : Parsed;
def Quoted : AsmOperandClass { let Name = "Quoted"; let DiagnosticString = "say \"a\"\\tor\n\\"; }
def QUOTE : Op<"q ', \\\\, \"a\"">;

// EXPECTED
// out: static const char *getMatchKindDiag(TinyAsmParser::TinyMatchResultTy MatchResult) {
// out:   switch (MatchResult) {
// out:     case TinyAsmParser::Match_Quoted: return "say \"a\"\tor\n\\";
// out:     default: return nullptr;
// out:   }
// out: }
// out: static MatchClassKind matchTokenString(StringRef Name) {
// out:   switch (Name.size()) {
// out:     default: break;
// out:     case 1:
// out:       switch (Name[0]) {
// out:         default: break;
// out:         case '\'':
// out:           return MCK__39_;
// out:         case '\\':
// out:           return MCK__92_;
// out:       }
// out:       break;
// out:     case 3:
// out:       if (memcmp(Name.data() + 0, "\"a\"", 3) != 0) break;
// out:       return MCK__34_a_34_;
// out:   }
// out:   return InvalidMatchClass;
// out: }
