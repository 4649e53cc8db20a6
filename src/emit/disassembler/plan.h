// A disassembler is tables, which `decodeInstruction` interprets to recognise a word, and numbered
// pieces of C++ that the tables refer to: predicates on features, and decoders of operands.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/encodings/decision_tree.h"
#include "model/encodings/decoding.h"
#include "model/encodings/operand_decoding.h"

namespace tablewright {

struct TargetDefinition;

struct DisassemblerOptions {
  /// Which modes' tables have the instructions that are encoded alike in all modes.
  enum class CommonEntries : std::uint8_t { kInEveryMode, kInModesOfNamespace, kInDefaultMode };

  CommonEntries common_entries = CommonEntries::kInEveryMode;
  bool decoders_per_width = false;
  bool decoders_as_functions = false;
  bool skip_unencoded_operands = false;
  bool skip_constant_operands = false;
  /// Whether a jump in a table has three bytes, and not two.
  bool long_jumps = false;
};

struct DecoderTable {
  std::string name;
  Decisions root;
};

/// Tables, and the decoders that they share.
struct DecoderFamily {
  /// Of all its words. Nothing unless each width has a family of its own.
  std::optional<unsigned> width;
  std::vector<DecoderTable> tables = {};
  /// Distinct, in the order of their first use.
  std::vector<Decoder> decoders = {};
};

struct DisassemblerPlan {
  /// The pieces of C++ that a table uses for one entry.
  struct Numbers {
    std::optional<unsigned> predicate;
    unsigned decoder;
  };

  const TargetDefinition& target;
  Release release;
  DisassemblerOptions options;
  /// The width of each opcode's encoding. Empty unless the encodings are of variable length.
  std::vector<unsigned> lengths = {};
  std::vector<DecoderByMode> decoders_by_mode = {};
  std::vector<DecoderFamily> families = {};
  /// C++ expressions. Distinct, in the order of their first use.
  std::vector<std::string> predicates = {};
  std::span<const DecoderEntry> entries = {};
  /// One for each of `entries`.
  std::vector<Numbers> numbers = {};

  bool is_variable_length() const { return !lengths.empty(); }
  const Numbers& numbers_of(const DecoderEntry& entry) const {
    return numbers[&entry - entries.data()];
  }
};

/// Throws a `Failure`.
DisassemblerPlan plan_disassembler(const Target& target, const DisassemblerOptions& options);

}  // namespace tablewright
