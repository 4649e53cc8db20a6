#include "editor/navigation.h"

#include <algorithm>
#include <tuple>

#include "editor/names.h"

namespace tablewright::editor {
namespace {

constexpr std::size_t kMostSymbols = 300;

/// The outermost `defm` that made it, or else its `def`.
Location written_at(const Record& record) {
  for (const Step* step = record.history(); step != nullptr; step = step->previous()) {
    if (step->is_defm()) return step->where;
  }
  return record.where;
}

void add_place(std::vector<Place>& places, const View& view, Location where) {
  if (std::optional<Place> place = view.place_of(where)) places.push_back(std::move(*place));
}

}  // namespace

std::vector<Place> definitions_at(const View& view, const Cursor& cursor) {
  const Point point = cursor.document.point_of(cursor.offset);
  for (const Link& link : links_in(view, cursor.path)) {
    if (link.range.start <= point && point <= link.range.end) return {{link.path, {}}};
  }
  const std::optional<Mention> mention = view.mention_at(cursor);
  if (!mention) return {};
  std::vector<Place> places;
  const Location declared = declaration_of(*mention, view.records);
  if (mention->kind == Mention::Kind::kRecord && declared != Location::kNowhere) {
    const Location outermost = written_at(*view.records.find_record(mention->name));
    if (outermost != declared) add_place(places, view, outermost);
  }
  add_place(places, view, declared);
  return places;
}

std::vector<const Mention*> mentions_of(const RecordSet& records, Mention::Kind kind, Symbol name,
                                        Location declared) {
  std::vector<const Mention*> found;
  if (declared == Location::kNowhere) return found;
  for (const Mention& it : records.name_index->mentions) {
    if (it.name == name && it.kind == kind && declaration_of(it, records) == declared)
      found.push_back(&it);
  }
  return found;
}

std::vector<Place> references_at(const View& view, const Cursor& cursor, bool with_declarations) {
  const std::optional<Mention> mention = view.mention_at(cursor);
  if (!mention) return {};
  std::vector<Place> places;
  for (const Mention* it : mentions_of(view.records, mention->kind, mention->name,
                                       declaration_of(*mention, view.records))) {
    if (with_declarations || !it->is_declaration()) add_place(places, view, it->where);
  }
  return places;
}

std::vector<Link> links_in(const View& view, const std::string& path) {
  std::vector<Link> links;
  const SourceFiles& sources = view.records.sources;
  for (const SourceFile& file : sources.files()) {
    if (file.included_at == Location::kNowhere) continue;
    if (sources.real_path_of(sources.file_of(file.included_at)) != path) continue;
    const std::optional<Place> place = view.place_of(file.included_at);
    if (place && std::ranges::count(links, place->range, &Link::range) == 0) {
      links.push_back({place->range, sources.real_path_of(file)});
    }
  }
  return links;
}

std::vector<NamedPlace> find_symbols(const View& view, std::string_view query) {
  std::vector<GlobalName> names = global_names(view.records);
  std::erase_if(names, [&](const GlobalName& it) { return !find_in_any_case(it.name, query); });
  keep_least(names, kMostSymbols,
             [](const GlobalName& it) { return std::tuple(it.name.size(), it.name, it.kind); });
  std::vector<NamedPlace> found;
  for (const GlobalName& it : names) {
    const Location where =
        it.kind == ItemKind::kRecord ? written_at(*view.records.find_record(it.name)) : it.where;
    if (std::optional<Place> place = view.place_of(where)) {
      found.push_back({std::string(it.name), it.kind, std::move(*place)});
    }
  }
  return found;
}

}  // namespace tablewright::editor
