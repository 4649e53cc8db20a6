#pragma once

#include <sys/types.h>

namespace tablewright {

/// Call it before starting a child. A process can inherit an ignored SIGCHLD, and the system then
/// throws away how each child ended.
void keep_child_endings();

/// Waits for a child to end, and gives its status as `waitpid` does.
int wait_for_child(pid_t child);

}  // namespace tablewright
