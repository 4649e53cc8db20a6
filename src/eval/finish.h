// From draft to record: the last pass, the checks, and a place in the record set.
#pragma once

#include <string>

#include "eval/context.h"

namespace tablewright {

/// Finishes a `def` that no multiclass or loop holds back.
void finish_def(Context& context, Draft&& draft);

/// The expression `Class<...>`, from operands as `InstanceView` describes them.
Value make_instance(Context& context, Values operands, Location where);
/// The record for a `Class<...>` whose arguments are known. Equal ones give the same record.
Value instantiate(Context& context, Value instance);

/// Reports the assertion if it does not hold. `record` is the one that it belongs to, if any.
void check_assertion(Context& context, const Assertion& assertion, const Draft* record);
void report_dump(Context& context, const Dump& dump);

/// Names the innermost part that is stuck, and why if that is plain.
std::string why_unresolved(const Context& context, Value value);

}  // namespace tablewright
