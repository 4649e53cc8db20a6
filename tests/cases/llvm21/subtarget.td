// A mode is a feature string, and the resolver has no subtarget.
// ARGS: -gen-subtarget
// SHOW: BigSchedClasses[] =
// SHOW: resolveVariantSchedClassImpl(unsigned
// SHOW: ToyGenMCSubtargetInfo::getHwModeSet
include "../subtarget/inputs/before_22.td"

// EXPECTED
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 1 Alu
// out:   {DBGFIELD(23) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 2 A
// out:   {DBGFIELD(25) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 3 B
// out:   {DBGFIELD(27) 1, false, false, false, 0, 0, 1, 1, 1, 1}, // 4 Quick_anonymous_8035
// out:   {DBGFIELD(48) 1, false, false, false, 0, 0, 2, 1, 1, 1}, // 5 Slow_anonymous_8035
// out: };
// out: unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID) {
// out:   switch (SchedClass) {
// out:     case 2: // A
// out:       if (CPUID == 1) { // Big
// out:         if ((
// out:             llvm::is_contained({Toy::A, Toy::B}, MI->getOpcode())
// out:             && !llvm::is_contained({Toy::A, Toy::B}, MI->getOpcode())
// out:             && !MI->getOperand(1).getReg().isValid()))
// out:           return 4; // Quick_anonymous_8035
// out:         return 5; // Slow_anonymous_8035
// out:       }
// out:       break;
// out:     case 3: // B
// out:       if (CPUID == 1) { // Big
// out:         if ((
// out:             llvm::is_contained({Toy::A, Toy::B}, MI->getOpcode())
// out:             && !llvm::is_contained({Toy::A, Toy::B}, MI->getOpcode())
// out:             && !MI->getOperand(1).getReg().isValid()))
// out:           return 4; // Quick_anonymous_8035
// out:         return 5; // Slow_anonymous_8035
// out:       }
// out:       break;
// out:   };
// out:   return 0; // No variant could be chosen.
// out: }
// out: unsigned ToyGenMCSubtargetInfo::getHwModeSet() const {
// out:   unsigned Modes = 0;
// out:   if (checkFeatures("+long,-vector")) Modes |= (1 << 0); // Wide
// out:   return Modes;
// out: }
// out: unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, unsigned CPUID);
