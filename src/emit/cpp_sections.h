// The frames around generated C++. Each is opened by its constructor and closed by its destructor:
//
//     const Section section(out, "GET_INSTRINFO_ENUM");
//     const Namespace llvm(out, "llvm");
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "base/code_writer.h"

namespace tablewright {

/// Writes `closing` when it goes out of scope.
class Frame {
 public:
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() { out_.raw(closing_); }

 protected:
  Frame(CodeWriter& out, std::string_view opening, std::string closing)
      : out_(out), closing_(std::move(closing)) {
    out.raw(opening);
  }

 private:
  CodeWriter& out_;
  std::string closing_;
};

/// The part of a file that its includer asks for by defining `macro`: `#ifdef`, `#undef`, `#endif`.
class Section : Frame {
 public:
  /// Where the `#undef` goes.
  enum class Undef : std::uint8_t { kFirst, kLast, kNever };

  Section(CodeWriter& out, std::string_view macro, Undef undef = Undef::kFirst)
      : Frame(out, fmt::format("#ifdef {}\n{}\n", macro, undefine(macro, undef == Undef::kFirst)),
              fmt::format("\n{}#endif // {}\n\n", undefine(macro, undef == Undef::kLast), macro)) {}

 private:
  static std::string undefine(std::string_view macro, bool wanted) {
    return wanted ? fmt::format("#undef {}\n", macro) : "";
  }
};

/// `#if condition` and `#endif`.
class Conditional : Frame {
 public:
  Conditional(CodeWriter& out, std::string_view condition)
      : Frame(out, fmt::format("#if {}\n\n", condition), "\n#endif\n\n") {}
};

/// `namespace name { }`, where `name` may be nested, as in "llvm::X86". Nothing if it is empty.
class Namespace : Frame {
 public:
  Namespace(CodeWriter& out, std::string_view name)
      : Frame(out, around("namespace ", name, " {\n\n"), around("\n} // namespace ", name, "\n")) {}

 private:
  static std::string around(std::string_view before, std::string_view name,
                            std::string_view after) {
    if (name.starts_with("::")) name.remove_prefix(2);
    return name.empty() ? "" : fmt::format("{}{}{}", before, name, after);
  }
};

}  // namespace tablewright
