// Includes point one way: down the table of layers in docs/architecture.md, and inside a layer
// never in a circle among its folders.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>

#include "base/system/files.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;

using Graph = std::map<std::string, std::set<std::string>>;

/// What a layer builds on. It may include those layers, and whatever they may.
const Graph kBuildsOn{
    {"base", {}},
    {"syntax", {"base"}},
    {"records", {"base"}},
    {"eval", {"syntax", "records"}},
    {"model", {"records"}},
    {"command", {"model"}},
    {"emit", {"command"}},
    {"explore", {"command"}},
    {"editor", {"explore", "syntax"}},
    {"latency", {"command", "syntax"}},
    {"api", {"eval", "model"}},
    {"mc", {}},
    {"cli", {"eval", "emit", "editor", "latency"}},
};

bool leads_to(const Graph& graph, const std::string& from, const std::string& to) {
  std::set<std::string> seen{from};
  for (std::vector<std::string> open{from}; !open.empty();) {
    const auto node = graph.find(open.back());
    open.pop_back();
    if (node == graph.end()) continue;
    for (const std::string& next : node->second) {
      if (seen.insert(next).second) open.push_back(next);
    }
  }
  return seen.contains(to);
}

/// Both paths are relative to `src/`.
struct Include {
  fs::path from;
  fs::path to;

  bool points_down() const { return leads_to(kBuildsOn, *from.begin(), *to.begin()); }

  /// The two neighbours in which the paths part. A folder's loose files count as one, "folder/.".
  std::pair<std::string, std::string> neighbours() const {
    const fs::path left = from.parent_path() / ".";
    const fs::path right = to.parent_path() / ".";
    fs::path shared;
    for (auto a = left.begin(), b = right.begin(); a != left.end(); shared /= *a++, ++b) {
      if (*a != *b) return {shared / *a, shared / *b};
    }
    return {shared, shared};
  }
};

/// The file of the project that a line includes.
std::optional<fs::path> included_file(std::string_view line) {
  constexpr std::string_view kInclude = "#include ";
  if (!line.starts_with(kInclude)) return std::nullopt;
  const std::string_view rest = line.substr(kInclude.size() + 1);
  const fs::path path(rest.substr(0, rest.find_first_of("\">")));
  if (*path.begin() == "llvm") return std::nullopt;  // A line of generated code.
  const bool is_ours = line[kInclude.size()] == '"' || kBuildsOn.contains(*path.begin());
  return is_ours ? std::optional(path) : std::nullopt;
}

std::vector<Include> all_includes() {
  const fs::path sources = project_root() + "/src";
  std::vector<Include> includes;
  for (const fs::path& file : fs::recursive_directory_iterator(sources)) {
    if (file.extension() != ".h" && file.extension() != ".cpp") continue;
    const std::string text = read_file(file);
    for (const std::string_view line : lines_of(text)) {
      if (const auto path = included_file(line)) {
        includes.push_back({file.lexically_relative(sources), *path});
      }
    }
  }
  return includes;
}

/// Each include that is part of a circle.
std::vector<std::string> circles_in(const std::vector<Include>& includes) {
  Graph graph;
  for (const Include& include : includes) {
    const auto [from, to] = include.neighbours();
    graph[from].insert(to);
  }
  std::vector<std::string> found;
  for (const Include& include : includes) {
    const auto [from, to] = include.neighbours();
    if (from != to && leads_to(graph, to, from)) {
      found.push_back(fmt::format("{} -> {}", include.from.string(), include.to.string()));
    }
  }
  return found;
}

bool may_have(const fs::path& file, std::string_view line) {
  const std::optional<fs::path> path = included_file(line);
  return !path || Include{file, *path}.points_down();
}

TEST(Layers, TheRuleRefusesUpwardsAndSideways) {
  EXPECT_TRUE(may_have("emit/a.h", "#include \"base/system/files.h\""));
  EXPECT_FALSE(may_have("base/a.h", "#include <records/value.h>"));
  EXPECT_FALSE(may_have("model/a.h", "#include \"eval/load.h\""));
  EXPECT_FALSE(may_have("model/a.h", "#include \"../eval/load.h\""));
  EXPECT_FALSE(may_have("explore/a.h", "#include \"emit/cpp/arrays.h\""));
}

TEST(Layers, TheRuleFindsCirclesAtAnyDepth) {
  EXPECT_TRUE(
      circles_in({{"m/a/x.h", "m/b/x.h"}, {"m/b/x.h", "m/x.h"}, {"m/x.h", "m/y.h"}}).empty());
  EXPECT_EQ(circles_in({{"m/a/x.h", "m/x.h"}, {"m/y.h", "m/a/y.h"}}).size(), 2);
  EXPECT_EQ(circles_in({{"m/a/in/x.h", "m/b/x.h"}, {"m/b/x.h", "m/c/x.h"}, {"m/c/x.h", "m/a/x.h"}})
                .size(),
            3);
}

TEST(Layers, IncludesPointDown) {
  const std::vector<Include> includes = all_includes();
  ASSERT_FALSE(includes.empty());
  for (const Include& include : includes) {
    EXPECT_TRUE(include.points_down()) << include.from << " includes " << include.to;
  }
}

TEST(Layers, NoFoldersIncludeEachOther) {
  EXPECT_EQ(fmt::to_string(fmt::join(circles_in(all_includes()), "\n")), "");
}

}  // namespace
}  // namespace tablewright::test
