#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct Record;

struct HardwareMode {
  /// The number that generated code knows it by.
  unsigned id;
  std::string_view name;
  /// Null for the default mode of a description that does not define it.
  const Record* record;

  /// Whether it is the mode that holds when no other does.
  bool is_default() const { return id == 0; }
  /// The records of class `Predicate` that turn it on.
  std::vector<const Record*> predicates() const;
};

/// What a record of class `HwModeSelect` picks in one mode.
struct ModeChoice {
  const HardwareMode* mode;
  const Record* object;
};

/// A part of `Target`: the variants of the hardware, such as RV32 and RV64.
class HardwareModes {
 public:
  explicit HardwareModes(const Target& target);

  /// By ID: the default mode, and then the others in natural order of name.
  std::span<const HardwareMode> all() const { return modes_; }

  /// The choices of a `HwModeSelect`, as written.
  std::vector<ModeChoice> choices(const Record& selector) const;
  /// The same by ascending ID. A mode that is listed twice is an error.
  std::vector<ModeChoice> sorted_choices(const Record& selector) const;

 private:
  std::vector<HardwareMode> modes_;
};

}  // namespace tablewright
