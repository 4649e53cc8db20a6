// CMake's variables, as far as they can be known without configuring a build.
//
// A value that depends on the configuration carries a doubt, and so does all that is made from it.
// Most such values never reach a job. One that does makes an error, so no job is ever a guess.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/cmake/syntax.h"

namespace tablewright {

/// A variable's value, or one word of a command.
struct CMakeValue {
  struct Doubt {
    std::string variable;
    Location where;
    /// For a note at that place.
    std::string_view why;
  };

  /// With a doubt, only one of the texts that it may have.
  std::string text;
  Location where = Location::kNowhere;
  std::optional<Doubt> doubt = {};
};

/// The words as one list, with the first doubt among them.
CMakeValue cmake_list(std::span<const CMakeValue> words);
/// Those that are not empty. A list in doubt has at least one.
std::vector<CMakeValue> elements_of(const CMakeValue& list);

class CMakeVariables {
 public:
  using Values = std::map<std::string, CMakeValue, std::less<>>;

  /// From now on, no command changes it.
  void pin(const std::string& name, std::string text) { pinned_[name] = {std::move(text)}; }
  /// Null if it is not pinned.
  const CMakeValue* pinned(std::string_view name) const;

  void set(const std::string& name, CMakeValue value) {
    layers_.back().values[name] = std::move(value);
  }
  /// In the scope around this folder or function.
  void set_in_parent(const std::string& name, CMakeValue value);
  CMakeValue value_of(std::string_view name, Location use) const;
  /// The words that a command receives.
  std::vector<CMakeValue> expand(std::span<const CMakeArgument> arguments) const;

  /// Carries out `set`, `unset` or `list`. Any other command casts doubt on the variables that it
  /// names, since it may write to them.
  void apply(const CMakeCommand& command);

  /// For a folder or a function: what `work` sets is forgotten afterwards.
  void in_scope(const std::function<void()>& work);
  /// For commands that may or may not run: takes back what `work` sets, and adds it to `changes`.
  void in_branch(Values& changes, const std::function<void()>& work);
  /// Casts doubt on whatever some branch has changed.
  void merge(const Values& changes);

 private:
  struct Layer {
    bool is_branch = false;
    Values values = {};
  };

  const CMakeValue* find(std::string_view name) const;
  CMakeValue evaluate(const CMakeArgument& argument) const;
  void apply_set(std::span<const CMakeValue> words, Location where);
  bool apply_list(std::span<const CMakeValue> words, Location where);

  Values pinned_;
  /// The innermost comes last.
  std::vector<Layer> layers_ = std::vector<Layer>(1);
};

}  // namespace tablewright
