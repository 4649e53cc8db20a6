#include "editor/outline.h"

#include <algorithm>

#include "base/text.h"
#include "syntax/parser.h"

namespace tablewright::editor {
namespace {

class Outliner {
 public:
  Outliner(const SourceFile& file, const SymbolTable& symbols) : file_(file), symbols_(symbols) {}

  OutlineItem item_of(const Statement& statement) const {
    OutlineItem item{ItemKind::kOther,
                     span_of(statement.where, std::max(statement.where, statement.end))};
    std::visit([&](const auto& it) { fill(item, it); }, statement.syntax);
    return item;
  }

 private:
  Span span_of(Location begin, Location end) const {
    return {file_.offset_of(begin), file_.offset_of(end)};
  }
  Span span_of(Name name) const {
    return span_of(name.where, name.where + symbols_[name.symbol].size());
  }
  /// Up to the next token, without the space before that.
  Span span_before(Location begin, Location next) const {
    const Span span = span_of(begin, next);
    return {span.begin,
            span.begin + trimmed(file_.text.substr(span.begin, span.end - span.begin)).size()};
  }

  void name(OutlineItem& item, ItemKind kind, Name written) const {
    item.kind = kind;
    item.name = span_of(written);
  }
  void name(OutlineItem& item, ItemKind kind, const Expr* written) const {
    item.kind = kind;
    if (written != nullptr) item.name = span_before(written->start, written->next);
  }
  void add_parents(OutlineItem& item, Exprs parents) const {
    for (const Expr* it : parents) item.parents.push_back(span_of(Name{it->text, it->start}));
  }
  void add_body(OutlineItem& item, Statements body) const {
    for (const Statement* it : body) item.children.push_back(item_of(*it));
  }

  void fill(OutlineItem& item, const ClassSyntax& it, ItemKind kind = ItemKind::kClass) const {
    name(item, kind, it.name);
    add_parents(item, it.parents);
    for (const Declaration& parameter : it.parameters) {
      OutlineItem& child = item.children.emplace_back(ItemKind::kArgument, span_of(parameter.name));
      fill(child, parameter, ItemKind::kArgument);
    }
    add_body(item, it.body);
  }
  void fill(OutlineItem& item, const MulticlassSyntax& it) const {
    fill(item, it, ItemKind::kMulticlass);
  }
  void fill(OutlineItem& item, const DefSyntax& it) const {
    name(item, ItemKind::kRecord, it.name);
    add_parents(item, it.parents);
    add_body(item, it.body);
  }
  void fill(OutlineItem& item, const DefmSyntax& it) const {
    name(item, ItemKind::kDefm, it.name);
    add_parents(item, it.parents);
  }
  void fill(OutlineItem& item, const Declaration& it, ItemKind kind = ItemKind::kField) const {
    name(item, kind, it.name);
    item.type = span_before(it.type->name.where, it.name.where);
  }
  void fill(OutlineItem& item, const DeftypeSyntax& it) const {
    name(item, ItemKind::kType, it.name);
  }
  void fill(OutlineItem& item, const DefvarSyntax& it) const {
    name(item, ItemKind::kVariable, it.name);
  }
  void fill(OutlineItem& item, const DefsetSyntax& it) const {
    name(item, ItemKind::kVariable, it.name);
    add_body(item, it.body);
  }
  void fill(OutlineItem& item, const ForeachSyntax& it) const {
    item.kind = ItemKind::kBlock;
    item.children.push_back({ItemKind::kArgument, span_of(it.iterator), span_of(it.iterator)});
    add_body(item, it.body);
  }
  void fill(OutlineItem& item, const IfSyntax& it) const {
    item.kind = ItemKind::kBlock;
    add_body(item, it.then_body);
    add_body(item, it.else_body);
  }
  void fill(OutlineItem& item, const LetSyntax& it) const {
    item.kind = ItemKind::kBlock;
    add_body(item, it.body);
  }
  /// It declares nothing.
  void fill(OutlineItem& /*item*/, const auto& /*other*/) const {}

  const SourceFile& file_;
  const SymbolTable& symbols_;
};

}  // namespace

std::vector<OutlineItem> outline_of(std::string_view text) {
  SourceFiles sources;
  sources.provide("", std::string(text));
  const SourceFile& file = sources.open("");
  SymbolTable symbols;
  Diagnostics ignored;
  Preprocessor tokens(sources, symbols, ignored, {});
  tokens.read_as_written();
  tokens.start(file, {});
  Parser parser(tokens);
  const Outliner outliner(file, symbols);
  std::vector<OutlineItem> items;
  while (const Statement* statement = parser.next()) items.push_back(outliner.item_of(*statement));
  return items;
}

std::vector<const OutlineItem*> items_around(std::span<const OutlineItem> outline,
                                             std::size_t offset) {
  std::vector<const OutlineItem*> chain;
  for (;;) {
    const auto found = std::find_if(outline.rbegin(), outline.rend(), [&](const OutlineItem& it) {
      return it.whole.touches(offset);
    });
    if (found == outline.rend()) return chain;
    chain.push_back(&*found);
    outline = found->children;
  }
}

}  // namespace tablewright::editor
