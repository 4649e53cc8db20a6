// The attributes of functions, parameters and results in LLVM's IR.
#pragma once

#include <string_view>
#include <vector>

namespace tablewright {

class Target;

struct IrAttribute {
  std::string_view name;
  /// As written in IR.
  std::string_view keyword;
  /// Where it may stand, and how two of it combine.
  std::vector<std::string_view> properties = {};
};

/// A part of `Target`. Each list is in natural order of its records' names.
struct IrAttributes {
  struct Kind {
    std::string_view class_name;
    std::vector<IrAttribute> members = {};
  };
  /// A C++ function that says whether one function may be inlined into another.
  struct InliningTest {
    std::string_view function;
    /// A further argument for it, or empty.
    std::string_view attribute;
  };

  explicit IrAttributes(const Target& target);

  /// Those that have enumerators, in the order of their numbers.
  std::vector<Kind> numbered;
  /// Those that are known by their keywords alone.
  std::vector<IrAttribute> switches;
  std::vector<IrAttribute> texts;
  std::vector<InliningTest> inlining_tests;
  /// C++ functions that amend a caller's attributes after inlining.
  std::vector<std::string_view> mergers;
};

}  // namespace tablewright
