// All the words that a machine decodes, in the order in which LLVM's disassembler tries them.
//
// LLVM has a table for each decoder namespace and size, and asks one table after another. Within a
// table the first entry whose fixed bits match decides: if its operands are not valid, the table
// has failed, unless the entry says that its decoder is not complete.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "model/encodings/decoding.h"
#include "model/meanings/speller.h"

namespace tablewright::meanings {

struct CatalogueEntry {
  const DecoderEntry* described;
  StoredEncoding stored;
  /// Whether the file of meanings says what becomes of it in a post-encoder, and this is the
  /// result.
  bool is_final = false;
  /// The fixed bits that must match.
  WideWord mask = {};
  /// Entries of one table are neighbours. The order of tables of one `rank` is not known.
  unsigned table = 0;
  unsigned rank = 0;
};

/// An entry whose fixed bits a word has.
struct CatalogueMatch {
  const CatalogueEntry* entry;
  WideWord word;
};

/// It explains an entry when it is first asked to, so use it on one thread. Each function may throw
/// a `Failure`.
class Catalogue {
 public:
  Catalogue(const Target& target, const FeatureChoice& features, std::optional<Endian> endian);

  const Target& target() const { return target_; }
  std::span<const CatalogueEntry> entries() const { return entries_; }
  std::optional<Endian> endian() const { return storage_.endian(); }
  MeaningReader& reader() { return reader_; }

  const InstructionMeaning& meaning_of(const CatalogueEntry& entry);
  const Forms& forms_of(const CatalogueEntry& entry);
  /// Whether each bit of an operand that stands twice in the word agrees.
  Formula repeats_agree(const CatalogueEntry& entry) { return explain(entry).repeats_agree; }
  /// Of a word that matches the entry: whether the later entries of its table are passed over.
  Formula ends_table(const CatalogueEntry& entry) { return explain(entry).ends_table; }
  /// Whether the word has the entry's fixed bits, and its repeats agree.
  bool matches(const CatalogueEntry& entry, const WideWord& word);
  bool is_valid(const CatalogueMatch& match);
  /// Orders matches where LLVM's order is not known. The lowest has the most fixed bits, then
  /// registers of their classes, then no soft failure, and then the first opcode.
  using Likeness = std::tuple<unsigned, bool, bool, const DecoderEntry*>;
  static Likeness likeness_of(const CatalogueEntry& entry, bool is_usual, bool fails_softly);
  Likeness likeness_of(const CatalogueMatch& match);
  /// The one that LLVM would take, or null. `matches` are in the order of `entries`.
  const CatalogueMatch* choose(std::span<const CatalogueMatch> matches);
  /// Appends its assembly text.
  void write(const CatalogueMatch& match, std::string& out);

  /// How many bytes to pass over where `code`, which is not empty, starts with no instruction.
  std::size_t size_of_unknown(std::span<const std::uint8_t> code) const;
  /// The same from `Formula::kArgument`, which is the first two bytes as a number.
  Formula unknown_size() const { return unknown_size_; }

 private:
  struct Explained {
    InstructionMeaning meaning;
    Formula repeats_agree = Formula::kOne;
    Formula ends_table = Formula::kOne;
    Forms forms = {};
  };

  void add(const DecoderEntry& described, unsigned table, unsigned rank);
  bool holds(Formula test, const WideWord& word) const;
  Explained& explain(const CatalogueEntry& entry);

  const Target& target_;
  Storage storage_;
  MeaningReader reader_;
  std::optional<Speller> speller_;
  std::vector<CatalogueEntry> entries_;
  std::vector<std::unique_ptr<Explained>> explained_;
  bool tries_every_entry_ = false;
  Formula unknown_size_ = Formula::kOne;
};

/// The mode whose encodings hold under these features. Null if that is open.
const HardwareMode* encoding_mode(const Target& target, const FeatureChoice& features);

}  // namespace tablewright::meanings
