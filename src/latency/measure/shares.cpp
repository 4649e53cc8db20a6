#include "latency/measure/shares.h"

#include <cmath>
#include <span>

#include "model/instructions/instruction.h"
#include "model/registers/registers.h"

namespace tablewright {
namespace {

OpcodePath::End end_of(const Port& port) {
  return {port.kind, port.kind == Port::Kind::kImplicit ? port.named->number : port.slot};
}

/// Renaming may carry out a move, or a store and its load, in no time at all.
bool may_have_a_free_link(const Snippet& snippet) {
  return snippet.may_be_eliminated || snippet.strategy == Strategy::kStoreThenLoad;
}

bool takes_one_cycle_each(const Measurement& measurement) {
  const double each = *measurement.round.cycles / measurement.snippet.links.size();
  return std::abs(each - 1) <= 1 - kLeastLatency;
}

/// Every how many copies this chain comes back to itself. Nothing if their registers avoid it.
std::optional<std::size_t> period_among_copies(const Snippet& chain, const Snippet& copies) {
  if (chain.links.size() > 1) return std::nullopt;
  const auto& [instruction, input, output] = chain.links.front();
  const auto& operands = copies.links.front().instruction.operands;
  const bool reads_it =
      input.kind != Port::Kind::kSlot || operands[input.slot].named_register == output.named;
  if (output.kind == Port::Kind::kImplicit && reads_it) return 1;
  const bool is_tied = input.kind == Port::Kind::kSlot && output.kind == Port::Kind::kSlot &&
                       chain.subject().operands->slots[input.slot].tied_to == output.slot;
  return is_tied || input.kind == Port::Kind::kMemory ? std::optional(copies.links.size())
                                                      : std::nullopt;
}

}  // namespace

OpcodePath::OpcodePath(const Link& link)
    : opcode(link.instruction.instruction->opcode),
      input(end_of(link.input)),
      output(end_of(link.output)) {}

void KnownLatencies::learn_from(const Measurement& measurement) {
  const std::vector<Link>& links = measurement.snippet.links;
  if (!measurement.round.cycles || may_have_a_free_link(measurement.snippet)) return;
  if (measurement.slack > 0 || measurement.snippet.strategy == Strategy::kCopies) return;
  if (links.size() == 1) {
    by_path_.emplace(links.front(), *measurement.round.cycles);
  } else if (takes_one_cycle_each(measurement)) {
    for (const Link& link : links) by_path_.emplace(link, 1);
  }
}

PathResult KnownLatencies::result_of(const Measurement& chain) const {
  // A little slack is a collision for a port, which real code meets too.
  constexpr double kMostSlack = 1.5;
  const Snippet& snippet = chain.snippet;
  const std::span partners = std::span(snippet.links).subspan(1);
  PathResult result{.path = path_text(snippet.links.front()),
                    .strategy = std::string(text_of(snippet.strategy).code),
                    .may_be_eliminated = snippet.may_be_eliminated,
                    .assembly = chain.assembly,
                    .round = chain.round,
                    .snippet = snippet};
  for (const Link& it : partners) result.partners.emplace_back(it.instruction.instruction->name);
  if (!chain.round.cycles) return result;

  double share = *chain.round.cycles;
  bool is_exact = chain.slack <= kMostSlack;
  for (const Link& partner : partners) {
    const auto known = by_path_.find(OpcodePath(partner));
    const bool may_be_free = may_have_a_free_link(snippet);
    is_exact &= known != by_path_.end() && !may_be_free;
    if (!may_be_free) share -= known != by_path_.end() ? known->second : 1;
  }
  // Less means that a partner is faster here than where it was measured.
  if (is_exact && (partners.empty() || share >= kLeastLatency)) {
    result.own = share;
    if (chain.slack > 0) result.at_least = std::max(share - chain.slack, 0.0);
  } else {
    result.at_most = std::max(share - chain.slack, 1.0);
  }
  return result;
}

ThroughputResult throughput_of(const Measurement& copies, std::span<const PathResult> paths) {
  const std::size_t count = copies.snippet.links.size();
  ThroughputResult result{.copy = copies.round, .snippet = copies.snippet};
  result.copy.spread.reset();
  if (!result.copy.cycles) return result;
  *result.copy.cycles /= count;
  result.is_bound = std::ranges::any_of(paths, [&](const PathResult& it) {
    const auto period =
        it.snippet ? period_among_copies(*it.snippet, copies.snippet) : std::nullopt;
    return period == 1U || (period && it.own && *result.copy.cycles < 1.15 * *it.own / *period);
  });
  return result;
}

}  // namespace tablewright
