#include "model/combines/pattern_reader.h"

#include <algorithm>
#include <limits>

#include "model/combines/complaints.h"
#include "model/combines/limits.h"
#include "model/combines/operand_types.h"
#include "model/instructions/instruction_set.h"
#include "model/ir/intrinsics.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::combines {
namespace {

using Kind = Pattern::Kind;
using Parameter = Fragment::Parameter;

void limit_size(Dag dag, const Record& owner) {
  if (dag.size() <= limits::kCombinePatternSize) return;
  refuse(owner, "pattern-too-large", "'{}' has {} arguments, and the limit is {}",
         dag.op().to_string(), dag.size(), limits::kCombinePatternSize);
}

void add_once(std::vector<std::string_view>& names, std::string_view name) {
  if (std::ranges::find(names, name) == names.end()) names.push_back(name);
}

bool has_variadic_outputs(const Instruction& instruction) {
  if (instruction.has(InstructionFlag::kVariadicOpsAreDefs)) return true;
  const Dag outputs = instruction.record->get_dag("OutOperandList");
  const Record* last =
      outputs.size() > 0 ? outputs.argument(outputs.size() - 1).as_record() : nullptr;
  return last != nullptr && last->name() == "variable_ops";
}

/// The operands that an operator declares.
struct Arity {
  std::size_t outputs;
  std::size_t all;
};

Arity arity_of(const Pattern& pattern) {
  if (const Intrinsic* intrinsic = pattern.intrinsic) {
    return {intrinsic->results.size(), intrinsic->results.size() + intrinsic->parameters.size()};
  }
  if (const Instruction* instruction = pattern.instruction) {
    return {instruction->operands->output_count, instruction->operands->operands.size()};
  }
  if (const Fragment* fragment = pattern.fragment) {
    return {fragment->output_count, fragment->parameters.size()};
  }
  return pattern.kind == Kind::kReplaceRegister ? Arity{1, 2} : Arity{0, 0};
}

void mark_outputs(Pattern& pattern, const Record& owner) {
  const Arity arity = arity_of(pattern);
  const std::size_t given = pattern.operands.size();
  if (pattern.is_variadic() ? given < arity.all : given != arity.all) {
    refuse(owner, "operand-count", "'{}' takes {}{} operand{}, but {} has {}", pattern.op->name(),
           pattern.is_variadic() ? "at least " : "", arity.all, arity.all == 1 ? "" : "s",
           pattern.text(), given);
  }
  pattern.output_count = arity.outputs;
  if (pattern.is_variadic() && has_variadic_outputs(*pattern.instruction)) {
    pattern.output_count += given - arity.all;
  }
  for (PatternOperand& output : std::span(pattern.operands).first(pattern.output_count)) {
    output.is_output = true;
    if (output.value && output.type.is_known()) {
      refuse(owner, "immediate-output", "'{}' is an output of {}, so it cannot be an immediate",
             output.text(), pattern.text());
    }
  }
}

/// A fragment or a builtin takes either a name or a number in each place, and never both.
void check_operand_kinds(const Pattern& pattern, const Record& owner) {
  for (std::size_t i = 0; i < pattern.operands.size(); ++i) {
    const PatternOperand& operand = pattern.operands[i];
    const bool wants_number = pattern.fragment != nullptr &&
                              pattern.fragment->parameters[i].kind == Parameter::Kind::kImmediate;
    if (wants_number ? !operand.is_named() : !operand.value) continue;
    refuse(owner, "operand-kind", "operand {} of {} must be {}, but is '{}'", i, pattern.text(),
           wants_number ? "a number without a name" : "a name without a value", operand.text());
  }
}

// The rest check a record of class `GICombinePatFrag`.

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
    if (pattern.kind != Kind::kInstruction && pattern.kind != Kind::kCode) {
      refuse(fragment, "misplaced-pattern",
             "{} is out of place: a fragment holds only instructions and C++ code", pattern.text());
    }
    for (const PatternOperand& operand : pattern.operands) {
      if (!operand.type.is_known() || operand.type.value_type != nullptr) continue;
      refuse(fragment, "misplaced-type", "'{}' is out of place: a fragment takes only ValueTypes",
             operand.text());
    }
    refuse_copied_flags(pattern, fragment);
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

PatternReader::PatternReader(const Target& target, Diagnostics& diagnostics)
    : target_(target),
      instructions_(target.part<InstructionSet>()),
      diagnostics_(diagnostics),
      instruction_class_(target.records().find_class("Instruction")),
      intrinsic_class_(target.records().find_class("Intrinsic")),
      fragment_class_(target.records().find_class("GICombinePatFrag")),
      builtin_class_(target.records().find_class("GIBuiltinInst")),
      value_type_class_(target.records().find_class("ValueType")),
      type_of_class_(target.records().find_class("GITypeOf")),
      pack_class_(target.records().find_class("GIVariadic")),
      flag_class_(target.records().find_class("MIFlagEnum")) {}

std::vector<Pattern> PatternReader::read(Dag list, const Record& owner) {
  const std::string op = list.op().to_string();
  if (list.size() == 0) refuse(owner, "no-patterns", "'({})' needs at least one pattern", op);
  limit_size(list, owner);
  std::vector<Pattern> patterns;
  for (std::size_t i = 0; i < list.size(); ++i) {
    Pattern& pattern = patterns.emplace_back(read_pattern(list.argument(i), owner));
    pattern.is_anonymous = list.name(i).empty();
    pattern.name = pattern.is_anonymous ? fmt::format("{}.{}.{}", owner.name(), op, i)
                                        : std::string(list.name(i));
  }
  return patterns;
}

Pattern PatternReader::read_pattern(ValueRef value, const Record& owner) {
  if (const std::optional<std::string_view> code = value.as_string()) {
    return {.kind = Kind::kCode, .name = {}, .code = read_snippet(*code, owner, diagnostics_)};
  }
  const std::optional<Dag> dag = value.as_dag();
  if (!dag || dag->op().as_record() == nullptr) {
    refuse(owner, "bad-pattern", "'{}' is no pattern: write '(OPCODE $a, $b)' or C++ code",
           value.to_string());
  }
  Pattern pattern = read_operator(*dag, owner);
  pattern.op = dag->op().as_record();
  pattern.is_anonymous = true;
  if (pattern.kind != Kind::kAnyOpcode) read_arguments(*dag, pattern, owner);
  return pattern;
}

Pattern PatternReader::read_operator(Dag dag, const Record& owner) {
  const Record& op = *dag.op().as_record();
  Pattern pattern{.kind = Kind::kInstruction, .name = {}};
  if (op.is_a(instruction_class_)) {
    pattern.instruction = &instruction(op, owner);
  } else if (op.is_a(intrinsic_class_)) {
    pattern.intrinsic = &target_.part<Intrinsics>()[op];
    pattern.instruction = &caller_of(*pattern.intrinsic, owner);
  } else if (op.is_a(fragment_class_)) {
    pattern.kind = Kind::kFragment;
    pattern.fragment = &fragment(op, owner);
  } else if (op.is_a(builtin_class_)) {
    if (op.name() != "GIReplaceReg" && op.name() != "GIEraseRoot") {
      fail(op.error("unknown-builtin", "'{}' is no builtin: there are GIReplaceReg and GIEraseRoot",
                    op.name())
               .note(owner.where, "'{}' uses it", owner.name()));
    }
    pattern.kind = op.name() == "GIEraseRoot" ? Kind::kEraseRoot : Kind::kReplaceRegister;
  } else if (op.name() == "wip_match_opcode") {
    pattern.kind = Kind::kAnyOpcode;
    if (dag.size() == 0) refuse(owner, "bad-opcode-list", "'wip_match_opcode' lists no opcode");
    for (std::size_t i = 0; i < dag.size(); ++i) {
      const Record* opcode = dag.argument(i).as_record();
      if (opcode == nullptr || !opcode->is_a(instruction_class_)) {
        refuse(owner, "bad-opcode-list", "'wip_match_opcode' lists '{}', which is no instruction",
               dag.argument(i).to_string());
      }
      pattern.opcodes.push_back(&instruction(*opcode, owner));
    }
  } else {
    refuse(owner, "bad-pattern",
           "'{}' cannot head a pattern: it is no instruction, intrinsic, builtin or "
           "GICombinePatFrag",
           op.name());
  }
  return pattern;
}

const Instruction& PatternReader::instruction(const Record& record, const Record& owner) const {
  const Instruction* found = instructions_.find(record);
  if (found == nullptr) refuse(owner, "no-opcode", "'{}' has no opcode", record.name());
  return *found;
}

const Instruction& PatternReader::caller_of(const Intrinsic& intrinsic, const Record& owner) const {
  const std::string name =
      fmt::format("G_INTRINSIC{}{}", intrinsic.has(IntrinsicFlag::kConvergent) ? "_CONVERGENT" : "",
                  intrinsic.has(IntrinsicFlag::kHasSideEffects) ? "_W_SIDE_EFFECTS" : "");
  const Instruction* caller = instructions_.find(name);
  if (caller == nullptr) {
    refuse(owner, "no-opcode", "'{}' is called by '{}', which the description lacks",
           intrinsic.name.record->name(), name);
  }
  return *caller;
}

void PatternReader::read_arguments(Dag dag, Pattern& pattern, const Record& owner) const {
  limit_size(dag, owner);
  bool has_flags = false;
  for (std::size_t i = 0; i < dag.size(); ++i) {
    const std::optional<Dag> inner = dag.argument(i).as_dag();
    if (!inner || !inner->has_op("MIFlags")) {
      pattern.operands.push_back(read_operand(dag.argument(i), dag.name(i), owner));
      continue;
    }
    if (pattern.kind != Kind::kInstruction) {
      refuse(owner, "misplaced-flags", "'{}' is no instruction, so it cannot have MIFlags",
             pattern.op->name());
    }
    if (std::exchange(has_flags, true)) {
      refuse(owner, "misplaced-flags", "'{}' has MIFlags twice; join them", pattern.op->name());
    }
    pattern.flags = read_flags(*inner, owner);
  }
  mark_outputs(pattern, owner);
  if (pattern.kind != Kind::kInstruction) check_operand_kinds(pattern, owner);
}

PatternOperand PatternReader::read_operand(ValueRef value, std::string_view name,
                                           const Record& owner) const {
  if (value.as_int()) return {name, value.as_int()};
  if (const std::optional<Dag> dag = value.as_dag()) {
    const Record* type = dag->op().as_record();
    if (type != nullptr && dag->size() == 1 && dag->argument(0).as_int()) {
      return {name, dag->argument(0).as_int(), read_type(*type, owner)};
    }
  } else if (!name.empty()) {
    if (value.is_unset()) return {name};
    if (const Record* type = value.as_record()) return {name, {}, read_type(*type, owner)};
  }
  refuse(owner, "bad-operand", "'{}{}{}' is no operand: write '$x', 'i32:$x', '0' or '(i32 0)'",
         value.to_string(), name.empty() ? "" : ":$", name);
}

OperandType PatternReader::read_type(const Record& type, const Record& owner) const {
  using enum OperandType::Kind;
  if (type.is_a(value_type_class_)) return {.kind = kValueType, .value_type = &type};
  if (type.is_a(type_of_class_)) {
    const std::string_view source = type.get_string("OpName");
    if (!source.starts_with('$')) {
      refuse(owner, "bad-operand-type", R"(GITypeOf<"{0}"> needs a '$', as in GITypeOf<"${0}">)",
             source);
    }
    return {.kind = kTypeOf, .source = source.substr(1)};
  }
  if (!type.is_a(pack_class_)) {
    refuse(owner, "bad-operand-type",
           "'{}' is no type for an operand: use a ValueType, GITypeOf or GIVariadic", type.name());
  }
  const std::int64_t least = type.get_int("MinArgs");
  const std::int64_t most = type.get_int("MaxArgs");
  if (least < 1 || (most != 0 && most <= least) ||
      std::max(least, most) > std::numeric_limits<std::int32_t>::max()) {
    refuse(owner, "bad-operand-type",
           "GIVariadic<{}, {}> has bad bounds: the first must be at least 1, and the second 0 or "
           "greater than the first, within 31 bits",
           least, most);
  }
  return {
      .kind = kPack, .least = static_cast<unsigned>(least), .most = static_cast<unsigned>(most)};
}

MachineFlags PatternReader::read_flags(Dag dag, const Record& owner) const {
  const auto enumerator = [&](ValueRef value) {
    const Record* flag = value.as_record();
    if (flag == nullptr || !flag->is_a(flag_class_)) {
      refuse(owner, "bad-flag", "'{}' in MIFlags is no MIFlagEnum", value.to_string());
    }
    return flag->get_string("EnumName");
  };
  limit_size(dag, owner);
  MachineFlags flags;
  for (std::size_t i = 0; i < dag.size(); ++i) {
    const ValueRef value = dag.argument(i);
    if (const std::optional<Dag> negated = value.as_dag(); negated && negated->has_op("not")) {
      for (std::size_t j = 0; j < negated->size(); ++j) {
        add_once(flags.unset, enumerator(negated->argument(j)));
      }
    } else if (value.is_unset() && !dag.name(i).empty()) {
      add_once(flags.copied, dag.name(i));
    } else {
      add_once(flags.set, enumerator(value));
    }
  }
  return flags;
}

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
