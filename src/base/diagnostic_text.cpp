#include "base/diagnostic_text.h"

#include <algorithm>

namespace tablewright {
namespace {

struct Label {
  std::string_view text;
  Colour colour;
};

Label label_of(Severity severity) {
  if (severity == Severity::kError) return {"error: ", Colour::kRed};
  if (severity == Severity::kWarning) return {"warning: ", Colour::kMagenta};
  return {"note: ", Colour::kCyan};
}

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

class Renderer {
 public:
  Renderer(const SourceFiles& sources, bool colour) : sources_(sources), colour_(colour) {}

  void includes(Location where) {
    if (where == Location::kNowhere) return;
    const Location parent = sources_.position(where).file->included_at;
    if (parent == Location::kNowhere) return;
    includes(parent);
    const Position at = sources_.position(parent);
    text_ += fmt::format("Included from {}:{}:\n", at.file->path, at.line);
  }

  void message(Severity severity, Location where, std::string_view text, std::string_view code) {
    const bool placed = where != Location::kNowhere;
    const Position at = placed ? sources_.position(where) : Position{};
    if (placed) paint(Colour::kBold, fmt::format("{}:{}:{}: ", at.file->path, at.line, at.column));
    const Label label = label_of(severity);
    paint(label.colour, label.text);
    paint(Colour::kBold, text);
    if (severity != Severity::kNote) text_ += fmt::format(" [{}]", code);
    text_ += '\n';
    if (placed) excerpt(at);
  }

  std::string take() { return std::move(text_); }

 private:
  void paint(Colour colour, std::string_view text) { text_ += painted(colour_, colour, text); }

  void excerpt(const Position& at) {
    constexpr std::size_t kMargin = 160;  // Generated descriptions can be one long line.
    const std::string_view line = at.line_text;
    const std::size_t caret = at.column - 1;
    std::size_t first = caret - std::min(caret, kMargin);
    std::size_t last = std::min(line.size(), caret + kMargin);
    while (first < caret && continues_character(line[first])) ++first;
    while (last < line.size() && continues_character(line[last])) ++last;
    text_.append(line.substr(first, last - first)) += '\n';
    for (const char byte : line.substr(first, caret - first)) {
      if (!continues_character(byte)) text_ += byte == '\t' ? '\t' : ' ';
    }
    paint(Colour::kGreen, "^");
    text_ += '\n';
  }

  const SourceFiles& sources_;
  bool colour_;
  std::string text_;
};

}  // namespace

std::string render(const Diagnostic& diagnostic, const SourceFiles& sources, bool colour) {
  Renderer out(sources, colour);
  out.includes(diagnostic.where);
  out.message(diagnostic.severity, diagnostic.where, diagnostic.message, diagnostic.code);
  std::string text = out.take();
  for (const Note& note : diagnostic.notes) text += render(note, sources, colour);
  return text;
}

std::string render(const Note& note, const SourceFiles& sources, bool colour) {
  Renderer out(sources, colour);
  out.message(Severity::kNote, note.where, note.message, "");
  return out.take();
}

}  // namespace tablewright
