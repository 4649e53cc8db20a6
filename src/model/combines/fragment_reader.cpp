// The part of `PatternReader` that reads and checks records of class `GICombinePatFrag`.
#include "model/combines/complaints.h"
#include "model/combines/limits.h"
#include "model/combines/operand_types.h"
#include "model/combines/pattern_reader.h"

namespace tablewright::combines {
namespace {

using Parameter = Fragment::Parameter;

Dag parameter_list(const Record& fragment, std::string_view field, std::string_view op) {
  const Dag list = fragment.get_dag(field);
  if (!list.has_op(op) || list.size() > limits::kCombinePatternSize) {
    refuse(fragment, "bad-parameters", "{} must be '({} ...)', with at most {} parameters", field,
           op, limits::kCombinePatternSize);
  }
  return list;
}

std::optional<Parameter::Kind> kind_of(ValueRef type) {
  const std::string_view name = type.as_record() != nullptr ? type.as_record()->name() : "";
  if (type.is_unset() || name == "gi_mo") return Parameter::Kind::kOperand;
  if (name == "gi_imm") return Parameter::Kind::kImmediate;
  if (name == "root") return Parameter::Kind::kRoot;
  return std::nullopt;
}

/// These errors stand at the rule, as the reference's do: tests/cases/combiner/fail_parameters.td.
void add_parameters(Dag list, Fragment& fragment, const Record& user) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    const std::optional<Parameter::Kind> kind = kind_of(list.argument(i));
    if (!kind || list.name(i).empty()) {
      fail(complaint(user, "bad-parameters",
                     "parameter {} of '{}' must be '$name', 'gi_mo:$name', 'gi_imm:$name' or "
                     "'root:$name'",
                     fragment.parameters.size(), fragment.record->name())
               .note(fragment.record->where, "it is declared in '{}'", list.value().to_string()));
    }
    fragment.parameters.push_back({list.name(i), *kind});
  }
}

void check_patterns(const PatternList& alternative, const Record& fragment) {
  for (const Pattern& pattern : alternative.all()) {
    if (pattern.kind != Pattern::Kind::kInstruction && pattern.kind != Pattern::Kind::kCode) {
      refuse(fragment, "misplaced-pattern",
             "{} is out of place: a fragment holds only instructions and C++ code", pattern.text());
    }
    for (const PatternOperand& operand : pattern.operands) {
      if (!operand.type.is_known() || operand.type.value_type != nullptr) continue;
      refuse(fragment, "misplaced-type", "'{}' is out of place: a fragment takes only ValueTypes",
             operand.text());
    }
    if (!pattern.flags.copied.empty()) {
      refuse(fragment, "misplaced-flags", "{} names the flags of '${}', which only 'apply' can do",
             pattern.text(), pattern.flags.copied.front());
    }
  }
}

void check_input(const Parameter& input, const Fragment& fragment) {
  if (input.kind == Parameter::Kind::kRoot) {
    refuse(*fragment.record, "fragment-root", "the root '${}' must be in 'outs'", input.name);
  }
  for (const PatternList& alternative : fragment.alternatives) {
    if (const Pattern* producer = alternative.producer_of(input.name)) {
      refuse(*fragment.record, "input-defined", "'${}' is in 'ins', but is an output of {}",
             input.name, producer->text());
    }
  }
}

void check_output(const Parameter& output, const Fragment& fragment) {
  const Record& record = *fragment.record;
  if (output.kind == Parameter::Kind::kImmediate) {
    refuse(record, "immediate-output", "'${}' is in 'outs', so it cannot be a gi_imm", output.name);
  }
  for (std::size_t i = 0; i < fragment.alternatives.size(); ++i) {
    const Pattern* producer = fragment.alternatives[i].producer_of(output.name);
    if (producer == nullptr) {
      refuse(record, "output-undefined",
             "'${}' is in 'outs', but no instruction of alternative {} has it as an output",
             output.name, i);
    }
    if (output.kind == Parameter::Kind::kRoot && producer->output_count != 1) {
      refuse(record, "fragment-root", "the root '${}' must be the only output of {}", output.name,
             producer->text());
    }
  }
}

/// Gives the position of the root.
std::optional<unsigned> check_parameters(const Fragment& fragment) {
  const Record& record = *fragment.record;
  std::optional<unsigned> root;
  for (unsigned i = 0; i < fragment.parameters.size(); ++i) {
    const Parameter& parameter = fragment.parameters[i];
    if (fragment.find_parameter(parameter.name) != i) {
      refuse(record, "bad-parameters", "two parameters are called '${}'", parameter.name);
    }
    (i < fragment.output_count ? check_output : check_input)(parameter, fragment);
    if (parameter.kind != Parameter::Kind::kRoot) continue;
    if (root) {
      refuse(record, "fragment-root", "'${}' and '${}' are both roots, and only one can be",
             fragment.parameters[*root].name, parameter.name);
    }
    root = i;
  }
  if (fragment.output_count > 0 && !root) {
    refuse(record, "fragment-root", "one output must be the root, as in 'root:${}'",
           fragment.parameters.front().name);
  }
  return root;
}

}  // namespace

const Fragment& PatternReader::fragment(const Record& record, const Record& user) {
  if (user.is_a(fragment_class_)) {
    refuse(user, "misplaced-pattern", "'{}' is out of place: a fragment cannot use a fragment",
           record.name());
  }
  const auto [entry, is_new] = fragments_.try_emplace(&record);
  if (is_new) {
    try {
      entry->second = std::make_unique<const Fragment>(read_fragment(record, user));
    } catch (Failure& failure) {
      if (failure.diagnostic.where != user.where) {
        failure.diagnostic.note(user.where, "'{}' uses this fragment", user.name());
      }
      throw;
    }
  }
  if (!entry->second) {
    refuse(user, "faulty-fragment", "the fragment '{}' has the error above", record.name());
  }
  return *entry->second;
}

Fragment PatternReader::read_fragment(const Record& record, const Record& user) {
  const Dag inputs = parameter_list(record, "InOperands", "ins");
  const Dag outputs = parameter_list(record, "OutOperands", "outs");
  Fragment fragment{.record = &record, .output_count = static_cast<unsigned>(outputs.size())};
  add_parameters(outputs, fragment, user);
  add_parameters(inputs, fragment, user);

  for (const ValueRef value : record.get_list("Alternatives")) {
    const std::optional<Dag> list = value.as_dag();
    if (!list || !list->has_op("pattern")) {
      refuse(record, "bad-alternative", "the alternative '{}' must be '(pattern ...)'",
             value.to_string());
    }
    PatternList& alternative = fragment.alternatives.emplace_back(read(*list, record), record);
    check_patterns(alternative, record);
    spread_types({&alternative}, record);
  }
  if (fragment.alternatives.empty()) {
    refuse(record, "bad-alternative", "the list of alternatives is empty, so nothing could match");
  }
  fragment.root = check_parameters(fragment);
  return fragment;
}

}  // namespace tablewright::combines
