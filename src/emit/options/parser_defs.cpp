// The tables from which `llvm::opt::OptTable` parses a tool's command line.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/options/option_names.h"
#include "emit/tables/string_tables.h"
#include "model/tables/tool_options.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Names = std::vector<std::string_view>;

constexpr auto kKept = Section::Undef::kNever;
constexpr Releases kSubcommands = after(kLlvm21);
/// What stands before and after the two parts of a pair.
constexpr ByRelease<std::pair<std::string_view, std::string_view>> kPairBrackets{
    {kLlvm19, {"std::make_pair(", ")"}}, {kNewestLlvm, {"{", "}"}}};

/// Lists of names in one array, each after its length. They are sorted, so the empty one is at 0.
class CountedLists {
 public:
  CountedLists(std::span<const ToolOption> options, Names ToolOption::* list) {
    offsets_.try_emplace({});
    for (const ToolOption& option : options) offsets_.try_emplace(option.*list);
    std::size_t size = 0;
    for (auto& [names, offset] : offsets_) offset = std::exchange(size, size + 1 + names.size());
  }

  /// 0 for a list that no option has.
  std::size_t offset_of(const Names& names) const {
    const auto found = offsets_.find(names);
    return found != offsets_.end() ? found->second : 0;
  }

  /// `numbers` has what the array holds for each name.
  void print(CodeWriter& out, std::string_view declaration,
             const std::map<std::string_view, std::size_t>& numbers) const {
    out.open("{} =", declaration);
    std::size_t left = offsets_.size();
    for (const auto& [names, offset] : offsets_) {
      std::string row = std::to_string(names.size());
      for (const std::string_view name : names) append_number(row += ", ", numbers.at(name));
      out.line("{}{} // {}", row, --left > 0 ? "," : "",
               comment_text(fmt::format("{}: [{}]", offset, fmt::join(names, " "))));
    }
    out.close("};");
  }

 private:
  std::map<Names, std::size_t> offsets_;
};

std::string literal_or_null(std::optional<std::string_view> text) {
  return text ? string_literal(*text) : "nullptr";
}

std::string union_of(const Names& bits) {
  return bits.empty() ? "0" : fmt::to_string(fmt::join(bits, " | "));
}

/// One literal, with a zero after each argument.
std::string alias_arguments_of(const ToolOption& option) {
  const Names& arguments = option.alias_arguments;
  if (arguments.empty()) return "nullptr";
  std::string literal = "\"";
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    // The digit would otherwise become part of the zero's escape.
    if (i > 0 && arguments[i].find_first_of("01234567") == 0) literal += "00";
    append_escaped(literal, arguments[i]);
    literal += "\\0";
  }
  return literal += '"';
}

std::string help_variants_of(const std::optional<HelpVariant>& given, Release release) {
  const HelpVariant variant =
      given.value_or(HelpVariant{Names(HelpVariant::kMostVisibilities, "0")});
  const std::string array = fmt::format("std::array<unsigned, {}>", HelpVariant::kMostVisibilities);
  const auto [before, after] = kPairBrackets[release];
  return fmt::format(
      "(std::array<std::pair<{0}, const char *>, 1>{{{{{3}{0}{{{{{1}}}}}, {2}{4}}}}})", array,
      fmt::join(variant.visibilities, ", "),
      variant.text.empty() ? "nullptr" : string_literal(variant.text), before, after);
}

std::string values_of(const ToolOption& option) {
  return option.values_code ? fmt::format("{}_Values", option.id) : literal_or_null(option.values);
}

void print_subcommand_lists(const ToolOptions& tool, CodeWriter& out) {
  std::map<std::string_view, std::size_t> positions;
  for (const ToolSubcommand& it : tool.subcommands) {
    positions.emplace(it.record->name(), positions.size());
  }
  const Section section(out, "OPTTABLE_SUBCOMMAND_IDS_TABLE_CODE", kKept);
  out.comment("Lists of subcommands, each after its length.");
  CountedLists(tool.options, &ToolOption::subcommands)
      .print(out, "static constexpr unsigned OptionSubCommandIDsTable[]", positions);
}

