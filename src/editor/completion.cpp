#include "editor/completion.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>

#include "base/text.h"
#include "editor/prefix.h"

namespace tablewright::editor {
namespace {

using enum TokenKind;

constexpr std::size_t kMostCompletions = 200;

constexpr auto kStatementWords = std::to_array<std::string_view>(
    {"assert", "class", "def", "defm", "defset", "deftype", "defvar", "dump", "else", "foreach",
     "if", "include", "let", "multiclass"});
constexpr auto kBodyWords =
    std::to_array<std::string_view>({"assert", "defvar", "dump", "field", "let"});
constexpr auto kTypeWords =
    std::to_array<std::string_view>({"bit", "bits", "code", "dag", "int", "list", "string"});
constexpr auto kValueWords = std::to_array<std::string_view>({"false", "true", "NAME"});

class Completer {
 public:
  Completer(const View& view, const Cursor& cursor)
      : view_(view),
        records_(view.records),
        document_(cursor.document),
        readings_(view.snapshot.readings_of(cursor.path)),
        typed_{word_around(document_.text(), cursor.offset).begin, cursor.offset},
        outline_(outline_of(document_.text())),
        chain_(items_around(outline_, cursor.offset)) {}

  Completions complete() && {
    gather();
    const bool is_cut = offers_.size() > kMostCompletions;
    keep_least(offers_, kMostCompletions, [](const Offer& it) {
      return std::tuple(!it.is_prefix, !it.is_local, it.name.size(), it.name, it.kind);
    });
    Completions result{{}, typed_, is_cut};
    for (const Offer& it : offers_) {
      result.items.push_back({std::string(it.name), it.kind,
                              it.type != nullptr ? it.type->to_string() : detail_of(it)});
    }
    return result;
  }

 private:
  struct Offer {
    std::string_view name;
    ItemKind kind;
    bool is_local;
    bool is_prefix;
    const Type* type;
  };

  void gather() {
    const char sigil = typed_.begin > 0 ? document_.text()[typed_.begin - 1] : ' ';
    if (sigil == '$') return offer_labels();
    const Prefix prefix(document_, typed_.begin);
    if (prefix.ends_in_text()) return;
    if (sigil == '!') return offer_all(kOperatorNames, ItemKind::kOperator);
    const TokenKind last = prefix.from_end(0).kind;
    const TokenKind heir = prefix.heir();
    if (heir == kDefm || heir == kMulticlass) offer_globals({ItemKind::kMulticlass});
    if (heir == kMulticlass || (heir == kDefm && last == kColon)) return;
    if (heir != kEnd) return offer_globals({ItemKind::kClass});
    if (last == kDot) return offer_fields_behind(prefix);
    if (prefix.ends_in_let()) return record() != nullptr ? offer_own_fields() : offer_all_fields();
    if (last == kClass || last == kMulticlass || last == kDef || last == kDefm || last == kDefvar)
      return;
    if (starts_statement(prefix)) return offer_statement_start();
    offer_locals();
    offer_unparsed_arguments(prefix);
    offer_own_fields();
    offer_all(kValueWords, ItemKind::kKeyword);
    if (last == kLess || last == kComma) offer_all(kTypeWords, ItemKind::kKeyword);
    offer_globals({ItemKind::kRecord, ItemKind::kVariable, ItemKind::kClass});
  }

  static bool starts_statement(const Prefix& prefix) {
    const TokenKind last = prefix.from_end(0).kind;
    if (last == kOpenBrace) return prefix.from_end(1).kind != kEquals;
    return last == kEnd || last == kSemicolon || last == kCloseBrace || last == kIn ||
           last == kThen || last == kElse || is_directive(last) ||
           (last == kString && prefix.from_end(1).kind == kInclude);
  }

  /// The class or the `def` that the cursor is in. May be null.
  const OutlineItem* record() const {
    const auto found = std::ranges::find_if(chain_, [](const OutlineItem* it) {
      return it->kind == ItemKind::kClass || it->kind == ItemKind::kRecord;
    });
    return found != chain_.end() ? *found : nullptr;
  }

