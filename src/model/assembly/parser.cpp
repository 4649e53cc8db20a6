#include "model/assembly/parser.h"

#include <algorithm>

#include "base/text.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/target.h"
#include "model/target_definition.h"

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

ParserHintsReader::ParserHintsReader(const RecordSet& records)
    : variant_name_(records, "AsmVariantName"),
      converter_(records, "AsmMatchConverter"),
      two_operand_form_(records, "TwoOperandAliasConstraint"),
      ranks_by_definition_(records, "HasPositionOrder"),
      deprecating_feature_(records, "DeprecatedFeatureMask"),
      deprecation_check_(records, "ComplexDeprecationPredicate") {}

ParserHints ParserHintsReader::read(const Instruction& instruction) const {
  const Record& record = *instruction.record;
  return {.variant_name = variant_name_.get_string(record),
          .converter = converter_.get_string(record),
          .two_operand_form = two_operand_form_.get_string(record),
          .size = record.get_int("Size"),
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

}  // namespace tablewright
