#include "model/meanings/dag_reader.h"

#include <absl/strings/str_split.h>

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "model/assembly/printing.h"
#include "model/record_queries.h"
#include "model/registers/written_classes.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

constexpr std::size_t kAnyNumber = SIZE_MAX;

/// Operators that join any number of operands, from the left.
constexpr auto kJoiningOperators = std::to_array<std::pair<std::string_view, Op>>({
    {"add", Op::kAdd},
    {"sub", Op::kSub},
    {"mul", Op::kMul},
    {"and", Op::kAnd},
    {"or", Op::kOr},
    {"xor", Op::kXor},
    {"shl", Op::kShl},
    {"shr", Op::kShr},
});

/// An argument of a dag: a value, or else a `$name`.
struct Term {
  ValueRef value;
  std::string_view name = {};

  bool is_variable() const { return value.is_unset(); }
};

using Terms = std::span<const Term>;

/// A dag, ready to be taken apart.
struct Call {
  explicit Call(const Dag& dag) {
    if (const Record* record = dag.op().as_record()) op = record->name();
    for (std::size_t i = 0; i < dag.size(); ++i) terms.push_back({dag.argument(i), dag.name(i)});
  }

  Terms from(std::size_t first) const { return std::span(terms).subspan(first); }

  std::string_view op;
  std::vector<Term> terms;
};

}  // namespace

const Variable* Variables::find(std::string_view name) const {
  const auto found = std::ranges::find(own, name, &Named::value_type::first);
  if (found != own.end()) return &found->second;
  return outer != nullptr ? outer->find(name) : nullptr;
}

/// The reading of one field. A term is read as a number, as text or as a register, by its place.
class DagReader::Reading {
 public:
  Reading(DagReader& reader, const Stated& stated, const Variables& variables)
      : reader_(reader), formulas_(reader.formulas_), stated_(stated), variables_(variables) {}

  Formula number(const Term& term) {
    if (term.is_variable()) return variable(term).number;
    if (const std::optional<std::int64_t> value = term.value.as_number()) {
      return formulas_.constant(*value);
    }
    const Call call = call_in(term, "a number");
    if (call.op == "part") return reader_.register_variable(reg(term)).number;
    std::optional<Formula> result = arithmetic(call);
    if (!result) result = logic(call);
    if (!result) result = question(call);
    if (!result) refuse("has {} where a number is wanted", term.value.to_string());
    if (formulas_[*result].size > limits::kFormulaSize) refuse_size();
    return *result;
  }

  Phrase text(const Term& term) {
    if (term.is_variable()) return reader_.text_of(variable(term));
    if (const std::optional<std::string_view> literal = term.value.as_string()) {
      return Phrase(*literal);
    }
    if (term.value.as_number()) return Phrase::decimal(number(term));
    const Call call = call_in(term, "text");
    if (call.op == "text") {
      Phrase whole;
      for (const Term& each : call.terms) whole += text(each);
      return whole;
    }
    if (call.op == "when") return choice(call);
    if (call.op == "part") return reader_.text_of(reader_.register_variable(reg(term)));
    if (call.op == "name") {
      const Terms terms = expect(call, 2, 2);
      if (reader_.target_.records().find_record(string(terms[1])) == nullptr) {
        refuse("names '{}', which is no RegAltNameIndex", string(terms[1]));
      }
      return Phrase::name(reader_.register_names(string(terms[1])), reg(terms[0]), {});
    }
    if (call.op == "named") {
      const Terms terms = expect(call, 2, 3);
      const Formula value = number(terms[1]);
      return Phrase::name(table(terms[0]), value,
                          terms.size() == 3 ? text(terms[2]) : Phrase::decimal(value));
    }
    if (call.op != "dec" && call.op != "hex") return Phrase::decimal(number(term));
    const Terms terms = expect(call, 1, 2);
    const auto digits = static_cast<unsigned>(terms.size() == 2 ? constant(terms[1], 1, 64) : 0);
    return (call.op == "dec" ? Phrase::decimal : Phrase::hex)(number(terms[0]), digits);
  }

 private:
  template <typename... Args>
  [[noreturn]] void refuse(fmt::format_string<Args...> why, Args&&... args) const {
    fail(stated_.where(), "bad-meaning", "'{}' {}", stated_.field,
         fmt::format(why, std::forward<Args>(args)...));
  }

  [[noreturn]] void refuse_size() const {
    fail(stated_.where(), "too-large", "'{}' comes to more than {} operators", stated_.field,
         limits::kFormulaSize);
  }

