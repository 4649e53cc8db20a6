// Whole files in and out. Every function throws `std::system_error` on failure.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tablewright {

std::string read_file(const std::string& path, std::size_t max_bytes = SIZE_MAX);
std::string read_standard_input(std::size_t max_bytes);

/// Replaces the file in one step, so that a failure or a kill leaves the old one whole.
void replace_file(const std::string& path, std::string_view text);
/// Throws if `replace_file` could not write there now. It leaves nothing behind.
void check_replaceable(const std::string& path);
void write_standard_output(std::string_view text);

/// False, and no exception, if the file cannot be read.
bool file_holds(const std::string& path, std::string_view text);

}  // namespace tablewright
