#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class CodeWriter;

struct StringCase {
  std::string key;
  /// Statements, of which the last must leave the function.
  std::string code;
};

/// Writes code that runs the case whose key equals `variable`, a `StringRef`, and that falls
/// through if none does. It switches on the length and then on characters, so it reads each
/// character once. Of cases with the same key, the first wins.
void write_string_switch(CodeWriter& out, std::string_view variable, std::vector<StringCase> cases);

}  // namespace tablewright
