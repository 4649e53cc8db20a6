#include "emit/encodings/selection.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <system_error>

#include "base/diagnostics.h"
#include "base/names.h"
#include "base/source_files.h"
#include "base/system/files.h"
#include "command/lookup.h"
#include "model/architectures/wasm_opcodes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::vector<std::string_view> names_of(const auto& records) {
  std::vector<std::string_view> names;
  names.reserve(records.size());
  for (const Record* record : records) names.push_back(record->name());
  return names;
}

/// As in a description, a number of 64 bits with the top one set is negative.
std::optional<std::int64_t> number_in(std::string_view text) {
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  const int base = text.starts_with("0b") ? 2 : text.starts_with("0x") ? 16 : 10;
  if (base != 10) text.remove_prefix(2);
  std::uint64_t bits = 0;
  const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), bits, base);
  if (status != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return static_cast<std::int64_t>(is_negative ? -bits : bits);
}

/// A list has each value that one of its elements has.
bool has_value(ValueRef value, const std::string& wanted) {
  if (const auto number = value.as_number()) return number == number_in(wanted);
  if (const auto text = value.as_string()) return *text == wanted;
  if (const Record* record = value.as_record()) return record->name() == wanted;
  if (const auto list = value.as_list()) {
    return std::ranges::any_of(*list, [&](ValueRef item) { return has_value(item, wanted); });
  }
  return value.is_unset() && wanted == "?";
}

bool is_set(ValueRef value) {
  if (const auto number = value.as_number()) return *number != 0;
  if (const auto text = value.as_string()) return !text->empty();
  if (const auto list = value.as_list()) return !list->empty();
  return !value.is_unset();
}

/// The words of a list file outside its comments, as views of `text`.
std::vector<std::string_view> listed_names(std::string_view text) {
  constexpr std::string_view kSeparators = " \t\v\f,";
  std::vector<std::string_view> names;
  for (std::size_t start = 0, stop = 0; start < text.size(); start = stop + 1) {
    stop = std::min(text.find('\n', start), text.size());
    std::string_view line = text.substr(start, stop - start);
    line = line.substr(0, std::min(line.find('#'), line.find("//")));
    for (std::size_t at = line.find_first_not_of(kSeparators); at < line.size();) {
      const std::size_t end = line.find_first_of(kSeparators, at);
      names.push_back(line.substr(at, end - at));
      at = line.find_first_not_of(kSeparators, end);
    }
  }
  return names;
}

bool has_bits(const InstructionRecords& instructions, const Record& record) {
  return instructions.is_encoded(record) && !lacks_wasm_opcode(record);
}

/// As RISC-V's `.insn r ...`, which takes the opcode as an operand.
bool is_directive(const Record& instruction) {
  const std::string_view text = instruction.find("AsmString").as_string().value_or("");
  return text.starts_with('.') && text.find('\n') == std::string_view::npos;
}

/// One of the `side_files` that the description was loaded with, or null.
const SourceFile* find_side_file(const RecordSet& records, std::string_view path) {
  for (Location at{1}; at < records.start();) {
    const SourceFile* file = records.sources.position(at).file;
    if (file->path == path) return file;
    at = file->start + file->text.size() + 1;
  }
  return nullptr;
}

struct Condition {
  explicit Condition(const std::string& text) : field(text.substr(0, text.find('='))) {
    if (field.size() == text.size()) return;
    wanted = text.substr(field.size() + 1);
    is_negated = field.ends_with('!');
    if (is_negated) field.pop_back();
  }

  bool holds(const Record& record) const {
    const ValueRef value = record.find(field);
    return value.exists() && (wanted ? has_value(value, *wanted) != is_negated : is_set(value));
  }

  std::string field;
  std::optional<std::string> wanted;
  bool is_negated = false;
};

}  // namespace

Selector::Selector(const Target& target, const FeatureChoice& features)
    : target_(target), features_(features), records_(target.records()), instructions_(records_) {
  for (const Record* record : records_.records()) {
    if (instructions_.is_instruction(*record) && has_bits(instructions_, *record) &&
        !is_directive(*record) && (!features.is_complete() || features.allows(*record))) {
      encoded_.push_back(record);
    }
  }
}

void Selector::keep_only(Records decoded) {
  decoded_ = std::move(decoded);
  std::ranges::sort(decoded_);
  std::erase_if(encoded_,
                [&](const Record* it) { return !std::ranges::binary_search(decoded_, it); });
}

template <typename Test>
Selector::Records Selector::those(Test test, std::string_view description) const {
  Records found;
  for (const Record* record : encoded_) {
    if (test(*record)) found.push_back(record);
  }
  if (found.empty()) {
    fail(Location::kNowhere, "nothing-chosen", "no instruction with an encoding{} {}",
         features_.is_complete() ? " and the chosen features" : "", description);
  }
  std::ranges::sort(found, {}, &Record::name);
  return found;
}

