#include "eval/bits_builder.h"

#include <algorithm>

namespace tablewright {

void BitsBuilder::put_known_of(const BitsView& bits) {
  for (unsigned i = 0; i < words_for(width_); ++i)
    put_word(64 * i, bits.known_word(i), bits.ones_word(i));
}

void BitsBuilder::put_run(unsigned at, Value source, unsigned from, unsigned count, bool whole) {
  runs_.push_back({source, static_cast<std::uint16_t>(at), static_cast<std::uint16_t>(from),
                   static_cast<std::uint16_t>(count), whole});
}

void BitsBuilder::put_slice(unsigned at, const BitsView& source, unsigned from, unsigned count) {
  const unsigned end = std::min(from + count, source.width());
  for (unsigned bit = from; bit < end; bit += 64 - bit % 64) {
    put_word(at + bit - from, source.known_word(bit / 64) >> bit % 64 & low_bits(end - bit),
             source.ones_word(bit / 64) >> bit % 64);
  }
  for (const BitRun& run : source.runs()) {
    const unsigned first = std::max<unsigned>(run.at, from);
    const unsigned last = std::min(run.end(), end);
    if (first < last) {
      put_run(at + first - from, run.source, run.from + first - run.at, last - first,
              run.whole != 0);
    }
  }
}

void BitsBuilder::put(unsigned at, Value source, unsigned from, unsigned count) {
  if (count == 0 || source.is_unset() || put_if_small(at, source, from, count)) return;
  const ValueKind kind = store_.kind(source);
  if (kind == ValueKind::kBits) return put_slice(at, store_.bits(source), from, count);
  if (kind == ValueKind::kBit || kind == ValueKind::kInt) {
    const auto number = static_cast<std::uint64_t>(store_.number_of(source).value_or(0));
    for (unsigned done = 0; done < count; done += 64) {
      put_word(at + done, low_bits(count - done), from + done < 64 ? number >> (from + done) : 0);
    }
  } else if (source.is_node() && store_.is_own_bit(source)) {
    put_bit(at, source);
  } else {
    put_run(at, source, from, count);
  }
}

void BitsBuilder::put_bit(unsigned at, Value bit) {
  if (!bit.is_node()) return put(at, bit, 0, 1);
  const Node& node = store_.node(bit);
  if (node.kind == ValueKind::kBitOf) return put_run(at, node[0], node[1].payload(), 1);
  put_run(at, bit, 0, 1, true);
}

Value BitsBuilder::finish() {
  if (!std::ranges::is_sorted(runs_, {}, &BitRun::at)) std::ranges::sort(runs_, {}, &BitRun::at);
  std::size_t kept = 0;
  for (const BitRun run : runs_) {
    BitRun* last = kept > 0 ? &runs_[kept - 1] : nullptr;
    if (last != nullptr && last->source == run.source && !last->whole && !run.whole &&
        last->end() == run.at && last->from + last->width == run.from) {
      last->width = static_cast<std::uint16_t>(last->width + run.width);
    } else {
      runs_[kept++] = run;
    }
  }
  return store_.make_bits(width_, {words_, std::size_t{2} * words_for(width_)},
                          {runs_.data(), kept});
}

Value bits_of_number(ValueStore& store, std::int64_t number, unsigned width) {
  if (width <= 64) {
    const std::uint64_t known = low_bits(width);
    return store.make_bits(width, std::array{known, static_cast<std::uint64_t>(number) & known},
                           {});
  }
  BitsBuilder bits(store, width);
  bits.put(0, store.make_int(number), 0, width);
  return bits.finish();
}

Value bit_of(ValueStore& store, Value source, unsigned index) {
  const auto reference = [&](Value to, unsigned bit) {
    return store.make_node(ValueKind::kBitOf, store.types.bit(), std::array{to, Value::small(bit)});
  };
  const ValueKind kind = store.kind(source);
  if (kind == ValueKind::kUnset || kind == ValueKind::kBit) return source;
  if (const std::optional<std::int64_t> number = store.int_of(source)) {
    return Value::bit(index < 64 && (*number >> index & 1) != 0);
  }
  if (kind != ValueKind::kBits) {
    return source.is_node() && store.is_own_bit(source) ? source : reference(source, index);
  }
  const BitsView bits = store.bits(source);
  if (index < bits.width() && bits.is_known(index)) return Value::bit(bits.is_one(index));
  const BitRun* run = bits.run_at(index);
  if (run == nullptr) return Value::unset();
  return run->whole ? run->source : reference(run->source, run->from + index - run->at);
}

unsigned count_unset(const ValueStore& store, Value source, BitRange range) {
  if (source.is_unset()) return range.width;
  if (store.node_if(ValueKind::kBits, source) == nullptr) return 0;
  const BitsView bits = store.bits(source);
  return range.end() <= bits.width() ? bits.count_unset(range) : 0;
}

}  // namespace tablewright
