// Two types of one name in one namespace link without complaint, and then share their inline
// members.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/system/files.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

/// The types that formatted code defines outside unnamed namespaces, with their namespaces.
std::vector<std::string> shared_types(std::string_view code) {
  std::vector<std::string> types;
  std::vector<std::string_view> scopes;
  for (std::string_view line : lines_of(code)) {
    if (line.starts_with("}  // namespace") && !scopes.empty()) scopes.pop_back();
    if (line.starts_with("enum class ")) line.remove_prefix(line.find(' ') + 1);
    const std::string_view keyword = line.substr(0, line.find(' '));
    if (line.find(" {") == std::string_view::npos) continue;
    line.remove_prefix(keyword.size() + 1);
    const std::string_view name = line.substr(0, line.find(' '));
    if (keyword == "namespace") scopes.push_back(name);
    if ((keyword != "struct" && keyword != "class") || std::ranges::count(scopes, "{") != 0)
      continue;
    std::string& type = types.emplace_back();
    for (const std::string_view scope : scopes) type.append(scope) += "::";
    type += name;
  }
  return types;
}

TEST(TypeNames, AreReadWithTheirNamespaces) {
  EXPECT_EQ(shared_types("namespace a {\nstruct Later;\nnamespace {\nclass Own {\n}  // namespace\n"
                         "enum class Kind : int {};\nstruct B : C {\n  struct Inner {\n"),
            (std::vector<std::string>{"a::Kind", "a::B"}));
}

TEST(TypeNames, AreDefinedOnce) {
  std::map<std::string, std::string> files_by_type;
  for (const std::filesystem::path& file :
       std::filesystem::recursive_directory_iterator(project_root() + "/src")) {
    if (file.extension() != ".h" && file.extension() != ".cpp") continue;
    for (const std::string& type : shared_types(read_file(file))) {
      const auto first = files_by_type.try_emplace(type, file).first;
      EXPECT_EQ(first->second, file.string()) << type;
    }
  }
  EXPECT_TRUE(files_by_type.contains("tablewright::Record"));
}

}  // namespace
}  // namespace tablewright::test
