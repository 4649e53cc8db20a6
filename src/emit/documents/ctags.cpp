// An index from the name of each class and record to its line, for editors.
#include <algorithm>

#include "command/action.h"
#include "emit/cpp/literals.h"
#include "records/forward_declarations.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

struct SourceTag {
  std::string_view name;
  std::string_view path;
  unsigned line;

  auto operator<=>(const SourceTag&) const = default;
};

/// The format has no escapes for what ends a column or a line.
bool fits_column(std::string_view text) {
  return text.find_first_of("\t\n\r") == std::string_view::npos;
}

std::vector<SourceTag> sorted_tags(const RecordSet& records) {
  std::vector<SourceTag> tags;
  const auto add = [&](const Record& record, Location where) {
    const Position position = records.sources.position(where);
    if (!fits_column(record.name()) || !fits_column(position.file->path)) return;
    tags.push_back({record.name(), position.file->path, position.line});
  };
  for (const Class* it : records.sorted_classes()) {
    add(*it, it->where);
    for (const Location where : forward_declarations(*it)) add(*it, where);
  }
  const auto class_count = static_cast<std::ptrdiff_t>(tags.size());
  for (const Record* it : records.sorted_records()) add(*it, it->where);
  std::sort(tags.begin(), tags.begin() + class_count);
  std::ranges::inplace_merge(tags, tags.begin() + class_count);
  return tags;
}

Output generate_ctags(const Job& job) {
  std::string text =
      "!_TAG_FILE_FORMAT\t1\t/original ctags format/\n"
      "!_TAG_FILE_SORTED\t1\t/0=unsorted, 1=sorted, 2=foldcase/\n";
  for (const SourceTag& tag : sorted_tags(job.records)) {
    text.append(tag.name).append("\t").append(tag.path).append("\t");
    append_number(text, tag.line);
    text += '\n';
  }
  return {std::move(text)};
}

}  // namespace

extern const Action kGenCtags{.name = "gen-ctags",
                              .help = "Index the classes and records for an editor",
                              .run = generate_ctags};

}  // namespace tablewright
