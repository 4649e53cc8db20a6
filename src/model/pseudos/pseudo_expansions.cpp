#include "model/pseudos/pseudo_expansions.h"

#include <fmt/format.h>

#include "model/instructions/operand_types.h"
#include "model/record_queries.h"
#include "model/registers/registers_by_mode.h"
#include "model/target.h"
#include "records/provenance.h"
#include "records/record_set.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

/// One or more neighbouring slots of the result, which one argument of the dag must fill.
struct Hole {
  /// Of the operand that they belong to.
  std::string_view name;
  const Record* type;
  unsigned first_slot;
  unsigned slot_count;
};

/// What the results of one pseudo share.
struct PseudoContext {
  const Record& pseudo;
  /// The field that holds the results.
  std::string_view field;
  InstructionReader& reader;
  const Class* register_class;
  const RegistersByMode& registers_by_mode;
};

/// Checks one result of a pseudo against both instructions' operands.
class ResultReader {
 public:
  explicit ResultReader(const PseudoContext& context)
      : context_(context), pseudo_(context.pseudo) {}

  PseudoExpansion::Result read(ValueRef value) && {
    const std::optional<Dag> dag = value.as_dag();
    if (!dag) {
      fail(complaint("result-not-a-dag", "'{}' expands to {}, which is not a dag", pseudo_.name(),
                     text_of(value)));
    }
    result_.instruction = read_instruction(*dag);
    const OperandList& wanted = *result_.instruction.operands;
    const auto arguments = assign_arguments(wanted, *dag);
    if (!arguments) fail(wrong_operand_count(*dag));
    offered_ = context_.reader.read(pseudo_).operands;

    result_.sources.resize(wanted.slots.size());
    Diagnostics faults;
    for (std::size_t i = 0; i < wanted.operands.size(); ++i) {
      faults.attempt([&] {
        const std::optional<unsigned> given = (*arguments)[i];
        if (!given) return fill_with_default(wanted.operands[i]);
        fill_operand(wanted.operands[i], dag->argument(*given), dag->name(*given));
      });
    }
    faults.fail_on_errors();
    return std::move(result_);
  }

 private:
  template <typename... Args>
  Diagnostic complaint(std::string_view code, fmt::format_string<Args...> text,
                       Args&&... args) const {
    return pseudo_.error(code, text, std::forward<Args>(args)...)
        .note(where_given(pseudo_, context_.field), "the result was set here");
  }

  std::string text_of(ValueRef value) const { return brief_text(pseudo_.store(), value.handle()); }

  Instruction read_instruction(const Dag& dag) const {
    const Record* record = dag.op().as_record();
    if (record == nullptr) {
      fail(complaint("result-not-a-record", "'{}' expands to {}, which is not a record",
                     pseudo_.name(), text_of(dag.op())));
    }
    if (!context_.reader.is_instruction(*record)) {
      fail(complaint("result-not-an-instruction", "'{}' expands to '{}', which is no instruction",
                     pseudo_.name(), record->name()));
    }
    Instruction result = context_.reader.read(*record);
    if (result.is_pseudo()) {
      fail(complaint("result-is-pseudo", "'{}' expands to '{}', which is itself a pseudo",
                     pseudo_.name(), result.name));
    }
    if (result.has(InstructionFlag::kIsCodeGenOnly)) {
      fail(complaint("result-is-codegen-only",
                     "'{}' expands to '{}', which is no real instruction: it is 'isCodeGenOnly'",
                     pseudo_.name(), result.name));
    }
    return result;
  }

  Diagnostic wrong_operand_count(const Dag& dag) const {
    std::vector<std::string> takes;
    for (const Operand& operand : result_.instruction.operands->operands) {
      takes.push_back(fmt::format("{}{}:${}", has_default(operand) ? "optional " : "",
                                  operand.type->name(), operand.name));
    }
    return complaint("result-operand-count",
                     "'{}' gives '{}' the wrong number of operands: {}, where it takes {} ({})",
                     pseudo_.name(), result_.instruction.name, dag.size(), takes.size(),
                     fmt::join(takes, ", "));
  }

  void fill_with_default(const Operand& operand) {
    const std::vector<ValueRef> values = default_values(operand);
    const auto is_constant = [&](ValueRef value) {
      return value.as_number() || is_register(value);
    };
    if (values.size() != operand.slot_count || !std::ranges::all_of(values, is_constant)) {
      fail(complaint("result-bad-default",
                     "'{}' leaves out '${}' of '{}', whose default is not a number or a register "
                     "for each of its {} machine operands",
                     pseudo_.name(), operand.name, result_.instruction.name, operand.slot_count)
               .note(where_given(*operand.type, "DefaultOps"), "the default was set here"));
    }
    for (unsigned i = 0; i < operand.slot_count; ++i) {
      fill({operand.name, nullptr, operand.first_slot + i, 1}, values[i], "");
    }
  }

  bool is_register(ValueRef value) const {
    const Record* record = value.as_record();
    return record != nullptr && (is_zero_reg(record) || record->is_a(context_.register_class) ||
                                 context_.registers_by_mode.find(*record) != nullptr);
  }

  void fill_operand(const Operand& operand, ValueRef argument, std::string_view label) {
    const std::optional<Dag> parts = argument.as_dag();
    if (!parts) {
      fill({operand.name, operand.type, operand.first_slot, operand.slot_count}, argument, label);
      return;
    }
    if (!operand.has_parts) {
      fail(complaint("result-no-sub-operands",
                     "'{}' gives {} for '${}', whose type '{}' has no parts", pseudo_.name(),
                     text_of(argument), operand.name, operand.type->name()));
    }
    if (parts->size() != operand.slot_count) {
      fail(wrong_part_count(text_of(argument), operand.name, operand.slot_count));
    }
    for (unsigned i = 0; i < operand.slot_count; ++i) {
      const unsigned slot = operand.first_slot + i;
      fill({operand.name, result_.instruction.operands->slots[slot].type, slot, 1},
           parts->argument(i), parts->name(i));
    }
  }

