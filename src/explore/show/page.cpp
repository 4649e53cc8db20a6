#include "explore/show/page.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.h"

namespace tablewright {

void Page::heading(std::string_view kind, std::string_view name, std::string_view location) {
  text_ +=
      fmt::format("{} {}  {}\n", kind, shown(Colour::kBold, name), shown(Colour::kFaint, location));
}

void Page::section(std::string_view title, std::vector<Row> rows,
                   std::optional<Colour> first_colour) {
  if (rows.empty()) return;
  text_ += fmt::format("\n{}\n", shown(Colour::kCyan, title));
  std::vector<std::size_t> widths;
  for (Row& row : rows) {
    while (row.size() > 1 && row.back().empty()) row.pop_back();
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = printable_text(row[i]);
      widths[i] = std::max(widths[i], row[i].size());
    }
  }
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text_ += "  " + (i == 0 && first_colour ? painted(colour_, *first_colour, row[i]) : row[i]);
      if (i + 1 < row.size()) text_.append(widths[i] - row[i].size(), ' ');
    }
    text_ += '\n';
  }
}

void Page::lines(std::string_view title, const std::vector<std::string>& lines) {
  std::vector<Row> rows;
  rows.reserve(lines.size());
  for (const std::string& line : lines) rows.push_back({line});
  section(title, std::move(rows), std::nullopt);
}

void Page::words(std::string_view title, const std::vector<std::string_view>& words) {
  constexpr std::size_t kLineWidth = 100;
  std::vector<std::string> filled;
  for (const std::string_view word : words) {
    if (filled.empty() || filled.back().size() + word.size() + 3 > kLineWidth) {
      filled.emplace_back(word);
    } else {
      filled.back().append(" ").append(word);
    }
  }
  lines(title, filled);
}

std::string Page::shown(Colour colour, std::string_view text) const {
  return painted(colour_, colour, printable_text(text));
}

}  // namespace tablewright
