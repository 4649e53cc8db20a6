#include "emit/codec/text_planner.h"

#include <algorithm>
#include <bit>

namespace tablewright::codec {
namespace {

using meanings::Phrase;
using Piece = Phrase::Piece;

/// A table of 64 cells takes about as much room as the code that it spares.
constexpr int kMostTabledBits = 6;

using Texts = std::span<const std::optional<std::string>>;

std::size_t widest_text(Texts texts) {
  std::size_t widest = 0;
  for (const auto& text : texts) widest = std::max(widest, text ? text->size() : 0);
  return widest;
}

/// The one text that a table has, if it has no other.
std::optional<std::string> only_text(Texts texts) {
  std::optional<std::string> only;
  for (const auto& text : texts) {
    if (text && only && text != only) return std::nullopt;
    if (text) only = text;
  }
  return only;
}

}  // namespace

/// Of one instruction. Each function that adds steps gives the most bytes that they print.
class TextPlanner::Writer {
 public:
  Writer(TextPlanner& planner, const Trial& trial)
      : planner_(planner),
        simplifier_(planner.simplifier_),
        order_(trial.order),
        is_valid_(trial.is_valid) {}

  void write(const meanings::Forms& forms) && {
    for (const meanings::Form& form : forms) {
      const Formula applies = test_for(form.applies);
      if (applies == Formula::kZero) continue;
      if (applies != Formula::kOne) steps_.push_back({kIf, applies});
      planner_.longest_ = std::max(planner_.longest_, add(form.text));
      steps_.push_back({kReturn});
      if (applies == Formula::kOne) break;
      steps_.push_back({kEnd});
    }
    planner_.texts_.push_back({planner_.steps_.add(steps_), std::move(cells_)});
  }

 private:
  using enum TextStep::Kind;

  /// Only valid words are printed.
  Formula test_for(Formula of_inst) {
    return planner_.conditions_.given(order_.of_word(of_inst), is_valid_);
  }

  /// The bits of `Inst` that it depends on.
  std::uint64_t support_of(const Piece& piece) {
    std::uint64_t bits = simplifier_.support(simplifier_.simplify(piece.value));
    for (const Phrase& branch : piece.branches) {
      for (const Piece& each : branch.pieces()) bits |= support_of(each);
    }
    return bits;
  }

  /// Empty if it depends on too many bits.
  Table table_of(const Piece& piece, std::uint64_t mask) const {
    if (std::popcount(mask) > kMostTabledBits) return {};
    const meanings::Formulas& formulas = simplifier_.formulas();
    const std::uint64_t placed = order_.placed(WideWord(64, mask));
    const Formula is_valid = planner_.conditions_.about(is_valid_, placed);
    Table table(std::size_t{1} << std::popcount(mask));
    for (std::size_t i = 0; i < table.size(); ++i) {
      const std::uint64_t inst = expand(i, mask);
      const std::uint64_t word = order_.placed(WideWord(64, inst));
      if (formulas.evaluate(is_valid, &word) != 0) piece.write(formulas, &inst, table[i].emplace());
    }
    return table;
  }

  std::size_t add(const Phrase& phrase) {
    std::size_t length = 0;
    std::string literal;
    for (const Piece& piece : phrase.pieces()) {
      const std::uint64_t mask = support_of(piece);
      const Table table = table_of(piece, mask);
      if (const std::optional<std::string> text = only_text(table)) {
        literal += *text;
        continue;
      }
      length += add_literal(std::exchange(literal, ""));
      const std::size_t widest = table.empty() ? SIZE_MAX : widest_text(table);
      if (widest <= kLongText) {
        add_cells(table, order_.of_word(simplifier_.gather(mask)));
        length += widest;
      } else {
        length += add_computed(piece);
      }
    }
    return length + add_literal(literal);
  }

  void add_cells(const Table& table, Formula index) {
    steps_.push_back({kCell, index});
    cells_.push_back(planner_.index_of(table));
  }

  std::size_t add_literal(const std::string& text) {
    for (std::size_t at = 0; at < text.size(); at += kLongText) {
      add_cells({text.substr(at, kLongText)}, Formula::kZero);
    }
    return text.size();
  }