  Call call_in(const Term& term, std::string_view wanted) {
    const std::optional<Dag> dag = term.value.as_dag();
    if (!dag) refuse("has {} where {} is wanted", term.value.to_string(), wanted);
    if (++call_count_ > limits::kFormulaSize) refuse_size();
    return Call(*dag);
  }

  Terms expect(const Call& call, std::size_t least, std::size_t most) const {
    const std::size_t count = call.terms.size();
    if (count >= least && count <= most) return call.terms;
    refuse("gives '{}' too {} operands: it takes {}{}", call.op, count < least ? "few" : "many",
           least == most   ? ""
           : count < least ? "at least "
                           : "at most ",
           count < least ? least : most);
  }

  Variable variable(const Term& term) const {
    if (term.name.empty()) refuse("has '?' where a value is wanted");
    if (const Variable* found = variables_.find(term.name)) return *found;
    if (variables_.row != nullptr) return {field_of_row(variables_.row->find(term.name))};
    std::vector<std::string_view> names;
    for (const Variables* scope = &variables_; scope != nullptr; scope = scope->outer) {
      for (const auto& each : scope->own) names.push_back(each.first);
    }
    refuse("uses '${}', but {}", term.name,
           names.empty() ? "nothing here has a known value"
                         : fmt::format("the variables here are ${}", fmt::join(names, ", $")));
  }

  /// Code such as `{ AArch64::FeatureMTE }` is true unless the machine lacks a feature in it.
  Formula field_of_row(ValueRef value) const {
    const std::optional<std::string_view> code = value.exists() ? value.as_string() : std::nullopt;
    if (!code) return formulas_.constant(value.exists() ? value.as_number().value_or(0) : 0);
    const Target& target = reader_.target_;
    for (const auto word : absl::StrSplit(std::string(*code), absl::ByAnyChar("{},: \t\n"))) {
      const Record* record = target.records().find_record({word.data(), word.size()});
      const Feature* feature = record != nullptr ? target.part<Features>().find(*record) : nullptr;
      if (feature != nullptr && reader_.features_.lacks(*feature)) return Formula::kZero;
    }
    return Formula::kOne;
  }

  std::string_view string(const Term& term) const {
    const std::optional<std::string_view> text = term.value.as_string();
    if (!text) refuse("has {} where a string is wanted", term.value.to_string());
    return *text;
  }

  std::int64_t constant(const Term& term, std::int64_t least, std::int64_t most) {
    const std::optional<std::int64_t> value = formulas_.constant_of(number(term));
    if (value && *value >= least && *value <= most) return *value;
    refuse("has {} where a constant from {} to {} is wanted",
           term.is_variable() ? fmt::format("${}", term.name) : term.value.to_string(), least,
           most);
  }

  const NameTable& table(const Term& term) const {
    const Record* record = term.value.as_record();
    if (record == nullptr || !is_of_class(*record, "NameTable")) {
      refuse("has {} where a table of names is wanted", term.value.to_string());
    }
    if (variables_.row != nullptr) refuse("chooses the names of a table, so it can use no other");
    return reader_.names_in(*record);
  }

  const Registers& registers() const { return reader_.target_.part<Registers>(); }

  /// A register that is no tuple is its own one part.
  std::vector<RegisterNumber> parts_of(std::int64_t number) const {
    const auto whole = static_cast<RegisterNumber>(number);
    if (whole == kNoRegister || registers()[whole].tuples == nullptr) return {whole};
    std::vector<RegisterNumber> parts;
    for (const Register::Part& part : registers()[whole].parts) parts.push_back(part.number);
    return parts;
  }

  Formula reg(const Term& term) {
    if (term.is_variable()) {
      const std::optional<Formula> found = variable(term).reg;
      if (!found) refuse("has '${}' where a register is wanted", term.name);
      return *found;
    }
    const Call call = call_in(term, "a register");
    if (call.op != "part") refuse("has {} where a register is wanted", term.value.to_string());
    const auto index = static_cast<std::size_t>(constant(expect(call, 2, 2)[1], 0, UINT16_MAX));
    return formulas_.transform(reg(call.terms[0]), [&](std::int64_t whole) {
      const std::vector<RegisterNumber> parts = parts_of(whole);
      return index < parts.size() ? parts[index] : kNoRegister;
    });
  }

  /// Only the branch that is taken is read, if that is known.
  Phrase choice(const Call& call) {
    const Terms terms = expect(call, 2, 3);
    const Formula condition = formulas_.truth(number(terms[0]));
    if (condition == Formula::kOne) return text(terms[1]);
    Phrase otherwise = terms.size() == 3 ? text(terms[2]) : Phrase();
    if (condition == Formula::kZero) return otherwise;
    return Phrase::choice(condition, text(terms[1]), std::move(otherwise));
  }

