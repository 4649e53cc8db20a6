#include "emit/tables/string_map_order.h"

#include <optional>
#include <utility>

#include "base/intern_table.h"

namespace tablewright {
namespace {

using Slots = std::vector<std::optional<std::string_view>>;

/// From a slot that is taken, a search goes on in steps of 1, 2, 3 and so on, or else of 1.
constexpr ByRelease<std::size_t> kStepGrowth{{kLlvm22, 1}, {kNewestLlvm, 0}};

/// False if the name is there already.
bool place(std::string_view name, Slots& slots, std::size_t step_growth) {
  std::size_t at = hash_text(name) % slots.size();
  for (std::size_t step = 1; slots[at]; step += step_growth) {
    if (slots[at] == name) return false;
    at = (at + step) % slots.size();
  }
  slots[at] = name;
  return true;
}

std::vector<std::string_view> names_in(const Slots& slots) {
  std::vector<std::string_view> names;
  for (const auto& slot : slots) {
    if (slot) names.push_back(*slot);
  }
  return names;
}

}  // namespace

std::vector<std::string_view> in_string_map_order(std::span<const std::string_view> names,
                                                  Release release) {
  const std::size_t step_growth = kStepGrowth[release];
  Slots slots(16);
  std::size_t count = 0;
  for (const std::string_view name : names) {
    count += place(name, slots, step_growth) ? 1 : 0;
    if (count <= slots.size() / 4 * 3) continue;
    const Slots crowded = std::exchange(slots, Slots(2 * slots.size()));
    for (const std::string_view moved : names_in(crowded)) place(moved, slots, step_growth);
  }
  return names_in(slots);
}

}  // namespace tablewright
