// Switches, levels, a feature without a name, tuning, aliases, and a feature that is listed twice.
// ARGS: -gen-subtarget
// SHOW: GET_SUBTARGETINFO_MACRO(
// SHOW: ToyFeatureKV[] =
// SHOW: ToySubTypeKV[] =
// SHOW: ToyNames[] =
// SHOW: if (Bits
include "inputs/cores.td"

def Base : SubtargetFeature<"base", "HasBase", "true", "The base">;
def NoTraps : SubtargetFeature<"no-traps", "Traps", "false", "Never trap">;
def V2 : SubtargetFeature<"v2", "Level", "2", "Second edition", [Base]>;
def V10 : SubtargetFeature<"v10", "Level", "10", "Tenth edition", [V2]>;
def Hidden : SubtargetFeature<"", "Reserved[3]", "true", "">;
def : ProcessorModel<"tuned", NoSchedModel, [V10, Base], [NoTraps, Base]>;

class ProcessorAlias<string name, string processor> {
  string Name = name;
  string Alias = processor;
}
def : ProcessorAlias<"large", "big">;

// EXPECTED
// out: GET_SUBTARGETINFO_MACRO(HasBase, false, hasBase)
// out: GET_SUBTARGETINFO_MACRO(Traps, true, traps)
// out: extern const llvm::SubtargetFeatureKV ToyFeatureKV[] = {
// out:   {"base", "The base", Toy::Base, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}},
// out:   {"no-traps", "Never trap", Toy::NoTraps, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}},
// out:   {"v10", "Tenth edition", Toy::V10, {{{ 0x8ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}},
// out:   {"v2", "Second edition", Toy::V2, {{{ 0x1ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}},
// out: };
// out: extern const llvm::SubtargetSubTypeKV ToySubTypeKV[] = {
// out:   {"big", {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, &Big},
// out:   {"small", {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, &Small},
// out:   {"tuned", {{{ 0x11ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x5ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, &NoSchedModel},
// out: };
// out: extern const llvm::StringRef ToyNames[] = {
// out:   "big",
// out:   "large",
// out:   "small",
// out:   "tuned"
// out: };
// out:   if (Bits[Toy::Base]) HasBase = true;
// out:   if (Bits[Toy::Hidden]) Reserved[3] = true;
// out:   if (Bits[Toy::NoTraps]) Traps = false;
// out:   if (Bits[Toy::V2] && Level < 2) Level = 2;
// out:   if (Bits[Toy::V10] && Level < 10) Level = 10;
// out: }
// err: features.td:15:1: warning: processor "tuned" lists "base" more than once [repeated-feature]
// err: def : ProcessorModel<"tuned", NoSchedModel, [V10, Base], [NoTraps, Base]>;
// err: ^
