#include "support/generated_code.h"

#include <gtest/gtest.h>

#include "support/places.h"

namespace tablewright::test {

std::string wren_description() { return project_root() + "/examples/wren/Wren.td"; }

void generate(const TempFolder& folder, const std::string& description, const std::string& action,
              const std::string& output, std::vector<std::string> flags, Release release) {
  const std::string home = description.substr(0, description.rfind('/'));
  flags.insert(flags.end(),
               {action, description, "-I", home, "-I", llvm_include_folder(release), "-o", output});
  flags.push_back("--llvm-release=" + std::to_string(release_number(release)));
  const RunResult result = folder.run_tblgen(std::move(flags));
  ASSERT_EQ(result.status, 0) << result.err;
}

void compile_with_llvm(const TempFolder& folder, const std::string& source,
                       const std::string& program, std::vector<std::string> flags,
                       Release release) {
  const std::string libraries = llvm_include_folder(release) + "/../lib";
  flags.insert(flags.begin(), {"-std=c++17", "-fno-rtti", "-Wall", "-Werror", "-I.", "-isystem",
                               llvm_include_folder(release), project_root() + "/tests/" + source});
  flags.insert(flags.end(), {"-L" + libraries, "-Wl,-rpath," + libraries, "-lLLVM", "-o", program});
  const RunResult result = folder.run(cxx_compiler(), std::move(flags));
  ASSERT_EQ(result.status, 0) << result.err;
}

}  // namespace tablewright::test
