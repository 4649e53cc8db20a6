#include "model/value_types.h"

#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// The `LLVMName` of a type that depends on the mode.
constexpr std::string_view kNoType = "INVALID_SIMPLE_VALUE_TYPE";

}  // namespace

ValueTypes::ValueTypes(const Target& target)
    : modes_(target.part<HardwareModes>()),
      type_class_(target.records().find_class("ValueType")),
      selector_class_(target.records().find_class("HwModeSelect")) {
  std::vector<const Record*> records = target.records().derived_from(type_class_);
  std::ranges::sort(records, {}, &Record::id);
  for (const Record* record : records) {
    // In LLVM 19 an anonymous type has no name.
    const std::string_view name = record->find("LLVMName").as_string().value_or(kNoType);
    const unsigned number = types_.size() + 1;
    if (name != kNoType && by_name_.emplace(name, number).second) {
      types_.push_back({number, name, record->get_int("Size"), record});
    }
  }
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
  const ValueType* found = type.is_a(type_class_) ? find(type.get_string("LLVMName")) : nullptr;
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
