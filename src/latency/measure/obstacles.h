#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "latency/name_list.h"
#include "latency/snippet.h"

namespace tablewright {

class Target;
namespace x86 {
class RequiredFeatures;
}

/// Knows which snippets are not worth running on a host.
class Obstacles {
 public:
  /// The host's features go by their `Name`.
  Obstacles(const Target& target, std::span<const std::string> host_features);

  /// The reason to skip it, if there is one.
  std::optional<std::string> find(const Snippet& snippet) const;

 private:
  struct Rule {
    NameList instructions;
    std::string_view reason;
  };

  const x86::RequiredFeatures& required_;
  /// By `Feature::id`.
  std::vector<bool> is_on_host_;
  std::vector<Rule> rules_;
};

}  // namespace tablewright
