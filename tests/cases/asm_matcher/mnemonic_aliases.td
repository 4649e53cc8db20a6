// ARGS: -gen-asm-matcher
// SHOW: static void applyMnemonicAliases
include "inputs/base.td"

def Named : AsmParserVariant { let Name = "named"; }
def Tiny : Parsed<[DefaultAsmParser], [Named]>;
def GO : Op<"go">;
def IsSlow : Predicate<"!Fast">, AssemblerPredicate<(all_of (not FeatureFast))>;

def : MnemonicAlias<"RUN", "Go">;
def : MnemonicAlias<"run", "dash">, Requires<[HasFast]>;
def : MnemonicAlias<"run", "stop">, Requires<[HasFast, IsSlow]>;
def : MnemonicAlias<"rub", "go">;
def : MnemonicAlias<"walk", "go", "named">;

// EXPECTED
// out: static void applyMnemonicAliases(StringRef &Mnemonic, const FeatureBitset &Features, unsigned VariantID) {
// out:   switch (VariantID) {
// out:     case 0:
// out:       switch (Mnemonic.size()) {
// out:         default: break;
// out:         case 4:
// out:           if (memcmp(Mnemonic.data() + 0, "walk", 4) != 0) break;
// out:           Mnemonic = "go";
// out:           return;
// out:       }
// out:       break;
// out:   }
// out:   switch (Mnemonic.size()) {
// out:     default: break;
// out:     case 3:
// out:       if (memcmp(Mnemonic.data() + 0, "ru", 2) != 0) break;
// out:       switch (Mnemonic[2]) {
// out:         default: break;
// out:         case 'b':
// out:           Mnemonic = "go";
// out:           return;
// out:         case 'n':
// out:           if (Features.test(Feature_HasFastBit)) Mnemonic = "dash";
// out:           else if (Features.test(Feature_HasFastBit) && Features.test(Feature_IsSlowBit)) Mnemonic = "stop";
// out:           else Mnemonic = "go";
// out:           return;
// out:       }
// out:       break;
// out:   }
// out: }
