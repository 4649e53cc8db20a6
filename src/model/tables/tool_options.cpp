#include "model/tables/tool_options.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <compare>
#include <ranges>

#include "base/repeatable_sorts.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr Releases kMergesValues = until(kLlvm22);
/// Options that tie come in reverse order of their names.
constexpr Releases kReversesTies = until(kLlvm19);

std::string_view id_of(const Record& record) {
  return record.get_optional_string("EnumName").value_or(record.name());
}

std::optional<std::string_view> id_in(const Record& record, std::string_view field) {
  const Record* other = record.get_optional_record(field);
  return other != nullptr ? std::optional(id_of(*other)) : std::nullopt;
}

void add_names(const Record& record, std::string_view field, std::vector<std::string_view>& names) {
  for (const Record* listed : record.get_records(field)) names.push_back(listed->name());
}

OptionEntry read_entry(const Record& record, const Class* subcommand_class) {
  OptionEntry entry{&record, id_of(record), record.get_string("Name"),
                    record.get_optional_string("HelpText"), id_in(record, "Group")};
  if (!record.find("SubCommands").exists()) return entry;
  for (const Record* subcommand : record.get_records("SubCommands")) {
    if (!subcommand->is_a(subcommand_class)) {
      fail(record.error("not-a-subcommand", "'{}' in 'SubCommands' is not of class 'SubCommand'",
                        subcommand->name()));
    }
    entry.subcommands.push_back(subcommand->name());
  }
  return entry;
}

std::optional<HelpVariant> read_help_variant(const Record& option) {
  const std::vector<const Record*> variants = option.get_records("HelpTextsForVariants");
  if (variants.empty()) return std::nullopt;
  HelpVariant variant{.text = variants.front()->get_string("Text")};
  add_names(*variants.front(), "Visibilities", variant.visibilities);
  if (variants.size() > 1 || variant.visibilities.size() > HelpVariant::kMostVisibilities) {
    fail(option.error("too-many-help-texts",
                      "'{}' may have one further help text, for up to {} visibilities",
                      option.name(), HelpVariant::kMostVisibilities));
  }
  return variant;
}

std::optional<Marshalling> read_marshalling(const ToolOption& option, Release release) {
  const Record& record = *option.record;
  const std::string_view member = record.get_optional_string("KeyPath").value_or("");
  if (member.empty()) return std::nullopt;
  const std::string_view scope = record.get_string("NormalizedValuesScope");
  const auto scoped = [&](std::string_view value) {
    return fmt::format("{}{}{}", scope, scope.empty() ? "" : "::", value);
  };
  const std::string_view initial = record.get_string("DefaultValue");
  Marshalling result{
      .macro_prefix = record.get_string("MacroPrefix"),
      .should_parse = record.get_string("ShouldParse"),
      .is_always_written = record.get_bit("ShouldAlwaysEmit"),
      .member = member,
      .default_value = scoped(initial),
      .implied_when = record.get_string("ImpliedCheck"),
      .implied_value = scoped(record.get_optional_string("ImpliedValue").value_or(initial)),
      .converters = {record.get_string("Normalizer"), record.get_string("Denormalizer")}};
  if (kMergesValues.has(release)) {
    result.converters.push_back(record.get_string("ValueMerger"));
    result.converters.push_back(record.get_string("ValueExtractor"));
  }
  if (record.get("NormalizedValues").is_unset()) return result;

  std::vector<std::string>& enumerators = result.enumerators.emplace();
  for (const std::string_view name : record.get_strings("NormalizedValues")) {
    enumerators.push_back(scoped(name));
  }
  if (enumerators.size() != option.choices().size()) {
    fail(record.error("unmatched-option-values", "'{}' has {} 'Values' but {} 'NormalizedValues'",
                      record.name(), option.choices().size(), enumerators.size()));
  }
  return result;
}

