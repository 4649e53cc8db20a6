#include "model/combines/combiner.h"

#include <absl/container/flat_hash_set.h>

#include "records/record_set.h"

namespace tablewright::combines {

Combiner::Combiner(const Record& combiner, Diagnostics& diagnostics)
    : record(&combiner),
      class_name(combiner.get_string("Classname")),
      method_name(combiner.get_string("CombineAllMethodName")) {
  absl::flat_hash_set<const Record*> seen;
  for (std::vector<const Record*> pending{&combiner}; !pending.empty();) {
    const Record& next = *pending.back();
    pending.pop_back();
    if (!seen.insert(&next).second) {
      diagnostics.report(warning(next.where, "repeated-rule",
                                 "'{}' lists '{}' more than once, and only the first counts",
                                 combiner.name(), next.name()));
    } else if (&next != &combiner && next.get("Rules").is_unset()) {
      rules.push_back(&next);
    } else {
      const std::vector<const Record*> members = next.get_records("Rules");
      pending.insert(pending.end(), members.rbegin(), members.rend());
    }
  }
}

std::string combiner_hint(const RecordSet& records) {
  std::string names;
  for (const Record* combiner : records.derived_from(records.find_class("GICombiner"))) {
    names += fmt::format("{}{}", names.empty() ? "" : ", ", combiner->name());
  }
  return fmt::format("; the description has {}", names.empty() ? "no GICombiner" : names);
}

}  // namespace tablewright::combines
