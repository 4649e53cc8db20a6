// Compressing an EVEX instruction must not make it write a register that it left alone.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <sstream>

#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "support/description.h"
#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

void expect_same_effects(const std::string& root, const std::string& includes, std::size_t count) {
  const std::string home = root.substr(0, root.rfind('/'));
  const Description description(fmt::format("include \"{}\"", root), {home, includes});
  const Target target(description.records());
  const std::span<const Instruction> all = target.part<InstructionSet>().all();

  const TempFolder folder;
  std::string opcodes;
  for (const Instruction& it : all) opcodes.append(it.name) += ",\n";
  folder.write("opcodes.inc", "namespace X86 { enum {" + opcodes + "INSTRUCTION_LIST_END }; }");
  ASSERT_NO_FATAL_FAILURE({
    generate(folder, root, "-gen-x86-instr-mapping", "mapping.inc", {"-I", includes});
    compile_with_llvm(folder, "emit/inputs/compressions.cpp", "pairs", {"-O1", "-Wno-unused"});
  });
  std::istringstream pairs(folder.run(folder.path("pairs"), {}).out);
  std::size_t seen = 0;
  for (unsigned from = 0, to = 0; pairs >> from >> to; ++seen) {
    EXPECT_THAT(all[to].implicit_defs(), testing::IsSubsetOf(all[from].implicit_defs()))
        << all[from].name;
  }
  EXPECT_GE(seen, count);
}

TEST(X86Compression, KeepsTheFlags) {
  expect_same_effects(project_root() + "/tests/emit/inputs/flagless.td",
                      project_root() + "/tests/cases/architectures", 1);
}

TEST(CheckoutX86Compression, KeepsTheFlags) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_same_effects(llvm_checkout() + "/lib/Target/X86/X86.td", llvm_checkout() + "/include",
                      1400);
}

}  // namespace
}  // namespace tablewright::test
