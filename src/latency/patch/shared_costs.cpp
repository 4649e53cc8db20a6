#include "latency/patch/shared_costs.h"

#include <algorithm>
#include <set>

#include "model/instructions/instruction_set.h"
#include "model/scheduling/processors.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// Which of the timing's writes is the record and nothing else.
std::optional<std::size_t> place_of_write(const Record& record, const Timing& timing) {
  const auto found = std::ranges::find_if(timing.writes, [&](const WriteTiming& it) {
    return it.steps.size() == 1 && it.steps.front()->record == &record;
  });
  return found != timing.writes.end() ? std::optional(found - timing.writes.begin()) : std::nullopt;
}

}  // namespace

SharedCosts::SharedCosts(const Target& target, Comparison& comparison, const PatchScope& scope)
    : comparison_(comparison), scope_(scope), model_(*comparison.processor().model) {
  for (const Instruction& instruction : target.part<InstructionSet>().real()) {
    const auto found = comparison.needs().find(instruction.opcode);
    const Needs* needs = found != comparison.needs().end() ? &found->second : nullptr;
    for (const Timing* timing : comparison.timings_of(instruction)) {
      for (const WriteTiming& write : timing->writes) {
        for (const WriteCost* step : write.steps) {
          users_[step->record].push_back({&instruction, timing, needs});
          if (!present_.writes.contains(step->record))
            present_.writes[step->record] = figures_of(*step);
        }
      }
      for (const ReadTiming& read : timing->reads) {
        if (read.from != nullptr) continue;
        users_[read.record].push_back({&instruction, timing, needs});
        present_.advances[read.record] = read.cycles;
      }
    }
  }
  for (const auto& [record, figures] : present_.writes) settle_write(*record);
  for (const auto& [record, cycles] : present_.advances) settle_advance(*record);
}

bool SharedCosts::is_corrected(const User& user) const {
  return user.needs != nullptr && user.needs->timing == user.timing && !user.needs->is_left_alone &&
         scope_[user.instruction->opcode];
}

bool SharedCosts::objects(const User& user, const FigureChanges& changes) const {
  const Figures before = figures_of(*user.timing);
  const Figures after = figures_of(*user.timing, changes);
  if (after == before) return false;
  if (user.needs == nullptr) return comparison_.is_unmeasured(*user.instruction);
  const Needs& needs = *user.needs;
  if (needs.is_left_alone || needs.timing != user.timing) return needs.is_left_alone;

  for (const auto& [write, wanted] : needs.latencies) {
    if (after.latency(write) != before.latency(write) && !wanted.admits(after.latency(write)))
      return true;
  }
  const std::int64_t slowest = after.latency(SIZE_MAX);
  if (needs.ceiling && slowest > std::max(*needs.ceiling, before.latency(SIZE_MAX))) return true;
  for (const PathNeed& path : needs.paths) {
    // A latency that it asks for may cost a faster path its agreement. That then gets an advance.
    const bool is_moved = after.advance(path.read) != before.advance(path.read) ||
                          (!needs.latencies.contains(path.write) &&
                           after.latency(path.write) != before.latency(path.write));
    if (is_moved && !path.is_met_by(after)) return true;
  }
  return needs.throughput && after.throughput(model_) != before.throughput(model_) &&
         !throughputs_agree(*needs.throughput, after.throughput(model_));
}

bool SharedCosts::is_welcome(const Record& record, const FigureChanges& changes) const {
  const auto users = users_.find(&record);
  return users == users_.end() ||
         std::ranges::none_of(users->second, [&](const User& it) { return objects(it, changes); });
}

template <typename HasSay>
bool SharedCosts::has_majority(const Record& record, HasSay has_say) const {
  int lead = 0;
  for (const User& user : users_.at(&record)) {
    // A store that takes it as one step of several could never have a say.
    if (user.needs == nullptr || user.needs->timing != user.timing ||
        user.timing->writes.front().steps.size() > 1)
      continue;
    lead += has_say(*user.needs) ? 1 : -1;
  }
  return lead >= 0;
}

void SharedCosts::settle_write(const Record& record) {
  const WriteFigures& present = present_.writes.at(&record);
  std::vector<WriteFigures> proposals;
  for (const User& user : users_.at(&record)) {
    const auto place = is_corrected(user) ? place_of_write(record, *user.timing) : std::nullopt;
    if (!place) continue;
    const WriteFigures wish =
        corrected(figures_of(*user.timing), *user.needs, model_).writes[*place];
    if (wish != present && std::ranges::count(proposals, wish) == 0) proposals.push_back(wish);
  }
  WriteFigures decided = present;
  const auto vote_on = [&](auto member, auto has_say) {
    for (const WriteFigures& proposal : proposals) {
      WriteFigures tried = present;
      tried.*member = proposal.*member;
      if (tried == present || !is_welcome(record, {.writes = {{&record, tried}}})) continue;
      if (has_majority(record, has_say)) decided.*member = proposal.*member;
      return;
    }
  };
  vote_on(&WriteFigures::latency, [](const Needs& it) { return !it.latencies.empty(); });
  vote_on(&WriteFigures::resources, [](const Needs& it) { return it.throughput.has_value(); });
  if (decided != present) wanted_.writes[&record] = decided;
}

void SharedCosts::settle_advance(const Record& record) {
  std::set<std::int64_t> proposals;
  for (const User& user : users_.at(&record)) {
    if (!is_corrected(user)) continue;
    const Figures wish = corrected(figures_of(*user.timing), *user.needs, model_);
    for (const ReadTiming& read : user.timing->reads) {
      if (read.record == &record && wish.advance(read.use) != read.cycles)
        proposals.insert(wish.advance(read.use));
    }
  }
  for (const std::int64_t cycles : proposals) {
    const FigureChanges tried{wanted_.writes, {{&record, cycles}}};
    if (!is_welcome(record, tried)) continue;
    if (has_majority(record, [](const Needs& it) { return !it.paths.empty(); })) {
      wanted_.advances[&record] = cycles;
    }
    return;
  }
}

std::vector<const Instruction*> SharedCosts::missing_witnesses() const {
  std::vector<const Instruction*> missing;
  for (const auto& [record, present] : present_.writes) {
    const auto wants_change = [&](const User& it) {
      const auto place = is_corrected(it) ? place_of_write(*record, *it.timing) : std::nullopt;
      return place &&
             corrected(figures_of(*it.timing), *it.needs, model_).writes[*place] != present;
    };
    if (std::ranges::none_of(users_.at(record), wants_change)) continue;
    for (const User& user : users_.at(record)) {
      if (comparison_.is_unmeasured(*user.instruction)) missing.push_back(user.instruction);
    }
  }

  return missing;
}

}  // namespace tablewright
