#include "model/patterns/types/type_set.h"

#include <algorithm>

#include "model/target.h"
#include "model/value_types.h"
#include "records/record.h"

namespace tablewright {

MachineTypes::MachineTypes(const Target& target) {
  const auto& value_types = target.part<ValueTypes>();
  for (const ValueType& type : value_types.all()) {
    types_.push_back({ValueTypeTraits(*type.record), type.number, nullptr});
  }
  for (MachineType& type : types_) {
    type.scalar = type.is_vector ? find(type.element->get_string("LLVMName")) : &type;
    if (type.scalar == nullptr) {
      fail(type.record->error("not-a-value-type", "the elements of '{}' need one value type",
                              type.record->name()));
    }
  }
}

const MachineType* MachineTypes::find(std::string_view name) const {
  const auto found = std::ranges::find(types_, name, &MachineType::name);
  return found != types_.end() ? &*found : nullptr;
}

}  // namespace tablewright
