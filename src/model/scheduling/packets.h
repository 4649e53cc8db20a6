// What a VLIW packetizer knows besides the itineraries.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct ProcessorModel;
struct Record;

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

/// A part of `Target`.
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
