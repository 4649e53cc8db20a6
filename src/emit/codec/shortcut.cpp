#include "emit/codec/shortcut.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <utility>

namespace tablewright::codec {
namespace {

/// Of all instructions, the share that may go the slow way for want of one more feature.
constexpr double kRareShare = 0.025;

/// Bits of the word that are moved about, and then signed, scaled and biased, in that order.
struct Linear {
  /// By how far to the left they move, the scaling included.
  std::map<int, std::uint64_t> masks = {};
  /// Of the value before the bias, with its sign, which is 0 if it has none.
  int width = 1;
  bool is_signed = false;
  std::int64_t bias = 0;
};

std::optional<Linear> linear_form(Formula it, Simplifier& simplifier) {
  const meanings::Formulas& formulas = simplifier.formulas();
  const auto peel = [&](Op op) -> std::optional<std::int64_t> {
    const std::optional<std::int64_t> right = formulas.constant_of(formulas[it].operands[1]);
    if (formulas[it].op != op || !right) return std::nullopt;
    it = formulas[it].operands[0];
    return right;
  };
  Linear result{.bias = peel(Op::kAdd).value_or(0)};
  const auto factor = static_cast<std::uint64_t>(peel(Op::kMul).value_or(1));
  const std::optional<std::int64_t> signed_width = peel(Op::kSext);
  const std::optional<Simplifier::Wiring> wiring = simplifier.wiring_of(it);
  if (!wiring || !std::has_single_bit(factor)) return std::nullopt;
  if (signed_width && wiring->constant != 0) return std::nullopt;

  const int scale = std::countr_zero(factor);
  result.bias = static_cast<std::int64_t>(result.bias + wiring->constant * factor);
  for (int bit = 0; bit < signed_width.value_or(64); ++bit) {
    const int source = wiring->sources[bit];
    if (source == Simplifier::Wiring::kConstant) continue;
    result.masks[bit + scale - source] |= std::uint64_t{1} << source;
    result.width = bit + scale + 2;
  }
  result.is_signed = signed_width.has_value();
  if (signed_width) result.width = static_cast<int>(*signed_width) + scale;
  return std::in_range<std::int8_t>(result.bias) ? std::optional(result) : std::nullopt;
}

/// All its bits must lie within `size` bytes.
std::optional<Shortcut::Field> as_field(const Linear& value, unsigned size) {
  const auto [left, mask] =
      value.masks.empty() ? std::pair<const int, std::uint64_t>() : *value.masks.begin();
  if (value.is_signed || value.masks.size() > 1 || left > 0 || value.bias < 0) return std::nullopt;
  const auto bias = static_cast<std::uint64_t>(value.bias);
  if (std::bit_width(bias) - left > 8 * size || (bias << -left & mask) != 0) return std::nullopt;
  return Shortcut::Field{mask, bias << -left, static_cast<unsigned>(-left)};
}

/// Its bits go to the top of 64, so that one shift down extends the sign.
bool make_scattered(const Linear& value, unsigned place, Shortcut& shortcut) {
  const int spare = 64 - value.width;
  if (spare < 0) return false;
  shortcut.scattered = {.place = place, .shift = static_cast<unsigned>(spare), .bias = value.bias};
  for (const auto& [left, mask] : value.masks) {
    if (left + spare < 0) return false;
    shortcut.scattered.moves.push_back({mask, static_cast<unsigned>(left + spare)});
  }
  return true;
}

/// Joins those that have the most in common, until there are few enough.
void reduce(std::vector<BitPattern>& doubts) {
  while (doubts.size() > Shortcut::kDoubts) {
    const BitPattern last = doubts.back();
    doubts.pop_back();
    BitPattern& nearest = *std::ranges::max_element(
        doubts, {}, [&](BitPattern it) { return std::popcount(it.joined(last).mask); });
    nearest = nearest.joined(last);
  }
}

/// An encoding that is only decoded has none, since its row is not its opcode.
std::optional<Shortcut> shortcut_for(const Layout& layout, Simplifier& simplifier,
                                     Conditions& conditions) {
  if (layout.packer == 0) return std::nullopt;
  Shortcut shortcut;
  std::vector<Linear> values;
  std::optional<unsigned> scattered;
  for (const Formula formula : layout.values) {
    const std::optional<Linear> value = linear_form(formula, simplifier);
    const std::optional<Shortcut::Field> field =
        value ? as_field(*value, layout.size) : std::nullopt;
    if (!value || (!field && scattered)) return std::nullopt;
    if (!field) scattered = values.size();
    values.push_back(*value);
    shortcut.fields.push_back(field.value_or(Shortcut::Field()));
  }
  if (!values.empty()) {
    // The code writes one operand as scattered anyway, and the last then needs no field.
    const unsigned place = scattered.value_or(values.size() - 1);
    if (!make_scattered(values[place], place, shortcut)) return std::nullopt;
    if (place + 1 == values.size()) shortcut.fields.pop_back();
  }
  shortcut.doubts = conditions.failures_of(layout.accepts);
  reduce(shortcut.doubts);
  return shortcut;
}

/// The least value of some measure of a shortcut that only rare ones exceed. Those are dropped.
template <typename Measure>
std::size_t settle(const Plan& plan, std::span<std::optional<Shortcut>> all, Measure measure) {
  std::map<std::size_t, double> shares;
  double above = 0;
  for (const Row& row : plan.rows) {
    const std::optional<Shortcut>& shortcut = all[row.layout];
    if (!shortcut) continue;
    shares[measure(*shortcut)] += row.weight;
    above += row.weight;
  }
  const double rare = above * kRareShare;
  std::size_t enough = 0;
  for (auto next = shares.begin(); next != shares.end() && above > rare; ++next) {
    enough = next->first;
    above -= next->second;
  }
  for (std::optional<Shortcut>& it : all) {
    if (it && measure(*it) > enough) it.reset();
  }
  return enough;
}

/// If the bits that all rows fix tell the size, it is looked up in the nibbles of one constant.
std::optional<Formula> size_in_start(const Plan& plan, Simplifier& simplifier) {
  meanings::Formulas& formulas = simplifier.formulas();
  const std::span rows = std::span(plan.rows).subspan(1);
  std::uint64_t fixed = UINT64_MAX;
  std::set<unsigned> sizes;
  for (const Row& row : rows) {
    fixed &= plan.layouts[row.layout].mask;
    sizes.insert(plan.layouts[row.layout].size);
  }
  if (sizes.size() == 1) return formulas.constant(*sizes.begin());
  if (std::popcount(fixed) > 4) return std::nullopt;
  std::uint64_t table = 0;
  for (const Row& row : rows) {
    const std::uint64_t size = plan.layouts[row.layout].size;
    const std::uint64_t place = 4 * compress(row.bits, fixed);
    if (const std::uint64_t known = table >> place & 15; known != 0 && known != size)
      return std::nullopt;
    table |= size << place;
  }
  const Formula place = simplifier.simplify(formulas.apply(Op::kShl, simplifier.gather(fixed), 2));
  return formulas.slice(
      formulas.apply(Op::kShr, formulas.constant(static_cast<std::int64_t>(table)), place), 0, 4);
}

}  // namespace

Shortcuts plan_shortcuts(const Plan& plan, Simplifier& simplifier, Conditions& conditions) {
  std::vector<std::optional<Shortcut>> all;
  all.reserve(plan.layouts.size());
  for (const Layout& it : plan.layouts) all.push_back(shortcut_for(it, simplifier, conditions));
  const auto fields = [](const Shortcut& it) { return it.fields.size(); };
  const auto moves = [](const Shortcut& it) { return it.scattered.moves.size(); };
  Shortcuts result{std::max<std::size_t>(settle(plan, all, fields), 1),
                   std::max<std::size_t>(settle(plan, all, moves), 1)};
  for (const std::optional<Shortcut>& it : all) {
    result.by_layout.push_back(it.value_or(Shortcut{.doubts = {{}}}));
  }
  result.size = size_in_start(plan, simplifier);
  return result;
}

}  // namespace tablewright::codec
