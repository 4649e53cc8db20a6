#pragma once

#include <functional>

namespace tablewright {

/// Runs `work` on a stack that holds the deepest input within base/limits.h, whatever `ulimit -s`
/// says. Passes on what it throws.
void run_on_large_stack(const std::function<void()>& work);

}  // namespace tablewright
