// A port to another host rewrites src/base/system, and leaves out what measures latencies.
#include <gtest/gtest.h>

#include <filesystem>
#include <regex>

#include "base/system/files.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;

/// The first header that is neither standard C++ nor a portable library's. Empty if there is none.
std::string first_system_header(const std::string& source) {
  static const std::regex kInclude(
      R"(\n#\s*include\s*<((?!absl/|fmt/|nlohmann/|tablewright/|xxhash|yaml-cpp/)[^>]*\.h|csignal)>)");
  // What follows the includes may hold those of generated code.
  const std::string head = "\n" + source.substr(0, source.find("\nnamespace "));
  std::smatch found;
  return std::regex_search(head, found, kInclude) ? found.str(1) : "";
}

TEST(SystemHeaders, AreToldFromOthers) {
  EXPECT_EQ(first_system_header("#include <sys/mman.h>\n"), "sys/mman.h");
  EXPECT_EQ(first_system_header("#include <vector>\n#  include <unistd.h>\n"), "unistd.h");
  EXPECT_EQ(first_system_header("#include <csignal>\n"), "csignal");
  EXPECT_EQ(first_system_header("#include <fmt/core.h>\n#include \"base/text.h\"\n"), "");
}

TEST(SystemHeaders, StandOnlyInTheSourcesOfOneFolder) {
  const fs::path sources = project_root() + "/src";
  int users = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(sources)) {
    if (file.extension() != ".h" && file.extension() != ".cpp") continue;
    const std::string name = file.lexically_relative(sources);
    if (name.starts_with("latency/") || name.starts_with("mc/")) continue;
    const std::string header = first_system_header(read_file(file));
    if (header.empty()) continue;
    ++users;
    EXPECT_TRUE(name.starts_with("base/system/") && name.ends_with(".cpp"))
        << name << " includes " << header;
  }
  EXPECT_GT(users, 0);
}

}  // namespace
}  // namespace tablewright::test
