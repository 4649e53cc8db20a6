#pragma once

#include <functional>
#include <span>

namespace tablewright {

struct DecoderEntry;

using PairVisitor = std::function<void(const DecoderEntry&, const DecoderEntry&)>;

/// Visits, once each, the pairs of entries whose fixed bits do not contradict each other. A shorter
/// entry is compared with the low bits of a longer one. Reorders `entries`.
void for_each_matching_pair(std::span<const DecoderEntry*> entries, const PairVisitor& visit);

}  // namespace tablewright
