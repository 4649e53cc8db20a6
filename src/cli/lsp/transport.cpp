#include "cli/lsp/transport.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <charconv>

#include "base/limits.h"
#include "base/system/files.h"
#include "base/text.h"

namespace tablewright::lsp {
namespace {

/// The header may follow the unread rest of a message whose length was too small.
std::optional<std::size_t> length_in(const std::string& line) {
  constexpr std::string_view kHeader = "content-length:";
  const std::size_t at = lower_case(line).rfind(kHeader);
  if (at == std::string::npos) return std::nullopt;
  const std::string_view digits = trimmed(std::string_view(line).substr(at + kHeader.size()));
  std::size_t length = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), length);
  const bool is_sound =
      fault == std::errc() && end == digits.data() + digits.size() && length <= limits::kFileBytes;
  return is_sound ? std::optional(length) : std::nullopt;
}

std::string unescaped(std::string_view text) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view digits = text.substr(i + 1, 2);
    unsigned char byte = 0;
    const bool is_escape =
        text[i] == '%' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr ==
            digits.data() + 2;
    bytes += is_escape ? static_cast<char>(byte) : text[i];
    if (is_escape) i += 2;
  }
  return bytes;
}

std::string escaped(std::string_view text, std::string_view kept) {
  std::string result;
  for (const unsigned char c : text) {
    const bool is_plain =
        absl::ascii_isalnum(c) || kept.find(static_cast<char>(c)) != std::string_view::npos;
    result += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return result;
}

}  // namespace

std::optional<std::string> read_framed(std::istream& in) {
  std::optional<std::size_t> length;
  for (std::string line; std::getline(in, line);) {
    if (const std::optional<std::size_t> stated = length_in(line)) length = stated;
    if (!length || !trimmed(line).empty()) continue;
    std::string message(*length, '\0');
    if (in.read(message.data(), static_cast<std::streamsize>(*length))) return message;
  }
  return std::nullopt;
}

std::optional<std::string> read_delimited(std::istream& in) {
  std::string message;
  for (std::string line; std::getline(in, line);) {
    const std::string_view text = trimmed(line);
    if (text == "// -----" && !message.empty()) break;
    if (!text.starts_with("//")) message += text;
  }
  return message.empty() ? std::nullopt : std::optional(message);
}

std::string framed(std::string_view message) {
  return fmt::format("Content-Length: {}\r\n\r\n{}", message.size(), message);
}

std::string path_of_uri(std::string_view uri) {
  constexpr std::string_view kScheme = "file:";
  if (lower_case(uri.substr(0, kScheme.size())) != kScheme) return "/<buffer>/" + escaped(uri, "");
  uri.remove_prefix(kScheme.size());
  if (uri.starts_with("//"))
    uri.remove_prefix(std::min(uri.find('/', 2), uri.size()));  // The host.
  return real_path(unescaped(uri));
}

std::string uri_of_path(std::string_view path) { return "file://" + escaped(path, "-._~/"); }

}  // namespace tablewright::lsp
