#include <filesystem>

#include "api/loaded.h"
#include "base/diagnostic_text.h"
#include "base/system/threads.h"
#include "eval/load.h"

namespace tablewright::api {
namespace {

using detail::Access;
using detail::Loaded;

Severity severity_of(const tablewright::Diagnostic& diagnostic) {
  if (diagnostic.severity == tablewright::Severity::kNote) return Severity::kNote;
  if (diagnostic.severity == tablewright::Severity::kWarning) return Severity::kWarning;
  return Severity::kError;
}

std::shared_ptr<const Loaded> load_root(const std::string& path, std::optional<std::string> text,
                                        const Options& options) {
  LoadOptions request{path, std::move(text), options.include_folders, options.macros};
  const std::filesystem::path home = std::filesystem::path(path).parent_path();
  if (!home.empty()) request.include_folders.push_back(home);

  auto loaded = std::make_shared<Loaded>();
  Diagnostics diagnostics;
  run_on_large_stack([&] { loaded->set = load(request, diagnostics); });
  loaded->diagnostics = detail::publish(diagnostics, loaded->set->sources);
  const std::vector<std::string_view> included = loaded->set->sources.included_paths();
  loaded->included_files.assign(included.begin(), included.end());
  if (diagnostics.has_errors()) {
    loaded->set = std::make_unique<RecordSet>();
  } else {
    loaded->target = std::make_unique<Target>(*loaded->set);
  }
  return loaded;
}

std::vector<Record> wrap_all(const Loaded* owner,
                             const std::vector<const tablewright::Record*>& records) {
  std::vector<Record> wrapped;
  wrapped.reserve(records.size());
  for (const tablewright::Record* record : records) wrapped.push_back(Access::wrap(owner, record));
  return wrapped;
}

}  // namespace

Place detail::place_of(Location where, const SourceFiles& sources) {
  if (where == Location::kNowhere) return {};
  const Position position = sources.position(where);
  return {std::string(position.file->path), position.line, position.column};
}

std::vector<Diagnostic> detail::publish(const Diagnostics& diagnostics,
                                        const SourceFiles& sources) {
  std::vector<Diagnostic> published;
  for (const tablewright::Diagnostic& each : diagnostics.all()) {
    std::vector<Note> notes;
    for (const tablewright::Note& note : each.notes) {
      notes.push_back({place_of(note.where, sources), note.message});
    }
    published.push_back({.severity = severity_of(each),
                         .code = std::string(each.code),
                         .place = place_of(each.where, sources),
                         .message = each.message,
                         .notes = std::move(notes),
                         .text = render(each, sources, /*colour=*/false)});
  }
  return published;
}

Description::Description(std::shared_ptr<const Loaded> loaded) : loaded_(std::move(loaded)) {}

Description Description::from_file(const std::string& path, const Options& options) {
  return Description(load_root(path, std::nullopt, options));
}

Description Description::from_text(std::string text, const Options& options,
                                   const std::string& path) {
  return Description(load_root(path, std::move(text), options));
}

bool Description::ok() const { return loaded_->target != nullptr; }

const std::vector<Diagnostic>& Description::diagnostics() const { return loaded_->diagnostics; }

std::vector<std::string_view> Description::included_files() const {
  return {loaded_->included_files.begin(), loaded_->included_files.end()};
}

std::vector<Record> Description::records() const {
  return wrap_all(loaded_.get(), loaded_->set->sorted_records());
}

std::vector<Record> Description::records_of(std::string_view class_name) const {
  const RecordSet& set = *loaded_->set;
  return wrap_all(loaded_.get(), set.derived_from(set.find_class(class_name)));
}

std::optional<Record> Description::find(std::string_view name) const {
  const tablewright::Record* record = loaded_->set->find_record(name);
  if (record == nullptr) return std::nullopt;
  return Access::wrap(loaded_.get(), record);
}

}  // namespace tablewright::api
