// One load of a description, and a view of it from texts that may have been edited since.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/document.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::editor {

class Snapshot {
 public:
  /// The records must have their `name_index`.
  Snapshot(std::shared_ptr<const RecordSet> loaded, Diagnostics said);

  /// A file that is included twice has two, and one that is no part of the description has none.
  std::span<const SourceFile* const> readings_of(const std::string& path) const;
  /// Whether it was read from these texts, as far as it includes them.
  bool is_current(const Documents& documents) const;

  std::shared_ptr<const RecordSet> records;
  Diagnostics diagnostics;
  /// For questions about single instructions.
  Target target;

 private:
  std::map<std::string, std::vector<const SourceFile*>> readings_;
};

/// Where some text of a load stood at the time.
Place place_in(const SourceFiles& sources, Location where, std::size_t length);

/// Translates between a snapshot's locations and the documents as they are now. What lies in text
/// that has changed has no counterpart.
class View {
 public:
  View(const Snapshot& seen, const Documents& documents)
      : snapshot(seen), records(*seen.records), documents_(documents) {}

  /// Of the token there.
  std::optional<Place> place_of(Location where) const;
  /// In the file's first reading. Nowhere if there is none.
  Location location_of(const Cursor& cursor) const;
  /// The name under the cursor. One that the binder has not met there is looked up as a global.
  std::optional<Mention> mention_at(const Cursor& cursor) const;

  std::string_view name_of(const Mention& mention) const {
    return records.store.symbols[mention.name];
  }
  /// Null if there is none.
  const NameIndex::Multiclass* find_multiclass(std::string_view name) const;

  const Snapshot& snapshot;
  const RecordSet& records;

 private:
  const Drift& drift_of(const SourceFile& file, const Document& document) const;
  std::optional<Mention> global_named(std::string_view name) const;

  const Documents& documents_;
  mutable std::map<const SourceFile*, Drift> drifts_;
};

}  // namespace tablewright::editor
