// The text of an instruction, as LLVM's printer chooses it. The first of these that applies wins:
//
//  1. the text of the long instruction that a `CompressPat` turns it into, if the target says so;
//  2. a `Spelling` from the file of meanings, which stands for an alias in the printer's C++;
//  3. an `InstAlias`;
//  4. its `AsmString`.
//
// All are matched against the symbolic instruction, so each comes out as a test on the word.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <vector>

#include "model/assembly/aliases.h"
#include "model/assembly/compression_patterns.h"
#include "model/assembly/printing.h"
#include "model/meanings/instruction_meaning.h"

namespace tablewright::meanings {

struct Form {
  Formula applies;
  Phrase text;
};

/// The last always applies.
using Forms = std::vector<Form>;

/// Appends the text of the first form that applies to `word`.
void write_text(const Forms& forms, const Formulas& formulas, const std::uint64_t* word,
                std::string& out);

/// Each function may throw a `Failure`.
class Speller {
 public:
  explicit Speller(MeaningReader& reader);

  Forms forms_of(const SymbolicInstruction& symbolic);

 private:
  class Writer;

  void add_uncompressed(const CompressionPattern& pattern, const SymbolicInstruction& symbolic,
                        Forms& forms);
  Formula holds(const SlotValue& slot, const Record* fixed_register);
  Formula holds(const SlotValue& slot, std::int64_t immediate);
  Formula are_equal(const SlotValue& a, const SlotValue& b);

  MeaningReader& reader_;
  const Target& target_;
  Formulas& formulas_;
  AssemblyWriter writer_;
  /// Those that may be printed, by the record of their result.
  absl::flat_hash_map<const Record*, std::vector<const Record*>> aliases_;
  /// In the order in which they are tried.
  std::vector<CompressionPattern> compressions_;
};

}  // namespace tablewright::meanings
