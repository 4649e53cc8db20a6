// The text of a model as tokens, so that a patch can change a number and leave the rest as its
// author wrote it.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/source_files.h"
#include "syntax/lexemes.h"

namespace tablewright {

class RecordSet;
struct Record;

struct TextEdit {
  Location from;
  Location to;
  std::string text;
};

inline TextEdit replacing(Lexemes old, std::string text) {
  return {old.front().where, old.back().end(), std::move(text)};
}

/// What stands between the commas within the first bracket of this kind. Empty if there is none.
std::vector<Lexemes> items_within(Lexemes lexemes, TokenKind opener);

/// A `def` or a `defm`, from its keyword to its end, with all the records that it gave rise to.
struct WrittenDefinition {
  Lexemes lexemes;
  std::span<const Record* const> records;

  bool is_defm() const { return lexemes.front().kind == TokenKind::kDefm; }
  std::vector<Lexemes> arguments() const { return items_within(lexemes, TokenKind::kLess); }
};

class SourceText {
 public:
  explicit SourceText(const RecordSet& records);

  const SourceFiles& sources() const { return sources_; }
  Lexemes of(const SourceFile& file);
  /// The outermost one that leads to the record. It has no lexemes if the record is a value within
  /// another statement.
  WrittenDefinition definition_of(const Record& record);
  /// How many characters stand before it on its line.
  std::size_t column_of(Location where) const { return sources_.position(where).column - 1; }
  /// Takes its lines too, with a comment behind it, if nothing else is on them.
  TextEdit removing(Lexemes statement) const;
  /// The end of its line if nothing but a comment follows there, and otherwise the place itself.
  Location end_of_comment(Location where) const;

 private:
  const SourceFiles& sources_;
  std::map<const SourceFile*, std::vector<Lexeme>> lexemes_;
  std::map<Location, std::vector<const Record*>> records_by_place_;
};

/// The edits of each file, in their order there. They must not overlap.
std::vector<std::pair<const SourceFile*, std::vector<TextEdit>>> by_file(
    const SourceFiles& sources, std::vector<TextEdit> edits);

/// The text from `from` to `to`, with these edits, which lie within it and in order.
std::string edited_text(const SourceFile& file, Location from, Location to,
                        std::span<const TextEdit> edits);

}  // namespace tablewright
