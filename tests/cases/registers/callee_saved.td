// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: _SaveList[] =
// SHOW: ::isFixedRegister
// Saving both doubles preserves Q0. Saving one, with the other preserved anyway, does not.
include "nested.td"

def ZERO : Reg { let isConstant = true; }
def Both : CalleeSavedRegs<(add D1, S0, S1)>;
def Split : CalleeSavedRegs<(sub Both, S0, S1)> { let OtherPreserved = (add D0); }
def FixedRegisters : RegisterCategory<[Quads, Singles]>;
def GeneralPurposeRegisters : RegisterCategory<[Doubles]>;

// EXPECTED
// out: static const MCPhysReg Both_SaveList[] = {
// out:   Bank::D1, Bank::S0, Bank::S1,
// out:   0
// out: };
// out: static const uint32_t Both_RegMask[] = {
// out:   0x00000f4e,
// out: };
// out: static const MCPhysReg Split_SaveList[] = {
// out:   Bank::D1,
// out:   0
// out: };
// out: static const uint32_t Split_RegMask[] = {
// out:   0x00000f0e,
// out: };
// out: bool BankGenRegisterInfo::isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
// out:   return
// out:       Bank::QuadsRegClass.contains(PhysReg) ||
// out:       Bank::SinglesRegClass.contains(PhysReg) ||
// out:       false;
// out: }
