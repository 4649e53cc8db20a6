#include "cli/lsp/answers.h"

#include <algorithm>
#include <array>
#include <set>

#include "editor/completion.h"
#include "editor/hover.h"
#include "editor/navigation.h"

namespace tablewright::lsp {
namespace {

using editor::ItemKind;
using editor::View;

/// The protocol's numbers for an `ItemKind`.
struct Icons {
  int symbol;
  int completion;
};

Icons icons_of(ItemKind kind) {
  switch (kind) {
    case ItemKind::kClass:
      return {5, 7};
    case ItemKind::kMulticlass:
      return {11, 8};  // Interface
    case ItemKind::kRecord:
      return {23, 22};  // Struct
    case ItemKind::kDefm:
      return {18, 22};  // Array
    case ItemKind::kType:
      return {26, 25};
    case ItemKind::kField:
      return {8, 5};
    case ItemKind::kKeyword:
      return {20, 14};
    case ItemKind::kOperator:
      return {25, 24};
    case ItemKind::kFile:
      return {1, 17};
    default:
      return {13, 6};  // Variable
  }
}

/// The latest load first. After an error it may lack what the last good one has.
std::vector<View> views_of(const Description& description, const Question& question) {
  std::vector<View> views;
  for (const auto* it : {description.latest.get(), description.good.get()}) {
    if (it != nullptr && (views.empty() || &views.front().snapshot != it))
      views.emplace_back(*it, question.workspace.documents());
  }
  return views;
}

const Description& home_of(const Question& question) {
  return *question.workspace.home_of(path_in(question.params));
}
std::vector<View> views_of(const Question& question) {
  return views_of(home_of(question), question);
}
const editor::Document& document_of(const Question& question) {
  return *question.workspace.documents().at(path_in(question.params));
}

editor::Cursor cursor_of(const Question& question) {
  const editor::Document& document = document_of(question);
  return {path_in(question.params), document,
          document.offset_of(point_in(question.params.at("position")))};
}

Json locations_of(const auto& places, const Client& client) {
  Json list = Json::array();
  for (const editor::Place& it : places) list.push_back(client.location_of(it));
  return list;
}

Json definition(const Question& question) {
  std::vector<editor::Place> places;
  for (const View& view : views_of(question)) {
    if (places.empty()) places = editor::definitions_at(view, cursor_of(question));
  }
  return locations_of(places, question.client);
}

Json references(const Question& question) {
  const bool with_declarations =
      question.params.value("/context/includeDeclaration"_json_pointer, true);
  std::set<editor::Place> places;
  for (const auto& [root, description] : question.workspace.descriptions()) {
    if (!description.reads(path_in(question.params))) continue;
    for (const View& view : views_of(description, question)) {
      for (editor::Place& it : editor::references_at(view, cursor_of(question), with_declarations))
        places.insert(std::move(it));
    }
  }
  return locations_of(places, question.client);
}

Json links(const Question& question) {
  Json list = Json::array();
  for (const editor::Link& it :
       editor::links_in(views_of(question).front(), path_in(question.params))) {
    list.push_back({{"range", json_of(it.range)}, {"target", question.client.uri_of(it.path)}});
  }
  return list;
}

/// The fence is longer than any run of backticks in the text, which so stays text.
std::string fenced(const editor::HoverBlock& block, std::string_view text) {
  std::string fence = "```";
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fmt::format("{0}{1}\n{2}\n{0}", fence, block.is_tablegen ? "tablegen" : "text", text);
}

Json hover(const Question& question) {
  const editor::Cursor cursor = cursor_of(question);
  std::vector<editor::HoverBlock> blocks;
  for (const View& view : views_of(question)) {
    if (blocks.empty()) blocks = editor::hover_at(view, cursor);
  }
  if (blocks.empty()) return nullptr;
  const Json& formats = question.client.capability("/textDocument/hover/contentFormat");
  const bool is_markdown = !formats.is_array() || std::ranges::count(formats, "markdown") > 0;
  std::string text;
  for (const editor::HoverBlock& it : blocks) {
    const std::string_view own =
        std::string_view(it.text).substr(0, it.text.find_last_not_of('\n') + 1);
    text += (text.empty() ? "" : "\n\n") + (is_markdown ? fenced(it, own) : std::string(own));
  }
  return {{"contents", {{"kind", is_markdown ? "markdown" : "plaintext"}, {"value", text}}},
          {"range", json_of(cursor.document.range_of(
                        editor::word_around(cursor.document.text(), cursor.offset)))}};
}

Json completion(const Question& question) {
  const editor::Cursor cursor = cursor_of(question);
  bool is_cut = false;
  std::set<std::pair<std::string, ItemKind>> seen;
  Json items = Json::array();
  for (const View& view : views_of(question)) {
    const editor::Completions found =
        editor::complete_at(view, cursor, home_of(question).options.include_folders);
    is_cut |= found.is_cut;
    for (const editor::Completion& it : found.items) {
      if (!seen.emplace(it.text, it.kind).second) continue;
      items.push_back(
          {{"label", it.text},
           {"kind", icons_of(it.kind).completion},
           {"detail", it.detail},
           {"sortText", fmt::format("{:04}", items.size())},
           {"textEdit",
            {{"range", json_of(cursor.document.range_of(found.typed))}, {"newText", it.text}}}});
    }
  }
  return {{"isIncomplete", is_cut}, {"items", std::move(items)}};
}

Json signature_help(const Question& question) {
  std::optional<editor::CallHelp> help;
  for (const View& view : views_of(question)) {
    if (!help) help = editor::call_at(view, cursor_of(question));
  }
  if (!help) return nullptr;
  const std::string& label = help->heading.text;
  const bool takes_offsets = question.client.can(
      "/textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport");
  const auto units_before = [&](std::size_t offset) {
    return editor::utf16_length(std::string_view(label).substr(0, offset));
  };
  Json parameters = Json::array();
  for (const editor::Span it : help->heading.parameters) {
    parameters.push_back(
        {{"label", takes_offsets ? Json{units_before(it.begin), units_before(it.end)}
                                 : Json(label.substr(it.begin, it.end - it.begin))}});
  }
  Json result{{"activeSignature", 0}, {"activeParameter", help->active}};
  result["signatures"].push_back({{"label", label}, {"parameters", std::move(parameters)}});
  return result;
}

/// Blocks and unnamed records are left out, and what they hold moves up.
void add_symbols(Json& list, std::span<const editor::OutlineItem> items, const Question& question,
                 const editor::Document& document) {
  const bool nests =
      question.client.can("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport");
  for (const editor::OutlineItem& it : items) {
    if (it.kind == ItemKind::kBlock) add_symbols(list, it.children, question, document);
    if (it.name.begin == it.name.end || it.kind == ItemKind::kArgument) continue;
    Json symbol{{"name", document.text_of(it.name)}, {"kind", icons_of(it.kind).symbol}};
    const Json range = json_of(document.range_of(it.whole));
    if (nests) {
      symbol.update(
          {{"range", range},
           {"selectionRange", json_of(document.range_of(it.name))},
           {"detail", document.text_of(it.parents.empty() ? it.type : it.parents.front())}});
      add_symbols(symbol["children"] = Json::array(), it.children, question, document);
    } else {
      symbol["location"] = {{"uri", question.params.at("textDocument").at("uri")},
                            {"range", range}};
    }
    list.push_back(std::move(symbol));
    if (!nests) add_symbols(list, it.children, question, document);
  }
}

Json document_symbols(const Question& question) {
  Json list = Json::array();
  const editor::Document& document = document_of(question);
  add_symbols(list, editor::outline_of(document.text()), question, document);
  return list;
}

Json workspace_symbols(const Question& question) {
  std::set<editor::NamedPlace> seen;
  Json list = Json::array();
  for (const auto& [root, description] : question.workspace.descriptions()) {
    for (const View& view : views_of(description, question)) {
      for (const editor::NamedPlace& it :
           editor::find_symbols(view, question.params.at("query").get<std::string>())) {
        if (!seen.insert(it).second) continue;
        list.push_back({{"name", it.name},
                        {"kind", icons_of(it.kind).symbol},
                        {"location", question.client.location_of(it.place)}});
      }
    }
  }
  return list;
}

Json prepare_rename(const Question& question) {
  const editor::Cursor cursor = cursor_of(question);
  // Only the text as it is now can be refused, and the renaming itself will load that.
  if (home_of(question).stage != Description::Stage::kLoading)
    editor::renamable_at(views_of(question).front(), cursor);
  return json_of(
      cursor.document.range_of(editor::word_around(cursor.document.text(), cursor.offset)));
}

constexpr auto kMethods = std::to_array<Method>({
    {"textDocument/completion", Method::Patience::kFirstLoad, completion},
    {"textDocument/definition", Method::Patience::kReloadIfEmpty, definition},
    {"textDocument/documentLink", Method::Patience::kReloadIfEmpty, links},
    {"textDocument/documentSymbol", Method::Patience::kNone, document_symbols},
    {"textDocument/hover", Method::Patience::kFirstLoad, hover},
    {"textDocument/prepareRename", Method::Patience::kFirstLoad, prepare_rename},
    {"textDocument/references", Method::Patience::kReloadIfEmpty, references},
    {"textDocument/signatureHelp", Method::Patience::kFirstLoad, signature_help},
    {"workspace/symbol", Method::Patience::kReloadIfEmpty, workspace_symbols},
});

}  // namespace

const Method* find_method(std::string_view name) {
  const auto* found = std::ranges::find(kMethods, name, &Method::name);
  return found != kMethods.end() ? found : nullptr;
}

Json server_capabilities(const Client& client) {
  constexpr int kIncremental = 2;
  return {
      {"textDocumentSync", {{"openClose", true}, {"change", kIncremental}, {"save", true}}},
      {"codeActionProvider", true},
      {"completionProvider", {{"triggerCharacters", {".", "!", "$"}}}},
      {"definitionProvider", true},
      {"documentLinkProvider", {{"resolveProvider", false}}},
      {"documentSymbolProvider", true},
      {"hoverProvider", true},
      {"referencesProvider", true},
      {"renameProvider", client.can("/textDocument/rename/prepareSupport")
                             ? Json{{"prepareProvider", true}}
                             : Json(true)},
      {"signatureHelpProvider", {{"triggerCharacters", Json::array({"<", ","})}}},
      {"workspaceSymbolProvider", true},
  };
}

}  // namespace tablewright::lsp
