// What both programs do so that every run ends in good order.
#pragma once

#include <functional>

namespace tablewright {

class Diagnostics;

/// Runs `work` on a stack that suits the evaluator, and reports a `Failure` or a lack of memory.
void run_guarded(Diagnostics& diagnostics, const std::function<void()>& work);

}  // namespace tablewright
