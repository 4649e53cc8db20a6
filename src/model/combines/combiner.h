#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright {
class Diagnostics;
class RecordSet;
struct Record;
}  // namespace tablewright

namespace tablewright::combines {

/// A record of class `GICombiner`: a pass, and the rules that it tries.
struct Combiner {
  /// Throws a `Failure`. Warnings go to `diagnostics`.
  Combiner(const Record& combiner, Diagnostics& diagnostics);

  const Record* record;
  /// The C++ class, and its method that tries all rules on one instruction.
  std::string_view class_name;
  std::string_view method_name;
  /// With groups flattened, and each rule once. A rule's position is its number in the options
  /// that turn it off.
  std::vector<const Record*> rules;
};

/// "; the description has A, B": the end of a message about a combiner that is missing.
std::string combiner_hint(const RecordSet& records);

}  // namespace tablewright::combines
