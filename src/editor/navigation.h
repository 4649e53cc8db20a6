// From a name to its definition and its uses, and from a few letters to names.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/outline.h"
#include "editor/snapshot.h"

namespace tablewright::editor {

/// A record that a `defm` made has that line first, and then the `def` in the multiclass. On the
/// path of an `include` it is the start of that file.
std::vector<Place> definitions_at(const View& view, const Cursor& cursor);

/// Those of the same thing, itself among them. `declared` is its `declaration_of`.
std::vector<const Mention*> mentions_of(const RecordSet& records, Mention::Kind kind, Symbol name,
                                        Location declared);
std::vector<Place> references_at(const View& view, const Cursor& cursor, bool with_declarations);

struct Link {
  Range range;
  std::string path;
};
/// The includes of a file.
std::vector<Link> links_in(const View& view, const std::string& path);

struct NamedPlace {
  std::string name;
  ItemKind kind;
  Place place;

  auto operator<=>(const NamedPlace&) const = default;
};
/// The global names that hold `query` in any letter case: the shortest few hundred.
std::vector<NamedPlace> find_symbols(const View& view, std::string_view query);

}  // namespace tablewright::editor