/// Names and prefixes are offsets into one string table.
OptionNames print_option_names(const ToolOptions& tool, const Job& job, CodeWriter& out) {
  const CountedLists prefix_lists(tool.options, &ToolOption::prefixes);
  std::vector<std::string> spellings;
  std::map<std::string_view, std::size_t> prefixes;
  for (const ToolOption& option : tool.options) {
    for (const std::string_view prefix : option.prefixes) prefixes.try_emplace(prefix);
    spellings.push_back(option.spelling());
  }
  StringPool strings;
  std::vector<std::size_t> all_prefixes;
  for (auto& [prefix, offset] : prefixes) all_prefixes.push_back(offset = strings.add(prefix));
  OptionNames names;
  for (const OptionEntry& group : tool.groups) {
    names[group.record] = fmt::format("0, {}", strings.add(group.name));
  }
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    const ToolOption& it = tool.options[i];
    names[it.record] =
        fmt::format("{}, {}", prefix_lists.offset_of(it.prefixes), strings.add(spellings[i]));
  }

  {
    const Section section(out, "OPTTABLE_STR_TABLE_CODE", kKept);
    strings.print(out, "OptionStrTable", job.flags, job.target.release());
  }
  {
    const Section section(out, "OPTTABLE_PREFIXES_TABLE_CODE", kKept);
    out.comment("Lists of prefixes, each after its length.");
    prefix_lists.print(out, "static constexpr llvm::StringTable::Offset OptionPrefixesTable[]",
                       prefixes);
  }
  if (kSubcommands.has(job.target.release())) print_subcommand_lists(tool, out);
  const Section section(out, "OPTTABLE_PREFIXES_UNION_CODE", kKept);
  out.line("static constexpr llvm::StringTable::Offset OptionPrefixesUnion[] = {{{}}};",
           fmt::join(all_prefixes, ", "));
  return names;
}

constexpr ByRelease<decltype(&print_option_names)> kPrintOptionNames{
    {kLlvm19, print_option_names_19}, {kNewestLlvm, print_option_names}};

/// Writes what follows the names.
class OptionPrinter {
 public:
  OptionPrinter(const ToolOptions& tool, OptionNames names, Release release, CodeWriter& out)
      : tool_(tool),
        names_(std::move(names)),
        subcommand_lists_(tool.options, &ToolOption::subcommands),
        release_(release),
        out_(out) {
    for (const ToolOption& option : tool.options) {
      if (option.marshalling) marshalled_.push_back(&option);
    }
    std::ranges::stable_sort(marshalled_, {}, [](const ToolOption* it) { return it->record->id; });
  }

  void print() const {
    print_values_code();
    print_options();
    print_marshalling();
    print_enumerations();
    if (kSubcommands.has(release_)) print_subcommands();
  }

 private:
  void print_values_code() const {
    const Section section(out_, "OPTTABLE_VALUES_CODE", kKept);
    for (const ToolOption& option : tool_.options) {
      if (!option.values_code) continue;
      out_.directive("#define VALUES_CODE " + values_of(option));
      out_.line(*option.values_code);
      out_.directive("#undef VALUES_CODE");
    }
  }

  /// The arguments of `OPTION`.
  std::string columns_of(const ToolOption& it) const {
    std::string columns = fmt::format(
        "{}, {}, {}, {}, {}, {}, {}, {}, {},\n  {},\n  {}, {}, {}", names_.at(it.record), it.id,
        it.kind, it.group.value_or("INVALID"), it.alias.value_or("INVALID"), alias_arguments_of(it),
        union_of(it.flags), union_of(it.visibilities), it.argument_count, literal_or_null(it.help),
        help_variants_of(it.help_variant, release_), literal_or_null(it.placeholder),
        values_of(it));
    if (kSubcommands.has(release_)) {
      append_number(columns += ", ", subcommand_lists_.offset_of(it.subcommands));
    }
    return columns;
  }

