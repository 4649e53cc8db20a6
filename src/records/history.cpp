#include "records/history.h"

#include <algorithm>

#include "records/dialects.h"
#include "records/record.h"
#include "records/value_store.h"

namespace tablewright {

using StepKind = Step::Kind;

const Class& Step::parent(const ValueStore& store) const { return *store.classes[subject]; }

std::vector<const Step*> steps_in_order(const Step* last) {
  std::vector<const Step*> steps;
  for (; last != nullptr; last = last->previous()) steps.push_back(last);
  std::ranges::reverse(steps);
  return steps;
}

std::vector<Location> listed_locations(const Record& record) {
  // Only the record of a `C<...>` stands where its parent is named.
  const Step* last = record.history();
  if (dialect::kInstanceListedAtClass.has(record.store().release) && last != nullptr &&
      last->kind == StepKind::kInherit && last->where == record.where) {
    return {last->parent(record.store()).where};
  }
  std::vector<Location> locations{record.where};
  for (const Step* step : steps_in_order(last)) {
    if (step->kind == StepKind::kDefm) locations.push_back(step->where);
  }
  return locations;
}

Location listed_location(const Record& record, Symbol field) {
  const ValueStore& store = record.store();
  const Step* origin = nullptr;
  for (const Step* step = record.history(); step != nullptr; step = step->previous()) {
    if (step->is_let() && step->field() == field) return step->where;
    if (step->kind == StepKind::kEnclosingLets) {
      if (const Step* let = last_assignment(store, step->lets(), field)) return let->where;
    }
    if (step->declares(field)) origin = step;
    if (step->kind == StepKind::kInherit && step->parent(store).layout().has(field)) origin = step;
  }
  if (origin == nullptr) return record.where;
  return origin->kind == StepKind::kDeclare ? origin->where
                                            : listed_location(origin->parent(store), field);
}

const Step* last_assignment(const ValueStore& store, const Step* history, Symbol field) {
  for (const Step* step = history; step != nullptr; step = step->previous()) {
    const Step* found = nullptr;
    if (step->kind == StepKind::kInherit && step->parent(store).layout().has(field)) {
      found = last_assignment(store, step->parent(store).history(), field);
    } else if (step->kind == StepKind::kEnclosingLets) {
      found = last_assignment(store, step->lets(), field);
    } else if (step->sets(field)) {
      found = step;
    }
    if (found != nullptr) return found;
  }
  return nullptr;
}

void note_expansions(Diagnostic& diagnostic, const Step* history, const SymbolTable& symbols) {
  for (const Step* step : steps_in_order(history)) {
    if (!step->is_defm()) continue;
    diagnostic
        .note(step->where, "in this expansion of multiclass '{}'", symbols[step->multiclass()])
        .as_origin();
  }
}

}  // namespace tablewright
