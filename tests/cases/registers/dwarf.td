// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: BankDwarfFlavour0Dwarf2L[] =
// SHOW: BankDwarfFlavour0L2Dwarf[] =
// SHOW: BankDwarfFlavour1L2Dwarf[] =
// A and E reach C's numbers through B.
// DIFFERS: in the reference A does not, since B comes after it.
include "bank.td"

def C : Reg, DwarfRegNum<[7, -2]>;
def D : Reg, DwarfRegNum<[7]>;
def B : Reg, DwarfRegAlias<C>;
def A : Reg, DwarfRegAlias<B>;
def E : Reg, DwarfRegAlias<B>;
def F : Reg, DwarfRegNum<[-1, 3]>;
def Regs : Class<i32, (add A, B, C)>;

// EXPECTED
// out: extern const MCRegisterInfo::DwarfLLVMRegPair BankDwarfFlavour0Dwarf2L[] = {
// out:   { 7U, Bank::D },
// out: };
// out: extern const unsigned BankDwarfFlavour0Dwarf2LSize = std::size(BankDwarfFlavour0Dwarf2L);
// out: extern const MCRegisterInfo::DwarfLLVMRegPair BankDwarfFlavour0L2Dwarf[] = {
// out:   { Bank::A, 7U },
// out:   { Bank::B, 7U },
// out:   { Bank::C, 7U },
// out:   { Bank::D, 7U },
// out:   { Bank::E, 7U },
// out: };
// out: extern const unsigned BankDwarfFlavour0L2DwarfSize = std::size(BankDwarfFlavour0L2Dwarf);
// out: extern const MCRegisterInfo::DwarfLLVMRegPair BankDwarfFlavour1L2Dwarf[] = {
// out:   { Bank::A, -2U },
// out:   { Bank::B, -2U },
// out:   { Bank::C, -2U },
// out:   { Bank::E, -2U },
// out:   { Bank::F, 3U },
// out: };
// out: extern const unsigned BankDwarfFlavour1L2DwarfSize = std::size(BankDwarfFlavour1L2Dwarf);
