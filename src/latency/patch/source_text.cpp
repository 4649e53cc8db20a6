#include "latency/patch/source_text.h"

#include <algorithm>

#include "base/diagnostics.h"
#include "base/text.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

bool ends_statement(const Lexeme& it) {
  return it.kind == TokenKind::kSemicolon || it.kind == TokenKind::kCloseBrace;
}

bool starts_definition(const Lexeme& it) {
  return it.kind == TokenKind::kDef || it.kind == TokenKind::kDefm;
}

}  // namespace

std::vector<Lexemes> items_within(Lexemes lexemes, TokenKind opener) {
  auto start = std::ranges::find(lexemes, opener, &Lexeme::kind);
  std::vector<Lexemes> items;
  int depth = 0;
  for (auto it = start; it != lexemes.end(); ++it) {
    depth += depth_change(it->kind);
    if (depth == 0 || (depth == 1 && it->kind == TokenKind::kComma)) {
      if (it != start + 1) items.emplace_back(start + 1, it);
      start = it;
    }
    if (depth == 0) break;
  }
  return items;
}

SourceText::SourceText(const RecordSet& records) : sources_(records.sources) {
  for (const Record* record : records.records()) {
    records_by_place_[listed_locations(*record).back()].push_back(record);
  }
}

Lexemes SourceText::of(const SourceFile& file) {
  const auto [known, is_new] = lexemes_.try_emplace(&file);
  if (is_new) known->second = lexemes_of(file);
  return known->second;
}

WrittenDefinition SourceText::definition_of(const Record& record) {
  const Location where = listed_locations(record).back();
  const Lexemes all = of(*sources_.position(where).file);
  auto first = std::ranges::lower_bound(all, where, {}, &Lexeme::where);
  // Its place is that of the keyword, its name or one of its parents.
  for (int depth = 0; !starts_definition(*first); depth += depth_change(first->kind)) {
    if (first == all.begin() || depth > 0 || ends_statement(first[-1])) return {};
    --first;
  }
  auto last = first;
  for (int depth = 0; depth > 0 || !ends_statement(*last); depth += depth_change(last->kind)) {
    if (++last == all.end()) return {};
  }
  return {{first, last + 1}, records_by_place_[where]};
}

Location SourceText::end_of_comment(Location where) const {
  const Position position = sources_.position(where);
  const std::string_view rest = position.line_text.substr(position.column - 1);
  return trimmed(rest).empty() || trimmed(rest).starts_with("//") ? where + rest.size() : where;
}

TextEdit SourceText::removing(Lexemes statement) const {
  const Position start = sources_.position(statement.front().where);
  const SourceFile& file = *start.file;
  const std::size_t line_start = file.offset_of(statement.front().where) - (start.column - 1);
  const std::string_view rest =
      file.text.substr(file.offset_of(end_of_comment(statement.back().end())));
  if (!trimmed(start.line_text.substr(0, start.column - 1)).empty() || !rest.starts_with('\n')) {
    return replacing(statement, "");
  }
  // It leaves one empty line between its neighbours, and not two.
  const bool stands_apart =
      file.text.substr(0, line_start).ends_with("\n\n") && rest.starts_with("\n\n");
  return {file.start + line_start,
          file.start + (file.text.size() - rest.size() + (stands_apart ? 2 : 1)), ""};
}

std::vector<std::pair<const SourceFile*, std::vector<TextEdit>>> by_file(
    const SourceFiles& sources, std::vector<TextEdit> edits) {
  std::ranges::stable_sort(edits, {}, [](const TextEdit& it) { return std::pair(it.from, it.to); });
  std::vector<std::pair<const SourceFile*, std::vector<TextEdit>>> files;
  for (TextEdit& edit : edits) {
    const SourceFile* file = sources.position(edit.from).file;
    if (files.empty() || files.back().first != file) files.push_back({file, {}});
    files.back().second.push_back(std::move(edit));
  }
  return files;
}

std::string edited_text(const SourceFile& file, Location from, Location to,
                        std::span<const TextEdit> edits) {
  const auto between = [&](Location a, Location b) {
    return file.text.substr(file.offset_of(a), file.offset_of(b) - file.offset_of(a));
  };
  std::string text;
  for (const TextEdit& edit : edits) {
    text.append(between(from, edit.from)).append(edit.text);
    from = edit.to;
  }
  return text.append(between(from, to));
}

}  // namespace tablewright
