// What tablewright-mc takes from LLVM, behind a header that includes none of LLVM's.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright::mc {

struct Operand {
  bool is_register = false;
  /// Empty for no register.
  std::string register_name;
  std::int64_t immediate = 0;
};

/// An instruction, by names: the numbers of a description need not be those of the library.
struct Request {
  /// As `-mattr` takes them.
  std::string features;
  std::string opcode;
  std::vector<Operand> operands;
};

/// LLVM's printer and encoder for one triple. Each function throws `std::runtime_error` with a
/// reason, and `text` and `code` may crash or hang on operands that stand for nothing.
class Machine {
 public:
  Machine(const std::string& triple, const std::string& processor);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine();

  /// On one line, with single spaces.
  std::string text(const Request& request);
  std::vector<std::uint8_t> code(const Request& request);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

/// `handler` is called when LLVM gives up, and must not return.
void on_fatal_error(void (*handler)(void* context, const char* reason, bool), void* context);

std::string host_processor();
/// Those that are enabled, sorted.
std::vector<std::string> host_features();

}  // namespace tablewright::mc