  Diagnostic wrong_part_count(std::string_view given, std::string_view operand,
                              unsigned parts) const {
    return complaint("result-sub-operand-count",
                     "'{}' gives {} for '${}' of '{}', which needs a value for each of {} parts",
                     pseudo_.name(), given, operand, result_.instruction.name, parts);
  }

  void fill(const Hole& hole, ValueRef argument, std::string_view label) {
    const Record* record = argument.as_record();
    if (record == nullptr) {
      result_.sources[hole.first_slot] = PseudoExpansion::Immediate{number_for(hole, argument)};
    } else if (const RegisterByMode* by_mode = context_.registers_by_mode.find(*record)) {
      result_.sources[hole.first_slot] = PseudoExpansion::RegisterOfMode{by_mode->getter};
    } else if (is_register(argument)) {
      result_.sources[hole.first_slot] =
          PseudoExpansion::Register{is_zero_reg(record) ? nullptr : record};
    } else {
      return fill_with_operand(hole, *record, label);
    }
    if (hole.slot_count > 1) fail(wrong_part_count(text_of(argument), hole.name, hole.slot_count));
  }

  std::int64_t number_for(const Hole& hole, ValueRef argument) const {
    const std::optional<std::int64_t> number = argument.as_number();
    if (!number && argument.as_bits()) {
      fail(complaint("result-unknown-bits",
                     "'{}' gives {} for '${}', but an immediate must be up to 64 known bits",
                     pseudo_.name(), text_of(argument), hole.name));
    }
    if (!number) {
      fail(complaint("result-bad-argument",
                     "'{}' gives {} for '${}', which takes a register, a number or 'Type:$name'",
                     pseudo_.name(), text_of(argument), hole.name));
    }
    return *number;
  }

  void fill_with_operand(const Hole& hole, const Record& type, std::string_view name) {
    if (&type != hole.type) {
      fail(complaint("result-operand-type",
                     "'{}' gives a '{}' for '${}' of '{}', which takes a '{}'", pseudo_.name(),
                     type.name(), hole.name, result_.instruction.name,
                     hole.type != nullptr ? hole.type->name() : "?"));
    }
    const Operand& source = source_named(name, type);
    if (source.slot_count != hole.slot_count) {
      fail(complaint("result-operand-size",
                     "'${}' of '{}' is a '{}' and cannot stand for a '{}': they fill {} and {} "
                     "machine operands",
                     name, pseudo_.name(), source.type->name(), type.name(), source.slot_count,
                     hole.slot_count));
    }
    for (unsigned i = 0; i < hole.slot_count; ++i) {
      result_.sources[hole.first_slot + i] = PseudoExpansion::Copied{source.first_slot + i};
    }
  }

  const Operand& source_named(std::string_view name, const Record& type) const {
    const OperandList& offered = *offered_;
    if (const Operand* source = offered.find_operand(name)) return *source;
    if (name.empty()) {
      fail(complaint("result-unnamed-operand",
                     "'{0}' in the result of '{1}' must say which operand it is, as in '{0}:$name'",
                     type.name(), pseudo_.name()));
    }
    if (const std::optional<unsigned> part = offered.find_slot(name)) {
      fail(complaint("result-names-sub-operand",
                     "the result of '{}' may use '${}' only as a whole, not its part '${}'",
                     pseudo_.name(), offered.operands[offered.slots[*part].operand].name, name));
    }
    fail(complaint("result-unknown-operand",
                   "the result of '{}' uses '${}', but the pseudo has no such operand{}",
                   pseudo_.name(), name, offered.hint_for(name)));
  }

  const PseudoContext& context_;
  const Record& pseudo_;
  std::shared_ptr<const OperandList> offered_;
  PseudoExpansion::Result result_;
};

PseudoExpansion read_expansion(const PseudoContext& context, std::span<const ValueRef> dags) {
  std::vector<PseudoExpansion::Result> results;
  Diagnostics faults;
  for (const ValueRef dag : dags) {
    faults.attempt([&] { results.push_back(ResultReader(context).read(dag)); });
  }
  faults.fail_on_errors();
  return {context.reader.read(context.pseudo), std::move(results)};
}

}  // namespace

PseudoExpansions::PseudoExpansions(const Target& target) {
  const RecordSet& records = target.records();
  const Class* register_class = records.find_class("Register");
  const Class* list_class = records.find_class("PseudoInstExpansions");
  const auto& by_mode = target.part<RegistersByMode>();
  InstructionReader reader(records);
  Diagnostics faults;
  for (const Record* pseudo : records.derived_from("PseudoInstExpansion")) {
    if (!reader.is_instruction(*pseudo)) continue;
    faults.attempt([&] {
      if (pseudo->is_a(list_class)) {
        fail(pseudo->error("two-expansions", "'{}' has both one result and a list of results",
                           pseudo->name()));
      }
      single_.push_back(read_expansion({*pseudo, "ResultInst", reader, register_class, by_mode},
                                       std::array{pseudo->get("ResultInst")}));
    });
  }
  for (const Record* pseudo : records.derived_from(list_class)) {
    if (!reader.is_instruction(*pseudo)) continue;
    faults.attempt([&] {
      listed_.push_back(read_expansion({*pseudo, "ResultInsts", reader, register_class, by_mode},
                                       pseudo->get_list("ResultInsts")));
    });
  }
  faults.fail_on_errors();
}

}  // namespace tablewright
