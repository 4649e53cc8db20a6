// Hardware modes, and the values that depend on them.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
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

constexpr unsigned kDefaultMode = 0;

/// A value that may depend on the hardware mode. A mode without its own has the default mode's.
template <typename T>
class ByMode {
 public:
  /// A mode's ID and its value.
  using Entry = std::pair<unsigned, T>;

  ByMode() = default;
  /// The same in every mode.
  explicit ByMode(T value) : entries_{{kDefaultMode, std::move(value)}} {}
  /// From a record of class `HwModeSelect`. `read` turns each of its objects into a value.
  template <typename Read>
  ByMode(const HardwareModes& modes, const Record& selector, Read read) {
    for (const ModeChoice& choice : modes.sorted_choices(selector)) {
      entries_.emplace_back(choice.mode->id, read(*choice.object));
    }
  }

  /// By ascending ID.
  std::span<const Entry> entries() const { return entries_; }
  bool has_default() const { return !entries_.empty() && entries_.front().first == kDefaultMode; }
  /// Whether it names no mode but the default.
  bool is_uniform() const { return entries_.size() == 1 && has_default(); }

  /// Null if the mode has no value and there is no default.
  const T* find(unsigned mode) const {
    const auto own = std::ranges::find(entries_, mode, &Entry::first);
    if (own != entries_.end()) return &own->second;
    return has_default() ? &entries_.front().second : nullptr;
  }
  /// For a mode that has a value.
  const T& operator[](unsigned mode) const { return *find(mode); }

  /// For one that has no default yet.
  void add_default(T value) { entries_.emplace(entries_.begin(), kDefaultMode, std::move(value)); }

  bool operator==(const ByMode&) const = default;

 private:
  std::vector<Entry> entries_;
};

}  // namespace tablewright
