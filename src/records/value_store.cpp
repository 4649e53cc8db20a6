#include "records/value_store.h"

#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/diagnostics.h"
#include "base/limits.h"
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

Value ValueStore::add_record(const Record& record) {
  records_.push_back(&record);
  record_types_.push_back(record.lineage->type->id);
  return {Tag::kRecord, record.index};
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
  if (it.kind != ValueKind::kOperator) return true;
  // Which operators count is the reference's choice; defaults.td pins it.
  if (it.is(Op::kFoldl) || it.is(Op::kIsA) || it.is(Op::kExists) || it.is(Op::kInstances)) {
    return false;
  }
  return (it.size != 3 && !it.is(Op::kCond)) || std::ranges::all_of(it.operands(), complete);
}

bool ValueStore::is_own_bit(Value value) const {
  const Node& it = node(value);
  return it.type == types.bit().id && !it.is(Op::kCond) && !it.is(Op::kFoldl);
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
  // Words past the first wrap around, so that a value with any bit set is true.
  std::uint64_t number = 0;
  for (unsigned i = 0; i < words_for(view.width()); ++i) number |= view.ones_word(i);
  return number;
}

std::uint32_t ValueStore::allocate(std::size_t units) {
  if (next_unit_ + units > chunks_.size() * kChunkUnits) {
    // A node is contiguous, so a large one takes several chunks that lie side by side.
    next_unit_ = chunks_.size() * kChunkUnits;
    const std::size_t count = (units + kChunkUnits - 1) / kChunkUnits;
    if ((next_unit_ + count * kChunkUnits) >> Value::kPayloadWidth != 0) throw std::bad_alloc();
    auto* memory = static_cast<Unit*>(arena_.allocate(count * kChunkUnits * sizeof(Unit)));
    for (std::size_t i = 0; i < count; ++i) chunks_.push_back(memory + i * kChunkUnits);
  }
  return static_cast<std::uint32_t>(std::exchange(next_unit_, next_unit_ + units));
}

void ValueStore::absorb(Node& parent, Value child) const {
  if (!child.is_node()) return;
  const Node& part = node(child);
  parent.triggers |= part.triggers;
  parent.concrete = parent.concrete && part.concrete;
  // A header that is being built has no memo yet, so the sum is kept there.
  parent.memo_pass = std::min<Weight>(parent.memo_pass + weight_of(part), kHeaviest + 1);
  if (part.depth >= parent.depth) parent.depth = (part.depth + 1U) & 0x7FFF;
}

/// `describe` fills in what a new node's header derives from its operands.
template <typename Describe>
Value ValueStore::intern(const Key& key, Describe describe) {
  const std::size_t bytes = key.operands.size_bytes();
  const auto matches = [&](std::uint32_t raw) {
    const Node& known = node(Value::from_raw(raw));
    return known.kind == key.kind && known.op == key.op && known.type == key.type.id &&
           std::ranges::equal(known.operands(), key.operands);
  };
  const auto create = [&] {
    Node header{key.kind,    key.op, true, 0, static_cast<std::uint32_t>(key.operands.size()),
                key.type.id, 0,      0,    {}};
    describe(header);
    if (header.depth > limits::kValueDepth) {
      fail(Location::kNowhere, "too-deep", "a value nests more than {} deep", limits::kValueDepth);
    }
    const Weight weight = header.size + std::exchange(header.memo_pass, 0);
    if (weight > kHeaviest) {
      fail(Location::kNowhere, "too-large", "a value has more than {} parts, written out",
           kHeaviest);
    }
    const std::size_t state = state_bytes(key.kind);
    const std::size_t extra = state + (header.depth > 0 ? sizeof(Weight) : 0);
    const std::uint32_t unit = allocate((sizeof(Node) + bytes + extra + 7) / sizeof(Unit));
    Node* fresh = new (chunks_[unit / kChunkUnits] + unit % kChunkUnits) Node(header);
    Value* end = std::ranges::copy(key.operands, reinterpret_cast<Value*>(fresh + 1)).out;
    if (state != 0) new (end) InstanceView::State{};
    if (header.depth > 0)
      std::memcpy(reinterpret_cast<std::byte*>(end) + state, &weight, sizeof(Weight));
    const bool settled = header.concrete && header.triggers == 0;
    return Value(settled ? Tag::kSettled : Tag::kPending, unit).raw();
  };
  const std::uint64_t seed = std::uint64_t{key.type.id} << 16 |
                             static_cast<unsigned>(key.kind) << 8 | static_cast<unsigned>(key.op);
  return Value::from_raw(table_.intern(hash_values(key.operands, seed), matches, create));
}

Value ValueStore::make_int(std::int64_t number) {
  if (Value::small(number).small_int() == number) return Value::small(number);
  const auto halves = std::bit_cast<std::array<Value, 2>>(number);
  return intern({ValueKind::kInt, {}, types.integer(), halves}, [](Node&) {});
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
  return intern({kind, {}, type, operands}, [&](Node& header) {
    header.triggers = own;
    header.concrete = kind == ValueKind::kList || kind == ValueKind::kDag;
    for (const Value operand : operands) absorb(header, operand);
  });
}

Triggers ValueStore::own_triggers(Op op, const Type& type, std::span<const Value> operands) const {
  switch (op) {
    case Op::kCast:
      return type.is(TypeKind::kRecord) && operands[0].is_string() ? trigger::kLastPass : 0;
    case Op::kExists:
    case Op::kInstances:
      return trigger::kLastPass;
    case Op::kAnd:
      return number_of(operands[0]) == 0 ? trigger::kAlways : 0;
    case Op::kOr:
      return number_of(operands[0]) == -1 ? trigger::kAlways : 0;
    default:
      return 0;
  }
}

Value ValueStore::make_operator(Op op, const Type& type, std::span<const Value> operands) {
  return intern({ValueKind::kOperator, op, type, operands}, [&](Node& header) {
    header.triggers = own_triggers(op, type, operands);
    header.concrete = op == Op::kCond;  // One that waits on `?` may stay in a record.
    for (const Value operand : operands) absorb(header, operand);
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
  return intern({ValueKind::kBits, {}, types.bits(width), operands}, [&](Node& header) {
    for (const BitRun& run : runs) {
      absorb(header, run.source);
      if (!run.whole) header.concrete = false;
      if (run.whole && !is_own_bit(run.source)) header.triggers |= trigger::kAlways;
    }
  });
}

}  // namespace tablewright
