#pragma once

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include <string>

namespace tablewright {

/// The enumerators of one enumeration. A name that is pieced together from others may be taken.
class UniqueNames {
 public:
  bool has(const std::string& name) const { return taken_.contains(name); }

  /// Takes `wanted`, or else the first free one of "wanted_2", "wanted_3" and so on.
  std::string take(const std::string& wanted) {
    std::string name = wanted;
    for (unsigned n = 2; !taken_.insert(name).second; ++n) name = fmt::format("{}_{}", wanted, n);
    return name;
  }

 private:
  absl::flat_hash_set<std::string> taken_;
};

}  // namespace tablewright
