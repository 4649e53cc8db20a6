// tablewright-mc, the only program that links LLVM. docs/tuning/snippets.md has its protocol.
//
// LLVM's printers and encoders trust their operands, and crash on some. So a worker process answers
// the requests in order, and notes in shared memory how far it is. When it dies, the parent ends
// that one answer, and starts another worker at the next request.
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <iostream>
#include <span>
#include <sstream>
#include <system_error>

#include "mc/machine.h"

namespace tablewright::mc {
namespace {

constexpr unsigned kSecondsPerRequest = 10;
constexpr std::string_view kUsage =
    "usage: tablewright-mc host\n"
    "       tablewright-mc translate TRIPLE [PROCESSOR] < REQUESTS\n"
    "A request is a line such as: +avx ADD64ri8 rRAX rRAX i-4";

/// "+avx,+bmi ADD64ri8 rRAX rRAX i-4". The features may be left out.
Request parse_request(const std::string& line) {
  Request request;
  std::istringstream words(line);
  if (line.starts_with('+') || line.starts_with('-')) words >> request.features;
  words >> request.opcode;
  for (std::string word; words >> word;) {
    Operand& operand = request.operands.emplace_back();
    operand.is_register = word.front() == 'r';
    std::istringstream rest(word.substr(1));
    if (operand.is_register) {
      operand.register_name = rest.str();
    } else if (word.front() != 'i' || !(rest >> operand.immediate) || !rest.eof()) {
      throw std::runtime_error(fmt::format("'{}' is neither rREGISTER nor iNUMBER", word));
    }
  }
  return request;
}

/// Writes the answers, each a line of three fields between tabs: text, code and problem.
/// It lives in memory that the parent shares with its workers.
class Answers {
 public:
  static Answers& create_shared() {
    void* memory =
        mmap(nullptr, sizeof(Answers), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mmap");
    return *new (memory) Answers;
  }

  std::size_t count() const { return count_; }
  bool has_text() const { return has_text_; }

  void add_text(std::string_view text) {
    write(fmt::format("{}\t", text));
    has_text_ = true;
  }
  void add_code(std::span<const std::uint8_t> code) {
    finish(fmt::format("{:02x}\t\n", fmt::join(code, "")));
  }
  void add_problem(std::string_view problem) {
    finish(fmt::format("{}\t{}\n", has_text_ ? "" : "\t",
                       problem.substr(0, problem.find_first_of("\t\n"))));
  }

 private:
  static void write(std::string_view text) { std::cout << text << std::flush; }
  void finish(std::string_view rest) {
    write(rest);
    has_text_ = false;
    ++count_;
  }

  std::size_t count_ = 0;
  bool has_text_ = false;
};

[[noreturn]] void give_up(void* answers, const char* reason, bool /*wants_crash_report*/) {
  static_cast<Answers*>(answers)->add_problem(fmt::format("LLVM refuses it: {}", reason));
  _exit(0);
}

[[noreturn]] void work(Machine& machine, std::span<const std::string> lines, Answers& answers) {
  const rlimit no_core_file{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_file);
  on_fatal_error(give_up, &answers);
  for (const std::string& line : lines.subspan(answers.count())) {
    alarm(kSecondsPerRequest);
    try {
      const Request request = parse_request(line);
      answers.add_text(machine.text(request));
      answers.add_code(machine.code(request));
    } catch (const std::exception& problem) {
      answers.add_problem(problem.what());
    }
  }
  _exit(0);
}

void translate(const std::string& triple, const std::string& processor) {
  Machine machine(triple, processor);
  std::vector<std::string> lines;
  for (std::string line; std::getline(std::cin, line);) lines.push_back(line);

  Answers& answers = Answers::create_shared();
  // If it was inherited as ignored, a crash would pass for success and be repeated for ever.
  std::signal(SIGCHLD, SIG_DFL);
  while (answers.count() < lines.size()) {
    const pid_t worker = fork();
    if (worker < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (worker == 0) work(machine, lines, answers);
    int ending = 0;
    waitpid(worker, &ending, 0);
    if (ending == 0) continue;
    const bool hung = WIFSIGNALED(ending) && WTERMSIG(ending) == SIGALRM;
    answers.add_problem(fmt::format("LLVM's {} {} on it",
                                    answers.has_text() ? "encoder" : "printer",
                                    hung ? "hangs" : "crashes"));
  }
}

void run(const std::vector<std::string>& words) {
  if (words.size() == 1 && words[0] == "host") {
    std::cout << fmt::format("{}\n{}\n", host_processor(), fmt::join(host_features(), ","));
  } else if ((words.size() == 2 || words.size() == 3) && words[0] == "translate") {
    translate(words[1], words.size() == 3 ? words[2] : "");
  } else {
    throw std::runtime_error(std::string(kUsage));
  }
}

}  // namespace
}  // namespace tablewright::mc

int main(int count, char** words) {
  try {
    tablewright::mc::run({words + 1, words + count});
    return std::cout.flush() ? 0 : 1;
  } catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
  }
}