  void offer(std::string_view name, ItemKind kind, bool is_local, const Type* type = nullptr) {
    const std::optional<std::size_t> at = find_in_any_case(name, document_.text_of(typed_));
    if (!at || name.empty() || (is_local && !locals_.insert(name).second)) return;
    offers_.push_back({name, kind, is_local, *at == 0, type});
  }
  void offer_all(std::span<const std::string_view> names, ItemKind kind) {
    for (const std::string_view it : names) offer(it, kind, true);
  }
  void offer_globals(std::initializer_list<ItemKind> kinds) {
    for (const GlobalName& it : global_names(records_)) {
      if (std::ranges::count(kinds, it.kind) > 0) offer(it.name, it.kind, false);
    }
  }
  void offer_fields_of(const Record* owner) {
    if (owner == nullptr) return;
    for (const Field& it : owner->fields())
      offer(records_.store.symbols[it.name], ItemKind::kField, true, it.type);
  }
  void offer_all_fields() {
    for (const Class* it : records_.store.classes) offer_fields_of(it);
  }

  void offer_own_fields() {
    if (record() == nullptr) return;
    for (const Span parent : record()->parents)
      offer_fields_of(records_.find_class(document_.text_of(parent)));
    for (const OutlineItem& it : record()->children) {
      if (it.kind == ItemKind::kField) offer(document_.text_of(it.name), it.kind, true);
    }
  }

  void offer_locals() {
    for (const OutlineItem* scope : chain_) {
      for (const OutlineItem& it : scope->children) {
        const bool is_name = it.kind == ItemKind::kArgument || it.kind == ItemKind::kVariable;
        if (is_name && it.whole.end < typed_.begin)
          offer(document_.text_of(it.name), it.kind, true);
      }
    }
  }

  /// While a class's head does not parse, the outline lacks its arguments. They follow a type.
  void offer_unparsed_arguments(const Prefix& prefix) {
    if (chain_.empty() || chain_.back()->kind != ItemKind::kOther) return;
    for (std::size_t i = 0; Prefix::span_of(prefix.from_end(i)).begin > chain_.back()->whole.begin;
         ++i) {
      const TokenKind before = prefix.from_end(i + 1).kind;
      const bool follows_type = before == kGreater || before == kIdentifier ||
                                std::ranges::count(kTypeWords, spelling_of(before)) > 0;
      if (follows_type && prefix.from_end(i).kind == kIdentifier) {
        offer(document_.text_of(Prefix::span_of(prefix.from_end(i))), ItemKind::kArgument, true);
      }
    }
  }

  /// Those of the value before a dot, as far as its type can be told. If it cannot, any.
  void offer_fields_behind(const Prefix& prefix) {
    std::string_view owner = prefix.from_end(1).text;
    if (const std::size_t call = prefix.opener_of(1); call > 1) {
      // The class in `!cast<C>(...)`, or in `C<...>`.
      owner = prefix.from_end(call + (prefix.from_end(call).kind == kOpenParen ? 2 : 1)).text;
      offer_fields_of(records_.find_class(owner));
    } else if (prefix.from_end(2).kind != kDot) {
      offer_fields_of_name(owner);
    }
    if (offers_.empty()) offer_fields_of_field(records_.store.symbols.find(owner));
    if (offers_.empty()) offer_all_fields();
  }

  void offer_fields_of_name(std::string_view name) {
    for (const OutlineItem* scope : chain_) {
      for (const OutlineItem& it : scope->children) {
        if (document_.text_of(it.name) == name)
          offer_fields_of(records_.find_class(document_.text_of(it.type)));
      }
    }
    if (offers_.empty()) offer_fields_of(records_.find_record(name));
    if (offers_.empty()) offer_fields_of_type(type_of_variable(records_.store.symbols.find(name)));
  }

  void offer_fields_of_field(Symbol name) {
    std::set<const Type*> seen;
    for (const Class* it : records_.store.classes) {
      if (!it->layout().has(name)) continue;
      const Type* type = it->fields()[it->layout().find(name)].type;
      if (seen.insert(type).second) offer_fields_of_type(type);
    }
  }

