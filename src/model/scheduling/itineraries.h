// The older kind of model: for each class, the units that it holds stage by stage. A VLIW
// packetizer works from it too.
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

/// The models whose itineraries have one `PacketizerNamespace`, and so share an automaton.
struct PacketGroup {
  /// May be empty.
  std::string_view name;
  /// By index.
  std::vector<const ProcessorModel*> models;
};

/// A `ComboFuncData`: to take `unit` is to take all `members` too.
struct CombinedUnit {
  const Record* unit;
  std::vector<const Record*> members;
};

/// A part of `Target`: what a VLIW packetizer knows besides the itineraries.
class Packets {
 public:
  explicit Packets(const Target& target);

  /// In the order of their first models.
  std::span<const PacketGroup> groups() const { return groups_; }
  /// Of two for one unit, the later counts.
  std::span<const CombinedUnit> combined_units() const { return combined_units_; }

 private:
  std::vector<PacketGroup> groups_;
  std::vector<CombinedUnit> combined_units_;
};

}  // namespace tablewright
