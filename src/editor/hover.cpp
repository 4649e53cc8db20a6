#include "editor/hover.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "base/text.h"
#include "base/utf8.h"
#include "command/wording.h"
#include "editor/instruction_card.h"
#include "editor/names.h"
#include "explore/why.h"
#include "records/value_text.h"

namespace tablewright::editor {
namespace {

using Blocks = std::vector<HoverBlock>;
using Records = std::vector<const Record*>;

constexpr std::size_t kMostListed = 40;

/// The statements around a place, as they were loaded.
class Surroundings {
 public:
  Surroundings(const RecordSet& records, Location where)
      : records_(records),
        file_(records.sources.file_of(where)),
        outline_(outline_of(file_.text)),
        chain_(items_around(outline_, file_.offset_of(where))) {}

  /// The innermost of these kinds. Null if there is none.
  const OutlineItem* innermost(std::initializer_list<ItemKind> kinds) const {
    for (const OutlineItem* it : std::views::reverse(chain_)) {
      if (std::ranges::count(kinds, it->kind) > 0) return it;
    }
    return nullptr;
  }

  const Class* class_of(const OutlineItem& item) const {
    return records_.find_class(file_.text.substr(item.name.begin, item.name.end - item.name.begin));
  }

  /// Those that are written within it, or that a `defm` within it made.
  Records made_by(const OutlineItem& item) const {
    const auto is_within = [&](Location it) {
      return it >= file_.start + item.whole.begin && it < file_.start + item.whole.end;
    };
    Records made;
    for (const Record* record : records_.records()) {
      const Step* step = record->history();
      // A `Class<...>` among the values stands where its parent is named.
      bool is_made = is_within(record->where) && (step == nullptr || step->where != record->where);
      for (; step != nullptr && !is_made; step = step->previous())
        is_made = step->is_defm() && is_within(step->where);
      if (is_made) made.push_back(record);
    }
    return made;
  }

