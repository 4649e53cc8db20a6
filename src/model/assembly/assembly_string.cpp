#include "model/assembly/assembly_string.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "model/instructions/instruction.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Of the character that `text` has at `i`, which may be written as an escape or as `$$`.
std::size_t length_at(std::string_view text, std::size_t i) {
  return text[i] == '\\' || (text[i] == '$' && i + 1 < text.size() && text[i + 1] == '$') ? 2 : 1;
}

/// The brace that closes the one at `open`, or `npos`.
std::size_t closing_brace(std::string_view text, std::size_t open) {
  unsigned depth = 0;
  for (std::size_t i = open; i < text.size(); i += length_at(text, i)) {
    if (text[i] == '{') ++depth;
    if (text[i] == '}' && --depth == 0) return i;
  }
  return std::string_view::npos;
}

std::string_view nth_choice(std::string_view choices, unsigned variant) {
  std::size_t start = 0;
  for (std::size_t i = 0; i < choices.size(); i += length_at(choices, i)) {
    if (choices[i] != '|') continue;
    if (variant-- == 0) return choices.substr(start, i - start);
    start = i + 1;
  }
  return variant == 0 ? choices.substr(start) : "";
}

class PieceReader {
 public:
  PieceReader(const Record& owner, std::string_view text) : owner_(owner), rest_(text) {}

  std::vector<AssemblyPiece> read() && {
    pieces_.reserve(2 * std::ranges::count(rest_, '$') + 1);
    while (!rest_.empty()) {
      if (take('\\')) {
        add_text(read_escape());
      } else if (!take('$')) {
        add_text(take_any());
      } else if (take('$')) {
        add_text('$');
      } else {
        pieces_.push_back(read_reference());
      }
    }
    return std::move(pieces_);
  }

 private:
  char take_any() {
    const char next = rest_.front();
    rest_.remove_prefix(1);
    return next;
  }

  bool take(char wanted) { return rest_.starts_with(wanted) && take_any() == wanted; }

  std::string take_name() {
    std::string name;
    while (!rest_.empty() && (absl::ascii_isalnum(rest_.front()) || rest_.front() == '_')) {
      name += take_any();
    }
    return name;
  }

  void add_text(char letter) {
    if (pieces_.empty() || pieces_.back().kind != AssemblyPiece::Kind::kText)
      pieces_.emplace_back();
    pieces_.back().text += letter;
  }

  char read_escape() {
    if (take('n')) return '\n';
    if (take('t')) return '\t';
    if (rest_.find_first_of("${|}\\") != 0) refuse("a '\\' before none of n, t, $, {, |, } and \\");
    return take_any();
  }

  /// What follows a `$`.
  AssemblyPiece read_reference() {
    const bool has_braces = take('{');
    std::string name = take_name();
    // An alias may write one part of an operand, as `${address.base}`.
    if (has_braces && take('.')) name += '.' + take_name();
    std::string modifier;
    if (has_braces && take(':')) {
      modifier = take_name();
      if (modifier.empty()) refuse("no modifier after a ':'");
    }
    if (has_braces && !take('}')) refuse("a '${' without its '}'");
    if (name.empty() && modifier.empty()) refuse("a '$' without a name; '$$' gives a dollar sign");
    return {name.empty() ? AssemblyPiece::Kind::kSpecial : AssemblyPiece::Kind::kOperand,
            std::move(modifier), std::move(name)};
  }

  [[noreturn]] void refuse(std::string_view fault) const { refuse_assembly_string(owner_, fault); }

  const Record& owner_;
  std::string_view rest_;
  std::vector<AssemblyPiece> pieces_;
};

}  // namespace

void refuse_assembly_string(const Record& owner, std::string_view fault) {
  fail(owner.error("bad-assembly-string", "the assembly string of '{}' has {}", owner.name(),
                   fault));
}

std::string choose_variant(std::string_view text, unsigned variant, const Record& owner) {
  if (text.find('{') == std::string_view::npos) return std::string(text);
  std::string chosen;
  chosen.reserve(text.size());
  std::size_t copied = 0;
  for (std::size_t i = 0; i < text.size();) {
    if (text[i] != '{') {
      i += text[i] == '$' && i + 1 < text.size() && text[i + 1] == '{' ? 2 : length_at(text, i);
      continue;
    }
    const std::size_t close = closing_brace(text, i);
    if (close == std::string_view::npos) refuse_assembly_string(owner, "a '{' without its '}'");
    chosen += text.substr(copied, i - copied);
    chosen += nth_choice(text.substr(i + 1, close - i - 1), variant);
    copied = i = close + 1;
  }
  chosen += text.substr(copied);
  return chosen;
}

std::vector<AssemblyPiece> split_assembly_string(std::string_view text, const Record& owner) {
  return PieceReader(owner, text).read();
}

std::vector<AssemblyPiece> parse_assembly_string(const Instruction& instruction, unsigned variant) {
  const Record& owner = *instruction.record;
  const OperandList& operands = *instruction.operands;
  std::vector<AssemblyPiece> pieces =
      split_assembly_string(choose_variant(instruction.assembly, variant, owner), owner);
  for (AssemblyPiece& piece : pieces) {
    if (piece.kind != AssemblyPiece::Kind::kOperand) continue;
    if (const Operand* whole = operands.find_operand(piece.name)) {
      piece.first_slot = whole->first_slot;
      piece.slot_count = whole->slot_count;
    } else if (const std::optional<unsigned> part = operands.find_slot(piece.name)) {
      piece.first_slot = *part;
      piece.slot_count = 1;
    } else {
      fail(owner.error("bad-assembly-string",
                       "the assembly string of '{}' has '${}', which is no operand{}", owner.name(),
                       piece.name, operands.hint_for(piece.name)));
    }
  }
  return pieces;
}

}  // namespace tablewright
