// How features and hardware modes reach the C++ class of a subtarget.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct Feature;
struct FeatureCondition;

/// A feature sets a member of the subtarget to a value.
struct FeatureOption {
  const Feature* feature;
  std::string_view description;
  /// Both are C++.
  std::string_view member;
  std::string_view value;
  /// How it bears on inlining, such as "InlineIgnore". Empty before the development tree.
  std::string_view inlining;

  /// Otherwise it is a level, of which the highest wins.
  bool is_switch() const { return value == "true" || value == "false"; }
};

/// A part of `Target`. Building it checks that no two features have the same name.
struct FeatureOptions {
  explicit FeatureOptions(const Target& target);

  /// By `Feature::id`.
  std::vector<FeatureOption> all;
  /// Those that `-mattr` can name, in bytewise order of that name.
  std::vector<const FeatureOption*> named;
};

/// What turns a hardware mode on.
struct ModeSwitch {
  std::string_view name;
  /// Such as "+wide,-tiny". A mode from before LLVM 22 has this, and neither of the lists.
  std::optional<std::string_view> feature_string = {};
  /// All must hold. Code generation tests the C++ text, and the assembler the features.
  std::vector<std::string_view> code = {};
  std::vector<const FeatureCondition*> features = {};
};

/// A part of `Target`. In its masks, bit i is for `all[i]`.
struct ModeSwitches {
  explicit ModeSwitches(const Target& target);

  /// The modes after the default one.
  std::vector<ModeSwitch> all;
  /// The modes for which something selects a type, a register's layout or an encoding.
  std::uint32_t with_types = 0;
  std::uint32_t with_registers = 0;
  std::uint32_t with_encodings = 0;
  /// The C++ statements of the `HwModePredicateProlog`s, on which `code` may rely.
  std::vector<std::string_view> prologue;
};

}  // namespace tablewright
