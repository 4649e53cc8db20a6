// The mnemonics follow a zero, and an operand is tested without the subtarget.
// ARGS: -gen-asm-matcher
// SHOW: char MnemonicTable[]
// SHOW: MatchEntry MatchTable0[]
// SHOW: static unsigned validateOperandClass(
include "../llvm19/inputs/loose_aliases.td"

// EXPECTED
// out: static unsigned validateOperandClass(MCParsedAsmOperand &GOp, MatchClassKind Kind) {
// out:   TinyOperand &Operand = (TinyOperand &)GOp;
// out:   if (Kind == InvalidMatchClass)
// out:     return MCTargetAsmParser::Match_InvalidOperand;
// out:   if (Operand.isToken() && Kind <= MCK_LAST_TOKEN)
// out:     return isSubclass(matchTokenString(Operand.getToken()), Kind)
// out:                ? MCTargetAsmParser::Match_Success
// out:                : MCTargetAsmParser::Match_InvalidOperand;
// out: static const char MnemonicTable[] =
// out:     "\000\004half\004load\004none\004peek\003put\003set\003top\005touch";
// out: static const MatchEntry MatchTable0[] = {
// out:   {1 /* half */, Tiny::SET, Convert__Imm1_0__reg0__Flag1_1, AMFBS_None, {MCK_Imm, MCK_Flag},},
// out:   {6 /* load */, Tiny::LOAD, Convert__Reg1_0__Reg1_1__Imm1_2__Flag1_3, AMFBS_None, {MCK_Reg, MCK_Reg, MCK_Imm, MCK_Flag},},
// out:   {11 /* none */, Tiny::SET, Convert__imm_95_0__imm_95_0__reg0, AMFBS_None, {},},
// out:   {16 /* peek */, Tiny::LOAD, Convert__Reg1_0__Reg1_1__imm_95_0__imm_95_1, AMFBS_None, {MCK_Reg, MCK_Low},},
// out:   {21 /* put */, Tiny::SET, Convert__Pair2_0__regR1, AMFBS_None, {MCK_Pair},},
// out:   {25 /* set */, Tiny::SET, Convert__Pair2_0__Flag1_1, AMFBS_None, {MCK_Pair, MCK_Flag},},
// out:   {29 /* top */, Tiny::LOAD, Convert__regR0__regR3__Imm1_0__imm_95_2, AMFBS_None, {MCK_Imm},},
// out:   {33 /* touch */, Tiny::LOAD, Convert__regR1__Reg1_2__Imm1_0__imm_95_3, AMFBS_None, {MCK_Imm, MCK__40_, MCK_Reg, MCK__41_},},
// out: };
