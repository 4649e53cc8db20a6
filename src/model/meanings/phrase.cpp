#include "model/meanings/phrase.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <fmt/format.h>

#include <algorithm>

namespace tablewright::meanings {

using enum Phrase::Piece::Kind;

NameTable::NameTable(std::string title, std::vector<Entry> entries)
    : title_(std::move(title)), entries_(std::move(entries)) {
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    std::ranges::replace_if(entries_[i].name, absl::ascii_iscntrl, ' ');
    places_.try_emplace(entries_[i].value, i);
  }
}

bool NameTable::has_fractions() const {
  return std::ranges::any_of(entries_, [](const Entry& it) {
    double value = 0;
    return it.name.find('.') != std::string::npos && absl::SimpleAtod(it.name, &value);
  });
}

const std::string* NameTable::find(std::int64_t value) const {
  const auto found = places_.find(value);
  return found != places_.end() ? &entries_[found->second].name : nullptr;
}

Phrase::Phrase(std::string_view text) : Phrase(Piece{.kind = kText, .text = std::string(text)}) {
  std::ranges::replace_if(pieces_.front().text, absl::ascii_iscntrl, ' ');
}

Phrase Phrase::decimal(Formula value, unsigned digits) {
  return Phrase(Piece{kDecimal, value, digits});
}

Phrase Phrase::hex(Formula value, unsigned digits) { return Phrase(Piece{kHex, value, digits}); }

Phrase Phrase::name(const NameTable& names, Formula value, Phrase otherwise) {
  return Phrase(
      Piece{.kind = kName, .value = value, .names = &names, .branches = {std::move(otherwise)}});
}

Phrase Phrase::choice(Formula condition, Phrase then, Phrase otherwise) {
  Piece piece{kChoice, condition};
  piece.branches.push_back(std::move(then));
  piece.branches.push_back(std::move(otherwise));
  return Phrase(std::move(piece));
}

Phrase Phrase::raw(std::string_view hook) {
  return Phrase(Piece{.kind = kRaw, .text = std::string(hook)});
}

Phrase& Phrase::operator+=(Phrase more) {
  for (Piece& piece : more.pieces_) {
    if (piece.kind == kText && !pieces_.empty() && pieces_.back().kind == kText) {
      pieces_.back().text += piece.text;
    } else {
      pieces_.push_back(std::move(piece));
    }
  }
  return *this;
}

void Phrase::write(const Formulas& formulas, const std::uint64_t* word, std::string& out) const {
  for (const Piece& piece : pieces_) piece.write(formulas, word, out);
}

void Phrase::Piece::write(const Formulas& formulas, const std::uint64_t* word,
                          std::string& out) const {
  if (kind == kText) out += text;
  if (kind == kText || kind == kRaw) return;
  const std::int64_t number = formulas.evaluate(value, word);
  if (kind == kChoice) {
    branches[number != 0 ? 0 : 1].write(formulas, word, out);
  } else if (kind == kHex) {
    out += fmt::format("{:0{}x}", static_cast<std::uint64_t>(number), std::max(digits, 1U));
  } else if (kind == kDecimal && digits != 0) {
    out += fmt::format("{:0{}}", number, digits);
  } else if (kind == kDecimal) {
    const fmt::format_int decimal(number);
    out.append(decimal.data(), decimal.size());
  } else if (const std::string* name = names->find(number)) {
    out += *name;
  } else {
    branches.front().write(formulas, word, out);
  }
}

}  // namespace tablewright::meanings