  std::size_t add_computed(const Piece& piece) {
    const Formula value = order_.of_word(piece.value);
    if (piece.kind == Piece::Kind::kDecimal || piece.kind == Piece::Kind::kHex) {
      const bool is_hex = piece.kind == Piece::Kind::kHex;
      steps_.push_back({is_hex ? kHex : kDecimal, value, piece.digits});
      const std::uint64_t ones = simplifier_.formulas()[value].ones;
      const std::uint64_t longest = ones >> 63 != 0 ? UINT64_MAX : ones;  // As long as INT64_MIN.
      return std::max<std::size_t>(piece.digits, fmt::formatted_size("{}", longest));
    }
    std::size_t length = 0;
    if (piece.kind == Piece::Kind::kName) {
      steps_.push_back({kUnlessNamed, value, planner_.operands_.index_of(*piece.names)});
      for (const auto& entry : piece.names->entries()) length = std::max(length, entry.name.size());
    } else {
      steps_.push_back({kIf, test_for(piece.value)});
    }
    length = std::max(length, add(piece.branches.front()));
    if (piece.kind == Piece::Kind::kChoice && !piece.branches.back().pieces().empty()) {
      steps_.push_back({kElse});
      length = std::max(length, add(piece.branches.back()));
    }
    steps_.push_back({kEnd});
    return length;
  }

  TextPlanner& planner_;
  Simplifier& simplifier_;
  const WordOrder& order_;
  Formula is_valid_;
  std::vector<TextStep> steps_;
  std::vector<unsigned> cells_;
};

TextPlanner::TextPlanner(Simplifier& simplifier, Conditions& conditions, OperandPlanner& operands)
    : simplifier_(simplifier), conditions_(conditions), operands_(operands) {
  texts_.push_back({steps_.add({})});
}

void TextPlanner::add(const meanings::Forms& forms, const Trial& trial) {
  Writer(*this, trial).write(forms);
}

/// A class that lacks some registers takes the table of one that has them.
unsigned TextPlanner::index_of(const Table& table) {
  const auto [entry, is_new] = table_indices_.try_emplace(table, tables_.size());
  if (!is_new) return entry->second;
  const auto agrees = [&](const Table& other) {
    return std::ranges::equal(table, other,
                              [](const auto& a, const auto& b) { return !a || !b || a == b; });
  };
  if (table.size() > 1) entry->second = std::ranges::find_if(tables_, agrees) - tables_.begin();
  if (entry->second == tables_.size()) tables_.emplace_back(table.size());
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (table[i]) tables_[entry->second][i] = table[i];
  }
  return entry->second;
}

unsigned TextPlanner::place_cells(const Table& table, bool is_long) {
  std::vector<std::string> cells;
  for (const auto& text : table) cells.push_back(text.value_or(""));
  return (is_long ? long_cells_ : short_cells_).add(cells);
}

/// Leaves each user of one printer only the cells that are not the same for all, each once.
std::vector<CellSource> TextPlanner::share_columns(std::span<Text* const> users) {
  std::vector<CellSource> sources;
  Distinct<std::vector<unsigned>> columns;
  for (std::size_t step = 0; step < users.front()->cells.size(); ++step) {
    std::vector<unsigned> column;
    for (const Text* user : users) column.push_back(user->cells[step]);
    const bool is_fixed = std::ranges::count(column, column.front()) == std::ssize(column);
    if (is_fixed && tables_[column.front()].size() == 1) {
      sources.push_back({CellSource::Kind::kLiteral, tables_[column.front()].front().value_or("")});
      continue;
    }
    const bool is_long = std::ranges::any_of(
        column, [&](unsigned table) { return widest_text(tables_[table]) > kShortText; });
    for (unsigned& it : column) it = place_cells(tables_[it], is_long);
    sources.push_back({.kind = is_fixed ? CellSource::Kind::kFixed : CellSource::Kind::kColumn,
                       .index = is_fixed ? column.front() : columns.add(column),
                       .is_long = is_long});
  }
  for (Text* user : users) user->cells.clear();
  for (const std::vector<unsigned>& column : columns.values()) {
    for (std::size_t i = 0; i < users.size(); ++i) users[i]->cells.push_back(column[i]);
  }
  return sources;
}

TextPlan TextPlanner::finish() && {
  TextPlan plan;
  plan.longest = longest_;
  for (const std::vector<TextStep>& steps : steps_.values()) plan.printers.push_back({steps});
  std::vector<std::vector<Text*>> users(plan.printers.size());
  for (Text& text : texts_) users[text.printer].push_back(&text);
  for (std::size_t i = 0; i < users.size(); ++i) {
    plan.printers[i].row = users[i].front() - texts_.data();
    plan.printers[i].sources = share_columns(users[i]);
  }

  plan.short_cells = short_cells_.joined();
  plan.long_cells = long_cells_.joined();
  ListPool<unsigned> lists;
  lists.add({0});
  for (const Text& text : texts_) {
    TextChoice& choice = plan.choices.emplace_back(TextChoice{text.printer});
    if (!text.cells.empty()) choice.first_cell = text.cells.front();
    if (text.cells.size() > 1) {
      choice.other_cells = lists.add({text.cells.begin() + 1, text.cells.end()});
    }
  }
  plan.cell_lists = lists.joined();
  return plan;
}

}  // namespace tablewright::codec