ToolOption read_option(const Record& record, const Class* subcommand_class, const Target& target) {
  ToolOption option{read_entry(record, subcommand_class), record.get_strings("Prefixes")};
  const Record& kind = record.get_record("Kind");
  option.kind = kind.get_string("Name");
  option.precedence = kind.get_int("Precedence");
  option.is_sentinel = kind.get_bit("Sentinel");
  option.argument_count = target.widths().option_arguments.read(record, "NumArgs");
  option.alias = id_in(record, "Alias");
  option.alias_arguments = record.get_strings("AliasArgs");
  const Record* group = record.get_optional_record("Group");
  if (group != nullptr) option.heading = group->get_string("Name");
  for (const Record* owner : {&record, group}) {
    if (owner == nullptr) continue;
    add_names(*owner, "Flags", option.flags);
    add_names(*owner, "Visibility", option.visibilities);
  }
  option.help_variant = read_help_variant(record);
  option.placeholder = record.get_optional_string("MetaVarName");
  option.values = record.get_optional_string("Values");
  option.values_code = record.get_optional_string("ValuesCode");
  if (option.values && option.values_code) {
    fail(record.error("option-values-twice", "'{}' has both 'Values' and 'ValuesCode'; keep one",
                      record.name()));
  }
  option.marshalling = read_marshalling(option, target.release());
  return option;
}

/// Alphabetical order, but a name comes after all that start with it, so that the parser meets the
/// longest match first. Case counts last.
std::strong_ordering compare_names(std::string_view a, std::string_view b) {
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    const auto lower = [&](std::string_view name) { return absl::ascii_tolower(name[i]) & 0xff; };
    if (lower(a) != lower(b)) return lower(a) <=> lower(b);
  }
  return a.size() != b.size() ? b.size() <=> a.size() : a <=> b;
}

/// Only as many prefixes count as both options have.
std::strong_ordering compare_spellings(const ToolOption& a, const ToolOption& b) {
  std::strong_ordering order = compare_names(a.name, b.name);
  for (std::size_t i = 0; order == 0 && i < std::min(a.prefixes.size(), b.prefixes.size()); ++i) {
    order = compare_names(a.prefixes[i], b.prefixes[i]);
  }
  return order;
}

/// Throws a `Failure` for two options that no command line can tell apart.
bool is_searched_before(const ToolOption& a, const ToolOption& b) {
  if (a.is_sentinel != b.is_sentinel) return a.is_sentinel;
  if (!a.is_sentinel) {
    if (const auto order = compare_spellings(a, b); order != 0) return order < 0;
  }
  if (a.record != b.record && a.precedence == b.precedence && a.prefixes == b.prefixes) {
    fail(a.record
             ->error("duplicate-option", "no command line can tell '{}' from '{}'",
                     a.record->name(), b.record->name())
             .note(b.record->where, "this is also \"{}\"", b.spelling()));
  }
  return a.precedence < b.precedence;
}

}  // namespace

std::string ToolOption::spelling() const {
  return fmt::format("{}{}", prefixes.empty() ? "" : prefixes.front(), name);
}

std::vector<std::string_view> ToolOption::choices() const {
  std::vector<std::string_view> parts;
  for (const auto part : std::views::split(values.value_or(""), ',')) {
    if (!part.empty()) parts.emplace_back(part.begin(), part.end());
  }
  return parts;
}

ToolOptions::ToolOptions(const Target& target) {
  const RecordSet& records = target.records();
  const Class* subcommand_class = records.find_class("SubCommand");
  for (const Record* record : records.derived_from(subcommand_class)) {
    subcommands.push_back({record, record->get_string("Name"), record->get_string("HelpText"),
                           record->get_string("Usage")});
  }
  for (const Record* record : records.derived_from("OptionGroup")) {
    groups.push_back(read_entry(*record, subcommand_class));
  }
  Diagnostics faults;
  for (const Record* record : records.derived_from("Option")) {
    faults.attempt([&] { options.push_back(read_option(*record, subcommand_class, target)); });
  }
  faults.fail_on_errors();
  // Two options tie if one merely has more prefixes (options/order.td).
  if (kReversesTies.has(target.release())) {
    std::ranges::reverse(options);
    merge_sort(options, is_searched_before);
  } else {
    quicksort(options, is_searched_before);
  }
}

}  // namespace tablewright
