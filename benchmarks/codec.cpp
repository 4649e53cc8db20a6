// Times a generated codec beside LLVM and Capstone, on one file of raw code. `scripts/benchmark
// --codec` builds and runs it.
//
//     codec-benchmark TRIPLE FEATURES FILE
#include <capstone/capstone.h>
#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include "isa.h"

namespace {

using Code = std::vector<std::uint8_t>;

/// The contenders take turns, so that whatever else the machine is doing slows all alike.
constexpr int kRounds = 21;

struct Contender {
  const char* name;
  /// Goes through all the code once, and gives the number of instructions that it took.
  std::function<std::size_t()> run;
  /// The contender that it is compared with.
  std::size_t baseline;
  std::size_t taken = 0;
  std::vector<double> nanoseconds = {};

  double median() {
    std::ranges::sort(nanoseconds);
    return nanoseconds[nanoseconds.size() / 2];
  }
};

/// `step` gives the length of the instruction at some place, or 0.
template <typename Step>
std::function<std::size_t()> through(Code& code, Step step) {
  return [&code, step] {
    std::size_t taken = 0;
    std::uint8_t* const end = code.data() + code.size();
    for (std::uint8_t* at = code.data(); at < end;) {
      const std::size_t length = step(at, static_cast<std::size_t>(end - at));
      taken += length != 0 ? 1 : 0;
      at += length != 0 ? length : std::size_t{isa_MIN_LENGTH};
    }
    return taken;
  };
}

void race(std::vector<Contender>& contenders) {
  for (int round = 0; round < kRounds; ++round) {
    for (Contender& it : contenders) {
      const auto start = std::chrono::steady_clock::now();
      it.taken = it.run();
      const std::chrono::duration<double, std::nano> time =
          std::chrono::steady_clock::now() - start;
      it.nanoseconds.push_back(time.count() / static_cast<double>(contenders.front().taken));
    }
  }
  std::printf("%-28s%14s%9s%9s\n", "", "instructions", "ns each", "faster");
  for (Contender& it : contenders) {
    std::printf("%-28s%14zu%9.1f%8.1fx\n", it.name, it.taken, it.median(),
                contenders[it.baseline].median() / it.median());
  }
}

/// What an `MCDisassembler` needs to stay alive.
struct LlvmDecoder {
  LlvmDecoder(const llvm::Target& target, const llvm::Triple& triple, const char* features)
      : registers(target.createMCRegInfo(triple)),
        syntax(target.createMCAsmInfo(*registers, triple, options)),
        subtarget(target.createMCSubtargetInfo(triple, "", features)),
        context(triple, syntax.get(), registers.get(), subtarget.get()),
        disassembler(target.createMCDisassembler(*subtarget, context)) {}

  llvm::MCTargetOptions options;
  std::unique_ptr<llvm::MCRegisterInfo> registers;
  std::unique_ptr<llvm::MCAsmInfo> syntax;
  std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
  llvm::MCContext context;
  std::unique_ptr<llvm::MCDisassembler> disassembler;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  std::ifstream file(argv[3], std::ios::binary);
  Code code(std::istreambuf_iterator<char>(file), {});

  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllDisassemblers();
  const llvm::Triple triple{std::string(argv[1])};
  std::string problem;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, problem);
  if (target == nullptr || code.empty()) return 2;
  const LlvmDecoder decoder(*target, triple, argv[2]);
  void* const printer =
      LLVMCreateDisasmCPUFeatures(argv[1], "", argv[2], nullptr, 0, nullptr, nullptr);

  std::array<char, 256> text{};
  isa_instruction instruction;
  const auto llvm_decode = [&](const std::uint8_t* at, std::size_t size) {
    llvm::MCInst decoded;
    std::uint64_t length = 0;
    const auto status =
        decoder.disassembler->getInstruction(decoded, length, {at, size}, 0, llvm::nulls());
    return status != llvm::MCDisassembler::Fail ? length : 0;
  };
  const auto llvm_print = [&](std::uint8_t* at, std::size_t size) {
    return LLVMDisasmInstruction(printer, at, size, 0, text.data(), text.size());
  };
  const auto decode = [&](const std::uint8_t* at, std::size_t size) {
    return isa_decode(at, size, &instruction);
  };
  const auto print = [&](const std::uint8_t* at, std::size_t size) {
    const std::size_t length = isa_decode(at, size, &instruction);
    isa_format(&instruction, text.data(), text.size());
    return length;
  };
  std::vector<Contender> contenders{{"LLVM's MCDisassembler", through(code, llvm_decode), 0},
                                    {"Tablewright", through(code, decode), 0},
                                    {"LLVM's C interface, text", through(code, llvm_print), 2},
                                    {"Tablewright, text", through(code, print), 2}};

  csh capstone = 0;
  if (triple.isAArch64() && cs_open(CS_ARCH_ARM64, CS_MODE_ARM, &capstone) == CS_ERR_OK) {
    const auto step = [&, decoded = cs_malloc(capstone)](const std::uint8_t* at, std::size_t size) {
      std::uint64_t address = 0;
      return cs_disasm_iter(capstone, &at, &size, &address, decoded) ? decoded->size : 0U;
    };
    contenders.push_back({"Capstone, text", through(code, step), 2});
  }
  race(contenders);
}
