#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright::test {

/// Without their newlines.
std::vector<std::string_view> lines_of(std::string_view text);

/// The first line on which two texts differ, ready to show. Empty if they are the same.
/// GoogleTest's own comparison prints both texts whole, and some are hundreds of megabytes.
std::string first_difference(std::string_view wanted, std::string_view got);

/// The reference's `-print-detailed-records` without its account of its own heap.
std::string without_heap_statistics(std::string dump);

}  // namespace tablewright::test
