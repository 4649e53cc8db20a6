// examples/linker against LLVM's linker. The ranges here are those of the processors' ELF ABIs.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstring>
#include <filesystem>

#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

constexpr std::string_view kRefused = "does not fit\n";

struct Trial {
  const char* relocation;
  std::string triple;
  const char* line;
  std::uint64_t place;
  /// The first and the last target within reach, and the step between two.
  std::int64_t first;
  std::int64_t last;
  std::int64_t step;
  /// Whether the relocation keeps the low bits of any address.
  bool wraps = false;
  bool target_is_thumb = false;
};

Trial branch(const char* relocation, const char* triple, const char* line, int bits, int step,
             int ahead = 0, bool target_is_thumb = false) {
  constexpr std::int64_t kPlace = 0x10000000;
  const std::int64_t reach = std::int64_t{1} << (bits - 1);
  return {relocation,
          triple,
          line,
          kPlace,
          kPlace + ahead - reach,
          kPlace + ahead + reach - step,
          step,
          false,
          target_is_thumb};
}

std::vector<Trial> all_trials() {
  constexpr std::int64_t kFour = std::int64_t{1} << 32;
  Trial unaligned_call = branch("R_ARM_THM_CALL", "thumbv7", "bl target", 25, 4, 4);
  unaligned_call.place += 2;
  return {
      branch("R_AARCH64_CALL26", "aarch64", "bl target", 28, 4),
      branch("R_AARCH64_CONDBR19", "aarch64", "b.gt target", 21, 4),
      {"R_AARCH64_ADR_PREL_PG_HI21", "aarch64", "adrp x7, target", 2 * kFour + 0xabc, kFour,
       3 * kFour - 1, 1},
      {"R_AARCH64_ADD_ABS_LO12_NC", "aarch64", "add x1, x2, :lo12:target", 0, 0x5000, 0x5fff, 1,
       true},
      {"R_AARCH64_LDST64_ABS_LO12_NC", "aarch64", "ldr x1, [x2, :lo12:target]", 0, 0x5000, 0x5ff8,
       8, true},
      branch("R_RISCV_BRANCH", "riscv64", "bltu a0, t6, target", 13, 2),
      branch("R_RISCV_JAL", "riscv64", "jal t0, target", 21, 2),
      branch("R_RISCV_RVC_JUMP", "riscv64", "c.j target", 12, 2),
      {"R_RISCV_HI20", "riscv64", "lui a3, %hi(target)", 0, -0x80000800LL, 0x7ffff7ff, 1},
      {"R_RISCV_LO12_S", "riscv64", "sd a3, %lo(target)(s1)", 0, 0x4800, 0x57ff, 1, true},
      branch("R_ARM_CALL", "armv7", "bl target", 26, 4, 8),
      branch("R_ARM_CALL", "armv7", "blx target", 26, 4, 8),
      branch("R_ARM_CALL", "armv7", "bl target", 26, 2, 8, true),
      branch("R_ARM_THM_CALL", "thumbv7", "bl target", 25, 2, 4, true),
      branch("R_ARM_THM_CALL", "thumbv7", "blx target", 25, 2, 4, true),
      unaligned_call,
      branch("R_ARM_THM_JUMP24", "thumbv7", "b.w target", 25, 2, 4, true),
      {"R_ARM_MOVW_ABS_NC", "armv7", "movwne r9, :lower16:target", 0, 0x50000, 0x5ffff, 1, true},
      {"R_ARM_MOVT_ABS", "armv7", "movt r9, :upper16:target", 0, 0, kFour - 1, 1},
      {"R_ARM_THM_MOVW_ABS_NC", "thumbv7", "movw r9, :lower16:target", 0, 0x50000, 0x5fffe, 2, true,
       true},
      {"R_ARM_THM_MOVT_ABS", "thumbv7", "movt r9, :upper16:target", 0, 0, kFour - 1, 1},
  };
}

class Fixups : public testing::Test {
 protected:
  void build_example(const std::string& targets) const {
    const std::string example = project_root() + "/examples/linker";
    const std::string programs = std::filesystem::path(tablewright_program()).parent_path();
    must_run("sh",
             {"-c", R"(PATH=$0:$PATH exec "$1/encodings.sh" "$2" .)", programs, example, targets});
    must_run(cxx_compiler(), {"-std=c++20", "-Wall", "-Wextra", "-Werror", "-I.",
                              example + "/main.cpp", "-o", "fixup"});
  }

