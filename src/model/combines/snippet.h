#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright {
class Diagnostics;
struct Record;
}  // namespace tablewright

namespace tablewright::combines {

/// C++ code in a rule, in which `${name}` stands for something that the rule matched.
struct Snippet {
  struct Piece {
    /// With its escapes resolved.
    std::string text;
    /// What follows the text, without `${}`. Only the last piece has none.
    std::string_view variable = {};
  };

  /// As written, less the white space at either end.
  std::string_view source;
  std::vector<Piece> pieces;
};

/// Warns and fails at `owner`.
Snippet read_snippet(std::string_view code, const Record& owner, Diagnostics& diagnostics);

}  // namespace tablewright::combines
