// A class may be declared, as `class A;`, before it is defined. Its place is then that of the
// definition, and each earlier place stays in its history as a step that declares no field.
#pragma once

#include <vector>

#include "records/record.h"

namespace tablewright {

inline Step forward_declaration(Location where) {
  return {.kind = Step::Kind::kDeclare, .where = where};
}

/// The latest first.
inline std::vector<Location> forward_declarations(const Class& declared) {
  std::vector<Location> places;
  for (const Step* step = declared.history(); step != nullptr; step = step->previous()) {
    if (step->declares(Symbol::kNone)) places.push_back(step->where);
  }
  return places;
}

}  // namespace tablewright