  FormulaTable constants(Terms terms) {
    FormulaTable table;
    for (const Term& term : terms) table.emplace_back(constant(term, INT64_MIN, INT64_MAX));
    return table;
  }

  std::optional<Formula> arithmetic(const Call& call) {
    const auto* joining =
        std::ranges::find(kJoiningOperators, call.op, [](const auto& it) { return it.first; });
    if (joining != kJoiningOperators.end()) {
      Formula value = number(expect(call, 1, kAnyNumber)[0]);
      for (const Term& term : call.from(1))
        value = formulas_.apply(joining->second, value, number(term));
      return value;
    }
    const auto first = [&](std::size_t least, std::size_t most) {
      return number(expect(call, least, most)[0]);
    };
    if (call.op == "width") return formulas_.width(first(1, 1));
    if (call.op == "div") {
      const Formula value = first(2, 2);
      const std::int64_t divisor = constant(call.terms[1], INT64_MIN, INT64_MAX);
      if (divisor == 0) refuse("divides by zero");
      return formulas_.apply(divisor == -1 ? Op::kMul : Op::kDiv, value, divisor);
    }
    if (call.op == "sext") {
      const Formula value = first(2, 2);
      const std::int64_t width = constant(call.terms[1], 1, 64);
      return width == 64 ? value : formulas_.apply(Op::kSext, value, width);
    }
    if (call.op == "slice") {
      const Formula value = first(3, 3);
      const std::int64_t high = constant(call.terms[1], 0, 63);
      const std::int64_t low = constant(call.terms[2], 0, high);
      return formulas_.slice(value, low, high - low + 1);
    }
    if (call.op != "pick" && call.op != "index") return std::nullopt;
    const Formula value = first(2, kAnyNumber);
    return call.op == "pick" ? formulas_.lookup(constants(call.from(1)), value)
                             : formulas_.index_of(constants(call.from(1)), value);
  }

  std::optional<Formula> logic(const Call& call) {
    if (call.op == "not") return formulas_.is_zero(number(expect(call, 1, 1)[0]));
    if (call.op == "all" || call.op == "any") {
      const bool wants_all = call.op == "all";
      Formula value = wants_all ? Formula::kOne : Formula::kZero;
      for (const Term& term : call.terms) {
        value =
            wants_all ? formulas_.both(value, number(term)) : formulas_.either(value, number(term));
      }
      return value;
    }
    if (call.op == "when") {
      const Formula condition = number(expect(call, 3, 3)[0]);
      const Formula then = number(call.terms[1]);
      return formulas_.when(condition, then, number(call.terms[2]));
    }
    if (call.op == "eq" || call.op == "ne") {
      const Formula value = number(expect(call, 2, kAnyNumber)[0]);
      Formula is_among = Formula::kZero;
      for (const Term& term : call.from(1)) {
        is_among = formulas_.either(is_among, formulas_.apply(Op::kEq, value, number(term)));
      }
      return call.op == "eq" ? is_among : formulas_.is_zero(is_among);
    }
    if (call.op != "lt" && call.op != "le") return std::nullopt;
    const Formula left = number(expect(call, 2, 2)[0]);
    const Formula right = number(call.terms[1]);
    return call.op == "lt" ? formulas_.apply(Op::kLt, left, right)
                           : formulas_.is_zero(formulas_.apply(Op::kLt, right, left));
  }

  /// About the machine, a table or a register.
  std::optional<Formula> question(const Call& call) {
    if (call.op == "has" || call.op == "lacks") {
      const std::string_view name = string(expect(call, 1, 1)[0]);
      const FeatureChoice& features = reader_.features_;
      const bool holds = call.op == "has" ? features.has(name) : features.lacks(name);
      return holds ? Formula::kOne : Formula::kZero;
    }
    if (call.op == "known") {
      FormulaTable values;
      for (const NameTable::Entry& entry : table(expect(call, 2, 2)[0]).entries()) {
        values.emplace_back(entry.value);
      }
      const Formula place = formulas_.index_of(std::move(values), number(call.terms[1]));
      return formulas_.is_zero(formulas_.apply(Op::kLt, place, 0));
    }
    if (call.op == "count") {
      return formulas_.transform(reg(expect(call, 1, 1)[0]),
                                 [&](std::int64_t it) { return std::ssize(parts_of(it)); });
    }
    if (call.op != "is") return std::nullopt;
    const Formula tested = reg(expect(call, 2, kAnyNumber)[0]);
    const std::vector<RegisterNumber> wanted = registers_named(call.from(1));
    return formulas_.transform(
        tested, [&](std::int64_t it) { return std::ranges::count(wanted, it) != 0 ? 1 : 0; });
  }

