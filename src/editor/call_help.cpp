#include <algorithm>

#include "editor/completion.h"
#include "editor/prefix.h"

namespace tablewright::editor {
namespace {

std::optional<CallHelp> help_for(const View& view, std::string_view name, bool prefers_multiclass,
                                 std::size_t position, std::string_view argument) {
  const Class* as_class = view.records.find_class(name);
  const NameIndex::Multiclass* multiclass =
      as_class == nullptr || prefers_multiclass ? view.find_multiclass(name) : nullptr;
  if (as_class == nullptr && multiclass == nullptr) return std::nullopt;
  const std::vector<Parameter>& parameters =
      multiclass != nullptr ? multiclass->parameters : as_class->parameters;
  const ValueStore& store = view.records.store;
  if (!argument.empty())
    position = std::ranges::find(parameters, store.symbols.find(argument), &Parameter::name) -
               parameters.begin();
  return {{heading_of(multiclass != nullptr ? "multiclass" : "class", name, parameters, store),
           position}};
}

}  // namespace

std::optional<CallHelp> call_at(const View& view, const Cursor& cursor) {
  using enum TokenKind;
  const Prefix prefix(cursor.document, cursor.offset);
  std::size_t commas = 0;
  std::string_view argument;
  int depth = 0;
  for (std::size_t i = 0; prefix.from_end(i).kind != kEnd && prefix.from_end(i).kind != kSemicolon;
       ++i) {
    const TokenKind kind = prefix.from_end(i).kind;
    const Lexeme& before = prefix.from_end(i + 1);
    depth -= depth_change(kind);
    if (depth == 0 && kind == kComma) ++commas;
    if (depth == 0 && kind == kEquals && commas == 0) argument = before.text;
    if (depth >= 0) continue;
    const TokenKind keyword = prefix.from_end(i + 2).kind;
    if (kind == kLess && before.kind == kIdentifier && keyword != kClass &&
        keyword != kMulticlass) {
      const TokenKind heir = prefix.heir(i + 2);
      return help_for(view, before.text, heir == kDefm || heir == kMulticlass, commas, argument);
    }
    // That was a dag or a list within one argument.
    depth = 0;
    commas = 0;
    argument = {};
  }
  return std::nullopt;
}

}  // namespace tablewright::editor
