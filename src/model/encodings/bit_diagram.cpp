#include "model/encodings/bit_diagram.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/encodings/encoding.h"

namespace tablewright {
namespace {

using GroupKind = BitGroup::Kind;

constexpr unsigned kRowBits = 32;

std::string range_text(unsigned lsb, unsigned width) {
  return width == 1 ? std::to_string(lsb) : fmt::format("{}-{}", lsb + width - 1, lsb);
}

/// The group whose most significant bit is `top`, if that bit is in a field. It stops at `floor`.
std::optional<BitGroup> field_group(const Encoding& encoding, unsigned top, unsigned floor) {
  for (const EncodedField& field : encoding.fields) {
    for (const FieldRun& run : field.runs) {
      if (top < run.at || top >= run.at + run.width) continue;
      const unsigned lsb = std::max<unsigned>(run.at, floor);
      const unsigned width = top + 1 - lsb;
      const bool is_whole = field.runs.size() == 1 && run.from == 0 && width == run.width;
      return BitGroup{GroupKind::kField, lsb, width,
                      is_whole ? std::string(field.name)
                               : fmt::format("{}{{{}}}", field.name,
                                             range_text(run.from + lsb - run.at, width))};
    }
  }
  return std::nullopt;
}

BitGroup single_bit(const Encoding& encoding, unsigned bit) {
  if (encoding.fixed_mask.test(bit))
    return {GroupKind::kFixed, bit, 1, encoding.fixed_bits.test(bit) ? "1" : "0"};
  return encoding.unset_mask.test(bit) ? BitGroup{GroupKind::kUnset, bit, 1, "?"}
                                       : BitGroup{GroupKind::kOther, bit, 1, "x"};
}

std::vector<BitGroup> groups_between(const Encoding& encoding, unsigned end, unsigned floor) {
  std::vector<BitGroup> groups;
  for (; end > floor; end = groups.back().lsb) {
    const BitGroup next =
        field_group(encoding, end - 1, floor).value_or(single_bit(encoding, end - 1));
    if (next.kind == GroupKind::kField || groups.empty() || groups.back().kind != next.kind) {
      groups.push_back(next);
    } else {
      groups.back() = {next.kind, next.lsb, groups.back().width + 1,
                       groups.back().label + next.label};
    }
  }
  return groups;
}

}  // namespace

std::vector<BitGroup> bit_groups(const Encoding& encoding, unsigned width) {
  return groups_between(encoding, width, 0);
}

std::vector<std::string> bit_diagram(const Encoding& encoding, unsigned width) {
  std::vector<std::string> lines;
  while (width > 0) {
    const unsigned floor = (width - 1) / kRowBits * kRowBits;
    std::string ranges;
    std::string labels;
    for (const BitGroup& group : groups_between(encoding, width, floor)) {
      const std::size_t column = ranges.empty() ? 0 : std::max(ranges.size(), labels.size()) + 1;
      ranges.resize(column, ' ');
      labels.resize(column, ' ');
      ranges += range_text(group.lsb, group.width);
      labels += group.label;
    }
    lines.insert(lines.end(), {ranges, labels});
    width = floor;
  }
  return lines;
}

}  // namespace tablewright
