// The syntax of CMake's language. Nothing here evaluates anything.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/source_files.h"

namespace tablewright {

struct CMakeArgument {
  enum class Form : std::uint8_t { kUnquoted, kQuoted, kBracketed };

  Form form;
  /// As written, without the quotes or brackets around it.
  std::string_view text;
  Location where;
};

struct CMakeCommand {
  /// In lower case, since CMake ignores that of a command.
  std::string name;
  Location where;
  std::vector<CMakeArgument> arguments = {};
  /// Of an `if`, a `foreach` or the like, without the command that ends it. An `elseif` or an
  /// `else` comes after its `if`, and has a body of its own.
  std::vector<CMakeCommand> body = {};
};

/// Throws a `Failure` for the first error.
std::vector<CMakeCommand> parse_cmake(const SourceFile& file);

}  // namespace tablewright
