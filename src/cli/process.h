// What both programs do so that every run ends in good order.
#pragma once

#include <functional>

namespace tablewright {

class Diagnostics;

/// Makes a closed pipe or a file past its size limit fail the write, which is then reported, and
/// makes an interrupted run clean up.
void handle_signals();

/// Runs `work` on a stack that suits the evaluator, and reports a `Failure` or a lack of memory.
void run_guarded(Diagnostics& diagnostics, const std::function<void()>& work);

}  // namespace tablewright