  void expect_lld_to_agree() const {
    for (const Trial& trial : all_trials()) {
      assemble(trial, "code", fmt::format(".globl _start\n_start: {}", trial.line));
      must_run("llvm-objcopy-22", {"-Obinary", "-j.text", "code.o", "before"});
      const std::string before = folder_.read("before");
      const std::int64_t inside = trial.first + 0x155 * trial.step;
      for (const std::int64_t target :
           {trial.first - trial.step, trial.first, inside, trial.last, trial.last + trial.step}) {
        SCOPED_TRACE(fmt::format("{} to {:#x}", trial.line, target));
        const std::string ours = apply(trial, before, target);
        EXPECT_EQ(ours, link(trial, before.size(), target));
        EXPECT_EQ(ours == kRefused, !trial.wraps && (target < trial.first || target > trial.last));
      }
      // lld does not check the alignment of every branch, so it has no say here.
      if (trial.step == 1 || (trial.wraps && trial.target_is_thumb)) continue;
      EXPECT_EQ(apply(trial, before, inside + trial.step / 2), kRefused) << trial.line;
    }
  }

  void expect_arm_to_wrap_around() const {
    Trial trial = branch("R_ARM_CALL", "armv7", "bl target", 26, 4, 8);
    trial.place = 0x100;
    EXPECT_EQ(apply(trial, "\xfe\xff\xff\xeb", 0xfffffff0), "ebffffba\n");
  }

 private:
  static bool is_arm(const Trial& trial) { return trial.triple.ends_with("v7"); }

  static std::string word_text(const Trial& trial, std::string_view bytes) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data(), bytes.size());
    return fmt::format("{:08x}", trial.triple == "thumbv7" ? word << 16 | word >> 16 : word);
  }

  void must_run(const std::string& program, std::vector<std::string> arguments,
                std::string_view input = "") const {
    const RunResult run = folder_.run(program, std::move(arguments), input);
    ASSERT_EQ(run.status, 0) << program << ": " << run.err;
  }

  /// RISC-V's assembler must not choose a longer instruction for a target that it cannot see.
  void assemble(const Trial& trial, const std::string& name, const std::string& text) const {
    const char* setting = is_arm(trial)               ? ".arch armv7-a"
                          : trial.triple == "riscv64" ? ".option rvc\n.option exact"
                                                      : "";
    must_run("llvm-mc-22", {"-triple=" + trial.triple, "-filetype=obj", "-o", name + ".o"},
             fmt::format("{}\n{}\n", setting, text));
  }

  std::string apply(const Trial& trial, std::string_view before, std::int64_t target) const {
    std::vector<std::string> words{trial.relocation, word_text(trial, before),
                                   fmt::format("{:x}", trial.place),
                                   fmt::format("{:x}", static_cast<std::uint64_t>(target))};
    if (trial.target_is_thumb) words.emplace_back("thumb");
    return folder_.run(folder_.path("fixup"), words).out;
  }

  /// Where a branch does not reach, lld gives an error or adds a thunk.
  std::string link(const Trial& trial, std::size_t size, std::int64_t target) const {
    if (is_arm(trial) && (target < 0 || target > UINT32_MAX))
      return std::string(kRefused);  // No such address.
    const bool is_code = trial.target_is_thumb || trial.step == 4;
    assemble(
        trial, "target",
        fmt::format(".globl target\n.type target, %{}\n.set target, {}",
                    is_code ? "function" : "object", target + (trial.target_is_thumb ? 1 : 0)));
    folder_.write("script", fmt::format("SECTIONS {{ .text {:#x} : SUBALIGN(2) {{ *(.text) }} }}",
                                        trial.place));
    const RunResult run = folder_.run("ld.lld-22", {"code.o", "target.o", "-Tscript", "--no-relax",
                                                    "--oformat=binary", "-o", "after"});
    const std::string after = run.status == 0 ? folder_.read("after") : "";
    return after.size() == size ? word_text(trial, after) + "\n" : std::string(kRefused);
  }

  TempFolder folder_;
};

TEST_F(Fixups, AgreeWithLldOnStandIns) {
  ASSERT_NO_FATAL_FAILURE(build_example(project_root() + "/tests/linker/inputs"));
  expect_arm_to_wrap_around();
  expect_lld_to_agree();
}

TEST_F(Fixups, AgreeWithLldOnLlvmsDescriptions) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  ASSERT_NO_FATAL_FAILURE(build_example(llvm_checkout() + "/lib/Target"));
  expect_lld_to_agree();
}

}  // namespace
}  // namespace tablewright::test
