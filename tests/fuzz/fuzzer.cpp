// libFuzzer's entry. scripts/fuzz builds it, and names the stage and the include folders.
#include <absl/strings/str_split.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "stages.h"

namespace tablewright::test {
namespace {

std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string run_stage(std::string_view text) {
  static const std::string kStage = setting("FUZZ_STAGE");
  static const std::vector<std::string> kFolders = absl::StrSplit(setting("FUZZ_INCLUDES"), ':');
  if (kStage == "lexer") return run_lexer(text);
  if (kStage == "parser") return run_parser(text);
  if (kStage == "evaluator") return run_evaluator(text);
  if (kStage == "generators") return run_generators(text, kFolders);
  return "FUZZ_STAGE must be lexer, parser, evaluator or generators";
}

}  // namespace
}  // namespace tablewright::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string fault =
      tablewright::test::run_stage({reinterpret_cast<const char*>(data), size});
  if (fault.empty()) return 0;
  std::fprintf(stderr, "%s\n", fault.c_str());
  std::abort();
}
