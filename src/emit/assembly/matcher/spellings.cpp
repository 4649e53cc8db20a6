#include "emit/assembly/matcher/spellings.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <span>

#include "base/text.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright::matcher {
namespace {

template <typename... Args>
[[noreturn]] void refuse(const Spelling& spelling, fmt::format_string<Args...> fault,
                         Args&&... args) {
  fail(spelling.record->error(
      "unmatchable-syntax", "an assembler cannot match '{}', whose assembly string {}{}",
      spelling.record->name(), fmt::format(fault, std::forward<Args>(args)...),
      spelling.alias == nullptr ? "; set isCodeGenOnly if it need not" : ""));
}

/// Whether the spelling gets a row. Only a register that is written twice can be checked to be the
/// same, and only as ties are. An instruction that repeats anything else is left out, unless it has
/// a converter of its own. ARM relies on that, and reads such statements through
/// pseudo-instructions.
bool check_operands(Spelling& spelling, const AssemblyParser& parser) {
  const bool may_repeat = spelling.alias != nullptr || !spelling.hints.converter.empty();
  absl::InlinedVector<std::string_view, 16> seen;
  for (const Spelling::Word& word : spelling.words) {
    const std::string_view text = word.token.text;
    if (text[0] != '$') continue;
    if (text.find(':') != std::string_view::npos) refuse(spelling, "has a modifier in '{}'", text);
    const std::string_view name = word.token.operand_name();
    if (may_repeat || word.is_literal() || word.named_register != nullptr) continue;
    if (std::ranges::find(seen, name) == seen.end()) {
      seen.push_back(name);
      continue;
    }
    const Operand* operand = spelling.instruction->operands->find_operand(name);
    const bool is_register = operand != nullptr && (operand->kind == OperandKind::kRegisterClass ||
                                                    operand->kind == OperandKind::kRegisterOperand);
    if (!is_register || parser.reports_near_misses) return false;
    spelling.repeats_register = true;
  }
  return true;
}

class VariantReader {
 public:
  VariantReader(const Target& target, const AssemblyParser& parser, unsigned variant,
                Spellings& result)
      : parser_(parser),
        index_(variant),
        variant_(parser.variants[variant]),
        tokeniser_(variant_),
        registers_(target.part<Registers>()),
        result_(result) {}

  void add(const Spelling& source) {
    const InstructionAlias* alias = source.alias;
    if (!variant_.accepts(alias != nullptr ? alias->variant_name() : source.hints.variant_name)) {
      return;
    }
    Spelling spelling = source;
    std::string_view text = alias != nullptr ? alias->assembly : spelling.instruction->assembly;
    if (text.find('{') != std::string_view::npos) {
      text = result_.texts.emplace_back(choose_variant(text, variant_.number, *spelling.record));
    }
    const std::vector<SyntaxToken> tokens = tokeniser_.split(text, *spelling.record);
    check(spelling, text, tokens);

    spelling.variant = index_;
    if (tokens[0].text[0] != '$') spelling.mnemonic = tokens[0].text;
    spelling.words = words_of(std::span(tokens).subspan(parser_.mnemonic_is_first ? 1 : 0), text);
    if (check_operands(spelling, parser_)) result_.all.push_back(spelling);
  }

 private:
  /// `tokens` are the last of `text`.
  std::span<const Spelling::Word> words_of(std::span<const SyntaxToken> tokens,
                                           std::string_view text) {
    if (tokens.empty()) return {};
    std::span<const Spelling::Word>& known =
        by_text_[text.substr(tokens[0].text.data() - text.data())];
    const auto is_same = [](const SyntaxToken& token, const Spelling::Word& word) {
      return token.text == word.token.text && token.stands_alone == word.token.stands_alone;
    };
    if (std::ranges::equal(tokens, known, is_same)) return known;

    std::vector<Spelling::Word>& words = result_.word_lists.emplace_back();
    words.reserve(tokens.size());
    for (const SyntaxToken& token : tokens) {
      const Register* named = register_named_by(token);
      if (named != nullptr) result_.named_registers.insert(named->number);
      words.push_back({token, named});
    }
    return known = words;
  }

  void check(const Spelling& spelling, std::string_view text,
             std::span<const SyntaxToken> tokens) const {
    if (tokens.empty()) refuse(spelling, "is empty in variant {}", variant_.number);
    if (parser_.mnemonic_is_first && tokens[0].text[0] == '$') {
      refuse(spelling, "starts with '{}' and not with a mnemonic", tokens[0].text);
    }
    if (text.find('\n') != std::string_view::npos) refuse(spelling, "has several lines");
    if (!variant_.comment_start.empty() &&
        text.find(variant_.comment_start) != std::string_view::npos) {
      refuse(spelling, "has '{}', which starts a comment", variant_.comment_start);
    }
  }

  /// Case counts only after a prefix.
  const Register* register_named_by(const SyntaxToken& token) const {
    const std::string_view prefix = variant_.register_prefix;
    if (!token.stands_alone || !token.text.starts_with(prefix)) return nullptr;
    return prefix.empty() ? registers_.find_by_assembly_name(lower_case(token.text))
                          : registers_.find_by_assembly_name(token.text.substr(prefix.size()));
  }

  const AssemblyParser& parser_;
  unsigned index_;
  const ParserVariant& variant_;
  SyntaxTokeniser tokeniser_;
  const Registers& registers_;
  Spellings& result_;
  /// By the text from the first word on.
  absl::flat_hash_map<std::string_view, std::span<const Spelling::Word>> by_text_;
};

/// One spelling for each instruction and alias, as yet without a variant and words.
std::vector<Spelling> read_sources(const Target& target, std::string_view prefix,
                                   std::deque<InstructionAlias>& aliases) {
  const ParserHintsReader hints(target.records());
  const std::span<const Instruction> instructions = target.part<InstructionSet>().all();
  std::vector<Spelling> sources;
  sources.reserve(instructions.size());
  for (const Instruction& instruction : instructions) {
    if (instruction.has(InstructionFlag::kIsCodeGenOnly)) continue;
    if (!instruction.name.starts_with(prefix)) continue;
    sources.push_back({instruction.record, &instruction, nullptr, hints.read(instruction)});
  }
  for (const Record* record : alias_records(target)) {
    const InstructionAlias& alias = aliases.emplace_back(read_alias(target, *record));
    if (!alias.result->name.starts_with(prefix)) continue;
    sources.push_back({record, alias.result, &alias, hints.read(*alias.result)});
  }
  return sources;
}

}  // namespace

Spellings read_spellings(const Target& target, const AssemblyParser& parser,
                         std::string_view prefix) {
  Spellings spellings;
  const std::vector<Spelling> sources = read_sources(target, prefix, spellings.aliases);
  spellings.all.reserve(sources.size() * parser.variants.size());
  Diagnostics errors;
  for (unsigned variant = 0; variant < parser.variants.size(); ++variant) {
    target.widths().syntax_variant.read(*parser.variants[variant].record, "Variant");
    VariantReader reader(target, parser, variant, spellings);
    for (const Spelling& source : sources) errors.attempt([&] { reader.add(source); });
    // Another variant would mostly repeat them.
    errors.fail_on_errors();
  }
  return spellings;
}

}  // namespace tablewright::matcher
