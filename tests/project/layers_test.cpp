// Includes point one way, down the table of folders in docs/architecture.md.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/system/files.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;

/// What a folder builds on. It may include those folders, and whatever they may.
const std::map<std::string, std::vector<std::string>> kBuildsOn{
    {"base", {}},
    {"syntax", {"base"}},
    {"records", {"base"}},
    {"eval", {"syntax", "records"}},
    {"model", {"records"}},
    {"command", {"model"}},
    {"emit", {"command"}},
    {"explore", {"emit"}},
    {"latency", {"explore"}},
    {"api", {"eval", "model"}},
    {"mc", {}},
    {"cli", {"eval", "emit", "explore", "latency"}},
};

bool may_include(const std::string& folder, const std::string& other) {
  return folder == other || std::ranges::any_of(kBuildsOn.at(folder), [&](const auto& lower) {
           return may_include(lower, other);
         });
}

/// The folder of the project that a line includes from. Empty for any other line.
std::string included_folder(std::string_view line) {
  constexpr std::string_view kInclude = "#include ";
  if (!line.starts_with(kInclude)) return "";
  const std::string_view path = line.substr(kInclude.size() + 1);
  const std::string folder(path.substr(0, path.find('/')));
  if (folder == "llvm") return "";  // A line of generated code.
  return line[kInclude.size()] == '"' || kBuildsOn.contains(folder) ? folder : "";
}

TEST(Layers, TheRuleRefusesUpwardsAndSideways) {
  EXPECT_TRUE(may_include("emit", included_folder("#include \"base/system/files.h\"")));
  EXPECT_FALSE(may_include("base", included_folder("#include <records/value.h>")));
  EXPECT_FALSE(may_include("model", included_folder("#include \"eval/load.h\"")));
  EXPECT_FALSE(may_include("model", included_folder("#include \"../eval/load.h\"")));
}

TEST(Layers, IncludesPointDown) {
  const fs::path sources = project_root() + "/src";
  int includes = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(sources)) {
    if (file.extension() != ".h" && file.extension() != ".cpp") continue;
    const std::string folder = *file.lexically_relative(sources).begin();
    ASSERT_TRUE(kBuildsOn.contains(folder)) << file << " is in a folder that the table lacks";
    const std::string text = read_file(file);
    for (const std::string_view line : lines_of(text)) {
      const std::string other = included_folder(line);
      if (other.empty()) continue;
      ++includes;
      EXPECT_TRUE(may_include(folder, other)) << file << ": " << line;
    }
  }
  EXPECT_GT(includes, 0);
}

}  // namespace
}  // namespace tablewright::test
