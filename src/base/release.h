// The releases of LLVM that Tablewright serves, and the two ways to say how they differ.
//
// Both name only the last release that had the older form, as does a file such as print_21.cpp. So
// to drop a release, delete its files and its enumerator: the compiler lists the rows that are
// left.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tablewright {

/// 24 is the development tree.
enum class Release : std::uint8_t { kLlvm19 = 19, kLlvm20, kLlvm21, kLlvm22, kLlvm24 = 24 };
using enum Release;

inline constexpr std::array kReleases{kLlvm19, kLlvm20, kLlvm21, kLlvm22, kLlvm24};
inline constexpr Release kNewestLlvm = kReleases.back();
/// For a description that shows no sign of any.
inline constexpr Release kDefaultRelease = kLlvm22;

constexpr unsigned release_number(Release release) { return static_cast<unsigned>(release); }
/// Nothing for one that is not supported.
std::optional<Release> release_numbered(unsigned number);
/// For a number that the user gave. Throws a `Failure` for one that is not supported.
Release requested_release(unsigned number);
/// The end of a refusal: what is supported, and what to try.
std::string advice_for_unsupported(unsigned number);

/// The releases in which a rule holds: `until(kLlvm21)` or `after(kLlvm19)`. By default, all.
struct Releases {
  unsigned above = 0;
  Release last = kNewestLlvm;

  constexpr bool has(Release release) const {
    return release_number(release) > above && release <= last;
  }
  constexpr Releases until(Release end) const { return {above, end}; }
  /// "20, 21 and 22"
  std::string to_string() const;
};

constexpr Releases until(Release last) { return {.last = last}; }
constexpr Releases after(Release older) { return {.above = release_number(older)}; }

/// Something that has changed over the releases, such as a spelling or a printer. A row holds up to
/// the release that it names:
///
///     constexpr TextByRelease kRegisterType{{kLlvm19, "unsigned"}, {kNewestLlvm, "MCRegister"}};
template <typename T>
class ByRelease {
 public:
  struct Row {
    Release last;
    T value;
  };

  constexpr ByRelease(std::initializer_list<Row> rows) {
    std::size_t next = 0;
    for (const Row& row : rows) {
      if (kReleases.at(next) > row.last) throw std::logic_error("rows go from old to new");
      while (next < values_.size() && kReleases[next] <= row.last) values_[next++] = row.value;
    }
    if (next < values_.size()) throw std::logic_error("the last row is for kNewestLlvm");
  }

  constexpr const T& operator[](Release release) const {
    std::size_t place = 0;
    while (kReleases[place] != release) ++place;
    return values_[place];
  }

 private:
  std::array<T, kReleases.size()> values_{};
};

using TextByRelease = ByRelease<std::string_view>;

}  // namespace tablewright
