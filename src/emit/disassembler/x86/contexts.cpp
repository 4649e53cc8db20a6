// contexts.td and ranks.td in tests/cases/x86_disassembler pin the irregularities here. They have
// an instruction for each combination of prefixes, and pairs of rivals from different contexts.
#include "emit/disassembler/x86/contexts.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

#include "model/x86/instructions.h"
#include "records/record.h"

namespace tablewright::x86 {
namespace {

enum : Attributes {
  k64Bit = 1 << 0,
  kF3 = 1 << 1,
  kF2 = 1 << 2,
  kW = 1 << 3,
  k66 = 1 << 4,
  /// The prefix for the other address size.
  k67 = 1 << 5,
  kVex = 1 << 6,
  kL = 1 << 7,
  kEvex = 1 << 8,
  kL2 = 1 << 9,
  kMerging = 1 << 10,
  kZeroing = 1 << 11,
  kB = 1 << 12,
  kRex2 = 1 << 13,
  kNf = 1 << 14,
  kU = 1 << 15,

  kRepeat = kF2 | kF3,
  /// Those that can be part of an opcode.
  kMandatory = k66 | kRepeat,
  kLength = kL | kL2,
};

template <typename... T>
constexpr std::array<Attributes, sizeof...(T)> list(T... attributes) {
  return {static_cast<Attributes>(attributes)...};
}

constexpr ContextId kNoContext = UINT8_MAX;

/// The highest attribute, and the contexts that have it.
constexpr Releases kHasU = after(kLlvm19);
/// As with REX, W overrides 0x66 in the general instructions that EVEX extends.
constexpr Releases kEvexWOverrides66 = after(kLlvm19);
/// Otherwise REX2's one context has only the instructions that need that prefix, with or without W.
constexpr Releases kRex2IsLikeRex = after(kLlvm21);

struct Word {
  Attributes attribute;
  std::string_view text;
};

/// In the order that they have in a name.
constexpr auto kWords = std::to_array<Word>({
    {k64Bit, "64BIT"},
    {kVex, "VEX"},
    {kEvex, "EVEX"},
    {kL, "L"},
    {kL2, "L2"},
    {kRex2, "REX2"},
    {kW, "W"},
    {kF3, "XS"},
    {kF2, "XD"},
    {k66, "OPSIZE"},
    {k67, "ADSIZE"},
    {kMerging, "K"},
    {kZeroing, "KZ"},
    {kB, "B"},
    {kNf, "NF"},
    {kU, "U"},
});

/// These follow no rule, as those of VEX and EVEX do.
constexpr auto kLegacyContexts = std::to_array<Context>({
    {0, 0, k64Bit | k67 | kMandatory},
    {k64Bit, 1, kW | kRex2 | k67 | kMandatory},
    {k66, 3, k64Bit | k67},
    {k67, 3, k66},
    {k66 | k67, 4},
    {kF2, 2, k64Bit},
    {kF3, 2, k64Bit},
    {kF2 | k66, 3, k64Bit},
    {kF3 | k66, 3, k64Bit},
    {kF2 | k67, 3, k64Bit},
    {kF3 | k67, 3, k64Bit},
    {k64Bit | kW, 5, k67 | kMandatory},
    {k64Bit | kW | k67, 6},
    {k64Bit | k66, 3, kW | k67},
    {k64Bit | k67, 3, k66},
    {k64Bit | k66 | k67, 4},
    {k64Bit | kF2, 6, kW | k67},
    {k64Bit | kF3, 6, kW | k67},
    {k64Bit | kF2 | k66, 3},
    {k64Bit | kF3 | k66, 3},
    {k64Bit | kF2 | k67, 3},
    {k64Bit | kF3 | k67, 3},
    {k64Bit | kW | kF3, 7},
    {k64Bit | kW | kF2, 7},
    {k64Bit | kW | k66, 8},
    {k64Bit | kRex2, 2, kW},
    {k64Bit | kRex2 | kW, 3},
});

constexpr auto kPrefixChoices = list(0, kF3, kF2, k66);

// Where attributes exclude each other, the earlier one stays.
constexpr auto kSeenLegacyOrder = list(k64Bit, kRex2, kW, kF3, kF2, k66, k67);
constexpr auto kNeededLegacyOrder = list(k64Bit, kW, k66, kF3, kF2, k67, kRex2);
constexpr auto kVectorOrder = list(kL2, kL, kW, k66, kF2, kF3, k67, kZeroing, kMerging, kB, kU);

constexpr bool has_all(Attributes set, Attributes wanted) { return (set & wanted) == wanted; }
constexpr bool has_any(Attributes set, Attributes wanted) { return (set & wanted) != 0; }
constexpr Attributes when(bool condition, Attributes attributes) {
  return condition ? attributes : 0;
}

Attributes mandatory_prefix_of(const EncodedInstruction& encoded) {
  constexpr auto kByPrefix = list(0, k66, kF3, kF2, 0);
  return kByPrefix[static_cast<unsigned>(encoded.prefix)];
}

Attributes legacy_needs(const EncodedInstruction& encoded) {
  const bool is_64_bit =
      encoded.mode == Mode::kOnly64 || encoded.bits.w || encoded.address_size == AddressSize::k64;
  const AddressSize other_size = is_64_bit ? AddressSize::k32 : AddressSize::k16;
  const Attributes needs = mandatory_prefix_of(encoded) | when(is_64_bit, k64Bit) |
                           when(encoded.bits.w, kW) |
                           when(encoded.operand_size == OperandSize::k16, k66) |
                           when(encoded.address_size == other_size, k67) |
                           when(encoded.forced_prefix == ForcedPrefix::kRex2, kRex2);
  // No instruction is at home where 64-bit mode has just 0x67 and a repeat prefix.
  return (needs & (k64Bit | k67 | k66)) == (k64Bit | k67) ? needs & ~kRepeat : needs;
}

Attributes evex_needs(const EncodedInstruction& encoded) {
  const PrefixBits& bits = encoded.bits;
  const Attributes needs = kEvex | mandatory_prefix_of(encoded) | when(bits.w, kW) |
                           when(bits.z, kZeroing) | when(bits.uses_mask, kMerging) |
                           when(bits.b, kB);
  if (encoded.has_rounding() && bits.u) return needs | kU;
  if (bits.nf) return (has_any(needs, k66) ? needs & ~kW : needs) | kNf;
  return needs | when(encoded.address_size == AddressSize::k32, k67) |
         when(!encoded.has_rounding(), when(bits.l, kL) | when(bits.l2, kL2));
}

/// What an instruction lets be added to `context`, where its own fields have a say.
Attributes ignored_by(const EncodedInstruction& encoded, const Context& context) {
  if (encoded.scheme == Scheme::kLegacy) {
    return context.ignores & ~when(encoded.prefix != Prefix::kAny, kMandatory) &
           ~when(encoded.address_size == AddressSize::k64, k67);
  }
  if (has_any(context.attributes, kU)) return 0;
  return context.ignores | when(encoded.bits.ignores_w, kW) |
         when(encoded.bits.ignores_length || encoded.has_rounding(), kLength);
}

}  // namespace

std::string Context::name() const {
  std::string name = "IC";
  for (const Word& word : kWords) {
    if (!has_any(attributes, word.attribute)) continue;
    name += word.attribute == kW && has_any(attributes, k64Bit) ? "_REX" : "_";
    name += word.text;
  }
  return name;
}

Contexts::Contexts(Release release)
    : release_(release), set_count_(kHasU.has(release) ? 2 * kU : kU), ids_(2 * kU, kNoContext) {
  const auto with_w_and_prefixes = [](Attributes base, auto add_one) {
    for (const Attributes w : list(0, kW)) {
      for (const Attributes prefix : kPrefixChoices) add_one(base | w | prefix);
    }
  };
  const auto add_one_vector = [&](Attributes attributes) { add_vector(attributes); };

  const bool is_rex2_apart = !kRex2IsLikeRex.has(release);
  for (Context context : kLegacyContexts) {
    context.ignores &= ~when(is_rex2_apart, kRex2);
    if (!is_rex2_apart || !has_all(context.attributes, kRex2 | kW)) add(context);
  }
  for (const Attributes length : list(0, kL)) with_w_and_prefixes(kVex | length, add_one_vector);
  for (const Attributes group : list(0, kMerging, kB, kMerging | kB, kZeroing | kB, kZeroing)) {
    for (const Attributes length : list(0, kL, kL2)) {
      with_w_and_prefixes(kEvex | group | length, [&](Attributes it) { add_evex(it); });
    }
  }
  if (!kHasU.has(release)) return;
  for (const Attributes masking : list(0, kMerging, kZeroing)) {
    with_w_and_prefixes(kEvex | kB | kU | masking, add_one_vector);
  }
}

void Contexts::add(Context context) {
  ids_[context.attributes] = all_.size();
  all_.push_back(context);
}

/// A context of VEX or EVEX. The more it needs, the higher it ranks; masking and `b` do not count.
void Contexts::add_vector(Attributes attributes) {
  const unsigned rank = 1 + std::popcount(attributes & (kMandatory | k67 | kNf | kU)) +
                        (has_any(attributes, kLength | kW) ? 2 : 0) +
                        (has_all(attributes, kVex | kL | kW) ? 1 : 0);
  const bool ignores_66 = (attributes & ~kB) == (kEvex | kW) && kEvexWOverrides66.has(release_);
  add({attributes, rank, when(ignores_66, k66)});
}

/// The few contexts for general instructions follow those that they refine.
void Contexts::add_evex(Attributes attributes) {
  add_vector(attributes);
  const Attributes size = attributes & ~(kEvex | kB);
  if (size == 0 || size == k66 || size == kW) add_vector(attributes | kNf);
  if ((attributes & ~kMandatory) == kEvex && attributes != kEvex) {
    add_vector(attributes | k67);
  }
}

bool Contexts::exists(Attributes attributes) const { return ids_[attributes] != kNoContext; }

ContextId Contexts::nearest(Attributes base, Attributes wanted,
                            std::span<const Attributes> order) const {
  for (const Attributes attribute : order) {
    if (has_any(wanted, attribute) && exists(base | attribute)) base |= attribute;
  }
  return ids_[base];
}

ContextId Contexts::for_seen(Attributes seen) const {
  if (has_all(seen, kEvex | k67) && has_any(seen, kMandatory)) {
    return nearest(kEvex, seen & (kMandatory | k67), kVectorOrder);
  }
  if (has_any(seen, kNf)) return nearest(kEvex | kNf, seen, kVectorOrder);
  if (has_any(seen, kEvex | kVex | kL)) {
    // With both `b` and `u`, the length's bits are a rounding mode.
    return nearest(has_any(seen, kEvex) ? kEvex : kVex,
                   seen & ~when(has_all(seen, kB | kU), kLength), kVectorOrder);
  }
  // Of both repeat prefixes 0xF3 wins, except beside a size prefix in 64-bit mode without W.
  const bool prefers_f2 =
      has_all(seen, k64Bit | kF2) && has_any(seen, k66 | k67) && !has_any(seen, kW);
  return nearest(0, seen & ~when(prefers_f2, kF3), kSeenLegacyOrder);
}

ContextId Contexts::home_of(const EncodedInstruction& encoded) const {
  if (encoded.scheme == Scheme::kLegacy) {
    const Attributes needs = legacy_needs(encoded);
    // Where no context has both, REX2 decides and not W.
    const bool drops_w =
        has_any(needs, kRex2) && !has_any(needs, kMandatory | k67) && !exists(k64Bit | kRex2 | kW);
    return nearest(0, needs & ~when(drops_w, kW), kNeededLegacyOrder);
  }
  const Record& record = *encoded.instruction->record;
  const PrefixBits& bits = encoded.bits;
  const bool is_evex = encoded.scheme == Scheme::kEvex;
  if (is_evex && bits.l && bits.l2) {
    fail(record.error("bad-x86-prefix", "'{}' asks for vectors of both 256 and 512 bits",
                      record.name()));
  }
  const Attributes needs =
      is_evex ? evex_needs(encoded)
              : kVex | mandatory_prefix_of(encoded) | when(bits.w, kW) | when(bits.l, kL);
  if (encoded.prefix == Prefix::kAny && !has_any(needs, kNf)) {
    fail(record.error("bad-x86-prefix",
                      "'{}' leaves its prefix open, which only a legacy encoding may; give it "
                      "'PS' for none, or 'PD', 'XS' or 'XD'",
                      record.name()));
  }
  return nearest(needs & (kVex | kEvex | kNf), needs, kVectorOrder);
}

/// Adds `from`, and what can be reached from it. `own` is null once the instruction has no say.
void Contexts::spread(Attributes from, const EncodedInstruction* own,
                      std::vector<ContextId>& reach) const {
  if (!exists(from)) return;
  const Context& context = all_[ids_[from]];
  if (std::ranges::count(reach, ids_[from]) == 0) reach.push_back(ids_[from]);
  const Attributes ignored = own != nullptr ? ignored_by(*own, context) : context.ignores;
  for (Attributes rest = ignored & ~from; rest != 0; rest &= rest - 1) {
    const Attributes added = rest & -rest;
    // A legacy instruction's objections to prefixes last only through the step into 64-bit mode.
    const bool keeps_say = has_any(from, kVex | kEvex) ? added != k66 : (from | added) == k64Bit;
    spread(from | added, keeps_say ? own : nullptr, reach);
  }
  // No context has all of 0x66, 0x67 and W, so the instruction goes to the one without 0x66.
  if (from == (k64Bit | k66) && has_any(ignored, k67)) spread(k64Bit | kW | k67, nullptr, reach);
}

std::vector<ContextId> Contexts::reach_of(const EncodedInstruction& encoded, ContextId home) const {
  std::vector<ContextId> reach;
  spread(all_[home].attributes, &encoded, reach);
  if (encoded.mode == Mode::kNot64 || encoded.address_size == AddressSize::k16) {
    // The two contexts of 64-bit mode with 0x66 and a repeat prefix keep such instructions, and so
    // does that of REX2 where it stands apart.
    std::erase_if(reach, [&](ContextId id) {
      const Attributes attributes = all_[id].attributes;
      if (has_any(attributes, kRex2)) return kRex2IsLikeRex.has(release_);
      return has_any(attributes, k64Bit) &&
             !(has_any(attributes, k66) && has_any(attributes, kRepeat));
    });
  }
  return reach;
}

}  // namespace tablewright::x86
