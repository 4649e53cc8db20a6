// ARGS: -gen-register-bank
// SHOW: const uint32_t PairBankCoverageData
// SHOW: ::Sizes[]
// SHOW: RegClass2RegBank[
// A bank has the classes of its registers' parts (Words), but not their sub-classes (Last).
include "../registers/inputs/bank.td"

foreach i = 0...3 in def R#i : Reg;
def F0 : Reg;
def Status : Reg;
def lo : Index<32>;
def hi : Index<32, 32>;
def P0 : Whole<[lo, hi], [R0, R1]>;
def Long : HwMode<[]>;

def Words : Class<i32, (sequence "R%u", 0, 3)>;
def Last : Class<i32, (add R3)>;
def Pairs : Class<i64, (add P0)>;
def Flags : Class<i8, (add Status)>;
def Floats : Class<f32, (add F0)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Long], [RegInfo<32, 32, 32>, RegInfo<64, 128, 64>]>;
}

def FloatBank : RegisterBank<"floats", [Floats]>;
def PairBank : RegisterBank<"Pair", [Pairs]>;
def WordBank : RegisterBank<"Word", [Words]>;

// EXPECTED
// out: const uint32_t PairBankCoverageData[] = {
// out:   (1u << (Bank::PairsRegClassID - 0)) |
// out:   (1u << (Bank::WordsRegClassID - 0)) |
// out:   0,
// out: };
// out: const unsigned BankGenRegisterBankInfo::Sizes[] = {
// out:   // DefaultMode
// out:   32, 64, 32,
// out:   // Long
// out:   128, 64, 32,
// out: };
// out:   static const uint32_t RegClass2RegBank[1] = {
// out:     (uint32_t(InvalidRegBankID) << 0) | // Flags
// out:     (uint32_t(InvalidRegBankID) << 2) | // Words
// out:     (uint32_t(Bank::FloatBankID) << 4) | // Floats
// out:     (uint32_t(Bank::WordBankID) << 6) | // Last
// out:     (uint32_t(Bank::PairBankID) << 8) // Pairs
// out:   };
// out:   const unsigned RegClassID = RC.getID();
// out:   if (LLVM_LIKELY(RegClassID < 5)) {
// out:     unsigned RegBankID =
// out:         (RegClass2RegBank[RegClassID / 16] >> ((RegClassID % 16) * 2)) & 3;
// out:     if (RegBankID != InvalidRegBankID) return getRegBank(RegBankID);
// out:   }
// out:   llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x")
// out:       .concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());
// out: }
// err: banks.td:24:5: warning: MIR cannot tell the bank 'floats' from the register class 'Floats' [bank-named-like-class]
// err: def FloatBank : RegisterBank<"floats", [Floats]>;
// err:     ^
// err: banks.td:20:5: note: the class is here
// err: def Floats : Class<f32, (add F0)> {
// err:     ^
