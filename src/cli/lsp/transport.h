// The protocol's framing, and its names for files.
#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace tablewright::lsp {

/// The next message's text, or nothing at the end of the input. Text that is no header is passed
/// over, so one bad frame does not spoil those after it.
std::optional<std::string> read_framed(std::istream& in);
/// The same for messages between `// -----` lines, in which a `//` line is a comment.
std::optional<std::string> read_delimited(std::istream& in);
std::string framed(std::string_view message);

/// The real path. A buffer that is no file, such as "untitled:1", gets one that no file has.
std::string path_of_uri(std::string_view uri);
std::string uri_of_path(std::string_view path);

}  // namespace tablewright::lsp
