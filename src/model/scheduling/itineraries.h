// The older kind of model: for each class, the units that it holds stage by stage.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct ProcessorModel;
struct Record;

struct ItineraryStage {
  std::int64_t cycles;
  /// Any one of these will do.
  std::vector<const Record*> units;
  /// The cycles until the next stage starts, or -1 for `cycles`.
  std::int64_t next_after;
  /// 0 if the unit is required, 1 if it is only reserved.
  std::int64_t reservation;

  auto operator<=>(const ItineraryStage&) const = default;
};

/// An `InstrItinData`.
struct Itinerary {
  const Record* record;
  std::int64_t micro_ops;
  std::vector<ItineraryStage> stages;
  /// By operand: when it is read or written, and the forwarding path that it is on.
  std::vector<std::int64_t> operand_cycles;
  std::vector<const Record*> bypasses;
};

/// A `ProcessorItineraries`.
struct ItinerarySet {
  const Record* record;
  std::string_view name;
  std::vector<const Record*> units;
  std::vector<const Record*> bypasses;
  /// By `InstructionClass`, null where it has none. Empty if it has none at all.
  std::vector<const Itinerary*> by_class = {};
};

/// A part of `Target`.
class Itineraries {
 public:
  explicit Itineraries(const Target& target);
  Itineraries(const Itineraries&) = delete;
  Itineraries& operator=(const Itineraries&) = delete;

  /// Each once, in the order of the first model to use it.
  std::span<const ItinerarySet> sets() const { return sets_; }
  const ItinerarySet& of(const ProcessorModel& model) const;

 private:
  std::vector<ItinerarySet> sets_;
  std::deque<Itinerary> itineraries_;
};

}  // namespace tablewright
