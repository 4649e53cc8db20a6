#include "model/record_queries.h"

#include <algorithm>

#include "records/record_set.h"

namespace tablewright {

bool is_of_class(const Record& record, std::string_view class_name) {
  const auto has_name = [&](std::uint32_t index) {
    return record.store().classes[index]->name() == class_name;
  };
  return std::ranges::any_of(record.parents(), [&](const Class* parent) {
    return std::ranges::any_of(parent->family, has_name);
  });
}

bool is_zero_reg(const Record* record) { return record != nullptr && record->name() == "zero_reg"; }

bool bit_if_declared(const Record& record, std::string_view field) {
  return record.find(field).exists() && record.get_bit(field);
}

const Record& only_record(const RecordSet& records, std::string_view class_name,
                          std::string_view none_code, std::string_view several_code) {
  const std::vector<const Record*> found = records.derived_from(records.find_class(class_name));
  if (found.empty()) {
    fail(records.start(), none_code,
         "this action needs a record of class '{}', and the description has none", class_name);
  }
  if (found.size() > 1) {
    fail(found[1]
             ->error(several_code, "'{}' is a second '{}'; a description has only one",
                     found[1]->name(), class_name)
             .note(found[0]->where, "'{}' is the other", found[0]->name()));
  }
  return *found.front();
}

void sort_by_unique_name(std::vector<const Record*>& records, std::string_view kind) {
  const auto name_of = [](const Record* record) { return record->get_string("Name"); };
  std::ranges::sort(records, {}, [&](const Record* it) { return std::pair(name_of(it), it->id); });
  const auto twins = std::ranges::adjacent_find(records, {}, name_of);
  if (twins == records.end()) return;
  fail(twins[1]
           ->error("duplicate-name", "there is already a {} named \"{}\"", kind, name_of(*twins))
           .note(twins[0]->where, "this one has the name"));
}

}  // namespace tablewright
