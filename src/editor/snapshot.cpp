#include "editor/snapshot.h"

#include <algorithm>

#include "syntax/lexemes.h"

namespace tablewright::editor {
namespace {

Point point_in(const SourceFiles& sources, Location where) {
  const Position at = sources.position(where);
  return {at.line - 1, utf16_length(at.line_text.substr(0, at.column - 1))};
}

/// As opposed to part of a comment, a string or a `$name`.
bool is_identifier_at(const Document& document, std::size_t offset) {
  const SourceFile file{.text = document.text(), .start = Location{1}};
  return std::ranges::any_of(lexemes_of(file), [&](const Lexeme& it) {
    return it.where == file.start + offset && it.kind == TokenKind::kIdentifier;
  });
}

}  // namespace

Snapshot::Snapshot(std::shared_ptr<const RecordSet> loaded, Diagnostics said)
    : records(std::move(loaded)), diagnostics(std::move(said)), target(*records) {
  for (const SourceFile& file : records->sources.files()) {
    // The others were opened only to be pointed at.
    if (&file == records->root || file.included_at != Location::kNowhere)
      readings_[records->sources.real_path_of(file)].push_back(&file);
  }
}

std::span<const SourceFile* const> Snapshot::readings_of(const std::string& path) const {
  const auto found = readings_.find(path);
  if (found == readings_.end()) return {};
  return found->second;
}

bool Snapshot::is_current(const Documents& documents) const {
  return std::ranges::all_of(documents, [&](const auto& entry) {
    const auto readings = readings_of(entry.first);
    return readings.empty() || readings.front()->text == entry.second->text();
  });
}

Place place_in(const SourceFiles& sources, Location where, std::size_t length) {
  return {sources.real_path_of(sources.file_of(where)),
          {point_in(sources, where), point_in(sources, where + length)}};
}

const Drift& View::drift_of(const SourceFile& file, const Document& document) const {
  return drifts_.try_emplace(&file, file.text, document.text()).first->second;
}

std::optional<Place> View::place_of(Location where) const {
  if (where == Location::kNowhere) return std::nullopt;
  const SourceFile& file = records.sources.file_of(where);
  const std::string& path = records.sources.real_path_of(file);
  const std::string_view rest = file.text.substr(file.offset_of(where));
  const std::string_view token = rest.substr(0, token_length(rest));
  const auto open = documents_.find(path);
  if (open == documents_.end()) return place_in(records.sources, where, token.size());

  const Document& document = *open->second;
  const std::optional<std::size_t> now = drift_of(file, document).forward(file.offset_of(where));
  if (!now || document.text().compare(*now, token.size(), token) != 0) return std::nullopt;
  return {{path, document.range_of({*now, *now + token.size()})}};
}

Location View::location_of(const Cursor& cursor) const {
  const auto readings = snapshot.readings_of(cursor.path);
  if (readings.empty()) return Location::kNowhere;
  const auto then = drift_of(*readings.front(), cursor.document).back(cursor.offset);
  return then ? readings.front()->start + *then : Location::kNowhere;
}

std::optional<Mention> View::mention_at(const Cursor& cursor) const {
  const Span word = word_around(cursor.document.text(), cursor.offset);
  const Symbol name = records.store.symbols.find(cursor.document.text_of(word));
  if (name == Symbol::kNone || word.begin == word.end) return std::nullopt;
  for (const SourceFile* file : snapshot.readings_of(cursor.path)) {
    const std::optional<std::size_t> then = drift_of(*file, cursor.document).back(word.begin);
    if (!then) continue;
    for (const Mention& it : records.name_index->mentions) {
      if (it.where == file->start + *then && it.name == name) return it;
    }
  }
  if (!is_identifier_at(cursor.document, word.begin)) return std::nullopt;
  return global_named(cursor.document.text_of(word));
}

std::optional<Mention> View::global_named(std::string_view name) const {
  const Symbol symbol = records.store.symbols.find(name);
  const Location where = Location::kNowhere;
  if (records.find_class(symbol) != nullptr) return {{Mention::Kind::kClass, symbol, where}};
  if (const auto* it = find_multiclass(name))
    return {{Mention::Kind::kMulticlass, symbol, where, it->where}};
  if (records.find_record(symbol) != nullptr) return {{Mention::Kind::kRecord, symbol, where}};
  return std::nullopt;
}

const NameIndex::Multiclass* View::find_multiclass(std::string_view name) const {
  const std::vector<NameIndex::Multiclass>& all = records.name_index->multiclasses;
  const auto found =
      std::ranges::find(all, records.store.symbols.find(name), &NameIndex::Multiclass::name);
  return found != all.end() ? &*found : nullptr;
}

}  // namespace tablewright::editor
