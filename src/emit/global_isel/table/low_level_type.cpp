#include "emit/global_isel/table/low_level_type.h"

#include <fmt/core.h>

#include "model/value_types.h"

namespace tablewright::gisel {

std::optional<LowLevelType> LowLevelType::of(const ValueTypeTraits& type) {
  const bool is_scalable = type.is_vector && type.is_scalable;
  const std::int64_t lanes = type.is_vector ? type.element_count : 1;
  if (lanes < 1 || lanes > UINT16_MAX || type.size < 0 || type.size > UINT32_MAX) return {};
  const auto lane_bits = static_cast<std::uint32_t>(type.size / lanes);
  if (is_scalable || lanes > 1) {
    return LowLevelType{is_scalable ? Kind::kScalableVector : Kind::kVector, 0,
                        static_cast<std::uint32_t>(lanes), lane_bits};
  }
  if (type.is_integer || type.is_float) return scalar(lane_bits);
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
