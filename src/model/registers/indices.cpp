#include "model/registers/indices.h"

#include <algorithm>
#include <ranges>

#include "model/hardware_modes.h"
#include "model/registers/limits.h"
#include "model/registers/registers.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr unsigned kUnknown = BitExtent::kUnknown;

std::vector<BitExtent> read_extents(const Record& index, const Target& target) {
  const auto& modes = target.part<HardwareModes>();
  const auto read_extent = [&](const Record& record) {
    const auto bits = [&](std::string_view field) -> unsigned {
      const std::int64_t count = target.widths().index_extent.read(record, field);
      return count < 0 ? kUnknown : count;
    };
    return BitExtent{bits("Offset"), bits("Size")};
  };
  ByMode<BitExtent> written;
  if (const Record* selector = index.get_optional_record("SubRegRanges")) {
    written = {modes, *selector, read_extent};
  }
  if (!written.has_default()) written.add_default(read_extent(index));
  std::vector<BitExtent> extents;
  for (const HardwareMode& mode : modes.all()) extents.push_back(written[mode.id]);
  return extents;
}

/// For an inferred index. It is unknown if either is, or if it is too large.
unsigned sum_of(std::uint64_t a, std::uint64_t b) {
  return std::min<std::uint64_t>(a + b, kUnknown);
}

BitExtent joined(BitExtent low, BitExtent high) {
  if (low.size == kUnknown) return {};
  const bool are_adjacent = high.offset == low.offset + low.size;
  return {are_adjacent ? low.offset : kUnknown, sum_of(low.size, high.size)};
}

/// Works out the unknown extents of `result`, which is `outer` and then `inner`.
void place(const SubRegisterIndex& outer, const SubRegisterIndex& inner, SubRegisterIndex& result) {
  result.is_placed = true;
  for (std::size_t mode = 0; mode < result.extents.size(); ++mode) {
    const unsigned start = outer.extents[mode].offset;
    const BitExtent within = inner.extents[mode];
    BitExtent& extent = result.extents[mode];
    if (extent.offset == kUnknown && start != kUnknown && within.offset != kUnknown) {
      extent = {sum_of(start, within.offset), within.size};
    }
    if (extent.offset == kUnknown) result.is_placed = false;
  }
}

void add_in_post_order(const IndexTable& table, IndexNumber number, std::vector<bool>& seen,
                       std::vector<IndexNumber>& order) {
  if (seen[number]) return;
  seen[number] = true;
  for (const IndexNumber inner : std::views::reverse(table[number].compositions)) {
    if (inner != kNoIndex) add_in_post_order(table, inner, seen, order);
  }
  order.push_back(number);
}

void flatten(IndexTable& table, SubRegisterIndex& index, std::size_t depth,
             std::vector<bool>& is_flat) {
  if (is_flat[index.number]) return;
  std::vector<IndexNumber> flat;
  for (const IndexNumber piece : index.pieces) {
    if (depth == table.limit() || flat.size() > limits::kRegisterTableSize) {
      fail(index.where, "index-cycle", "the indices that make up '{}' never come to an end",
           index.name);
    }
    flatten(table, table[piece], depth + 1, is_flat);
    if (table[piece].pieces.empty()) flat.push_back(piece);
    flat.insert(flat.end(), table[piece].pieces.begin(), table[piece].pieces.end());
  }
  index.pieces = std::move(flat);
  is_flat[index.number] = true;
}

}  // namespace

std::string SubRegisterIndex::enumerator() const { return qualify(scope, name); }

IndexTable::IndexTable(const Target& target) {
  for (const Record* record : target.records().derived_from("SubRegIndex")) {
    by_record_[record] = limit();
    indices_.push_back({.number = limit(),
                        .name = names_.take(std::string(record->name())),
                        .scope = record->get_optional_string("Namespace").value_or(""),
                        .record = record,
                        .where = record->where,
                        .extents = read_extents(*record, target)});
  }
  for (const SubRegisterIndex& index : indices_) read_relations(index.number);
}

