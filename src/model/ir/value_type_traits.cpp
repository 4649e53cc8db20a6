#include "model/ir/value_type_traits.h"

#include "records/record.h"

namespace tablewright {

ValueTypeTraits::ValueTypeTraits(const Record& type)
    : record(&type),
      name(type.get_string("LLVMName")),
      size(type.get_int("Size")),
      is_overloaded(type.get_bit("isOverloaded")),
      is_integer(type.get_bit("isInteger")),
      is_float(type.get_bit("isFP")),
      is_vector(type.get_bit("isVector")),
      is_scalable(type.get_bit("isScalable")),
      is_tuple(type.get_bit("isRISCVVecTuple")),
      is_capability(type.get_bit("isCheriCapability")),
      is_normal(type.get_bit("isNormalValueType")),
      field_count(type.get_int("NF")),
      element_count(is_vector ? type.get_int("nElem") : 0),
      element(is_vector ? &type.get_record("ElementType") : nullptr) {}

}  // namespace tablewright
