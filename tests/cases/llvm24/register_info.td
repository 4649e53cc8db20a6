// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: RegisterClassStorage = MCR
// SHOW: SubRegIdxRangeTable[] =
// SHOW: ::getRawAllocationOrder(
// SHOW: ::getMinimalPhysRegClass(
// An artificial member counts for nothing, so Pairs has its indices and needs no sub-class for them.
include "bank.td"

def lo : Index<32>;
def hi : Index<32, 65536>;
def GHOST : Reg { let isArtificial = true; }
def R0 : Reg;
def R1 : Reg;
def P0 : Whole<[lo, hi], [R0, R1]>;

def Pairs : Class<i64, (add GHOST, P0)> { int SpillStackID = 3; }
def Words : Class<i32, (add R0, R1)> {
  let AltOrders = [(add R1)];
  let AltOrderSelect = [{ return Rev; }];
}

// EXPECTED
// out: using BankRegisterClassStorage = MCRegisterClassStorage<2, 4, 2, 4, 3, 0>;
// out: extern const MCRegisterClassStorage<2, 4, 2, 4, 3, 0> BankMCRegisterClassStorage = {
// out:   {
// out:     // Words
// out:     {
// out:       offsetof(BankRegisterClassStorage, Regs[0]) - 0 * sizeof(MCRegisterClass),
// out:       offsetof(BankRegisterClassStorage, BitSets[0]) - 0 * sizeof(MCRegisterClass),
// out:       0, 32, 2, 1, // name, bits in a register, members, bytes in their set
// out:       Bank::WordsRegClassID, 1, true, false, // ID, cost of a copy; is allocatable; is a base class
// out:       offsetof(BankRegisterClassStorage, SubClassMasks[0]) - 0 * sizeof(MCRegisterClass),
// out:       offsetof(BankRegisterClassStorage, SuperRegIdxSeqs[0]) - 0 * sizeof(MCRegisterClass),
// out:       LaneBitmask(0x0000000000000001),
// out:       0, false, // allocation priority, and whether it is global
// out:       0x00, 0, // the target's flags, the stack for spills
// out:       false, false, // has disjoint sub-registers; is covered by them
// out:       offsetof(BankRegisterClassStorage, SuperClasses[0]) - 0 * sizeof(MCRegisterClass),
// out:       0
// out:     },
// out:     // Pairs
// out:     {
// out:       offsetof(BankRegisterClassStorage, Regs[2]) - 1 * sizeof(MCRegisterClass),
// out:       offsetof(BankRegisterClassStorage, BitSets[1]) - 1 * sizeof(MCRegisterClass),
// out:       6, 64, 2, 1, // name, bits in a register, members, bytes in their set
// out:       Bank::PairsRegClassID, 1, true, false, // ID, cost of a copy; is allocatable; is a base class
// out:       offsetof(BankRegisterClassStorage, SubClassMasks[3]) - 1 * sizeof(MCRegisterClass),
// out:       offsetof(BankRegisterClassStorage, SuperRegIdxSeqs[2]) - 1 * sizeof(MCRegisterClass),
// out:       LaneBitmask(0x0000000000000003),
// out:       0, false, // allocation priority, and whether it is global
// out:       0x00, 3, // the target's flags, the stack for spills
// out:       true, false, // has disjoint sub-registers; is covered by them
// out:       offsetof(BankRegisterClassStorage, SuperClasses[0]) - 1 * sizeof(MCRegisterClass),
// out:       0
// out:     },
// out:   },
// out:   // The members, in allocation order.
// out:   {
// out:     // Words
// out:     Bank::R0, Bank::R1,
// out:     // Pairs
// out:     Bank::GHOST, Bank::P0,
// out:   },
// out:   // The members, as one bit for each register.
// out:   {
// out:     // Words
// out:     0x18,
// out:     // Pairs
// out:     0x06,
// out:   },
// out:   // One bit for each class: the sub-classes, and then those that each index leads here from.
// out:   {
// out:     // Words
// out:     0x00000001,
// out:     // hi
// out:     0x00000002,
// out:     // lo
// out:     0x00000002,
// out:     // Pairs
// out:     0x00000002,
// out:   },
// out:   // Those indices.
// out:   {
// out:     /* 0 */ 1, 2, 0,
// out:   },
// out:   // The super-classes.
// out:   {
// out:     // Words
// out:     // Pairs
// out:   }
// out: };
// out: static const TargetRegisterInfo::SubRegCoveredBits BankSubRegIdxRangeTable[] = {
// out:   { 4294967295, 4294967295 }, // in DefaultMode:
// out:   { 65536, 32 }, // hi
// out:   { 0, 32 }, // lo
// out: };
// out: ArrayRef<MCPhysReg> BankGenRegisterInfo::getRawAllocationOrder(const TargetRegisterClass &RC, const MachineFunction &MF, bool Rev) const {
// out:   switch (RC.getID()) {
// out:     case Bank::WordsRegClassID: return WordsGetRawAllocationOrder(RC, MF, Rev);
// out:   }
// out:   return RC.getRegisters();
// out: }
// out: const TargetRegisterClass *BankGenRegisterInfo::getMinimalPhysRegClass(MCRegister Reg) const {
// out:   static const uint16_t InvalidRegClassID = UINT16_MAX;
// out:   static const uint16_t Mapping[5] = {
// out:     InvalidRegClassID, Bank::PairsRegClassID, Bank::PairsRegClassID, Bank::WordsRegClassID,
// out:     Bank::WordsRegClassID,
// out:   };
// out:   assert(Reg < ArrayRef(Mapping).size());
// out:   unsigned RCID = Mapping[Reg.id()];
// out:   if (RCID == InvalidRegClassID)
// out:     return nullptr;
// out:   return &BankMCRegisterClassStorage.Classes[RCID];
// out: }
