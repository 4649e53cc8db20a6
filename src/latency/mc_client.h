// Assembly text and machine code, from the program tablewright-mc. That alone links LLVM, so
// everything else builds and starts without it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "latency/snippet.h"

namespace tablewright {

struct McTarget {
  /// Such as "x86_64".
  std::string triple;
  std::string processor = {};
  /// The features under which to print and encode an instruction, as `-mattr` takes them.
  std::function<std::string(const Instruction&)> features_for = {};
};

struct Translation {
  /// One line, without indentation. Empty if LLVM cannot print the instruction.
  std::string text;
  /// Empty if LLVM cannot print it, or cannot encode it.
  std::vector<std::uint8_t> code;
  /// Why there is no code, such as "LLVM's encoder crashes on it". Otherwise empty.
  std::string problem;
};

struct HostProcessor {
  /// As `-mcpu` takes it: "znver4".
  std::string name;
  /// The enabled ones that LLVM probes for, by their `Name`, sorted. Those that every processor of
  /// the architecture has, such as "x87", may be missing.
  std::vector<std::string> features;
};

/// Each call is one run of the program, and throws a `Failure` if that is missing or fails.
class McClient {
 public:
  /// Uses the program beside the running one.
  McClient();
  explicit McClient(std::string program) : program_(std::move(program)) {}

  bool is_installed() const;
  HostProcessor host() const;
  /// One for each instruction, in order. One that LLVM lacks or crashes on costs only itself.
  std::vector<Translation> translate(const McTarget& target,
                                     std::span<const ConcreteInstruction> instructions) const;

 private:
  std::string run(std::vector<std::string> arguments, const std::string& input) const;

  std::string program_;
};

/// One for each snippet, with "; " between the texts of its instructions. One that LLVM cannot
/// print is written as `llvm-exegesis` has it.
std::vector<Translation> translate_snippets(std::string_view triple,
                                            std::span<const Snippet* const> snippets);

}  // namespace tablewright
