// What `${name}` stands for in a rule's C++ code.
//
// llvm-tblgen gives a name the place where a rule first meets it, and keeps that place for all
// later permutations of the rule, even those that have something else there. Generated code must
// agree with it, so we do the same, and warn where it misleads: tests/cases/combiner/stale.td.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "model/combines/snippet.h"

namespace tablewright::combines {

struct Binding {
  /// In C++.
  std::string expression;
  /// The matched operand or instruction that it is meant to give, by a name that is unique in the
  /// whole rule. Empty for anything else.
  std::string subject = {};

  auto operator<=>(const Binding&) const = default;
};

/// The names of a rule, or of one use of a fragment.
class Scope {
 public:
  /// The first binding of a name stays.
  void bind(std::string_view name, const Binding& binding) {
    bindings_.try_emplace(std::string(name), binding);
  }
  /// Null if there is none.
  const Binding* find(std::string_view name) const;
  /// Adds the bindings that it takes to `used`. Throws a `Failure` at `rule`.
  std::string expand(const Snippet& snippet, const Record& rule, std::set<Binding>& used) const;

 private:
  std::map<std::string, Binding, std::less<>> bindings_;
};

}  // namespace tablewright::combines
