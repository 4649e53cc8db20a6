// Instructions that every processor model treats alike share a scheduling class.
//
// Their numbers reach generated code. Class 0 has no itinerary and no `SchedRW`. In order of
// opcode, each new pair of those gets the next number. The `InstRW`s follow in natural order of
// name. What one matches is grouped by present class, and a group becomes a new class, named after
// its instructions, unless it is all of a class that has an `InstRW`.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace tablewright {

class Target;
struct Instruction;
struct Record;

struct InstructionClass {
  /// Its enumerator in the namespace `Sched`.
  std::string name;
  /// Its `InstrItinClass`, which may be `NoItinerary`.
  const Record* itinerary;
  /// What its instructions list in `SchedRW`: the writes, and then the reads.
  std::vector<const Record*> read_writes = {};
  /// The index of the first class with this itinerary and list, from which it was split.
  unsigned origin = 0;
  /// The `InstRW`s that match its instructions. Each replaces the list on one model.
  std::vector<const Record*> overrides = {};
};

/// A part of `Target`: the scheduling classes that instructions have before any variant is chosen.
/// It reads no processor, variant or resource.
class InstructionClasses {
 public:
  explicit InstructionClasses(const Target& target);

  /// By index. The first is the class of instructions about which nothing is said.
  std::span<const InstructionClass> all() const { return classes_; }
  /// For a member of the target's `InstructionSet`.
  unsigned index_of(const Instruction& instruction) const;

 private:
  std::vector<InstructionClass> classes_;
  /// By `Record::index`.
  std::vector<unsigned> by_record_;
};

}  // namespace tablewright
