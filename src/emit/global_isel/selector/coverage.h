// The file in which a compiler built with `-instrument-gisel-coverage` notes the rules that it has
// used. It is a series of runs, each a target's name, a zero byte, and rule numbers of 64 bits in
// the host's byte order, up to one that is all ones.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Diagnostics;

namespace selector {

/// The numbers that the file lists for the target, ascending. Nothing, and a warning, if it cannot
/// be read or is malformed.
std::optional<std::vector<std::uint64_t>> read_coverage(const std::string& path,
                                                        std::string_view target,
                                                        Diagnostics& diagnostics);

}  // namespace selector
}  // namespace tablewright
