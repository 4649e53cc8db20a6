#include "cli/cmake/syntax.h"

#include <algorithm>
#include <array>
#include <optional>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/text.h"

namespace tablewright {
namespace {

constexpr std::array kBlockCommands{"block", "foreach", "function", "if", "macro", "while"};

bool is_alternative(std::string_view name) { return name == "elseif" || name == "else"; }

bool ends_block(std::string_view name) {
  return name.starts_with("end") && std::ranges::count(kBlockCommands, name.substr(3)) != 0;
}

class CommandScanner {
 public:
  explicit CommandScanner(const SourceFile& file) : text_(file.text), start_(file.start) {}

  /// Nothing at the end of the file.
  std::optional<CMakeCommand> next() {
    constexpr std::string_view kLetters =
        "abcdefghijklmnopqrstuvwxyz_ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    skip_gaps();
    if (at_ == text_.size()) return std::nullopt;
    const std::size_t first = at_;
    move_to(text_.find_first_not_of(kLetters, at_));
    CMakeCommand command{lower_case(text_.substr(first, at_ - first)), start_ + first};
    move_to(text_.find_first_not_of(" \t", at_));
    if (command.name.empty() || peek() != '(') refuse(first, "expected a command and its '('");
    read_arguments(command.arguments);
    return command;
  }

 private:
  using Form = CMakeArgument::Form;

  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  void move_to(std::size_t offset) { at_ = std::min(offset, text_.size()); }

  [[noreturn]] void refuse(std::size_t offset, std::string_view why) const {
    fail(start_ + offset, "cmake-syntax", "{}", why);
  }

  void skip_gaps() {
    while (true) {
      move_to(text_.find_first_not_of(" \t\n", at_));
      if (peek() != '#') return;
      ++at_;
      if (!take_bracketed()) move_to(text_.find('\n', at_));
    }
  }

  /// Inner parentheses only group a condition, and are dropped.
  void read_arguments(std::vector<CMakeArgument>& arguments) {
    const std::size_t open = at_++;
    for (int depth = 1; depth > 0;) {
      skip_gaps();
      const Location where = start_ + at_;
      if (at_ == text_.size()) refuse(open, "this '(' is not closed");
      if (peek() == '(' || peek() == ')') {
        depth += text_[at_++] == '(' ? 1 : -1;
      } else if (peek() == '"') {
        arguments.push_back({Form::kQuoted, take_quoted(), where});
      } else if (const std::optional<std::string_view> text = take_bracketed()) {
        arguments.push_back({Form::kBracketed, *text, where});
      } else {
        arguments.push_back({Form::kUnquoted, take_unquoted(), where});
      }
    }
  }

  /// `[[text]]`, or `[==[text]==]` with any number of signs.
  std::optional<std::string_view> take_bracketed() {
    if (peek() != '[') return std::nullopt;
    const std::size_t second = text_.find_first_not_of('=', at_ + 1);
    if (second >= text_.size() || text_[second] != '[') return std::nullopt;
    const std::string closing = fmt::format("]{}]", text_.substr(at_ + 1, second - at_ - 1));
    const std::size_t end = text_.find(closing, second);
    if (end == std::string_view::npos) refuse(at_, "this bracket is not closed");
    at_ = end + closing.size();
    const std::string_view text = text_.substr(second + 1, end - second - 1);
    return text.substr(text.starts_with('\n') ? 1 : 0);
  }

  std::string_view take_quoted() {
    const std::size_t open = at_++;
    while (at_ < text_.size() && peek() != '"') at_ += peek() == '\\' ? 2 : 1;
    if (at_ >= text_.size()) refuse(open, "this quote is not closed");
    return text_.substr(open + 1, at_++ - open - 1);
  }

  /// It may have a quoted part, as in `-combiners="A"`, whose quotes are part of its text.
  std::string_view take_unquoted() {
    constexpr std::string_view kEnds = " \t\n()#";
    const std::size_t first = at_;
    while (at_ < text_.size() && kEnds.find(peek()) == std::string_view::npos) {
      if (peek() == '"') {
        take_quoted();
      } else {
        move_to(at_ + (peek() == '\\' ? 2 : 1));
      }
    }
    return text_.substr(first, at_ - first);
  }

  std::string_view text_;
  Location start_;
  std::size_t at_ = 0;
};

/// Moves the innermost open block into the one around it, given the command that ends it.
void close_block(std::vector<CMakeCommand>& open, const CMakeCommand& end) {
  const auto kind_of = [](std::string_view name) { return is_alternative(name) ? "if" : name; };
  const std::string_view kind = ends_block(end.name) ? std::string_view(end.name).substr(3) : "if";
  if (kind_of(open.back().name) != kind) {
    fail(end.where, "cmake-syntax", "this {}() belongs to no {}()", end.name, kind);
  }
  CMakeCommand block = std::move(open.back());
  open.pop_back();
  open.back().body.push_back(std::move(block));
}

}  // namespace

std::vector<CMakeCommand> parse_cmake(const SourceFile& file) {
  CommandScanner scanner(file);
  std::vector<CMakeCommand> open(1);  // The first stands for the file.
  while (std::optional<CMakeCommand> command = scanner.next()) {
    const std::string_view name = command->name;
    if (ends_block(name) || is_alternative(name)) close_block(open, *command);
    if (is_alternative(name) || std::ranges::count(kBlockCommands, name) != 0) {
      if (open.size() > limits::kSyntaxDepth) {
        fail(command->where, "cmake-syntax", "blocks are nested more than {} deep",
             limits::kSyntaxDepth);
      }
      open.push_back(std::move(*command));
    } else if (!ends_block(name)) {
      open.back().body.push_back(std::move(*command));
    }
  }
  if (open.size() > 1) fail(open.back().where, "cmake-syntax", "this block is not closed");
  return std::move(open.front().body);
}

}  // namespace tablewright
