// The text of an open file, and places in it as editors count them.
#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright::editor {

/// Both count from 0, and `character` in UTF-16 code units.
struct Point {
  unsigned line;
  unsigned character;

  auto operator<=>(const Point&) const = default;
};

struct Range {
  Point start;
  Point end;

  auto operator<=>(const Range&) const = default;
};

struct Place {
  /// A real path.
  std::string path;
  Range range;

  auto operator<=>(const Place&) const = default;
};

/// Offsets in bytes.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  /// A cursor just behind it counts.
  bool touches(std::size_t offset) const { return begin <= offset && offset <= end; }
};

unsigned utf16_length(std::string_view text);
/// The letters, digits and underscores on both sides of an offset. May be empty.
Span word_around(std::string_view text, std::size_t offset);

/// One version of an open file. Its line ends are LF, as the front end's are, and a byte-order mark
/// is a space. Neither moves a `Point`.
class Document {
 public:
  explicit Document(std::string_view text);

  const std::string& text() const { return text_; }
  std::string_view text_of(Span span) const {
    return std::string_view(text_).substr(span.begin, span.end - span.begin);
  }
  Document edited(const Range& range, std::string_view replacement) const;

  /// A point past the end of its line, or of the text, stands for that end.
  std::size_t offset_of(Point point) const;
  Point point_of(std::size_t offset) const;
  Range range_of(Span span) const { return {point_of(span.begin), point_of(span.end)}; }

 private:
  std::string text_;
  std::vector<std::size_t> line_starts_;
};

/// By real path.
using Documents = std::map<std::string, std::shared_ptr<const Document>>;

struct Cursor {
  std::string path;
  const Document& document;
  std::size_t offset;
};

/// Carries offsets between two versions of a text, as far as the two start and end alike.
class Drift {
 public:
  Drift(std::string_view before, std::string_view after);

  std::optional<std::size_t> forward(std::size_t offset) const {
    return carry(offset, before_, after_);
  }
  std::optional<std::size_t> back(std::size_t offset) const {
    return carry(offset, after_, before_);
  }

 private:
  std::optional<std::size_t> carry(std::size_t offset, std::size_t from, std::size_t to) const;

  /// The sizes of the two, and of what they share at either end.
  std::size_t before_;
  std::size_t after_;
  std::size_t prefix_;
  std::size_t suffix_;
};

}  // namespace tablewright::editor
