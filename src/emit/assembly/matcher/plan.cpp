#include "emit/assembly/matcher/plan.h"

#include <algorithm>

#include "base/repeatable_sorts.h"
#include "base/text.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"

namespace tablewright::matcher {
namespace {

/// The table of mnemonics starts with a zero that no row refers to.
constexpr Releases kZeroBeforeMnemonics = after(kLlvm19).until(kLlvm20);
/// A variant without a name has a case too, which repeats the aliases that all variants share.
constexpr Releases kCaseForUnnamedVariant = until(kLlvm19);

constexpr Mistake kCountsBareTie{
    "for inline assembly, a tie that adds no operand is counted as one"};
constexpr Mistake kFixedValueMarks{
    "for inline assembly, a fixed operand overwrites the first operand's number"};

/// Numbers the distinct keys of the rows in ascending order, and gives those keys. Forms that are
/// equal by `source_of` have equal keys, and it is cheaper than `key_of`.
template <typename Key, typename SourceOf, typename KeyOf, typename Less = std::less<>>
std::vector<Key> number_rows(std::vector<Row>& rows, unsigned Row::* number, SourceOf source_of,
                             KeyOf key_of, Less less = {}) {
  absl::flat_hash_map<std::invoke_result_t<SourceOf, const Form&>, unsigned> sources;
  std::vector<std::pair<Key, unsigned>> keyed;
  for (Row& row : rows) {
    const auto [entry, is_new] = sources.try_emplace(source_of(*row.form), keyed.size());
    if (is_new) keyed.emplace_back(key_of(*row.form), keyed.size());
    row.*number = entry->second;
  }
  std::ranges::sort(keyed, less, &std::pair<Key, unsigned>::first);
  std::vector<Key> keys;
  std::vector<unsigned> ranks(keyed.size());
  for (auto& [key, source] : keyed) {
    if (keys.empty() || keys.back() != key) keys.push_back(std::move(key));
    ranks[source] = keys.size() - 1;
  }
  for (Row& row : rows) row.*number = ranks[row.*number];
  return keys;
}

void number_mnemonics(Plan& plan) {
  const auto written = [](const Form& form) { return form.mnemonic; };
  const auto mnemonic_of = [](const Form& form) { return lower_case(form.mnemonic); };
  std::string& table = plan.mnemonic_table;
  if (kZeroBeforeMnemonics.has(plan.release)) table += '\0';
  for (std::string& text :
       number_rows<std::string>(plan.rows, &Row::mnemonic, written, mnemonic_of)) {
    const auto offset = static_cast<unsigned>(table.size());
    (table += static_cast<char>(text.size())) += text;
    plan.mnemonics.push_back({std::move(text), offset});
  }
}

void number_requirements(Plan& plan, const RecordSet& records) {
  const FieldKey list = AssemblerPredicates::list_field(records);
  const auto written = [&](const Form& form) { return list.identity(*form.spelling->record); };
  const auto required_by = [&](const Form& form) {
    return plan.predicates.required_by(*form.spelling->record);
  };
  plan.requirements = number_rows<RequiredPredicates>(plan.rows, &Row::requirements, written,
                                                      required_by, is_listed_before);
  if (plan.requirements.empty() || !plan.requirements.front().empty()) {
    plan.requirements.emplace(plan.requirements.begin());
    for (Row& row : plan.rows) ++row.requirements;
  }
}

/// The first row that matches is taken, so the more particular must come first. Where instructions
/// with and without `HasPositionOrder` read alike this is not transitive (asm_matcher/tables.td).
bool is_tried_before(const Plan& plan, const Row& a, const Row& b) {
  if (a.mnemonic != b.mnemonic) return a.mnemonic < b.mnemonic;
  const Spelling& first = *a.form->spelling;
  const Spelling& second = *b.form->spelling;
  if (plan.parser.prefers_short_instructions && first.hints.size != second.hints.size) {
    return first.hints.size < second.hints.size;
  }
  if (a.form->classes().size() != b.form->classes().size()) {
    return a.form->classes().size() < b.form->classes().size();
  }
  if (const auto order = a.form->classes() <=> b.form->classes(); order != 0) return order < 0;
  if (first.hints.ranks_by_definition && second.hints.ranks_by_definition) {
    return first.instruction->record->id < second.instruction->record->id;
  }
  return plan.requirements[a.requirements].size() > plan.requirements[b.requirements].size();
}

/// An operand comes one place earlier for each optional one before it that is left out.
void add_parser_rows(Plan& plan, const Row& row, const FieldWidths& widths) {
  const auto first = static_cast<std::ptrdiff_t>(plan.parser_rows.size());
  unsigned earliest = 0;
  for (unsigned place = 0; place < row.form->classes().size(); ++place) {
    const ClassIndex wanted = row.form->classes()[place];
    if (plan.parser.parses_all_operands || plan.classes[wanted].has_parser()) {
      widths.matcher_parsed_place.fit(place, *row.form->spelling->record,
                                      "place, from 0, of an operand with a ParserMethod");
      auto entry = std::ranges::lower_bound(plan.parser_rows.begin() + first,
                                            plan.parser_rows.end(), wanted, {}, &ParserRow::wanted);
      if (entry == plan.parser_rows.end() || entry->wanted != wanted) {
        entry = plan.parser_rows.insert(entry, {&row, wanted, 0});
      }
      entry->place_mask |= (2U << place) - (1U << earliest);
    }
    if (!plan.classes[wanted].is_optional()) ++earliest;
  }
}

void plan_inline_assembly(Plan& plan, const Target& target) {
  const auto is_bare = [](const auto& entry) { return entry.first[0] == kNoCopy; };
  plan.has_bare_ties =
      std::ranges::any_of(plan.conversions.ties, is_bare) && !target.repeats(kCountsBareTie);
  plan.fixed_values_mark =
      plan.parser.mnemonic_is_first ||
      (std::ranges::any_of(plan.conversions.converters, &Converter::is_fixed) &&
       target.repeats(kFixedValueMarks));
}

MnemonicAliases read_mnemonic_aliases(const Target& target, const AssemblyParser& parser) {
  MnemonicAliases aliases;
  for (const ParserVariant& variant : parser.variants) {
    if (variant.name.empty() && !kCaseForUnnamedVariant.has(target.release())) continue;
    aliases.of_variants.emplace_back(variant.number, read_mnemonic_renamings(target, variant.name));
  }
  aliases.shared = read_mnemonic_renamings(target, "");
  return aliases;
}

template <typename NamesOf>
std::vector<StringCase> register_cases(const Registers& registers, const AssemblyParser& parser,
                                       NamesOf names_of) {
  std::vector<StringCase> cases;
  absl::flat_hash_map<std::string_view, const Register*> owners;
  for (const Register& reg : registers.all()) {
    for (const std::string_view name : names_of(reg)) {
      if (name.empty()) continue;
      const auto [owner, is_new] = owners.try_emplace(name, &reg);
      if (is_new) {
        cases.push_back(
            {std::string(name), fmt::format("return {}::{};", registers.scope(), reg.name)});
      } else if (!parser.allows_shared_register_names) {
        fail(reg.origin()
                 .error("shared-register-name", "'{}' and '{}' are both written '{}'",
                        owner->second->name, reg.name, name)
                 .note(parser.record.where,
                       "with AllowDuplicateRegisterNames set here, that would mean the first"));
      }
    }
  }
  return cases;
}

void read_names(Plan& plan) {
  const Registers& registers = plan.registers;
  if (plan.parser.matches_register_names) {
    plan.register_names = register_cases(
        registers, plan.parser, [](const Register& reg) { return std::array{reg.assembly_name}; });
  }
  if (plan.parser.matches_alternative_names) {
    plan.alternative_register_names = register_cases(registers, plan.parser, alternative_names);
  }
  for (const AssemblerPredicates::Entry* entry : in_order_of_definition(plan.predicates)) {
    plan.predicate_names.emplace_back(entry, predicate_description(*entry->record));
  }
}

}  // namespace

Plan::Plan(const Target& target, unsigned parser_number, std::string_view prefix)
    : release(target.release()),
      target_name(target.part<TargetDefinition>().name),
      parser(target, parser_number),
      parser_class(fmt::format("{}{}", target_name, parser.class_suffix)),
      operand_class(fmt::format("{}Operand", target_name)),
      predicates(target.part<AssemblerPredicates>()),
      spellings(read_spellings(target, parser, prefix)),
      classes(target, spellings),
      forms(make_forms(spellings, classes, parser, target)),
      conversions(classes, parser, target),
      opcode_scope(target.part<InstructionSet>().name_space()),
      registers(target.part<Registers>()),
      has_optional_operands(std::ranges::any_of(classes.all(), &MatchClass::is_optional)) {
  const FieldWidths& widths = target.widths();
  rows.reserve(forms.size());
  for (const Form& form : forms) {
    rows.push_back({&form});
    most_places = std::max(most_places, form.classes().size());
    has_deprecations |= form.spelling->hints.may_be_deprecated;
  }
  number_mnemonics(*this);
  number_requirements(*this, target.records());
  merge_sort(rows, [&](const Row& a, const Row& b) { return is_tried_before(*this, a, b); });
  for (Row& row : rows) {
    row.recipe = conversions.add(*row.form);
    add_parser_rows(*this, row, widths);
  }
  plan_inline_assembly(*this, target);

  for (const AssemblerPredicates::Entry& entry : predicates.all()) {
    widths.matcher_predicate.fit(entry.bit, *entry.record, "number among the assembler predicates");
  }
  read_names(*this);
  // With some instructions left out, an alias might lead to a mnemonic that is not there.
  if (prefix.empty() && has_mnemonic_aliases(target)) {
    mnemonic_aliases = read_mnemonic_aliases(target, parser);
  }
}

}  // namespace tablewright::matcher