const Record& Selector::named(std::string_view name) const {
  const Record* record = records_.find_record(name);
  if (record == nullptr || !instructions_.is_instruction(*record)) {
    fail(Location::kNowhere, "unknown-instruction", "there is no instruction '{}'{}", name,
         suggestions(name, names_of(encoded_)));
  }
  if (!has_bits(instructions_, *record)) {
    fail(record->error("no-encoding", "'{}' has no encoding: {}", name,
                       instructions_.is_pseudo(*record) ? "it is a pseudo instruction"
                                                        : "it sets no bits of 'Inst'"));
  }
  if (features_.is_complete()) require_features(target_, features_, *record);
  if (!decoded_.empty() && !std::ranges::binary_search(decoded_, record)) {
    fail(record->error("not-decoded",
                       "no word decodes as '{}': it is isCodeGenOnly or isAsmParserOnly, or is for "
                       "another mode",
                       name));
  }
  return *record;
}

Selector::Records Selector::by_name(const std::string& pattern) const {
  if (pattern.find_first_of("*?[") == std::string::npos ||
      records_.find_record(pattern) != nullptr) {
    return {&named(pattern)};
  }
  const auto matches = [&](const Record& record) {
    return matches_glob(pattern.c_str(), std::string(record.name()).c_str());
  };
  return those(matches, fmt::format("matches '{}'", pattern));
}

Selector::Records Selector::by_class(std::string_view name) const {
  const Class* base = records_.find_class(name);
  if (base == nullptr) {
    fail(Location::kNowhere, "unknown-class", "there is no class '{}'{}", name,
         suggestion(name, names_of(records_.sorted_classes())));
  }
  return those([&](const Record& record) { return record.is_a(base); },
               fmt::format("is of class '{}'", name));
}

void Selector::require_field(std::string_view name) const {
  if (std::ranges::any_of(encoded_, [&](const Record* it) { return it->find(name).exists(); })) {
    return;
  }
  std::set<Symbol> symbols;
  std::vector<std::string_view> names;
  for (const Record* record : encoded_) {
    for (const Field& field : record->fields()) {
      if (symbols.insert(field.name).second) names.push_back(records_.store.symbols[field.name]);
    }
  }
  fail(Location::kNowhere, "unknown-field", "no instruction with an encoding has a field '{}'{}",
       name, suggestion(name, names));
}

Selector::Records Selector::by_fields(std::string_view conditions) const {
  std::vector<Condition> all;
  for (const std::string& text : split_list(conditions)) {
    require_field(all.emplace_back(text).field);
  }
  if (all.empty()) {
    fail(Location::kNowhere, "bad-option-value", "--where takes FIELD or FIELD=VALUE");
  }
  const auto meets_all = [&](const Record& record) {
    return std::ranges::all_of(all, [&](const Condition& it) { return it.holds(record); });
  };
  return those(meets_all, fmt::format("has '{}'", conditions));
}

Selector::Records Selector::by_list(const std::string& path) const {
  const SourceFile* file = find_side_file(records_, path);
  const std::string text = file != nullptr ? std::string(file->text) : read_user_file(path);
  const auto place = [&](std::size_t offset) {
    return file != nullptr ? file->start + offset : Location::kNowhere;
  };
  Records found;
  Diagnostics faults;
  for (const std::string_view name : listed_names(text)) {
    try {
      std::ranges::copy(by_name(std::string(name)), std::back_inserter(found));
    } catch (Failure& failure) {
      Diagnostic& problem = failure.diagnostic;
      const Location definition = std::exchange(problem.where, place(name.data() - text.data()));
      if (definition != Location::kNowhere) problem.note(definition, "it is defined here");
      faults.report(std::move(problem));
      if (faults.is_full()) break;
    }
  }
  faults.fail_on_errors();
  if (found.empty()) fail(place(0), "nothing-chosen", "'{}' lists no instruction", path);
  std::ranges::sort(found, {}, &Record::name);
  return found;
}

Selector::Records Selector::by_flags(std::span<const std::string> names, const FlagValues& flags,
                                     Diagnostics& faults) const {
  Records chosen;
  const auto add_each = [&](std::span<const std::string> texts, auto find) {
    for (const std::string& text : texts) {
      faults.attempt([&] { std::ranges::copy((this->*find)(text), std::back_inserter(chosen)); });
    }
  };
  add_each(names, &Selector::by_name);
  add_each(flags.all(kClassFlag), &Selector::by_class);
  add_each(flags.all(kWhereFlag), &Selector::by_fields);
  add_each(flags.all(kListFlag), &Selector::by_list);
  sort_by_name(chosen);
  return chosen;
}

void sort_by_name(Selector::Records& records) {
  std::ranges::sort(records, {}, &Record::name);
  records.erase(std::unique(records.begin(), records.end()), records.end());
}

std::vector<std::string> split_list(std::string_view text) {
  std::vector<std::string> words = absl::StrSplit(std::string(text), ',', absl::SkipWhitespace());
  for (std::string& word : words) absl::StripAsciiWhitespace(&word);
  return words;
}

std::string read_user_file(const std::string& path) {
  try {
    return std::string(SourceFiles().open(path).text);
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "unreadable-file", "cannot read '{}': {}", path,
         cause.code().message());
  }
}

}  // namespace tablewright