 private:
  const RecordSet& records_;
  const SourceFile& file_;
  std::vector<OutlineItem> outline_;
  std::vector<const OutlineItem*> chain_;
};

/// The `//` lines right above a place, with their line ends.
std::string comment_above(const SourceFiles& sources, Location where) {
  const Position at = sources.position(where);
  std::string_view before = at.file->text.substr(0, at.line_text.data() - at.file->text.data());
  std::string comment;
  for (std::size_t count = 0; !before.empty() && count < kMostListed; ++count) {
    before.remove_suffix(1);
    const std::size_t start = before.rfind('\n') + 1;
    const std::string_view line = trimmed(before.substr(start));
    if (!line.starts_with("//") || line.starts_with("//=") || line.starts_with("//-")) break;
    comment.insert(0, fmt::format("{}\n", line));
    before = before.substr(0, start);
  }
  return comment;
}

std::string with_parents(std::string heading, const Record& record) {
  return record.parents().empty() ? heading : heading.append(" : ").append(parents_text(record));
}

std::string and_more(std::size_t count, std::string_view noun) {
  return count > kMostListed ? fmt::format("// and {}\n", counted(count - kMostListed, noun)) : "";
}

HoverBlock list_of(const Records& made) {
  std::string text = fmt::format("// This makes {}.\n", counted(made.size(), "record"));
  for (const Record* it : made | std::views::take(kMostListed)) {
    text += with_parents(fmt::format("def {}", it->name()), *it) + '\n';
  }
  return {true, text + and_more(made.size(), "other")};
}

Blocks about_record(const View& view, const Record& record) {
  const std::string heading = comment_above(view.records.sources, record.where) +
                              with_parents(fmt::format("def {}", record.name()), record);
  if (const std::string card = instruction_card(view.snapshot.target, record); !card.empty()) {
    return {{true, heading}, {false, card}};
  }
  std::string body;
  for (std::size_t slot = 0; slot < std::min(record.fields().size(), kMostListed); ++slot) {
    const Field& field = record.fields()[slot];
    body +=
        fmt::format("  {} {} = {};\n", field.type->to_string(), record.store().symbols[field.name],
                    printable_text(brief_text(record.store(), record.values()[slot])));
  }
  return {
      {true, heading + (body.empty() ? ";"
                                     : " {\n" + body +
                                           and_more(record.fields().size(), "other field") + "}")}};
}

/// The records or the class in which a field is mentioned.
Records owners_of(const View& view, const Mention& field) {
  const RecordSet& records = view.records;
  if (field.value && field.value.is_record()) return {&records.store.record(field.value)};
  Records owners;
  const Surroundings around(records, field.where);
  const OutlineItem* item =
      around.innermost({ItemKind::kClass, ItemKind::kRecord, ItemKind::kBlock});
  if (!field.value && item != nullptr) {
    owners =
        item->kind == ItemKind::kClass ? Records{around.class_of(*item)} : around.made_by(*item);
  }
  std::erase_if(owners,
                [&](const Record* it) { return it == nullptr || !it->layout().has(field.name); });
  return owners;
}

/// Each value that the field has among the owners, with the names of those that have it.
std::string values_among(const Records& owners, Symbol field) {
  constexpr std::size_t kMostValues = 8;
  constexpr std::size_t kMostNames = 3;
  std::vector<std::pair<Value, std::vector<std::string_view>>> groups;
  for (const Record* it : owners) {
    const Value value = it->find(field).handle();
    auto group = std::ranges::find(groups, value, &decltype(groups)::value_type::first);
    if (group == groups.end() && groups.size() == kMostValues) continue;
    if (group == groups.end()) group = groups.insert(group, {value, {}});
    group->second.push_back(it->name());
  }
  std::string text =
      fmt::format("In the {} that this reaches:\n", counted(owners.size(), "record"));
  for (const auto& [value, names] : groups) {
    text += printable_text(fmt::format("  {} in {}", brief_text(owners.front()->store(), value),
                                       first_few(names, kMostNames))) +
            '\n';
  }
  return text;
}

HoverBlock declaration_at(const SourceFiles& sources, Location where) {
  return {true,
          comment_above(sources, where) + std::string(trimmed(sources.position(where).line_text))};
}

Blocks about_field(const View& view, const Mention& mention) {
  Blocks blocks;
  const Location declared = declaration_of(mention, view.records);
  if (declared != Location::kNowhere)
    blocks.push_back(declaration_at(view.records.sources, declared));
  const Records owners = owners_of(view, mention);
  if (owners.empty()) return blocks;
  if (owners.size() > 1) blocks.push_back({false, values_among(owners, mention.name)});
  const Record& first = *owners.front();
  blocks.push_back({false, explain_field(view.records, first,
                                         first.fields()[first.layout().find(mention.name)])});
  return blocks;
}

Blocks about_name(const View& view, const Mention& mention) {
  const RecordSet& records = view.records;
  const std::string_view name = view.name_of(mention);
  if (mention.kind == Mention::Kind::kField) return about_field(view, mention);
  const Location declared = declaration_of(mention, records);
  if (declared == Location::kNowhere) return {};
  const std::string comment = comment_above(records.sources, declared);
  switch (mention.kind) {
    case Mention::Kind::kRecord:
      return about_record(view, *records.find_record(mention.name));
    case Mention::Kind::kClass: {
      const Class& found = *records.find_class(mention.name);
      return {{true, comment + with_parents(
                                   heading_of("class", name, found.parameters, records.store).text,
                                   found)}};
    }
    case Mention::Kind::kMulticlass:
      return {{true, comment + heading_of("multiclass", name,
                                          view.find_multiclass(name)->parameters, records.store)
                                   .text}};
    default:
      break;
  }
  Blocks blocks{declaration_at(records.sources, declared)};
  if (mention.value && records.store.kind(mention.value) != ValueKind::kVariable) {
    blocks.push_back({true, printable_text(fmt::format("{} = {}", name,
                                                       brief_text(records.store, mention.value)))});
  }
  return blocks;
}

/// For the keyword or the name of a `def` or a `defm`.
Blocks about_statement(const View& view, Location where) {
  const Surroundings around(view.records, where);
  const OutlineItem* item = around.innermost({ItemKind::kRecord, ItemKind::kDefm});
  const std::size_t offset = view.records.sources.file_of(where).offset_of(where);
  if (item == nullptr || offset > std::max(item->name.end, item->whole.begin + std::size("def")))
    return {};
  const Records made = around.made_by(*item);
  return made.size() == 1 && item->kind == ItemKind::kRecord ? about_record(view, *made.front())
                                                             : Blocks{list_of(made)};
}

}  // namespace

std::vector<HoverBlock> hover_at(const View& view, const Cursor& cursor) {
  const std::optional<Mention> mention = view.mention_at(cursor);
  if (mention && mention->where != Location::kNowhere) return about_name(view, *mention);
  // `defm ADD` names no record, though it may make one of that name.
  if (const Location where = view.location_of(cursor); where != Location::kNowhere) {
    if (Blocks blocks = about_statement(view, where); !blocks.empty()) return blocks;
  }
  return mention ? about_name(view, *mention) : Blocks();
}

}  // namespace tablewright::editor