  void offer_fields_of_type(const Type* type) {
    if (type == nullptr) return;
    for (const Class* it : type->classes) offer_fields_of(it);
  }

  /// A variable's type is not written, so this takes it from the nearest use. May be null.
  const Type* type_of_variable(Symbol name) const {
    if (readings_.empty()) return nullptr;
    const SourceFile& file = *readings_.front();
    std::size_t nearest = SIZE_MAX;
    const Type* type = nullptr;
    for (const Mention& it : records_.name_index->mentions) {
      if (it.name != name || it.kind != Mention::Kind::kVariable) continue;
      if (!it.value || !file.holds(it.where)) continue;
      const std::size_t offset = file.offset_of(it.where);
      const std::size_t distance = std::max(offset, typed_.begin) - std::min(offset, typed_.begin);
      if (distance >= nearest) continue;
      nearest = distance;
      type = records_.store.type_of(it.value);
    }
    return type;
  }

  void offer_statement_start() {
    if (record() == nullptr || record()->whole.end <= typed_.begin)
      return offer_all(kStatementWords, ItemKind::kKeyword);
    offer_all(kBodyWords, ItemKind::kKeyword);
    offer_all(kTypeWords, ItemKind::kKeyword);
    offer_globals({ItemKind::kClass, ItemKind::kType});
  }

  /// The other `$names` of the statement, in dags and in strings.
  void offer_labels() {
    if (chain_.empty()) return;
    const Span whole = (record() != nullptr ? record() : chain_.back())->whole;
    const std::string& text = document_.text();
    for (std::size_t at = whole.begin; (at = text.find('$', at)) < whole.end;) {
      if (++at != typed_.begin)
        offer(document_.text_of(word_around(text, at)), ItemKind::kVariable, true);
    }
  }

  std::string detail_of(const Offer& it) const {
    if (it.kind == ItemKind::kRecord) return parents_text(*records_.find_record(it.name));
    if (it.kind == ItemKind::kClass)
      return heading_of("class", it.name, records_.find_class(it.name)->parameters, records_.store)
          .text;
    if (it.kind != ItemKind::kMulticlass) return "";
    return heading_of("multiclass", it.name, view_.find_multiclass(it.name)->parameters,
                      records_.store)
        .text;
  }

  const View& view_;
  const RecordSet& records_;
  const Document& document_;
  std::span<const SourceFile* const> readings_;
  Span typed_;
  std::vector<OutlineItem> outline_;
  std::vector<const OutlineItem*> chain_;
  std::vector<Offer> offers_;
  std::set<std::string_view> locals_;
};

/// Nothing unless the cursor is in the path of an `include`.
std::optional<Completions> complete_path(const Cursor& cursor,
                                         std::span<const std::string> folders) {
  std::string_view line = cursor.document.text_of({0, cursor.offset});
  line.remove_prefix(line.rfind('\n') + 1);
  const std::size_t quote = line.rfind('"');
  if (quote == std::string_view::npos || trimmed(line.substr(0, quote)) != "include")
    return std::nullopt;
  const std::string_view path = line.substr(quote + 1);
  const std::size_t name = path.rfind('/') + 1;
  std::set<std::string> names;
  std::error_code cause;
  for (const std::filesystem::path folder : folders) {
    for (std::filesystem::directory_iterator it(folder / path.substr(0, name), cause), end;
         it != end; it.increment(cause)) {
      const bool is_folder = it->is_directory(cause);
      if (is_folder || it->path().extension() == ".td")
        names.insert(it->path().filename().native() + (is_folder ? "/" : ""));
    }
  }
  Completions result{{}, {cursor.offset - (path.size() - name), cursor.offset}};
  for (const std::string& it : names) {
    if (find_in_any_case(it, path.substr(name))) result.items.push_back({it, ItemKind::kFile, ""});
  }
  return result;
}

}  // namespace

Completions complete_at(const View& view, const Cursor& cursor,
                        std::span<const std::string> include_folders) {
  if (std::optional<Completions> paths = complete_path(cursor, include_folders))
    return std::move(*paths);
  return Completer(view, cursor).complete();
}

}  // namespace tablewright::editor
