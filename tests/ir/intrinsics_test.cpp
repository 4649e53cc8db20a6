#include "model/ir/intrinsics.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "model/target.h"
#include "support/description.h"
#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

TEST(Intrinsics, ReadsOneWithoutTheOthers) {
  const Description description(R"(
    #define TEST_INTRINSICS_SUPPRESS_DEFS
    include "llvm/IR/Intrinsics.td"
    let TargetPrefix = "wren" in
    def int_wren_peek : DefaultAttrsIntrinsic<[llvm_anyint_ty],
        [llvm_anyptr_ty, LLVMMatchType<0>, llvm_i8_ty], [IntrReadMem, ImmArg<ArgIndex<2>>]>;
    def int_zap : Intrinsic<[], [], [IntrNoMem, IntrWriteMem]>;
  )");
  const Target target(description.records());
  const auto& intrinsics = target.part<Intrinsics>();
  const Intrinsic& peek = intrinsics[description.record("int_wren_peek")];
  EXPECT_EQ(peek.name.text, "llvm.wren.peek");
  EXPECT_EQ(peek.name.enumerator, "wren_peek");
  ASSERT_EQ(peek.parameters.size(), 3);
  EXPECT_EQ(peek.results.size(), 1);
  EXPECT_EQ(peek.parameters[1].value_type->name(), "iAny");
  for (unsigned i = 0; i < 4; ++i) {
    EXPECT_EQ(peek.is_pointer(i), i == 0);
    EXPECT_EQ(peek.is_immediate(i), i == 2);
  }
  EXPECT_TRUE(peek.has(IntrinsicFlag::kWillReturn));
  EXPECT_EQ(peek.properties.memory.writes, 0);

  const Record& zap = description.record("int_zap");
  EXPECT_EQ(failure_code([&] { intrinsics[zap]; }), "contradictory-intrinsic");
  const auto& numbers = target.part<IntrinsicNumbers>();
  EXPECT_EQ(numbers.number_of(zap), 1);
  EXPECT_EQ(numbers.number_of(*peek.name.record), 2);
  EXPECT_EQ(numbers.number_of(description.record("IntrNoMem")), 0);
}

/// A line for each built-in function of LLVM's own intrinsics: "x86. __builtin_ia32_rdtsc".
std::string builtin_names() {
  const Description description(R"(include "llvm/IR/Intrinsics.td")");
  const Target target(description.records());
  std::string lines;
  for (const IntrinsicName& name : target.part<IntrinsicNumbers>().all()) {
    const Intrinsic& intrinsic = target.part<Intrinsics>()[*name.record];
    for (const std::string_view builtin : {intrinsic.clang_builtin, intrinsic.microsoft_builtin}) {
      if (!builtin.empty()) lines += fmt::format("{}. {}\n", name.prefix, builtin);
    }
  }
  return lines;
}

TEST(IrRoutines, AnswerAsTheInstalledLlvmDoes) {
  const TempFolder folder;
  const std::string installed = llvm_include_folder() + "/llvm/IR/";
  const std::string cases = project_root() + "/tests/cases/ir/";
  const std::string plain = cases + "inputs/plain_intrinsics.td";
  const std::string lone = folder.write("lone.td", R"(
    #define TEST_INTRINSICS_SUPPRESS_DEFS
    include "llvm/IR/Intrinsics.td"
    def int_only : Intrinsic<[]>, ClangBuiltin<"__only">;
  )");
  ASSERT_NO_FATAL_FAILURE({
    generate(folder, lone, "-gen-intrinsic-impl", "lone.inc");
    generate(folder, installed + "Intrinsics.td", "-gen-intrinsic-impl", "all.inc");
    generate(folder, cases + "intrinsic_tables.td", "-gen-intrinsic-impl", "few.inc");
    generate(folder, cases + "intrinsic_tables.td", "-gen-intrinsic-enums", "few_enums.inc");
    generate(folder, installed + "RuntimeLibcalls.td", "-gen-runtime-libcalls", "libcalls.inc");
    generate(folder, cases + "dxil.td", "-gen-dxil-operation", "dxil.inc");
    generate(folder, plain, "-gen-intrinsic-impl", "plain_19.inc", {}, kLlvm19);
    generate(folder, plain, "-gen-intrinsic-impl", "plain_24.inc", {}, kLlvm24);
  });
  ASSERT_NO_FATAL_FAILURE(compile_with_llvm(folder, "ir/inputs/routines.cpp", "routines"));
  const RunResult result = folder.run(folder.path("routines"), {}, builtin_names());
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "");
}

}  // namespace
}  // namespace tablewright::test
