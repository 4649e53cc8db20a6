// Chooses serial snippets from a description:
//
//     SnippetGenerator generator(target, table, {.seed = 7});
//     for (const Snippet& snippet : generator.generate(instruction).snippets) ...
//
// The result for an opcode depends only on the description, the table and the options.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "command/action.h"
#include "latency/snippet.h"

namespace tablewright {

struct TargetTable;

struct SnippetOptions {
  std::uint64_t seed = 0;
  /// No snippet reads or writes one of these, or a register that overlaps one.
  std::vector<const Register*> forbidden = {};
  /// A snippet for every path from an input to an output, and not only for the plainest.
  bool all_paths = false;
};

/// Those options, as every command that makes snippets takes them.
inline constexpr Flag kSeedFlag{
    .name = "seed",
    .help = "Decides which registers are chosen; the same seed, the same snippets",
    .kind = Flag::kNumber,
    .default_value = "0"};
inline constexpr Flag kForbidFlag{
    .name = "forbid", .help = "Keep these registers out, and all that overlap them: RAX,R8"};
inline constexpr Flag kAllPathsFlag{
    .name = "all-paths",
    .help = "Make a snippet for every path from an input to an output",
    .kind = Flag::kSwitch};

/// Throws a `Failure` for a name that is no register's.
SnippetOptions snippet_options(const Target& target, const FlagValues& flags);

struct OpcodeSnippets {
  const Instruction* instruction = nullptr;
  /// The plainest first.
  std::vector<Snippet> snippets;
  /// Set exactly when there is no snippet.
  std::optional<Refusal> refusal;
};

/// It remembers what it has worked out, so use one for many opcodes, and on one thread.
class SnippetGenerator {
 public:
  /// `target` and `table` must outlive it. Throws a `Failure` if the description is malformed.
  SnippetGenerator(const Target& target, const TargetTable& table, const SnippetOptions& options);
  SnippetGenerator(const SnippetGenerator&) = delete;
  SnippetGenerator& operator=(const SnippetGenerator&) = delete;
  ~SnippetGenerator();

  /// For a member of the target's `InstructionSet`.
  OpcodeSnippets generate(const Instruction& instruction);
  /// Independent copies. Nothing if it cannot be run, or if they would move a stack of registers.
  std::optional<Snippet> generate_copies(const Instruction& instruction);
  /// The snippet that takes this path, as `path_text` has it, with the partners of these names.
  std::optional<Snippet> find(const Instruction& instruction, std::string_view path,
                              std::span<const std::string> partners);

 private:
  class Search;

  std::unique_ptr<Search> search_;
};

/// The instructions of these names, in this order; with no name, all of the target's own.
/// Throws a `Failure` for a name that is no instruction's.
std::vector<const Instruction*> choose_opcodes(const Target& target,
                                               std::span<const std::string> names);

}  // namespace tablewright
