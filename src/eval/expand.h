// Multiclasses and loops: copying their entries with the arguments put in.
#pragma once

#include <vector>

#include "eval/bindings.h"
#include "eval/context.h"

namespace tablewright {

struct Expansion {
  Bindings& bindings;
  /// Receives the copies. If null, each is carried out as soon as it is made.
  std::vector<Entry>* output;
  /// Whether nothing encloses the result, so that every loop must know its list by now.
  bool is_outermost;
  /// Added to the history of each copy, unless it has no place.
  Step origin = {Step::Kind::kDefm};
};

void expand(Context& context, const std::vector<Entry>& entries, const Expansion& expansion);
void expand(Context& context, const Loop& loop, Expansion expansion);

/// Finishes a record, runs a loop, checks an assertion or reports a dump.
void carry_out(Context& context, Entry&& entry);

}  // namespace tablewright
