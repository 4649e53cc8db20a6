#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/image_array.h"
#include "base/intern_table.h"
#include "base/release.h"
#include "base/symbols.h"
#include "base/system/memory.h"
#include "records/bits.h"
#include "records/history.h"
#include "records/layout.h"
#include "records/node.h"
#include "records/types.h"
#include "records/value.h"

namespace tablewright {

struct Record;

/// Where a record, a row or a step lies in its store.
enum class StoreOffset : std::uint32_t { kNone };

/// Everything that a `Value` can refer to. The const half reads; only the evaluator builds.
class ValueStore {
 public:
  /// Whose dialect the values follow.
  Release release = kDefaultRelease;
  SymbolTable symbols;
  TypeTable types;
  /// By `Class::index`.
  std::vector<const Class*> classes;
  /// By `Record::shape`.
  std::vector<RecordShape> shapes;

  ValueStore();

  /// How many addresses each store holds from the start, however little it has in it.
  static std::size_t reserved_addresses() {
    return 2 * Region::addresses_for(kMostBytes) + Region::addresses_for(SymbolTable::kMostBytes);
  }

  const Node& node(Value value) const {
    return *reinterpret_cast<const Node*>(nodes_.start() + value.payload() * kUnitBytes);
  }
  ValueKind kind(Value value) const {
    return value.is_node() ? node(value).kind : kind_of_immediate(value);
  }
  /// The node of `value` if it is of that kind, or null.
  const Node* node_if(ValueKind wanted, Value value) const {
    return value.is_node() && node(value).kind == wanted ? &node(value) : nullptr;
  }
  /// Null for `?`.
  const Type* type_of(Value value) const;
  Triggers triggers(Value value) const { return value.is_pending() ? node(value).triggers : 0; }
  bool is_concrete(Value value) const { return !value.is_pending() || node(value).concrete; }
  /// Whether the value is free of `?`.
  bool is_complete(Value value) const;

  std::string_view text(Value string) const { return symbols[string.symbol()]; }
  const Record& record(Value value) const { return *at<Record>(records_[value.payload()].offset); }
  std::uint32_t record_count() const { return static_cast<std::uint32_t>(records_.size()); }
  template <typename T>
  const T* at(StoreOffset offset) const {
    return reinterpret_cast<const T*>(rows_.start() + static_cast<std::uint32_t>(offset));
  }
  /// `StoreOffset::kNone` for null.
  StoreOffset offset_of(const void* object) const {
    if (object == nullptr) return StoreOffset::kNone;
    return StoreOffset(static_cast<const std::byte*>(object) - rows_.start());
  }
  BitsView bits(Value value) const {
    return value.is_node() ? BitsView(node(value), types[node(value).type].width) : BitsView(value);
  }
  /// The number in an `int`.
  std::optional<std::int64_t> int_of(Value value) const {
    if (value.tag() == Value::Tag::kSmallInt) return value.small_int();
    return large_int_of(value);
  }
  /// The number in an `int`, a `bit` or fully known `bits` with no 1 past the 64th.
  std::optional<std::int64_t> number_of(Value value) const {
    if (value.is_small_number()) return value.small_number();
    if (value.tag() == Value::Tag::kSmallBits) return BitsView(value).ones_word(0);
    return value.tag() == Value::Tag::kSettled ? wide_number_of(value) : std::nullopt;
  }

  /// A record with a copy of the row, and the next index.
  Record& add_record(std::uint32_t shape, std::span<const Value> row);
  StoreOffset add_row(std::span<const Value> row);
  /// The history that has `step` after `previous`, which may be null.
  const Step* add_step(const Step* previous, Step step, std::span<const BitRange> bits = {});
  /// The same for a step of kind `kEnclosingLets`.
  const Step* add_enclosing_lets(const Step* previous, const Step& lets);
  Value make_int(std::int64_t number);
  Value make_string(std::string_view text, bool is_code = false);
  Value make_list(const Type& element, std::span<const Value> elements);
  Value make_operator(Op op, const Type& type, std::span<const Value> operands);
  /// Any other node whose operands are values. `own` are its triggers beyond those of its operands.
  Value make_node(ValueKind kind, const Type& type, std::span<const Value> operands,
                  Triggers own = 0);
  /// `words` and `runs` as `BitsView` describes them.
  Value make_bits(unsigned width, std::span<const std::uint64_t> words,
                  std::span<const BitRun> runs);

