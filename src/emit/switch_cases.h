#pragma once

#include <map>
#include <string>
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

}  // namespace tablewright
