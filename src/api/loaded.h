// What stands behind the handles of the public header.
#pragma once

#include <tablewright/tablewright.h>

#include <bit>
#include <memory>
#include <vector>

#include "base/diagnostics.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::api::detail {

struct Loaded {
  /// Empty after an error, since the records are then not to be trusted.
  std::unique_ptr<const RecordSet> set;
  /// Null after an error.
  std::unique_ptr<const Target> target;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::string> included_files;
};

/// Converts between the public handles and what they refer to.
struct Access {
  static Value wrap(const Loaded* owner, ValueRef value) {
    return {owner, std::bit_cast<std::uint32_t>(value.handle())};
  }
  static Record wrap(const Loaded* owner, const tablewright::Record* record) {
    return {owner, record};
  }
  static ValueRef unwrap(const Value& value) {
    return {value.owner_->set->store, std::bit_cast<tablewright::Value>(value.handle_)};
  }
  static const tablewright::Record& unwrap(const Record& record) {
    return *static_cast<const tablewright::Record*>(record.record_);
  }
};

Place place_of(Location where, const SourceFiles& sources);
/// The result needs the sources no longer.
std::vector<Diagnostic> publish(const Diagnostics& diagnostics, const SourceFiles& sources);

}  // namespace tablewright::api::detail
