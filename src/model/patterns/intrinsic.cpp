#include "model/patterns/intrinsic.h"

#include <algorithm>
#include <array>

#include "records/record.h"

namespace tablewright {
namespace {

using enum MemoryAccess::Place;

struct Restriction {
  std::string_view property;
  MemoryAccess allowed;
};

constexpr auto kRestrictions = std::to_array<Restriction>({
    {"IntrNoMem", {.reads = 0, .writes = 0}},
    {"IntrReadMem", {.writes = 0}},
    {"IntrWriteMem", {.reads = 0}},
    {"IntrArgMemOnly", {kArguments, kArguments}},
    {"IntrInaccessibleMemOnly", {kInaccessible, kInaccessible}},
    {"IntrInaccessibleMemOrArgMemOnly", {kArguments | kInaccessible, kArguments | kInaccessible}},
});

unsigned place_of(const Record& place) {
  if (place.name() == "InaccessibleMem") return kInaccessible;
  if (place.name() == "TargetMem0") return kTarget0;
  if (place.name() == "TargetMem1") return kTarget1;
  fail(place.error("unknown-memory-place",
                   "'{}' is no place in memory; those are 'InaccessibleMem', 'TargetMem0' and "
                   "'TargetMem1'",
                   place.name()));
}

unsigned places_of(const Record& property) {
  unsigned places = 0;
  for (const Record* place : property.get_records("MemLoc")) places |= place_of(*place);
  return places;
}

MemoryAccess allowed_by(const Record& property) {
  const auto* fixed = std::ranges::find(kRestrictions, property.name(), &Restriction::property);
  if (fixed != kRestrictions.end()) return fixed->allowed;
  for (const Class* base : property.superclasses()) {
    if (base->name() == "IntrRead") return {.reads = places_of(property)};
    if (base->name() == "IntrWrite") return {.writes = places_of(property)};
  }
  return {};
}

}  // namespace

Intrinsic::Intrinsic(const Record& record) : properties(record) {
  for (const Record* property : record.get_records("IntrProperties")) {
    const std::string_view name = property->name();
    if ((name == "IntrReadMem" && memory.reads == 0) ||
        (name == "IntrWriteMem" && memory.writes == 0)) {
      fail(record.error("contradictory-intrinsic",
                        "'{}' of '{}' allows an access that an earlier property forbids", name,
                        record.name()));
    }
    const MemoryAccess allowed = allowed_by(*property);
    memory.reads &= allowed.reads;
    memory.writes &= allowed.writes;
    has_side_effects |= name == "IntrHasSideEffects";
    is_commutative |= name == "Commutative";
  }
}

}  // namespace tablewright
