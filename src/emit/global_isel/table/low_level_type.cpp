#include "emit/global_isel/table/low_level_type.h"

#include "model/value_types.h"
#include "records/record.h"

namespace tablewright::gisel {

std::optional<LowLevelType> LowLevelType::of(const ValueType& type) {
  const Record& record = *type.record;
  const bool is_vector = record.get_bit("isVector");
  const bool is_scalable = is_vector && record.get_bit("isScalable");
  const std::int64_t lanes = is_vector ? record.get_int("nElem") : 1;
  if (lanes < 1 || lanes > UINT16_MAX || type.size < 0 || type.size > UINT32_MAX) return {};
  const auto lane_bits = static_cast<std::uint32_t>(type.size / lanes);
  if (is_scalable || lanes > 1) {
    return LowLevelType{is_scalable ? Kind::kScalableVector : Kind::kVector, 0,
                        static_cast<std::uint32_t>(lanes), lane_bits};
  }
  if (record.get_bit("isInteger") || record.get_bit("isFP")) return scalar(lane_bits);
  return {};
}

std::string LowLevelType::enumerator() const {
  if (kind == Kind::kScalar) return fmt::format("GILLT_s{}", lane_bits);
  if (kind == Kind::kPointer) return fmt::format("GILLT_p{}s{}", address_space, lane_bits);
  return fmt::format("GILLT_{}v{}s{}", kind == Kind::kVector ? "" : "nx", lanes, lane_bits);
}

std::string LowLevelType::constructor() const {
  if (kind == Kind::kScalar) return fmt::format("LLT::scalar({})", lane_bits);
  if (kind == Kind::kPointer) return fmt::format("LLT::pointer({}, {})", address_space, lane_bits);
  return fmt::format("LLT::vector(ElementCount::get{}({}), {})",
                     kind == Kind::kVector ? "Fixed" : "Scalable", lanes, lane_bits);
}

}  // namespace tablewright::gisel
