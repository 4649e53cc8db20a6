#include "stages.h"

#include "base/diagnostic_text.h"
#include "cli/common/actions.h"
#include "eval/load.h"
#include "model/target.h"
#include "syntax/parser.h"

namespace tablewright::test {
namespace {

const std::string kPath = "fuzz.td";

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Renders every diagnostic, as the programs would.
std::string error_without_place(const Diagnostics& diagnostics, const SourceFiles& sources) {
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    const std::string text = render(diagnostic, sources, false);
    const bool has_place = diagnostic.where != Location::kNowhere;
    if (diagnostic.severity == Severity::kError && !has_place) return "no place in " + text;
  }
  return "";
}

template <typename Read>
std::string run_syntax(std::string_view text, Read read) {
  if (mentions(text, "include")) return "";
  SourceFiles sources;
  SymbolTable symbols;
  Diagnostics diagnostics;
  sources.provide(kPath, std::string(text));
  diagnostics.attempt([&] {
    Preprocessor tokens(sources, symbols, diagnostics, {});
    tokens.start(sources.open(kPath), {});
    read(tokens);
  });
  return error_without_place(diagnostics, sources);
}

template <typename IsChosen>
std::string run_actions(const LoadOptions& options, IsChosen is_chosen) {
  Diagnostics diagnostics;
  const auto records = load(options, diagnostics);
  if (!diagnostics.has_errors()) {
    const Target target(*records);
    FlagValues flags;
    flags.add("combiners", "Combiner");
    for (const Action* action : all_actions()) {
      if (!is_chosen(action->name)) continue;
      diagnostics.attempt([&] { action->run({*records, target, flags, "Out", diagnostics}); });
    }
  }
  return error_without_place(diagnostics, records->sources);
}

}  // namespace

std::string run_lexer(std::string_view text) {
  return run_syntax(text, [](Preprocessor& tokens) {
    for (TokenCursor cursor(tokens); !cursor.at(TokenKind::kEnd);) cursor.take();
  });
}

std::string run_parser(std::string_view text) {
  return run_syntax(text, [](Preprocessor& tokens) {
    for (Parser parser(tokens); parser.next() != nullptr;) {
    }
  });
}

std::string run_evaluator(std::string_view text) {
  if (mentions(text, "include")) return "";
  return run_actions({.path = kPath, .text = std::string(text)}, [](std::string_view action) {
    return action == "print-records" || action == "print-detailed-records" || action == "dump-json";
  });
}

std::string run_generators(std::string_view text, const std::vector<std::string>& include_folders) {
  // Includes stay within the folders given, or one level above them as the cases' do.
  if (mentions(text, "\"/") || mentions(text, "../..")) return "";
  return run_actions({.path = kPath, .text = std::string(text), .include_folders = include_folders},
                     [&](std::string_view action) {
                       // -gen-instr-encodings does nothing without flags.
                       return action.starts_with("gen-") && action != "gen-instr-encodings" &&
                              mentions(text, action);
                     });
}

}  // namespace tablewright::test
