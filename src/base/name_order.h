#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

/// The natural order is that of `natural_less`.
enum class NameOrder : std::uint8_t { kBytewise, kNatural };

/// The positions of the names, sorted by those. Equal names keep their order.
std::vector<std::uint32_t> order_of_names(std::span<const std::string_view> names, NameOrder order);

}  // namespace tablewright
