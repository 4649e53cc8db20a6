#include "model/target_definition.h"

#include <vector>

#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {

TargetDefinition::TargetDefinition(const Target& target)
    : record(only_record(target.records(), "Target", "no-target", "several-targets")),
      name(record.name()) {}

const Record& TargetDefinition::instruction_info() const {
  return record.get_record("InstructionSet");
}

bool TargetDefinition::numbers_bits_from_top() const {
  return instruction_info().get_bit("isLittleEndianEncoding");
}

bool TargetDefinition::allows_register_renaming() const {
  return record.get_int("AllowRegisterRenaming") != 0;
}

std::string enumerator_of(const Record& record) {
  return fmt::format("{}::{}", record.get_string("Namespace"), record.name());
}

std::string qualified_name(const Record& record) {
  return record.get_string("Namespace").empty() ? std::string(record.name())
                                                : enumerator_of(record);
}

}  // namespace tablewright
