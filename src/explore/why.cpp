// `tablewright why`: the line that set a field, what it overrode, and how it reached the record.
#include "explore/why.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <ranges>

#include "base/diagnostic_text.h"
#include "base/utf8.h"
#include "command/command.h"
#include "command/lookup.h"
#include "records/provenance.h"
#include "records/record_set.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

struct Question {
  const Record* record;
  Field field;
  std::optional<unsigned> bit;
};

/// Takes `{5}` or `[5]` off the end of a field's name. A shell would expand neither.
std::optional<unsigned> take_bit(std::string_view& field) {
  const std::size_t open = field.find_first_of("{[");
  if (open == std::string_view::npos) return std::nullopt;
  unsigned bit = 0;
  const auto [end, status] =
      std::from_chars(field.data() + open + 1, field.data() + field.size(), bit);
  if (status != std::errc() ||
      std::string_view(end, field.end()) != (field[open] == '{' ? "}" : "]")) {
    fail(Location::kNowhere, "usage", "'{}' must name one bit, as in Inst{{5}}", field);
  }
  field = field.substr(0, open);
  return bit;
}

Question read_question(const RecordSet& records, std::string_view word) {
  const std::size_t dot = word.rfind('.');  // A record's name may hold dots, and a field's cannot.
  if (dot == std::string_view::npos)
    fail(Location::kNowhere, "usage", "'{}' must have the form RECORD.FIELD", word);
  const Record& record = find_record(records, word.substr(0, dot));
  std::string_view name = word.substr(dot + 1);
  const std::optional<unsigned> bit = take_bit(name);
  std::vector<std::string_view> names;
  for (const Field& field : record.fields()) {
    names.push_back(records.store.symbols[field.name]);
    if (names.back() != name) continue;
    if (!bit || *bit < field.type->width) return {&record, field, bit};
    fail(record.error("bit-out-of-range", "'{}' has type '{}', and so no bit {}", name,
                      field.type->to_string(), *bit));
  }
  fail(record.error("unknown-field", "'{}' has no field '{}'{}", record.name(), name,
                    suggestions(name, names)));
}

struct Explanation {
  /// Each list has the newest first.
  std::vector<Setting> in_force;
  std::vector<Setting> overridden;
};

/// A setting is in force if some bit or part of the value is still its own.
Explanation explain(const Question& question) {
  std::vector<Setting> settings = settings_of(*question.record, question.field.name);
  std::vector<bool> decided(std::max(question.field.type->width, 1U));
  Explanation result;
  for (Setting& setting : std::views::reverse(settings)) {
    if (!setting.covers(question.bit)) continue;
    const bool only_adds = setting.step->bits().empty() && !setting.replaces_all();
    bool counts = false;
    for (unsigned bit = 0; bit < decided.size(); ++bit) {
      if (decided[bit] || !setting.covers(bit) || question.bit.value_or(bit) != bit) continue;
      counts = true;
      decided[bit] = !only_adds;
    }
    (counts ? result.in_force : result.overridden).push_back(std::move(setting));
  }
  return result;
}

class Report {
 public:
  Report(const RecordSet& records, const Question& question, bool colour)
      : records_(records), question_(question), colour_(colour) {}

  std::string print(const Explanation& explanation) {
    heading();
    section("Set by", explanation.in_force);
    section("Overrides", explanation.overridden);
    return std::move(out_);
  }

 private:
  void heading() {
    const Value value = question_.record->find(question_.field.name).handle();
    std::string subject = fmt::format("{}.{}", question_.record->name(),
                                      records_.store.symbols[question_.field.name]);
    if (question_.bit) subject += fmt::format("{{{}}}", *question_.bit);
    std::string text;
    if (question_.bit) {
      append_bit(text, records_.store, records_.store.bits(value), *question_.bit);
    } else {
      append_value(text, records_.store, value);
    }
    out_ = fmt::format("{} = {}\n", painted(colour_, Colour::kBold, printable_text(subject)),
                       printable_text(text));
  }

  void section(std::string_view title, std::span<const Setting> settings) {
    if (!settings.empty()) out_ += fmt::format("\n{}\n", painted(colour_, Colour::kCyan, title));
    for (const Setting& setting : settings) {
      out_ +=
          fmt::format("  {}: {}\n", place(setting.step->where), printable_text(origin(setting)));
      out_ += fmt::format("      {}\n",
                          painted(colour_, Colour::kGreen, source_line(setting.step->where)));
      for (const Step* step : setting.path) link(*step, setting.takes_arguments());
    }
  }

  std::string origin(const Setting& setting) const {
    std::string_view what = setting.is_enclosing ? "a let around" : "a let in";
    if (setting.step->kind == Step::Kind::kDeclare) what = "the declaration in";
    if (setting.owner != question_.record)
      return fmt::format("{} class {}", what, setting.owner->name());
    if (setting.path.empty()) return fmt::format("{} {}", what, setting.owner->name());
    return fmt::format("{} a definition in multiclass {}", what,
                       records_.store.symbols[setting.path.front()->multiclass()]);
  }

  void link(const Step& step, bool with_source) {
    const bool inherits = step.kind == Step::Kind::kInherit;
    out_ += fmt::format(
        "    through {} {} at {}\n", inherits ? "class" : "multiclass",
        inherits ? step.parent(records_.store).name() : records_.store.symbols[step.multiclass()],
        place(step.where));
    if (with_source)
      out_ += fmt::format("      {}\n", painted(colour_, Colour::kFaint, source_line(step.where)));
  }

  std::string place(Location where) const {
    return printable_text(records_.sources.file_and_line(where));
  }

  std::string source_line(Location where) const {
    const std::string_view line = records_.sources.position(where).line_text;
    return printable_text(line.substr(std::min(line.find_first_not_of(" \t"), line.size())));
  }

  const RecordSet& records_;
  const Question& question_;
  bool colour_;
  std::string out_;
};

Answer why(const Query& query) {
  const Question question = read_question(query.records, query.arguments.front());
  return {Report(query.records, question, query.colour).print(explain(question))};
}

}  // namespace

std::string explain_field(const RecordSet& records, const Record& record, const Field& field) {
  const Question question{&record, field, std::nullopt};
  return Report(records, question, false).print(explain(question));
}

extern const Command kWhyCommand{
    .name = "why",
    .help = "Tell which line set a field, what it overrode, and how it reached the record",
    .run = why,
    .arguments = {.name = "RECORD.FIELD",
                  .help = "the field, or one bit of it as in ADD.Inst{5}",
                  .least = 1,
                  .most = 1},
    .finds_root = true};

}  // namespace tablewright
