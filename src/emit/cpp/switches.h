// Generated `switch` statements: on labels whose equal bodies are merged, and on strings.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/code_writer.h"

namespace tablewright {

/// The cases of a generated `switch`. Labels with the same body share it, and bodies are written in
/// bytewise order of their text, comments included, as the reference's are. So a comment in a body
/// must stand where the reference has one, and start with what varies in it.
/// emitter/case_order.td pins this.
class SwitchCases {
 public:
  /// Labels of one body are written by ascending `rank`. `closing` follows the body, but does not
  /// count for its order.
  struct Body {
    std::string text;
    std::string closing = {};
  };
  struct Label {
    unsigned rank;
    std::string text;
  };

  void add(Body body, std::vector<Label> labels);
  void write(CodeWriter& out) const;

 private:
  struct Case {
    std::string closing;
    std::vector<Label> labels;
  };

  std::map<std::string, Case> cases_;
};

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
