#include "records/value_store.h"

#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/diagnostics.h"
#include "base/image_stream.h"
#include "base/limits.h"
#include "records/dialects.h"
#include "records/record.h"

namespace tablewright {

using Tag = Value::Tag;

namespace {

/// Equal parts are stored once, so a small value can be vast to print or to walk. Its weight counts
/// its parts as if written out. A node that holds others keeps the number after all else in it.
using Weight = std::uint32_t;
constexpr Weight kHeaviest = 1U << 26;

std::size_t state_bytes(ValueKind kind) {
  return kind == ValueKind::kInstance ? sizeof(InstanceView::State) : 0;
}

std::size_t bytes_of(ValueKind kind, std::size_t operand_count, unsigned depth) {
  const std::size_t extra = state_bytes(kind) + (depth > 0 ? sizeof(Weight) : 0);
  return (sizeof(Node) + operand_count * sizeof(Value) + extra + alignof(Node) - 1) &
         -alignof(Node);
}

Value handle_at(std::size_t unit, bool concrete, Triggers triggers) {
  return {concrete && triggers == 0 ? Tag::kSettled : Tag::kPending,
          static_cast<std::uint32_t>(unit)};
}

/// No value if none is a node.
Value newest_node(std::span<const Value> values) {
  std::uint32_t newest = 0;
  for (const Value value : values) newest = std::max(newest, value.is_node() ? value.raw() : 0);
  return Value::from_raw(newest);
}

Weight weight_of(const Node& node) {
  if (node.depth == 0) return node.size;
  Weight weight = 0;
  std::memcpy(&weight,
              reinterpret_cast<const std::byte*>(&node + 1) + node.operands().size_bytes() +
                  state_bytes(node.kind),
              sizeof(Weight));
  return weight;
}

}  // namespace

std::size_t Node::bytes() const { return bytes_of(kind, size, depth); }

ValueStore::ValueStore() {
  new (rows_.start() + rows_.extend(sizeof(StoreAnchor))) StoreAnchor{this};
}

StoreOffset ValueStore::add_row(std::span<const Value> row) {
  const std::size_t offset = rows_.extend(row.size_bytes());
  std::copy(row.begin(), row.end(), reinterpret_cast<Value*>(rows_.start() + offset));
  return StoreOffset(offset);
}

Record& ValueStore::add_record(std::uint32_t shape, std::span<const Value> row) {
  const std::size_t offset = rows_.extend(sizeof(Record));
  auto* record = new (rows_.start() + offset)
      Record{.index = record_count(),
             .shape = shape,
             .row = add_row(row),
             .to_anchor = -static_cast<std::int32_t>(offset / alignof(Record))};
  records_.push_back({StoreOffset(offset), shapes[shape].lineage->type->id});
  return *record;
}

const Step* ValueStore::add_enclosing_lets(const Step* previous, const Step& lets) {
  const auto distance = static_cast<std::uint32_t>(rows_.bytes().size()) -
                        static_cast<std::uint32_t>(offset_of(&lets));
  return add_step(previous, {.kind = Step::Kind::kEnclosingLets, .subject = distance});
}

void ValueStore::save(ImageWriter& image) const {
  image.array(rows_.bytes());
  image.array(nodes_.bytes());
  image.array(records_.items());
  symbols.save(image);
}

void ValueStore::map(ImageReader& image) {
  rows_.view(image.array<std::byte>());
  new (rows_.start()) StoreAnchor{this};
  nodes_.view(image.array<std::byte>());
  records_.view(image.array<RecordEntry>());
  symbols.map(image);
}

bool ValueStore::is_complete(Value value) const {
  if (!value.is_node()) return !value.is_unset();
  const Node& it = node(value);
  const auto complete = [&](Value part) { return is_complete(part); };
  if (it.kind == ValueKind::kList) return std::ranges::all_of(it.operands(), complete);
  if (it.kind == ValueKind::kBits) {
    const BitsView view = bits(value);
    return view.count_unset({0, static_cast<std::uint16_t>(view.width())}) == 0 &&
           std::ranges::all_of(
               view.runs(), [&](const BitRun& run) { return !run.whole || complete(run.source); });
  }
  return !it.is(Op::kCond) || std::ranges::all_of(it.operands(), complete);
}

bool ValueStore::is_own_bit(Value value) const {
  const Node& it = node(value);
  if (it.type != types.bit().id) return false;
  return (!it.is(Op::kCond) && !it.is(Op::kFoldl)) || !dialect::kIndexedChoiceOfBit.has(release);
}

std::optional<std::int64_t> ValueStore::large_int_of(Value value) const {
  const Node* number = node_if(ValueKind::kInt, value);
  if (number == nullptr) return std::nullopt;
  return std::bit_cast<std::int64_t>(std::array{(*number)[0], (*number)[1]});
}

std::optional<std::int64_t> ValueStore::wide_number_of(Value value) const {
  if (node(value).kind != ValueKind::kBits) return large_int_of(value);
  const BitsView view = bits(value);
  if (!view.all_known()) return std::nullopt;
  for (unsigned i = 1; i < words_for(view.width()); ++i) {
    if (view.ones_word(i) != 0) return std::nullopt;
  }
  return view.ones_word(0);
}

inline void ValueStore::absorb(Summary& parent, Value child) const {
  if (!child.is_node()) return;
  const Node& part = node(child);
  parent.triggers |= part.triggers;
  parent.concrete &= part.concrete;
  parent.weight += weight_of(part);
  parent.depth = std::max(parent.depth, part.depth + 1U);
}

inline ValueStore::Summary ValueStore::with_operands(Summary own,
                                                     std::span<const Value> operands) const {
  for (const Value operand : operands) absorb(own, operand);
  return own;
}

inline bool ValueStore::matches(const Key& key, Value value) const {
  const Node& known = node(value);
  return known.kind == key.kind && known.op == key.op && known.type == key.type.id &&
         std::ranges::equal(known.operands(), key.operands);
}

Value ValueStore::create(const Key& key, const Summary& summary) {
  if (summary.depth > limits::kValueDepth) {
    fail(Location::kNowhere, "too-deep", "a value nests more than {} deep", limits::kValueDepth);
  }
  const auto size = static_cast<std::uint32_t>(key.operands.size());
  if (size + summary.weight > kHeaviest) {
    fail(Location::kNowhere, "too-large", "a value has more than {} parts, written out", kHeaviest);
  }
  const std::size_t offset = nodes_.extend(bytes_of(key.kind, size, summary.depth));
  Node* fresh = new (nodes_.start() + offset) Node{
      key.kind, key.op,      summary.concrete, false, static_cast<std::uint16_t>(summary.depth),
      size,     key.type.id, summary.triggers, 0,     {}};
  Value* end = std::ranges::copy(key.operands, reinterpret_cast<Value*>(fresh + 1)).out;
  if (key.kind == ValueKind::kInstance) new (end) InstanceView::State{};
  if (summary.depth > 0) {
    new (reinterpret_cast<std::byte*>(end) + state_bytes(key.kind)) Weight(size + summary.weight);
  }
  return latest_node_ = handle_at(offset / kUnitBytes, summary.concrete, summary.triggers);
}

inline Value ValueStore::node_after(Value value) const {
  const Node& it = node(value);
  const std::size_t unit = value.payload() + it.bytes() / kUnitBytes;
  const auto& next = *reinterpret_cast<const Node*>(nodes_.start() + unit * kUnitBytes);
  return handle_at(unit, next.concrete, next.triggers);
}

/// A visit to the table is a cache miss, and trees are built from the leaves up. So a node whose
/// newest operand was the last to be made must be new. It comes to lie right after that operand,
/// is found there from then on, and never enters the table.
template <typename Summarise>
Value ValueStore::intern(const Key& key, Value newest, Summarise summarise) {
  if (newest && newest == latest_node_) {
    const Value parent = create(key, summarise());
    node(newest).precedes_parent = true;
    return parent;
  }
  if (newest && node(newest).precedes_parent) {
    if (const Value next = node_after(newest); matches(key, next)) return next;
  }
  const std::uint64_t seed = std::uint64_t{key.type.id} << 16 |
                             static_cast<unsigned>(key.kind) << 8 | static_cast<unsigned>(key.op);
  return Value::from_raw(table_.intern(
      hash_values(key.operands, seed),
      [&](std::uint32_t raw) { return matches(key, Value::from_raw(raw)); },
      [&] { return create(key, summarise()).raw(); }));
}

Value ValueStore::make_int(std::int64_t number) {
  if (Value::small(number).small_int() == number) return Value::small(number);
  const auto halves = std::bit_cast<std::array<Value, 2>>(number);
  return intern({ValueKind::kInt, {}, types.integer(), halves}, {}, [] { return Summary(); });
}

Value ValueStore::make_string(std::string_view text, bool is_code) {
  if (text.size() > limits::kStringBytes) {
    fail(Location::kNowhere, "too-large", "a string is longer than {} bytes", limits::kStringBytes);
  }
  return Value::string(symbols.intern(text), is_code);
}

Value ValueStore::make_list(const Type& element, std::span<const Value> elements) {
  return make_node(ValueKind::kList, types.list(element), elements);
}

Value ValueStore::make_node(ValueKind kind, const Type& type, std::span<const Value> operands,
                            Triggers own) {
  if (operands.size() > limits::kListLength) {
    fail(Location::kNowhere, "too-large", "a list or dag has more than {} parts",
         limits::kListLength);
  }
  return intern({kind, {}, type, operands}, newest_node(operands), [&] {
    return with_operands({kind == ValueKind::kList || kind == ValueKind::kDag, own}, operands);
  });
}

Triggers ValueStore::own_triggers(Op op, const Type& type, std::span<const Value> operands) const {
  switch (op) {
    case Op::kCast:
      return type.is(TypeKind::kRecord) && operands[0].is_string() ? trigger::kLastPass : 0;
    case Op::kExists:
    case Op::kInstances:
      return trigger::kLastPass;
    case Op::kAnd:  // Decided, but folded only by the next pass; small_quirks.td pins this.
      return number_of(operands[0]) == 0 ? trigger::kAlways : 0;
    case Op::kOr:
      return number_of(operands[0]) == -1 ? trigger::kAlways : 0;
    default:
      return 0;
  }
}

Value ValueStore::make_operator(Op op, const Type& type, std::span<const Value> operands) {
  return intern({ValueKind::kOperator, op, type, operands}, newest_node(operands), [&] {
    // A `!cond` that waits on `?` may stay in a record; small_quirks.td pins this.
    return with_operands({op == Op::kCond, own_triggers(op, type, operands)}, operands);
  });
}

Value ValueStore::make_bits(unsigned width, std::span<const std::uint64_t> words,
                            std::span<const BitRun> runs) {
  if (width == 0) return {Tag::kSmallBits, 0};
  if (width <= Value::kSmallBitsWidth && words[0] == low_bits(width)) {
    return {Tag::kSmallBits,
            width << Value::kSmallBitsWidth | static_cast<std::uint32_t>(words[1])};
  }
  absl::InlinedVector<Value, 64> operands((words.size_bytes() + runs.size_bytes()) / sizeof(Value));
  auto* bytes = reinterpret_cast<std::byte*>(operands.data());
  std::ranges::copy(std::as_bytes(runs), std::ranges::copy(std::as_bytes(words), bytes).out);
  return intern({ValueKind::kBits, {}, types.bits(width), operands}, {}, [&] {
    Summary summary;
    for (const BitRun& run : runs) {
      absorb(summary, run.source);
      if (!run.whole) summary.concrete = false;
      if (run.whole && !is_own_bit(run.source)) summary.triggers |= trigger::kAlways;
    }
    return summary;
  });
}

}  // namespace tablewright
