// The functions of C's and C++'s libraries that LLVM's optimiser recognises.
#pragma once

#include <string_view>
#include <vector>

namespace tablewright {

struct Record;
class Target;

struct LibraryFunction {
  const Record* record;
  std::string_view symbol;
  /// The names of the types of its result, if that is given, and of its parameters.
  std::vector<std::string_view> signature = {};
};

/// A part of `Target`. Both lists are in order of definition.
struct LibraryFunctions {
  explicit LibraryFunctions(const Target& target);

  std::vector<LibraryFunction> functions;
  std::vector<const Record*> types;
};

}  // namespace tablewright
