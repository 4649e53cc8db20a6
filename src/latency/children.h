// What all that starts a child process needs.
#pragma once

#include <sys/wait.h>

#include <cerrno>
#include <csignal>

namespace tablewright {

/// Call it before starting a child. A process can inherit an ignored SIGCHLD, and the system then
/// throws away how each child ended.
inline void keep_child_endings() { std::signal(SIGCHLD, SIG_DFL); }

/// Waits for a child to end, and gives its status as `waitpid` does.
inline int wait_for_child(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

}  // namespace tablewright
