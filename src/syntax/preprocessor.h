#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/diagnostics.h"
#include "syntax/lexer.h"

namespace tablewright {

/// The path of the file that `include "name"` reads. An empty folder is the working folder.
std::optional<std::string> find_included_file(std::span<const std::string> folders,
                                              std::string_view name, const SourceFiles& sources);

/// One stream of tokens from a root file, with includes followed and conditionals obeyed.
class Preprocessor {
 public:
  /// Only warnings go to `diagnostics`. An error is a token, to be reported in its turn.
  Preprocessor(SourceFiles& sources, SymbolTable& symbols, Diagnostics& diagnostics,
               std::span<const std::string> include_folders);

  /// Throws a `Failure` for a bad macro name.
  void start(const SourceFile& root, std::span<const std::string> macros);
  /// For whoever wants one file's own statements, on both sides of each `#else`.
  void read_as_written() { reads_as_written_ = true; }
  /// Reads one token or more, and gives their end. One that is an error comes alone.
  Token* read(std::span<Token> room);

  /// Why the latest `kError` token is one.
  const Diagnostic& problem() const { return problem_; }
  /// Whether that token stands for a faulty include or directive, and so for text that is unknown.
  bool is_gap() const { return is_gap_; }
  /// Whether an error has left the rest of the input unknown, as an unclosed comment does.
  bool has_given_up() const { return given_up_; }
  SymbolTable& symbols() const { return vocabulary_.symbols; }
  const SourceFiles& sources() const { return sources_; }

 private:
  struct Conditional {
    Location where;
    bool taken;
    bool in_else;
  };
  struct OpenFile {
    Lexer lexer;
    std::vector<Conditional> conditionals;
  };

  Token next_of_any_kind();
  /// Keeps the first fault of the directives that are being obeyed, which go on as best they can.
  void complain(Diagnostic fault);
  void hear_lexer();
  /// False once the root file has ended.
  bool obey(const Token& token);
  void enter_include(Location keyword);
  [[noreturn]] void refuse_depth(const SourceFile& file, const Token& name) const;
  /// Null after a complaint.
  const SourceFile* find_include(const Token& name);
  bool leave_file(const Token& end);
  void define(const Token& directive);
  void track_conditional(const Token& directive);
  void skip_untaken_text();

  SourceFiles& sources_;
  Diagnostics& diagnostics_;
  std::span<const std::string> include_folders_;
  Vocabulary vocabulary_;
  std::vector<OpenFile> files_;
  std::unordered_set<Symbol> macros_;
  Diagnostic problem_{};
  std::size_t inclusion_count_ = 0;
  std::optional<Diagnostic> complaint_;
  bool reads_as_written_ = false;
  bool is_gap_ = false;
  bool given_up_ = false;
};

}  // namespace tablewright
