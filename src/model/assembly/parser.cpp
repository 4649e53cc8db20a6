#include "model/assembly/parser.h"

#include <algorithm>

#include "base/text.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright {
namespace {

const Record& nth_parser(const Record& target, unsigned number) {
  const std::vector<const Record*> parsers = target.get_records("AssemblyParsers");
  if (number >= parsers.size()) {
    fail(target.error("no-such-parser",
                      "-asmparsernum counts from 0 and is {}, but '{}' lists {} 'AssemblyParsers'",
                      number, target.name(), parsers.size()));
  }
  return *parsers[number];
}

std::vector<ParserVariant> read_variants(const Record& target) {
  std::vector<ParserVariant> variants;
  for (const Record* record : target.get_records("AssemblyParserVariants")) {
    const auto number = static_cast<int>(record->get_int("Variant"));
    const auto other = std::ranges::find(variants, number, &ParserVariant::number);
    if (other != variants.end()) {
      fail(record->error("repeated-variant", "two parser variants have the number {}", number)
               .note(other->record->where, "'{}' is the other", other->record->name()));
    }
    variants.push_back({.record = record,
                        .number = number,
                        .name = record->get_string("Name"),
                        .comment_start = record->get_string("CommentDelimiter"),
                        .register_prefix = record->get_string("RegisterPrefix"),
                        .punctuation = record->get_string("TokenizingCharacters"),
                        .separators = record->get_string("SeparatorCharacters"),
                        .token_starts = record->get_string("BreakCharacters")});
  }
  return variants;
}

/// Gathers tokens. The characters of an unfinished one are in `pending_`.
class TokenList {
 public:
  explicit TokenList(std::string_view text) : text_(text) { tokens_.reserve(16); }

  /// Adds the character at `i` to the unfinished token.
  void extend(std::size_t i) { pending_ = {&text_[start_], i + 1 - start_}; }

  /// Ends that token, if there is one, and makes the next start at `next`, joined to it.
  void cut(std::size_t next, bool may_stand_alone = true) {
    if (!pending_.empty()) {
      tokens_.push_back({pending_, may_stand_alone && !is_joined_});
      is_joined_ = true;
    }
    pending_ = {};
    start_ = next;
  }

  /// Adds a whole token, after a `cut` at its start.
  void add(std::size_t length) {
    extend(start_ + length - 1);
    cut(start_ + length);
  }

  void detach_next() { is_joined_ = false; }
  bool has_pending() const { return !pending_.empty(); }
  std::vector<SyntaxToken> take() { return std::move(tokens_); }

 private:
  std::string_view text_;
  std::string_view pending_;
  std::size_t start_ = 0;
  bool is_joined_ = false;
  std::vector<SyntaxToken> tokens_;
};

}  // namespace

AssemblyParser::AssemblyParser(const Target& target, unsigned number)
    : record(nth_parser(target.part<TargetDefinition>().record, number)),
      class_suffix(record.get_string("AsmParserClassName")),
      cleanup_method(record.get_string("AsmParserInstCleanup")),
      operand_method(record.get_string("OperandParserMethod")),
      matches_register_names(record.get_bit("ShouldEmitMatchRegisterName")),
      matches_alternative_names(record.get_bit("ShouldEmitMatchRegisterAltName")),
      allows_shared_register_names(record.get_bit("AllowDuplicateRegisterNames")),
      mnemonic_is_first(record.get_bit("HasMnemonicFirst")),
      reports_near_misses(record.get_bit("ReportMultipleNearMisses")),
      parses_all_operands(record.get_bit("CallCustomParserForAllOperands")),
      prefers_short_instructions(record.get_bit("PreferSmallerInstructions")),
      variants(read_variants(target.part<TargetDefinition>().record)) {}

ParserHints ParserHintsReader::read(const Instruction& instruction) const {
  const Record& record = *instruction.record;
  return {.variant_name = variant_name_.get_string(record),
          .converter = converter_.get_string(record),
          .two_operand_form = two_operand_form_.get_string(record),
          .size = size_.get_int(record),
          .ranks_by_definition = ranks_by_definition_.get_bit(record),
          .may_be_deprecated = deprecating_feature_.find(record).exists() ||
                               !deprecation_check_.find(record).as_string().value_or("").empty()};
}

std::vector<std::string_view> alternative_names(const Register& reg) {
  std::vector<std::string_view> names;
  for (const std::string_view name : reg.record->get_strings("AltNames")) {
    if (!trimmed(name).empty()) names.push_back(trimmed(name));
  }
  return names;
}

std::string_view predicate_description(const Record& predicate) {
  return predicate.get_string("PredicateName");
}

SyntaxTokeniser::SyntaxTokeniser(const ParserVariant& variant) {
  const auto give = [&](std::string_view characters, Role role) {
    for (const unsigned char character : characters) roles_[character] = role;
  };
  // A character that is in several lists has the last role.
  give("$", Role::kDollar);
  give("\\", Role::kEscape);
  give(variant.separators, Role::kSeparator);
  give(variant.punctuation, Role::kPunctuation);
  give(variant.token_starts, Role::kStart);
}

std::vector<SyntaxToken> SyntaxTokeniser::split(std::string_view text, const Record& owner) const {
  TokenList tokens(text);
  for (std::size_t i = 0; i < text.size(); ++i) {
    switch (roles_[static_cast<unsigned char>(text[i])]) {
      case Role::kStart:
        if (tokens.has_pending()) tokens.cut(i, /*may_stand_alone=*/false);
        [[fallthrough]];
      case Role::kPlain:
        tokens.extend(i);
        break;
      case Role::kSeparator:
        tokens.cut(i + 1);
        tokens.detach_next();
        break;
      case Role::kPunctuation:
        tokens.cut(i);
        tokens.add(1);
        tokens.detach_next();
        break;
      case Role::kEscape:
        if (++i == text.size()) refuse_assembly_string(owner, "a '\\' at its end");
        tokens.cut(i, /*may_stand_alone=*/false);
        tokens.add(1);
        break;
      case Role::kDollar:
        // It counts only if a name follows: alone, or before another '$', it is dropped.
        tokens.cut(i);
        if (text.substr(i).starts_with("${")) {
          const std::size_t close = text.find('}', i);
          if (close == std::string_view::npos)
            refuse_assembly_string(owner, "a '${' without its '}'");
          tokens.add(close + 1 - i);
          i = close;
        }
        break;
    }
  }
  tokens.cut(text.size());
  return tokens.take();
}

}  // namespace tablewright
