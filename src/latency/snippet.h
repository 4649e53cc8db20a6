// A snippet is a few instructions which, repeated, form one chain: each waits for the one before,
// and the first waits for the last. The time of a round is then the sum of their latencies. Here
// are its parts, and the words for them that all outputs share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/predicates/concrete_instruction.h"

namespace tablewright {

/// In the order in which they are tried.
enum class Strategy : std::uint8_t {
  /// An implicit use overlaps an implicit definition.
  kImplicit,
  kTied,
  /// An output and an input are given overlapping registers.
  kSameRegister,
  /// A partner carries the result back to an input.
  kPair,
  /// It takes two partners to do so.
  kTriple,
  /// The result of a load is part of its own address.
  kLoadToAddress,
  kStoreThenLoad,
  kReadModifyWrite,
  /// It has a memory operand, but the chain runs through its registers.
  kRegistersBesideMemory,
  /// No chain: copies that are as independent as the instruction allows, for its throughput.
  kCopies,
};

/// A way into or out of an instruction.
struct Port {
  enum class Kind : std::uint8_t { kSlot, kImplicit, kMemory };

  Kind kind = Kind::kSlot;
  /// For `kMemory`, the first slot of the address.
  unsigned slot = 0;
  /// What the slot holds, or the implicit register. Null for `kMemory`.
  const Register* named = nullptr;
};

/// One instruction of a snippet, and the chain's path through it.
struct Link {
  ConcreteInstruction instruction;
  Port input;
  Port output;
};

struct Snippet {
  Strategy strategy = Strategy::kImplicit;
  /// The instruction under test comes first.
  std::vector<Link> links;
  /// Registers that must point into scratch memory, and those that are added to such a pointer.
  std::vector<const Register*> bases;
  std::vector<const Register*> indexes;
  /// Whether it holds a move that a processor may carry out by renaming.
  bool may_be_eliminated = false;
  /// Whether the chain enters the first link by a mask or the flags, or leaves it by the flags,
  /// although the instruction has data for that end too.
  bool enters_by_side = false;
  bool leaves_by_side = false;

  const Instruction& subject() const { return *links.front().instruction.instruction; }
  bool is_data_path() const { return !enters_by_side && !leaves_by_side; }
};

/// Why an opcode has no snippet. The first that applies is given.
enum class Refusal : std::uint8_t {
  kPseudo,
  kControlFlow,
  kOtherMode,
  kPrivileged,
  kUnsafe,
  kReservedRegister,
  kUnknownAddress,
  kNoRegisters,
  kNoOutput,
  kNoInput,
  kBreaksDependency,
  kNoPartner,
};

struct SnippetLabel {
  /// For tools and tables: "same-register".
  std::string_view code;
  /// For people: "an output and an input share a register".
  std::string_view words;
};

SnippetLabel text_of(Strategy strategy);
SnippetLabel text_of(Refusal refusal);

/// The opcode and each slot, as `llvm-exegesis` writes them: "MOV64rm RAX RAX i_0x1 %noreg ...".
std::string exegesis_text(const ConcreteInstruction& instruction);

/// Fills in the first variant without the target's C++: a register by its `AsmName`, a number in
/// decimal, and an operand of several parts as `[r1, 8]`. An instruction whose `AsmString` is empty
/// gives its name and its operands. Throws a `Failure` at the instruction.
std::string plain_assembly_text(const ConcreteInstruction& concrete);

/// "$src1", "$addr.base", "$addr.2" for a part without a name, "EFLAGS" or "memory".
std::string port_name(const Instruction& instruction, const Port& port);
/// "$src1 -> EFLAGS"
std::string path_text(const Link& link);

constexpr std::string_view kEliminationWarning = "a move may be eliminated";
/// One line on the strategy and the path, with that warning if it applies.
std::string remark_on(const Snippet& snippet);

/// What a document of `llvm-exegesis` says besides the snippet. The defaults suit one that has not
/// been run.
struct ExegesisRun {
  std::string_view triple;
  std::string_view cpu = "generic";
  /// How many instructions are timed at once.
  unsigned min_instructions = 10000;
  /// For one round of the whole snippet. The document also gives it divided among the links, which
  /// for copies is the reciprocal throughput.
  std::optional<double> cycles = {};
  /// Why a run has no `cycles`.
  std::string_view error = {};
  /// Of one round. The analysis disassembles it to name the snippet.
  std::span<const std::uint8_t> code = {};
};

/// Appends the YAML that `llvm-exegesis` writes, and reads for `-mode=analysis`, from "---" to
/// "...".
void append_exegesis_document(const Snippet& snippet, const ExegesisRun& run, std::string& out);

}  // namespace tablewright
