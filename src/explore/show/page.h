#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic_text.h"

namespace tablewright {

using Row = std::vector<std::string>;

/// A heading and titled sections. It makes all text printable, so that a description cannot move
/// the cursor or break a line.
class Page {
 public:
  explicit Page(bool colour) : colour_(colour) {}

  void heading(std::string_view kind, std::string_view name, std::string_view location);
  /// Columns are aligned, and the first is coloured. A section without rows is left out.
  void section(std::string_view title, std::vector<Row> rows,
               std::optional<Colour> first_colour = Colour::kGreen);
  void lines(std::string_view title, const std::vector<std::string>& lines);
  /// Filled into lines.
  void words(std::string_view title, const std::vector<std::string_view>& words);

  std::string take() { return std::move(text_); }

 private:
  std::string shown(Colour colour, std::string_view text) const;

  bool colour_;
  std::string text_;
};

}  // namespace tablewright
