#include "emit/encodings/source_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.h"
#include "emit/encodings/standard_names.h"

namespace tablewright {
namespace {

/// The keywords of C and C++, and the namespace of the standard library.
constexpr std::string_view kCFamilyWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue contract_assert decltype default delete do double dynamic_cast else enum"
    " explicit export extern false float for friend goto if import inline int long module mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return short signed sizeof static static_assert"
    " static_cast struct switch template this thread_local throw true try typedef typeid typename"
    " typeof typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq"
    " std ";

/// Keywords and primitive types.
constexpr std::string_view kRustWords =
    " Self abstract as async await become box break const continue crate do dyn else enum extern"
    " false final fn for gen if impl in let loop macro match mod move mut override priv pub ref"
    " return self static struct super trait true try type typeof unsafe unsized use virtual where"
    " while yield bool char core f32 f64 i8 i16 i32 i64 i128 isize std str u8 u16 u32 u64 u128"
    " usize ";

/// `words` starts and ends with a space.
bool is_among(std::string_view words, std::string_view name) {
  return words.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

std::string rust_escaped(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const auto code = static_cast<unsigned>(take_character(text).code);
    if (code < ' ' || code > '~') {
      escaped += fmt::format("\\u{{{:x}}}", code);
    } else {
      if (code == '"' || code == '\\') escaped += '\\';
      escaped += static_cast<char>(code);
    }
  }
  return escaped;
}

}  // namespace

Identifiers::Identifiers(Language language, std::string_view reserved)
    : language_(language),
      reserved_(fmt::format(" {}{}", reserved,
                            language == Language::kRust ? kRustWords : kCFamilyWords)) {}

std::string Identifiers::escape(std::string_view name) const {
  std::string text(name);
  std::ranges::replace_if(text, [](unsigned char byte) { return !absl::ascii_isalnum(byte); }, '_');
  if (text.empty() || !absl::ascii_isalpha(text.front())) text.insert(0, 1, 'x');
  while (is_among(reserved_, text) || (language_ != Language::kRust && is_standard_name(text))) {
    text += '_';
  }
  return text;
}

std::string Identifiers::claim(std::string_view name) {
  const std::string stem = escape(name);
  std::string text = stem;
  for (unsigned number = 2; !taken_.insert(text).second; ++number) {
    text = escape(fmt::format("{}{}{}", stem, stem.ends_with('_') ? "" : "_", number));
  }
  return text;
}

std::vector<std::string> Identifiers::claim_all(std::span<const std::string> names) {
  std::vector<std::string> claimed(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (escape(names[i]) == names[i] && taken_.insert(names[i]).second) claimed[i] = names[i];
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (claimed[i].empty()) claimed[i] = claim(names[i]);
  }
  return claimed;
}

std::string string_literal(std::string_view text, Language language) {
  if (language == Language::kRust) return fmt::format("\"{}\"", rust_escaped(text));
  // Two question marks could start a trigraph.
  return fmt::format("\"{}\"",
                     absl::StrReplaceAll(absl::CEscape(std::string(text)), {{"?", "\\?"}}));
}

}  // namespace tablewright
