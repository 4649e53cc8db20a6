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
  const double each = *measurement.cycles / measurement.snippet.links.size();
  return std::abs(each - 1) <= 1 - kLeastLatency;
}

}  // namespace

OpcodePath::OpcodePath(const Link& link)
    : opcode(link.instruction.instruction->opcode),
      input(end_of(link.input)),
      output(end_of(link.output)) {}

void KnownLatencies::learn_from(const Measurement& measurement) {
  const std::vector<Link>& links = measurement.snippet.links;
  if (!measurement.cycles || may_have_a_free_link(measurement.snippet)) return;
  if (links.size() == 1) {
    by_path_.emplace(links.front(), *measurement.cycles);
  } else if (takes_one_cycle_each(measurement)) {
    for (const Link& link : links) by_path_.emplace(link, 1);
  }
}

std::optional<double> KnownLatencies::own_share(const Measurement& measurement) const {
  const std::span partners = std::span(measurement.snippet.links).subspan(1);
  if (!measurement.cycles || partners.empty()) return measurement.cycles;
  if (may_have_a_free_link(measurement.snippet)) return std::nullopt;
  double share = *measurement.cycles;
  for (const Link& partner : partners) {
    const auto known = by_path_.find(OpcodePath(partner));
    if (known == by_path_.end()) return std::nullopt;
    share -= known->second;
  }
  // Less means that the partner is faster here than where it was measured.
  return share >= kLeastLatency ? std::optional(share) : std::nullopt;
}

}  // namespace tablewright
