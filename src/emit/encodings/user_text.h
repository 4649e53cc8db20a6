// Text that users give to `tablewright encodings`, on the command line or in a file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
struct SourceFile;

/// The pieces between any of the `separators`, trimmed of white space, without the empty ones.
std::vector<std::string> split_words(std::string_view text, std::string_view separators);

/// Without their line ends.
std::vector<std::string> split_lines(std::string_view text);

/// A file as a description's would be read: with no byte-order mark, and LF for CRLF. Throws a
/// `Failure`.
std::string read_user_file(const std::string& path);

/// One of the `side_files` that the description was loaded with, or null.
const SourceFile* find_side_file(const RecordSet& records, std::string_view path);

}  // namespace tablewright
