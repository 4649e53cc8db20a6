#include "editor/rename.h"

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <set>

#include "editor/navigation.h"
#include "syntax/lexemes.h"

namespace tablewright::editor {
namespace {

using Snapshots = std::vector<std::unique_ptr<const Snapshot>>;

/// Each is loaded twice, and all are in memory at once.
constexpr std::size_t kMostRoots = 16;

template <typename... Args>
[[noreturn]] void refuse_rename(fmt::format_string<Args...> text, Args&&... args) {
  fail(Location::kNowhere, "rename", text, std::forward<Args>(args)...);
}

/// Every mention of what is declared at that spot, in any root.
std::set<Spot> spots_of(const Snapshots& roots, Mention::Kind kind, std::string_view name,
                        const Spot& declared) {
  std::set<Spot> spots;
  for (const auto& root : roots) {
    const Symbol symbol = root->records->store.symbols.find(name);
    for (const SourceFile* file : root->readings_of(declared.path)) {
      for (const Mention* it :
           mentions_of(*root->records, kind, symbol, file->start + declared.offset)) {
        spots.insert(root->records->sources.spot_of(it->where));
      }
    }
  }
  return spots;
}

void require_no_errors(const Snapshots& roots, std::string_view preamble) {
  for (const auto& root : roots) {
    for (const Diagnostic& it : root->diagnostics.all()) {
      if (it.severity != Severity::kError) continue;
      const bool is_placed = it.where != Location::kNowhere;
      refuse_rename("{}: {}{}", preamble,
                    is_placed ? root->records->sources.file_and_line(it.where) + ": " : "",
                    it.message);
    }
  }
}

/// As it was loaded.
std::string text_of(const Snapshots& roots, const std::string& path) {
  const auto root =
      std::ranges::find_if(roots, [&](const auto& it) { return !it->readings_of(path).empty(); });
  return std::string((*root)->readings_of(path).front()->text);
}

struct Renamed {
  /// In the texts as they were.
  std::vector<Place> places;
  /// By real path.
  std::map<std::string, std::string> texts;
  /// In the new texts.
  Spot declared;
};

Renamed replace_at(const std::set<Spot>& spots, std::size_t length, const std::string& new_name,
                   const Snapshots& roots, const Spot& declared) {
  Renamed result{{}, {}, declared};
  std::map<std::string, Document> before;
  for (const auto& [path, offset] : std::views::reverse(spots)) {
    if (!before.contains(path)) before.emplace(path, result.texts[path] = text_of(roots, path));
    result.places.push_back({path, before.at(path).range_of({offset, offset + length})});
    result.texts[path].replace(offset, length, new_name);
    if (path == declared.path && offset < declared.offset)
      result.declared.offset += new_name.size() - length;
  }
  std::ranges::reverse(result.places);
  return result;
}

bool is_local(const Mention& mention, const RecordSet& records) {
  if (mention.kind != Mention::Kind::kVariable) return mention.kind == Mention::Kind::kArgument;
  return std::ranges::count(records.globals, mention.name, &RecordSet::Global::name) == 0;
}

/// Another file is concerned only if it has one of these.
std::vector<std::string> words_of_users(const Mention& mention, const View& view,
                                        const std::string& new_name) {
  const std::string name(view.name_of(mention));
  if (mention.kind == Mention::Kind::kArgument) return {name + "=", name + " ="};
  if (is_local(mention, view.records)) return {};
  return {name, new_name};
}

void require_no_operand_named(const RecordSet& records, std::string_view field) {
  const std::string label = fmt::format("${}", field);
  for (const Record* it : records.derived_from(records.find_class("Instruction"))) {
    if (!it->layout().has(records.store.symbols.find(field))) continue;
    for (const std::string_view list : {"OutOperandList", "InOperandList"}) {
      const ValueRef operands = it->find(list);
      if (operands.as_dag() && find_word(operands.to_string(), label) != std::string::npos)
        refuse_rename("its name ties '{}' to the operand '{}' of '{}'", field, label, it->name());
    }
  }
}

void require_no_table_of(const RecordSet& records, std::string_view field) {
  const std::string quoted = fmt::format("\"{}\"", field);
  for (const std::string_view kind : {"GenericAutomaton", "GenericEnum", "GenericTable",
                                      "InstrMapping", "SearchIndex", "SearchableTable"}) {
    for (const Record* table : records.derived_from(records.find_class(kind))) {
      for (const Field& it : table->fields()) {
        if (table->find(it.name).to_string().find(quoted) != std::string::npos)
          refuse_rename("'{}' names '{}' in a string", table->name(), field);
      }
    }
  }
}

/// Generators find some fields by name, which no load would miss.
void require_free_field(const RecordSet& records, std::string_view field) {
  if (field == "Inst" || field == "SoftFail")
    refuse_rename("generators look for '{}' by that name", field);
  require_no_operand_named(records, field);
  require_no_table_of(records, field);
}

/// It changes if two fields become one, or one becomes two.
std::size_t count_fields(const Snapshots& roots) {
  std::size_t count = 0;
  for (const auto& root : roots) {
    for (const Record* it : root->records->records()) count += it->fields().size();
    for (const Class* it : root->records->store.classes) count += it->fields().size();
  }
  return count;
}

}  // namespace

Mention renamable_at(const View& view, const Cursor& cursor) {
  const std::optional<Mention> mention = view.mention_at(cursor);
  const Location declared = mention ? declaration_of(*mention, view.records) : Location::kNowhere;
  if (declared == Location::kNowhere || mention->where == Location::kNowhere)
    refuse_rename("there is no name to rename here");
  const std::string_view name = view.name_of(*mention);
  if (std::ranges::none_of(mentions_of(view.records, mention->kind, mention->name, declared),
                           &Mention::is_declaration)) {
    refuse_rename("'{}' is put together at {}, and is written nowhere as a whole", name,
                  view.records.sources.file_and_line(declared));
  }
  const SourceFiles& sources = view.records.sources;
  const std::filesystem::path root = sources.real_path_of(*view.records.root);
  const std::string home = sources.spot_of(declared).path;
  // It may be an installed library's.
  if (home != cursor.path && !home.starts_with((root.parent_path() / "").native())) {
    refuse_rename("'{}' is declared in {}, which other descriptions may include; rename it there",
                  name, home);
  }
  return *mention;
}

std::vector<Place> plan_rename(const Project& project, const Documents& documents,
                               const Cursor& cursor, const std::string& new_name) {
  if (!is_identifier(new_name) || std::ranges::count(kTokenSpellings, new_name) > 0) {
    refuse_rename("'{}' cannot be a name", new_name);
  }
  Snapshots roots;
  roots.push_back(project.own_root({}));
  require_no_errors(roots, "an error may hide some uses");
  const View view(*roots.front(), documents);
  const Mention mention = renamable_at(view, cursor);
  const std::string old_name(view.name_of(mention));
  const Spot declared = view.records.sources.spot_of(declaration_of(mention, view.records));

  std::vector<RootLoader> loads =
      project.other_roots(view.snapshot, declared.path, words_of_users(mention, view, new_name));
  if (loads.size() >= kMostRoots) {
    refuse_rename("{} descriptions may use '{}', and a rename reaches at most {}", loads.size() + 1,
                  old_name, kMostRoots);
  }
  for (const RootLoader& load : loads) roots.push_back(load({}));
  loads.push_back(project.own_root);
  require_no_errors(roots, "an error may hide some uses");
  for (const auto& root : roots) {
    if (mention.kind == Mention::Kind::kField) require_free_field(*root->records, old_name);
  }
  const std::set<Spot> spots = spots_of(roots, mention.kind, old_name, declared);

  const Renamed renamed = replace_at(spots, old_name.size(), new_name, roots, declared);
  const std::size_t field_count = count_fields(roots);
  roots.clear();
  for (const RootLoader& load : loads) roots.push_back(load(renamed.texts));
  require_no_errors(roots, "the new name would cause an error");
  if (spots_of(roots, mention.kind, new_name, renamed.declared).size() != spots.size()) {
    refuse_rename("'{}' would be taken for something else of that name", new_name);
  }
  if (count_fields(roots) != field_count)
    refuse_rename("a record would gain or lose a field, as it inherits '{}' or '{}' elsewhere",
                  old_name, new_name);
  return renamed.places;
}

}  // namespace tablewright::editor
