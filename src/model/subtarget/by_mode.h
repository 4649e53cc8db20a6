#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "model/subtarget/hardware_modes.h"

namespace tablewright {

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
