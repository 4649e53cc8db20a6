#include "emit/global_isel/selector/coverage.h"

#include <cstring>
#include <system_error>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/sort_distinct.h"
#include "base/system/files.h"

namespace tablewright::selector {
namespace {

std::optional<std::vector<std::uint64_t>> parse(std::string_view bytes, std::string_view target) {
  std::vector<std::uint64_t> rules;
  while (!bytes.empty()) {
    const std::size_t name_size = bytes.find('\0');
    if (name_size >= bytes.size() - 1) return std::nullopt;
    const bool is_wanted = bytes.substr(0, name_size) == target;
    bytes.remove_prefix(name_size + 1);
    while (!bytes.empty()) {
      std::uint64_t rule = 0;
      if (bytes.size() < sizeof rule) return std::nullopt;
      std::memcpy(&rule, bytes.data(), sizeof rule);
      bytes.remove_prefix(sizeof rule);
      if (rule == UINT64_MAX) break;
      if (is_wanted) rules.push_back(rule);
    }
  }
  sort_distinct(rules);
  return rules;
}

}  // namespace

std::optional<std::vector<std::uint64_t>> read_coverage(const std::string& path,
                                                        std::string_view target,
                                                        Diagnostics& diagnostics) {
  std::string problem = "it ends in the middle of a name or a number";
  try {
    if (auto rules = parse(read_file(path, limits::kFileBytes), target)) return rules;
  } catch (const std::system_error& error) {
    problem = error.code().message();
  }
  diagnostics.report(warning(Location::kNowhere, "coverage-file",
                             "the coverage file '{}' is ignored: {}", path, problem));
  return std::nullopt;
}

}  // namespace tablewright::selector
