#include "support/run.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "base/system/files.h"
#include "cli/tblgen/tblgen.h"
#include "support/places.h"

namespace tablewright::test {

namespace fs = std::filesystem;

RunResult run_in_process(const std::vector<std::string>& arguments, const std::string& input) {
  RunResult result{};
  Tblgen tblgen({.read_input = [&] { return input; },
                 .write_output = [&](std::string_view text) { result.out += text; },
                 .write_error = [&](std::string_view text) { result.err += text; }});
  result.status = tblgen.run(arguments);
  return result;
}

TempFolder::TempFolder() : path_(fs::temp_directory_path() / "tablewright-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::system_error(errno, std::generic_category());
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::path(std::string_view name) const { return fs::path(path_) / name; }

std::string TempFolder::write(std::string_view name, std::string_view text) const {
  const fs::path file = path(name);
  fs::create_directories(file.parent_path());
  FileReplacement replacement;
  replacement.add(file, text);
  replacement.commit();
  return file;
}

std::string TempFolder::read(std::string_view name) const { return read_file(path(name)); }

std::vector<std::string> TempFolder::names() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path_)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

RunResult TempFolder::run(const std::string& program, std::vector<std::string> arguments,
                          std::string_view input) const {
  arguments.insert(arguments.begin(), program);
  std::vector<char*> argv(arguments.size() + 1);
  std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });

  const TempFolder streams;
  posix_spawn_file_actions_t setup;
  posix_spawn_file_actions_init(&setup);
  const auto connect = [&](int descriptor, const std::string& file, int mode) {
    posix_spawn_file_actions_addopen(&setup, descriptor, file.c_str(), mode, 0);
  };
  connect(STDIN_FILENO, streams.write("in", input), O_RDONLY);
  connect(STDOUT_FILENO, streams.write("out", ""), O_WRONLY);
  connect(STDERR_FILENO, streams.write("err", ""), O_WRONLY);
  posix_spawn_file_actions_addchdir_np(&setup, path_.c_str());
  pid_t child = 0;
  const int failure = posix_spawnp(&child, program.c_str(), &setup, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&setup);
  if (failure != 0) throw std::system_error(failure, std::generic_category(), program);

  int ending = 0;
  waitpid(child, &ending, 0);
  return {WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending), streams.read("out"),
          streams.read("err")};
}

RunResult TempFolder::run_tblgen(std::vector<std::string> arguments, std::string_view input) const {
  return run(tblgen_program(), std::move(arguments), input);
}

}  // namespace tablewright::test