  /// Whether taking bit 0 of this `bit` expression gives the expression back, and not `x{0}`.
  bool is_own_bit(Value value) const;

  /// All but the types, the classes and the shapes.
  void save(ImageWriter& image) const;
  void map(ImageReader& image);

 private:
  friend class LiveNodes;

  /// A handle holds a node's offset in these.
  static constexpr std::size_t kUnitBytes = alignof(Node);
  static constexpr std::size_t kMostBytes = kUnitBytes << Value::kPayloadWidth;

  /// The type stands here too, since a visit to a record costs a cache miss.
  struct RecordEntry {
    StoreOffset offset;
    std::uint32_t type;
  };

  struct Key {
    ValueKind kind;
    Op op;
    const Type& type;
    std::span<const Value> operands;
  };

  static ValueKind kind_of_immediate(Value value);
  std::optional<std::int64_t> large_int_of(Value value) const;
  std::optional<std::int64_t> wide_number_of(Value value) const;

  /// What a node's header derives from its operands.
  struct Summary {
    bool concrete = true;
    Triggers triggers = 0;
    unsigned depth = 0;
    std::uint64_t weight = 0;
  };

  /// `newest` is the latest node among the operands, if any. `summarise` is for a new node.
  template <typename Summarise>
  Value intern(const Key& key, Value newest, Summarise summarise);
  bool matches(const Key& key, Value value) const;
  Value create(const Key& key, const Summary& summary);
  Value node_after(Value value) const;
  Summary with_operands(Summary own, std::span<const Value> operands) const;
  void absorb(Summary& parent, Value child) const;
  Triggers own_triggers(Op op, const Type& type, std::span<const Value> operands) const;

  Region nodes_{kMostBytes};
  Value latest_node_;
  InternTable table_;
  /// Records, rows and steps. It starts with the store's address, by which a record finds it.
  Region rows_{kMostBytes};
  /// By a record value's payload.
  ImageArray<RecordEntry> records_;
};

[[gnu::always_inline]] inline const Step* ValueStore::add_step(const Step* previous, Step step,
                                                               std::span<const BitRange> bits) {
  const std::size_t offset = rows_.extend(sizeof(Step) + bits.size_bytes());
  step.range_count = static_cast<std::uint16_t>(bits.size());
  step.distance =
      previous != nullptr ? offset - static_cast<std::uint32_t>(offset_of(previous)) : 0;
  Step* added = new (rows_.start() + offset) Step(step);
  std::uninitialized_copy(bits.begin(), bits.end(), reinterpret_cast<BitRange*>(added + 1));
  return added;
}

inline ValueKind ValueStore::kind_of_immediate(Value value) {
  using enum ValueKind;
  if (value.tag() == Value::Tag::kSingleton) return value.is_bit() ? kBit : value ? kUnset : kNone;
  static constexpr std::array kByTag{kNone, kInt, kString, kString, kRecord, kBits};
  return kByTag[static_cast<std::size_t>(value.tag())];
}

inline const Type* ValueStore::type_of(Value value) const {
  if (value.is_node()) return &types[node(value).type];
  if (value.is_record()) return &types[records_[value.payload()].type];
  if (value.is_string()) return &types.string();
  if (value.tag() == Value::Tag::kSmallInt) return &types.integer();
  if (value.tag() == Value::Tag::kSmallBits) return &types.small_bits(BitsView(value).width());
  return value.is_bit() ? &types.bit() : nullptr;
}

}  // namespace tablewright
