#include "model/target_definition.h"

#include <vector>

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

const Record& only_target(const RecordSet& records) {
  const std::vector<const Record*> targets = records.derived_from(records.find_class("Target"));
  if (targets.empty()) {
    fail(records.start(), "no-target",
         "this action needs a record of class 'Target', and the description has none");
  }
  if (targets.size() > 1) {
    fail(targets[1]
             ->error("several-targets", "'{}' is a second target; a description has only one",
                     targets[1]->name())
             .note(targets[0]->where, "'{}' is the other", targets[0]->name()));
  }
  return *targets.front();
}

}  // namespace

TargetDefinition::TargetDefinition(const Target& target)
    : record(only_target(target.records())), name(record.name()) {}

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
