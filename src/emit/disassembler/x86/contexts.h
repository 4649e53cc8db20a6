// The decoder gathers what it knows before the opcode, the mode and the prefixes, into sixteen
// attribute bits. Only about 220 of the 65,536 sets are contexts, with opcode tables of their own;
// any other set is reduced to one of them.
//
// An instruction belongs to the context of the attributes that it needs. It is also decoded in the
// contexts that only add attributes which it ignores, unless one of a higher rank is there too.
//
// The bits, and the names, order and ranks of the contexts, are fixed by the decoder's interface,
// `llvm/Support/X86DisassemblerDecoderCommon.h`.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/release.h"

namespace tablewright::x86 {

struct EncodedInstruction;

/// A set of attribute bits, below `Contexts::attribute_set_count`.
using Attributes = unsigned;

/// An index into `Contexts::all`.
using ContextId = std::uint8_t;

struct Context {
  Attributes attributes;
  unsigned rank;
  /// The attributes that may be added, one at a time, for every instruction that came here.
  Attributes ignores = 0;

  /// Its enumerator, such as "IC_VEX_L_W".
  std::string name() const;
};

class Contexts {
 public:
  explicit Contexts(Release release);

  unsigned attribute_set_count() const { return set_count_; }
  std::span<const Context> all() const { return all_; }
  /// Where the decoder looks when it has seen these attributes.
  ContextId for_seen(Attributes seen) const;
  /// Throws a `Failure` at an instruction whose prefixes contradict each other.
  ContextId home_of(const EncodedInstruction& encoded) const;
  /// All contexts in which the instruction is a candidate, in no useful order.
  std::vector<ContextId> reach_of(const EncodedInstruction& encoded, ContextId home) const;

 private:
  void add(Context context);
  void add_vector(Attributes attributes);
  void add_evex(Attributes attributes);
  bool exists(Attributes attributes) const;
  /// `base`, with each of the `wanted` attributes in `order` that still leaves it a context.
  ContextId nearest(Attributes base, Attributes wanted, std::span<const Attributes> order) const;
  void spread(Attributes from, const EncodedInstruction* own, std::vector<ContextId>& reach) const;

  Release release_;
  unsigned set_count_;
  std::vector<Context> all_;
  /// By `Attributes`.
  std::vector<ContextId> ids_;
};

}  // namespace tablewright::x86
