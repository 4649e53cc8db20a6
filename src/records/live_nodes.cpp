#include "records/live_nodes.h"

#include <bit>
#include <cstring>

namespace tablewright {
namespace {

template <typename Visit>
void for_each_part(const ValueStore& store, Node& node, Visit visit) {
  if (node.depth == 0) return;
  if (node.kind != ValueKind::kBits) {
    for (const Value& operand : node.operands()) visit(const_cast<Value&>(operand));
    return;
  }
  for (const BitRun& run : BitsView(node, store.types[node.type].width).runs()) {
    visit(const_cast<Value&>(run.source));
  }
}

}  // namespace

LiveNodes::LiveNodes(ValueStore& store)
    : store_(store),
      starts_(store.nodes_.bytes().size() / ValueStore::kUnitBytes / 64 + 1),
      units_(starts_.size()),
      units_before_(starts_.size()) {}

Node& LiveNodes::node_at(std::size_t unit) const {
  return *reinterpret_cast<Node*>(store_.nodes_.start() + unit * ValueStore::kUnitBytes);
}

void LiveNodes::mark_units(std::size_t start, std::size_t count) {
  for (const std::size_t end = start + count; start < end; start += 64 - start % 64) {
    units_[start / 64] |= low_bits(end - start) << start % 64;
  }
}

void LiveNodes::keep_operands() {
  for (std::size_t word = starts_.size(); word-- > 0;) {
    for (unsigned end = 64; (starts_[word] & low_bits(end)) != 0;) {
      end = std::bit_width(starts_[word] & low_bits(end)) - 1;
      const std::size_t start = word * 64 + end;
      Node& node = node_at(start);
      for_each_part(store_, node, [&](Value part) { keep(part); });
      mark_units(start, node.bytes() / ValueStore::kUnitBytes);
    }
  }
}

void LiveNodes::close_up() {
  keep_operands();
  for (std::size_t word = 1; word < units_.size(); ++word) {
    units_before_[word] = units_before_[word - 1] + ones_in(units_[word - 1]);
  }
  std::size_t end = 0;
  for (std::size_t word = 0; word < starts_.size(); ++word) {
    for (std::uint64_t rest = starts_[word]; rest != 0; rest &= rest - 1) {
      Node& node = node_at(word * 64 + std::countr_zero(rest));
      for_each_part(store_, node, [&](Value& part) { part = moved(part); });
      const std::size_t bytes = node.bytes();
      std::memmove(store_.nodes_.start() + end, &node, bytes);
      end += bytes;
    }
  }
  store_.nodes_.shorten(end);
}

}  // namespace tablewright