IndexNumber IndexTable::number_of(const Record& record) const {
  if (const auto found = by_record_.find(&record); found != by_record_.end()) return found->second;
  fail(record.error("not-an-index", "'{}' is used as an index, but is not of class 'SubRegIndex'",
                    record.name()));
}

void IndexTable::read_relations(IndexNumber number) {
  const Record& record = *(*this)[number].record;
  const std::vector<const Record*> steps = record.get_records("ComposedOf");
  if (!steps.empty() && steps.size() != 2) {
    fail(record.error("composition-count", "'ComposedOf' takes two indices, but '{}' gives it {}",
                      record.name(), steps.size()));
  }
  if (!steps.empty() && !add_composition(number_of(*steps[0]), number_of(*steps[1]), number)) {
    const SubRegisterIndex& other =
        (*this)[(*this)[number_of(*steps[0])].then(number_of(*steps[1]))];
    fail(record
             .error("repeated-composition", "'{}' and then '{}' cannot be both '{}' and '{}'",
                    steps[0]->name(), steps[1]->name(), other.name, record.name())
             .note(other.where, "'{}' is defined here", other.name));
  }

  const std::vector<const Record*> pieces = record.get_records("CoveringSubRegIndices");
  if (pieces.size() == 1) {
    fail(record.error("covering-count", "'{}' lists one covering index, where it needs two or none",
                      record.name()));
  }
  for (const Record* piece : pieces) (*this)[number].pieces.push_back(number_of(*piece));
}

std::vector<IndexNumber> IndexTable::outermost_first() const {
  std::vector<bool> seen(limit());
  std::vector<IndexNumber> order;
  // Searching from the back leaves unrelated indices in the order of their numbers.
  for (IndexNumber number = limit(); --number > 0;) add_in_post_order(*this, number, seen, order);
  std::ranges::reverse(order);
  return order;
}

bool IndexTable::add_composition(IndexNumber first, IndexNumber second, IndexNumber result) {
  SubRegisterIndex& outer = (*this)[first];
  if (outer.then(second) == kNoIndex) {
    if (second >= outer.compositions.size()) outer.compositions.resize(second + 1);
    outer.compositions[second] = result;
    outer.followers.insert(second);
  }
  if (!(*this)[result].is_placed) place(outer, (*this)[second], (*this)[result]);
  return outer.then(second) == result;
}

IndexNumber IndexTable::add_composite(IndexNumber first, IndexNumber second) {
  const IndexNumber result =
      add_inferred((*this)[first].name + "_then_" + (*this)[second].name, first).number;
  add_composition(first, second, result);
  return result;
}

IndexNumber IndexTable::add_concatenation(std::span<const IndexNumber> pieces) {
  std::string name = (*this)[pieces.front()].name;
  for (const IndexNumber piece : pieces.subspan(1)) (name += '_') += (*this)[piece].name;
  SubRegisterIndex& whole = add_inferred(name, pieces.front());
  whole.pieces.assign(pieces.begin(), pieces.end());
  whole.extents = (*this)[pieces.front()].extents;
  for (const IndexNumber piece : pieces.subspan(1)) {
    std::ranges::transform(whole.extents, (*this)[piece].extents, whole.extents.begin(), joined);
  }
  return whole.number;
}

void IndexTable::flatten_pieces() {
  std::vector<bool> is_flat(limit());
  for (SubRegisterIndex& index : indices_) flatten(*this, index, 0, is_flat);
}

SubRegisterIndex& IndexTable::add_inferred(const std::string& name, IndexNumber source) {
  const SubRegisterIndex& like = (*this)[source];
  if (indices_.size() >= limits::kSubRegisterIndices) {
    fail(like.where, "too-many-indices", "the sub-registers need more than {} indices",
         limits::kSubRegisterIndices);
  }
  indices_.push_back({.number = limit(),
                      .name = names_.take(name),
                      .scope = like.scope,
                      .record = nullptr,
                      .where = like.where,
                      .extents = std::vector<BitExtent>(like.extents.size())});
  return indices_.back();
}

}  // namespace tablewright
