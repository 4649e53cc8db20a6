#include "base/release.h"

#include <algorithm>

#include "base/diagnostics.h"

namespace tablewright {

std::optional<Release> release_numbered(unsigned number) {
  const auto* found = std::ranges::find(kReleases, number, release_number);
  return found != kReleases.end() ? std::optional(*found) : std::nullopt;
}

Release requested_release(unsigned number) {
  if (const std::optional<Release> release = release_numbered(number)) return *release;
  fail(Location::kNowhere, "bad-option-value", "--llvm-release cannot be {}; {}", number,
       advice_for_unsupported(number));
}

std::string advice_for_unsupported(unsigned number) {
  const auto* newer = std::ranges::lower_bound(kReleases, number, {}, release_number);
  const Release nearest = newer != kReleases.end() ? *newer : kNewestLlvm;
  return fmt::format(
      "the supported releases are {}. To try the format of {}, give --llvm-release={}, and check "
      "the result with 'tablewright verify'",
      Releases().to_string(), nearest == kNewestLlvm ? "the development tree" : "the nearest one",
      release_number(nearest));
}

std::string Releases::to_string() const {
  std::string text;
  for (const Release release : kReleases) {
    if (!has(release)) continue;
    if (!text.empty()) text += release == last ? " and " : ", ";
    text += std::to_string(release_number(release));
  }
  return text;
}

}  // namespace tablewright
