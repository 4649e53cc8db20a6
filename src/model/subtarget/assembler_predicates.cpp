#include "model/subtarget/assembler_predicates.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {

AssemblerPredicates::AssemblerPredicates(const Target& target) {
  const RecordSet& records = target.records();
  const auto& features = target.part<Features>();
  for (const Record* record : records.derived_from(records.find_class("Predicate"))) {
    if (!record->get_bit("AssemblerMatcherPredicate")) continue;
    if (const std::optional<FeatureCondition>& condition = features.predicate(*record).condition) {
      const auto bit = static_cast<unsigned>(entries_.size());
      entries_.push_back({record, &*condition, bit});
      bits_.emplace(record, bit);
    }
  }
}

std::vector<const AssemblerPredicates::Entry*> AssemblerPredicates::required_by(
    const Record& record) const {
  std::vector<const Entry*> required;
  for (const Record* predicate : record.get_records("Predicates")) {
    if (const auto found = bits_.find(predicate); found != bits_.end()) {
      required.push_back(&entries_[found->second]);
    }
  }
  return required;
}

}  // namespace tablewright
