// Classes hold their names, processors have a list of theirs, and opcodes are compared one by one.
// ARGS: -gen-subtarget
// SHOW: BigSchedClasses[] =
// SHOW: ToyNames[] =
// SHOW: resolveVariantSchedClassImpl(unsigned
// SHOW: enum class
include "../subtarget/inputs/before_22.td"

// EXPECTED
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD("InvalidSchedClass") 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD("Alu") 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 1 Alu
// out:   {DBGFIELD("A") 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 2 A
// out:   {DBGFIELD("B") 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 3 B
// out:   {DBGFIELD("Quick_anonymous_8035") 1, false, false, false, 0, 0, 1, 1, 1, 1}, // 4 Quick_anonymous_8035
// out:   {DBGFIELD("Slow_anonymous_8035") 1, false, false, false, 0, 0, 2, 1, 1, 1}, // 5 Slow_anonymous_8035
// out: };
// out: extern const llvm::StringRef ToyNames[] = {
// out:   "big",
// out:   "piped",
// out:   "small"
// out: };
// out: unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID) {
// out:   switch (SchedClass) {
// out:     case 2: // A
// out:       if (CPUID == 1) { // Big
// out:         if ((
// out:             (MI->getOpcode() == Toy::A || MI->getOpcode() == Toy::B)
// out:             && (MI->getOpcode() != Toy::A && MI->getOpcode() != Toy::B)
// out:             && !MI->getOperand(1).getReg().isValid()))
// out:           return 4; // Quick_anonymous_8035
// out:         return 5; // Slow_anonymous_8035
// out:       }
// out:       break;
// out:     case 3: // B
// out:       if (CPUID == 1) { // Big
// out:         if ((
// out:             (MI->getOpcode() == Toy::A || MI->getOpcode() == Toy::B)
// out:             && (MI->getOpcode() != Toy::A && MI->getOpcode() != Toy::B)
// out:             && !MI->getOperand(1).getReg().isValid()))
// out:           return 4; // Quick_anonymous_8035
// out:         return 5; // Slow_anonymous_8035
// out:       }
// out:       break;
// out:   };
// out:   return 0; // No variant could be chosen.
// out: }
// out: unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID);
// out:   enum class ToyHwModeBits : unsigned {
// out:     DefaultMode = 0,
// out:     Wide = (1 << 0),
// out:     LLVM_MARK_AS_BITMASK_ENUM(Wide),
// out:   };
// out:   unsigned getHwModeSet() const override;
// out:   unsigned getHwMode(enum HwModeType type = HwMode_Default) const override;
// out: };
