#include "syntax/preprocessor.h"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "base/limits.h"
#include "syntax/include_hints.h"

namespace tablewright {

using enum TokenKind;

std::optional<std::string> find_included_file(std::span<const std::string> folders,
                                              std::string_view name, const SourceFiles& sources) {
  for (const std::string& folder : folders) {
    std::string path = std::filesystem::path(folder) / name;
    std::error_code ignored;
    const auto status = std::filesystem::status(path, ignored);
    if (std::filesystem::exists(status) && !std::filesystem::is_directory(status)) return path;
  }
  // An editor may hold a file that has never been saved.
  for (const std::string& folder : folders) {
    std::string path = std::filesystem::path(folder) / name;
    if (sources.has_substitute(path)) return path;
  }
  return std::nullopt;
}

Preprocessor::Preprocessor(SourceFiles& sources, SymbolTable& symbols, Diagnostics& diagnostics,
                           std::span<const std::string> include_folders)
    : sources_(sources),
      diagnostics_(diagnostics),
      include_folders_(include_folders),
      vocabulary_(symbols) {}

void Preprocessor::start(const SourceFile& root, std::span<const std::string> macros) {
  for (const std::string& macro : macros) {
    if (!is_identifier(macro)) {
      fail(Location::kNowhere, "bad-macro", "-D takes a name with no value, and '{}' is not one",
           macro);
    }
    macros_.insert(symbols().intern(macro));
  }
  files_.push_back({Lexer(root, vocabulary_), {}});
}

Token* Preprocessor::read(std::span<Token> room) {
  Token* end = given_up_ ? room.data() : files_.back().lexer.read_plain(room);
  if (end == room.data()) *end++ = next_of_any_kind();
  return end;
}

Token Preprocessor::next_of_any_kind() {
  bool in_structure = false;
  try {
    while (!given_up_) {
      in_structure = false;
      const Token token = files_.back().lexer.next();
      in_structure = is_structure(token.kind);
      if (!in_structure || !obey(token)) return token;
      if (!complaint_) continue;
      problem_ = *std::exchange(complaint_, std::nullopt);
      is_gap_ = true;
      return {.kind = kError, .where = problem_.where};
    }
    return {.kind = kEnd, .where = problem_.where};
  } catch (Failure& failure) {
    problem_ = std::move(failure.diagnostic);
    is_gap_ = false;
    given_up_ =
        in_structure || problem_.code == "unclosed-comment" || problem_.code == "unclosed-code";
    return {.kind = kError, .where = problem_.where};
  }
}

void Preprocessor::complain(Diagnostic fault) {
  if (!complaint_) complaint_ = std::move(fault);
}

void Preprocessor::hear_lexer() {
  std::optional<Diagnostic>& fault = files_.back().lexer.complaint;
  if (fault) complain(*std::exchange(fault, std::nullopt));
}

bool Preprocessor::obey(const Token& token) {
  hear_lexer();
  if (token.kind == kEnd) return leave_file(token);
  if (token.kind == kInclude) {
    enter_include(token.where);
  } else if (token.kind == kHashDefine) {
    define(token);
  } else {
    track_conditional(token);
    if (!reads_as_written_) skip_untaken_text();
  }
  return true;
}

void Preprocessor::enter_include(Location keyword) {
  Lexer& lexer = files_.back().lexer;
  const Lexer before = lexer;
  Token name;
  try {
    name = lexer.next();
  } catch (Failure& failure) {
    return complain(std::move(failure.diagnostic));
  }
  if (name.kind != kString) {
    if (!sources_.on_same_line(keyword, name.where)) lexer = before;  // It starts a statement.
    return complain(error(name.where, "bad-include", "a quoted path must follow 'include'"));
  }
  if (reads_as_written_) return;
  // Files that each include the next one twice are few and shallow, and yet never finish.
  constexpr std::size_t kMostInclusions = 100'000;
  if (++inclusion_count_ > kMostInclusions) {
    fail(name.where, "too-large", "files are included more than {} times", kMostInclusions);
  }
  const SourceFile* file = find_include(name);
  if (file == nullptr) return;
  if (files_.size() == limits::kIncludeDepth) refuse_depth(*file, name);
  files_.push_back({Lexer(*file, vocabulary_), {}});
}

void Preprocessor::refuse_depth(const SourceFile& file, const Token& name) const {
  // A file may include itself behind a guard, so only the depth shows that a cycle is endless.
  const auto is_same = [&](const OpenFile& open) { return open.lexer.file().path == file.path; };
  const auto first = std::ranges::find_if(files_, is_same);
  if (first == files_.end() || first + 1 == files_.end()) {
    fail(name.where, "too-deep", "includes nest more than {} deep", limits::kIncludeDepth);
  }
  std::string cycle(file.path);
  auto last = first;
  do {
    cycle += fmt::format(" -> {}", (++last)->lexer.file().path);
  } while (!is_same(*last) && last + 1 != files_.end());
  fail(last->lexer.file().included_at, "include-cycle", "these includes never end: {}", cycle);
}

const SourceFile* Preprocessor::find_include(const Token& name) {
  const std::string_view wanted = symbols()[name.text()];
  const std::optional<std::string> path = find_included_file(include_folders_, wanted, sources_);
  if (!path) {
    std::vector<std::string_view> tried;
    for (const std::string& each : include_folders_) {
      const std::string_view title = each.empty() ? std::string_view("the working folder") : each;
      if (std::ranges::count(tried, title) == 0) tried.push_back(title);
    }
    complain(error(name.where, "missing-include", "cannot find '{}'{}", wanted,
                   hint_for_missing_file(include_folders_, wanted))
                 .note(Location::kNowhere, "looked in {}", fmt::join(tried, ", ")));
    return nullptr;
  }
  try {
    return &sources_.open(*path, name.where, wanted);
  } catch (const std::system_error& cause) {
    complain(error(name.where, "unreadable-file", "cannot read '{}': {}", *path,
                   cause.code().message()));
    return nullptr;
  }
}

bool Preprocessor::leave_file(const Token& end) {
  if (std::vector<Conditional>& open = files_.back().conditionals; !open.empty()) {
    complain(error(end.where, "missing-endif", "the file ends before an #endif")
                 .note(open.back().where, "this conditional is still open"));
    open.clear();
    return true;
  }
  if (files_.size() == 1) return false;
  files_.pop_back();
  return true;
}

void Preprocessor::define(const Token& directive) {
  if (macros_.insert(directive.text()).second || complaint_) return;
  diagnostics_.report(warning(directive.where, "macro-redefined", "macro '{}' is already defined",
                              symbols()[directive.text()]));
}

void Preprocessor::track_conditional(const Token& directive) {
  std::vector<Conditional>& open = files_.back().conditionals;
  if (directive.kind == kHashIfdef || directive.kind == kHashIfndef) {
    const bool taken = macros_.contains(directive.text()) == (directive.kind == kHashIfdef);
    open.push_back({directive.where, taken, false});
  } else if (open.empty()) {
    complain(error(directive.where, "stray-directive",
                   "this {} has no #ifdef or #ifndef in its file", spelling_of(directive.kind)));
  } else if (directive.kind == kHashEndif) {
    open.pop_back();
  } else if (open.back().in_else) {
    complain(error(directive.where, "stray-directive", "a conditional can have only one #else")
                 .note(open.back().where, "the first is here"));
  } else {
    open.back() = {directive.where, !open.back().taken, true};
  }
}

void Preprocessor::skip_untaken_text() {
  OpenFile& file = files_.back();
  const std::size_t depth = file.conditionals.size();
  while (depth > 0 && file.conditionals.size() >= depth && !file.conditionals[depth - 1].taken) {
    const Token directive = file.lexer.next_conditional();
    if (directive.kind == kEnd) return;  // `leave_file` will object.
    hear_lexer();
    track_conditional(directive);
  }
}

}  // namespace tablewright