  /// Each term names a register or a class of them.
  std::vector<RegisterNumber> registers_named(Terms terms) const {
    const Target& target = reader_.target_;
    std::vector<RegisterNumber> numbers;
    for (const Term& term : terms) {
      const std::string_view name = string(term);
      if (const Register* named = registers().find(name)) {
        numbers.push_back(named->number);
      } else if (const Record* all =
                     register_class_of(target, target.records().find_record(name))) {
        std::ranges::copy(members_of(target, *all), std::back_inserter(numbers));
      } else {
        refuse("names '{}', which is no register or register class", name);
      }
    }
    return numbers;
  }

  DagReader& reader_;
  Formulas& formulas_;
  const Stated& stated_;
  const Variables& variables_;
  std::size_t call_count_ = 0;
};

DagReader::DagReader(const Target& target, FeatureChoice features, Formulas& formulas)
    : target_(target),
      side_file_(target.part<SideFile>()),
      features_(std::move(features)),
      formulas_(formulas) {}

Formula DagReader::number(const Stated& stated, const Variables& variables) {
  return Reading(*this, stated, variables).number({stated.value()});
}

Phrase DagReader::text(const Stated& stated, const Variables& variables) {
  return Reading(*this, stated, variables).text({stated.value()});
}

Phrase DagReader::text_of(const Variable& variable) {
  if (variable.text) return *variable.text;
  if (variable.reg) return Phrase::name(register_names(), *variable.reg, {});
  Phrase digits = Phrase::decimal(variable.number);
  if (variable.names == nullptr) return digits;
  return Phrase::name(*variable.names, variable.number, std::move(digits));
}

Variable DagReader::register_variable(Formula reg) {
  const auto& registers = target_.part<Registers>();
  const auto encoding_of = [&](std::int64_t it) {
    return it == kNoRegister ? 0 : static_cast<std::int64_t>(registers[it].encoding);
  };
  return {formulas_.transform(reg, encoding_of), reg};
}

const NameTable& DagReader::names_in(const Record& table) {
  if (const auto known = tables_.find(&table); known != tables_.end()) return known->second;
  std::vector<NameTable::Entry> entries;
  if (is_of_class(table, "NamesIn")) {
    entries = names_from_records(table);
  } else {
    std::int64_t value = table.get_int("First");
    for (const std::string_view name : table.get_strings("List")) {
      if (!name.empty()) entries.push_back({value, std::string(name)});
      value += value < INT64_MAX ? 1 : 0;
    }
  }
  return tables_.try_emplace(&table, std::string(table.name()), std::move(entries)).first->second;
}

/// A class that the description lacks has no names, so that one file serves several releases.
std::vector<NameTable::Entry> DagReader::names_from_records(const Record& table) {
  const RecordSet& records = target_.records();
  const Class* rows = records.find_class(table.get_string("Class"));
  std::vector<NameTable::Entry> entries;
  if (rows == nullptr) return entries;
  for (const Record* row : records.records_of(*rows)) {
    if (number({&table, "Where"}, {.row = row}) == Formula::kZero) continue;
    const std::string_view field = table.get_string("ValueField");
    const std::optional<std::int64_t> value = row->get(field).as_number();
    if (!value) fail(row->error("bad-meaning", "'{}' needs a number in '{}'", table.name(), field));
    const std::string_view name = row->get_string(table.get_string("NameField"));
    entries.push_back(
        {*value, table.get_bit("IsLowerCase") ? lower_case(name) : std::string(name)});
  }
  std::ranges::sort(entries, {},
                    [](const NameTable::Entry& it) { return std::tie(it.value, it.name); });
  return entries;
}

/// A register with no name under that index has its own.
const NameTable& DagReader::register_names(std::string_view index) {
  if (const auto known = register_names_.find(index); known != register_names_.end()) {
    return known->second;
  }
  const Record* wanted = target_.records().find_record(index);
  const std::string_view prefix = side_file_.setting("RegisterPrefix");
  std::vector<NameTable::Entry> entries;
  for (const Register& each : target_.part<Registers>().all()) {
    const std::string_view name = wanted != nullptr ? alternative_name(each, *wanted) : "";
    entries.push_back(
        {each.number, std::string(prefix).append(name.empty() ? printed_name(each) : name)});
  }
  return register_names_.try_emplace(index, "", std::move(entries)).first->second;
}

}  // namespace tablewright::meanings
