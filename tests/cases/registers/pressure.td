// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: ::getRegUnitWeight
// SHOW: ::getRegPressureSetName
// SHOW: ::getRegPressureSetLimit
// D4 has no parts, so its unit weighs 2, and D5 has one, so it gets ballast. NoSP is merged into
// General, which takes its name. Front and Back overlap, and give a union.
include "nested.td"

def D4 : Reg;
def S8 : Reg;
def D5 : Whole<[s0], [S8]> { let CoveredBySubRegs = false; }
def AllDoubles : Class<f64, (add Doubles, D4, D5)>;
def Spare : Class<f32, (add S8)> { let Weight = 7; }

foreach i = 0...13 in def R#i : Reg;
def General : Class<i32, (sequence "R%u", 0, 4)>;
def NoSP : Class<i32, (trunc General, 4)>;
def Front : Class<i32, (sequence "R%u", 5, 10)>;
def Back : Class<i32, (sequence "R%u", 8, 13)>;

// EXPECTED
// out: unsigned BankGenRegisterInfo::getRegUnitWeight(MCRegUnit RegUnit) const {
// out:   assert(static_cast<unsigned>(RegUnit) < 24 && "no such register unit");
// out:   static const uint8_t RUWeightTable[] = {
// out:     1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
// out:   };
// out:   return RUWeightTable[static_cast<unsigned>(RegUnit)];
// out: }
// out: const char *BankGenRegisterInfo::getRegPressureSetName(unsigned Idx) const {
// out:   static const char *PressureNameTable[] = {
// out:     "Spare", "Back_and_Front", "NoSP", "Back", "Front", "Back_with_Front", "Singles",
// out:   };
// out:   return PressureNameTable[Idx];
// out: }
// out: unsigned BankGenRegisterInfo::getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
// out:   static const uint8_t PressureLimitTable[] = {
// out:     2, 3, 5, 6, 6, 9, 12,
// out:   };
// out:   return PressureLimitTable[Idx];
// out: }