  void print_options() const {
    const Section section(out_, "OPTION", kKept);
    out_.comment(fmt::format(
        "Prefixes, spelling, enumerator, kind, group, alias, the alias's arguments, flags,\n"
        "visibility, number of arguments, help, help by visibility, placeholder{}. Groups come "
        "first.",
        kSubcommands.has(release_) ? ", values and\nsubcommands" : " and\nvalues"));
    for (const OptionEntry& group : tool_.groups) {
      out_.line("OPTION({})", columns_of({group, {}, "Group"}));
    }
    for (const ToolOption& option : tool_.options) {
      out_.comment(option.spelling());
      out_.line("OPTION({})", columns_of(option));
    }
  }

  void print_marshalling() const {
    int enumerations = 0;
    for (const ToolOption* option : marshalled_) {
      const Marshalling& it = *option->marshalling;
      const std::string macro = fmt::format("{}OPTION_WITH_MARSHALLING", it.macro_prefix);
      const Section section(out_, macro, kKept);
      out_.line("{}({},\n  {}, {:d}, {}, {}, {}, {}, {}, {})", macro, columns_of(*option),
                it.should_parse, it.is_always_written, it.member, it.default_value, it.implied_when,
                it.implied_value, fmt::join(it.converters, ", "),
                it.enumerators ? enumerations++ : -1);
    }
  }

  void print_enumerations() const {
    const Section section(out_, "SIMPLE_ENUM_VALUE_TABLE", kKept);
    out_.line("struct SimpleEnumValue { const char *Name; unsigned Value; };");
    out_.line("struct SimpleEnumValueTable { const SimpleEnumValue *Table; unsigned Size; };");
    std::vector<std::string> tables;
    for (const ToolOption* option : marshalled_) {
      const auto& enumerators = option->marshalling->enumerators;
      if (!enumerators) continue;
      const Names choices = option->choices();
      out_.open("static const SimpleEnumValue {}ValueTable[] =", option->id);
      for (std::size_t i = 0; i < choices.size(); ++i) {
        out_.line("{{{}, static_cast<unsigned>({})}},", string_literal(choices[i]),
                  (*enumerators)[i]);
      }
      out_.close("};");
      tables.push_back(fmt::format("{{{0}ValueTable, std::size({0}ValueTable)}}", option->id));
    }
    write_array(out_, "static const SimpleEnumValueTable SimpleEnumValueTables[]", tables);
    out_.line("static const unsigned {0}Size = std::size({0});", "SimpleEnumValueTables");
  }

  void print_subcommands() const {
    const Section section(out_, "OPTTABLE_SUBCOMMANDS_CODE", kKept);
    out_.open("static constexpr llvm::opt::OptTable::SubCommand OptionSubCommands[] =");
    for (const ToolSubcommand& it : tool_.subcommands) {
      out_.line("{{{}, {}, {}}},", string_literal(it.name), string_literal(it.help),
                string_literal(it.usage));
    }
    out_.close("};");
  }

  const ToolOptions& tool_;
  OptionNames names_;
  CountedLists subcommand_lists_;
  /// In the order of their definition, since the value of one may be implied by those before it.
  std::vector<const ToolOption*> marshalled_;
  Release release_;
  CodeWriter& out_;
};

Output generate_parser_defs(const Job& job) {
  const auto& tool = job.target.part<ToolOptions>();
  const Release release = job.target.release();
  CodeWriter out;
  write_banner(out, "The options of a tool, for llvm::opt::OptTable.");
  OptionPrinter(tool, kPrintOptionNames[release](tool, job, out), release, out).print();
  return {out.take()};
}

}  // namespace

extern const Action kGenOptParserDefs{
    .name = "gen-opt-parser-defs",
    .help = "Generate the tables of a tool's command-line options",
    .run = generate_parser_defs};

}  // namespace tablewright
