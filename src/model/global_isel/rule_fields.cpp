#include "model/global_isel/rule_fields.h"

#include "records/record.h"

namespace tablewright {

SubtargetTest::SubtargetTest(const Record& predicate)
    : condition(predicate.get_string("CondString")),
      is_per_function(!condition.empty() && predicate.get_bit("RecomputePerFunction")) {}

std::string_view scope_of_register(const Record& physical_register) {
  return physical_register.get_optional_string("Namespace").value_or("");
}

}  // namespace tablewright
