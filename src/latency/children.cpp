#include "latency/children.h"

#include <sys/wait.h>

#include <cerrno>
#include <csignal>

namespace tablewright {

void keep_child_endings() { std::signal(SIGCHLD, SIG_DFL); }

int wait_for_child(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

}  // namespace tablewright
