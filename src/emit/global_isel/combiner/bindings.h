// What `${name}` stands for in a rule's C++ code.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "model/combines/pattern.h"

namespace tablewright::combines {

/// The names of one permutation of a rule, or of one use of a fragment, each with its C++.
class Scope {
 public:
  /// The first binding of a name stays.
  void bind(std::string_view name, const std::string& expression) {
    bindings_.try_emplace(std::string(name), expression);
  }
  /// Null if there is none.
  const std::string* find(std::string_view name) const;
  /// Throws a `Failure` at `rule`.
  std::string expand(const Snippet& snippet, const Record& rule) const;

 private:
  std::map<std::string, std::string, std::less<>> bindings_;
};

}  // namespace tablewright::combines
