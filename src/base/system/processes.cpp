#include "base/system/processes.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "base/system/files.h"

#ifdef __APPLE__
extern char** environ;
#endif

namespace tablewright {
namespace {

/// A file without a name. Unlike a pipe it never fills, so neither side waits for the other.
class Spool {
 public:
  explicit Spool(std::string_view text = "") {
    if (!file_ || std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
        std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
    }
    fcntl(descriptor(), F_SETFD, FD_CLOEXEC);
  }

  int descriptor() const { return fileno(file_.get()); }

  std::string text() const {
    std::string all(lseek(descriptor(), 0, SEEK_END), '\0');
    all.resize(std::max<ssize_t>(0, pread(descriptor(), all.data(), all.size(), 0)));
    return all;
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
};

int reap_child(pid_t child, rusage* usage) {
  int status = 0;
  while (wait4(child, &status, 0, usage) < 0 && errno == EINTR) continue;
  return status;
}

/// Leaves it unreaped, so that no other process can take its number yet.
void await_end_of(pid_t child) {
  siginfo_t ending{};
  while (waitid(P_PID, child, &ending, WEXITED | WNOWAIT) < 0 && errno == EINTR) continue;
}

class ChildProcess {
 public:
  /// With a `folder`, it runs there and apart from this process: it blocks no signal, and leads a
  /// group of its own, so that one signal ends it with all that it has started.
  ChildProcess(std::vector<std::string> words, std::string_view input, const char* folder)
      : streams_{Spool(input), Spool(), Spool()} {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t setup;
    posix_spawn_file_actions_init(&setup);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      posix_spawn_file_actions_adddup2(&setup, streams_[stream].descriptor(), stream);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (folder != nullptr) {
      posix_spawn_file_actions_addchdir_np(&setup, folder);
      sigset_t none{};
      sigemptyset(&none);
      posix_spawnattr_setsigmask(&attributes, &none);
      posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    }
    keep_child_endings();
    const int refusal =
        posix_spawnp(&id_, pointers.front(), &setup, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&setup);
    if (refusal != 0) throw std::system_error(refusal, std::generic_category());
  }

  pid_t id() const { return id_; }

  ProcessResult finish() const {
    rusage usage{};
    const int ending = reap_child(id_, &usage);
    const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
    return {.status = WIFEXITED(ending) ? WEXITSTATUS(ending) : 0,
            .signal = WIFSIGNALED(ending) ? strsignal(WTERMSIG(ending)) : "",
            .output = streams_[STDOUT_FILENO].text(),
            .errors = streams_[STDERR_FILENO].text(),
            .cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime)};
  }

 private:
  std::array<Spool, 3> streams_;
  pid_t id_ = 0;
};

}  // namespace

ProcessResult run_process(std::vector<std::string> words, std::string_view input) {
  return ChildProcess(std::move(words), input, nullptr).finish();
}

void keep_child_endings() { std::signal(SIGCHLD, SIG_DFL); }

int wait_for_child(int child) { return reap_child(child, nullptr); }

Workshop::Workshop()
    : watch_([this] {
        mutex_.lock();  // For good, so that nothing starts after this.
        clear_out();
      }) {
  const std::scoped_lock lock(mutex_);
  std::string path =
      std::filesystem::absolute(std::filesystem::temp_directory_path() / "tablewright-XXXXXX");
  if (mkdtemp(path.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  path_ = std::move(path);
}

Workshop::~Workshop() {
  const std::scoped_lock lock(mutex_);
  clear_out();
}

Workshop::Run Workshop::run(std::vector<std::string> words) {
  std::unique_lock lock(mutex_);
  const std::filesystem::path folder = std::filesystem::path(path_) / std::to_string(++runs_);
  std::filesystem::create_directory(folder);
  const ChildProcess child(std::move(words), "", folder.c_str());
  children_.insert(child.id());
  lock.unlock();

  await_end_of(child.id());

  lock.lock();
  children_.erase(child.id());
  Run done{child.finish(), {}};
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.is_regular_file()) done.files[entry.path().filename()] = read_file(entry.path());
  }
  std::filesystem::remove_all(folder);
  return done;
}

void Workshop::clear_out() {
  for (const pid_t child : children_) {
    kill(-child, SIGKILL);
    await_end_of(child);
  }
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace tablewright
