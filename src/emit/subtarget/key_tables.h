// The tables in which a subtarget finds a feature or a processor by name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"

namespace tablewright {

class CodeWriter;
class Target;
struct SubtargetPlan;

/// An array that the MC layer defines and that both kinds of subtarget are constructed from.
struct SharedTable {
  /// Of a constructor's parameter.
  std::string_view type;
  std::string_view parameter;
  /// What follows `extern const`. Empty if there is no such array.
  std::string declaration;
  /// Beside its definition, and where it is only declared.
  std::string argument;
  std::string distant_argument = argument;
};

/// Each format has these three, and may have a check that throws a `Failure`.
struct KeyTableFormat {
  void (*print_features)(const SubtargetPlan& plan, CodeWriter& out);
  void (*print_processors)(const SubtargetPlan& plan, CodeWriter& out);
  std::vector<SharedTable> (*shared_tables)(const SubtargetPlan& plan);
  void (*check)(const Target& target) = nullptr;
};

/// Arrays whose rows point to their strings and models.
extern const KeyTableFormat kKeyArrays;

const KeyTableFormat& key_table_format(Release release);

}  // namespace tablewright
