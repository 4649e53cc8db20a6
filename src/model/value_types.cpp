#include "model/value_types.h"

#include <algorithm>

#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// The `LLVMName` of a type that depends on the mode.
constexpr std::string_view kNoType = "INVALID_SIMPLE_VALUE_TYPE";

std::int64_t value_of(const Record* type) { return type->get_int("Value"); }

}  // namespace

ValueTypes::ValueTypes(const Target& target)
    : modes_(target.part<HardwareModes>()),
      type_class_(target.records().find_class("ValueType")),
      selector_class_(target.records().find_class("HwModeSelect")) {
  std::vector<const Record*> records = target.records().derived_from(type_class_);
  std::ranges::sort(records, {}, &Record::id);
  goes_by_value_ = !records.empty() && records.front()->find("Value").exists();
  if (goes_by_value_) std::ranges::stable_sort(records, {}, value_of);
  for (const Record* record : records) {
    goes_by_value_ ? add_by_value(*record) : add_by_name(*record);
  }
}

void ValueTypes::add_by_name(const Record& record) {
  const std::string_view name = record.find("LLVMName").as_string().value_or(kNoType);
  const unsigned number = types_.size() + 1;
  if (name != kNoType && by_name_.emplace(name, number).second) {
    types_.push_back({number, number, name, record.get_int("Size"), &record});
  }
}

/// Records come by ascending value. One that depends on the mode has the value 0.
void ValueTypes::add_by_value(const Record& record) {
  const std::int64_t value = value_of(&record);
  if (value <= (types_.empty() ? 0 : types_.back().value)) return;
  const std::string_view name = record.get_string("LLVMName");
  const unsigned number = types_.size() + 1;
  by_name_.emplace(name, number);
  types_.push_back({number, value, name, record.get_int("Size"), &record});
}

const ValueType* ValueTypes::find(const Record& type) const {
  if (!goes_by_value_) return find(type.get_string("LLVMName"));
  const std::int64_t value = value_of(&type);
  const auto found = std::ranges::lower_bound(types_, value, {}, &ValueType::value);
  return found != types_.end() && found->value == value ? &*found : nullptr;
}

const ValueType* ValueTypes::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found != by_name_.end() ? &(*this)[found->second] : nullptr;
}

TypeByMode ValueTypes::get(const Record& type, const Record& user) const {
  if (!type.is_a(selector_class_)) return TypeByMode(get_one(type, user));
  return {modes_, type, [&](const Record& choice) { return get_one(choice, type); }};
}

const ValueType* ValueTypes::get_one(const Record& type, const Record& user) const {
  const ValueType* found = type.is_a(type_class_) ? find(type) : nullptr;
  if (found == nullptr) {
    fail(user.error("not-a-value-type", "'{}' needs one value type where it has '{}'", user.name(),
                    type.name()));
  }
  return found;
}

ValueTypeTraits::ValueTypeTraits(const Record& type)
    : record(&type),
      name(type.get_string("LLVMName")),
      size(type.get_int("Size")),
      is_overloaded(type.get_bit("isOverloaded")),
      is_integer(type.get_bit("isInteger")),
      is_float(type.get_bit("isFP")),
      is_vector(type.get_bit("isVector")),
      is_scalable(type.get_bit("isScalable")),
      is_tuple(bit_if_declared(type, "isRISCVVecTuple")),
      is_capability(bit_if_declared(type, "isCheriCapability")),
      is_normal(type.get_bit("isNormalValueType")),
      field_count(type.find("NF").exists() ? type.get_int("NF") : 0),
      element_count(is_vector ? type.get_int("nElem") : 0),
      element(is_vector ? &type.get_record("ElementType") : nullptr) {}

}  // namespace tablewright
