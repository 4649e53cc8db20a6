// What both programs do so that no run ends in a signal.
#pragma once

#include <functional>

namespace tablewright {

class Diagnostics;

/// Makes a closed pipe or a file past its size limit fail the write, which is then reported.
void report_failed_writes();

/// Runs `work` on a stack that suits the evaluator, and reports a `Failure` or a lack of memory.
void run_guarded(Diagnostics& diagnostics, const std::function<void()>& work);

}  // namespace tablewright
