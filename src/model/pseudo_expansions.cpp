#include "model/pseudo_expansions.h"

#include <fmt/format.h>

#include "model/target.h"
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

/// Checks the `ResultInst` of one pseudo against both instructions' operands.
class ExpansionReader {
 public:
  ExpansionReader(const Record& pseudo, const Class* register_class, InstructionReader& reader,
                  std::vector<Diagnostic>& warnings)
      : pseudo_(pseudo), register_class_(register_class), reader_(reader), warnings_(warnings) {}

  PseudoExpansion read() && {
    const Dag dag = pseudo_.get_dag("ResultInst");
    expansion_.result = read_result(dag);
    expansion_.pseudo = reader_.read(pseudo_);
    const OperandList& wanted = *expansion_.result.operands;
    expansion_.sources.resize(wanted.slots.size());
    Diagnostics faults;
    for (std::size_t i = 0; i < dag.size(); ++i) {
      faults.attempt([&] { fill_operand(wanted.operands[i], dag.argument(i), dag.name(i)); });
    }
    faults.fail_on_errors();
    return std::move(expansion_);
  }

 private:
  template <typename... Args>
  Diagnostic complaint(std::string_view code, fmt::format_string<Args...> text,
                       Args&&... args) const {
    return pseudo_.error(code, text, std::forward<Args>(args)...)
        .note(pseudo_.where_set("ResultInst"), "the result was set here");
  }

  std::string text_of(ValueRef value) const { return brief_text(*pseudo_.store, value.handle()); }

  Instruction read_result(const Dag& dag) const {
    const Record* record = dag.op().as_record();
    if (record == nullptr) {
      fail(complaint("result-not-a-record", "'{}' expands to {}, which is not a record",
                     pseudo_.name(), text_of(dag.op())));
    }
    if (!reader_.is_instruction(*record)) {
      fail(complaint("result-not-an-instruction", "'{}' expands to '{}', which is no instruction",
                     pseudo_.name(), record->name()));
    }
    Instruction result = reader_.read(*record);
    if (result.is_pseudo()) {
      fail(complaint("result-is-pseudo", "'{}' expands to '{}', which is itself a pseudo",
                     pseudo_.name(), result.name));
    }
    if (result.has(InstructionFlag::kIsCodeGenOnly)) {
      fail(complaint("result-is-codegen-only",
                     "'{}' expands to '{}', which is no real instruction: it is 'isCodeGenOnly'",
                     pseudo_.name(), result.name));
    }
    if (dag.size() != result.operands->operands.size()) {
      std::vector<std::string> takes;
      for (const Operand& operand : result.operands->operands) {
        takes.push_back(fmt::format("{}:${}", operand.type->name(), operand.name));
      }
      fail(complaint("result-operand-count",
                     "'{}' gives '{}' the wrong number of operands: {}, where it takes {} ({})",
                     pseudo_.name(), result.name, dag.size(), takes.size(),
                     fmt::join(takes, ", ")));
    }
    return result;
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
      fill({operand.name, expansion_.result.operands->slots[slot].type, slot, 1},
           parts->argument(i), parts->name(i));
    }
  }

  Diagnostic wrong_part_count(std::string_view given, std::string_view operand,
                              unsigned parts) const {
    return complaint("result-sub-operand-count",
                     "'{}' gives {} for '${}' of '{}', which needs a value for each of {} parts",
                     pseudo_.name(), given, operand, expansion_.result.name, parts);
  }

  void fill(const Hole& hole, ValueRef argument, std::string_view label) {
    const Record* record = argument.as_record();
    if (record == nullptr) {
      fill_with_number(hole, argument);
    } else if (record->name() == "zero_reg") {
      fill_with_register(hole, nullptr, argument);
    } else if (record->is_a(register_class_)) {
      fill_with_register(hole, record, argument);
    } else {
      fill_with_operand(hole, *record, label);
    }
  }

  void fill_with_number(const Hole& hole, ValueRef argument) {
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
    if (hole.slot_count > 1) fail(wrong_part_count(text_of(argument), hole.name, hole.slot_count));
    expansion_.sources[hole.first_slot] = PseudoExpansion::Immediate{*number};
  }

  void fill_with_register(const Hole& hole, const Record* record, ValueRef argument) {
    expansion_.sources[hole.first_slot] = PseudoExpansion::Register{record};
    if (hole.slot_count == 1) return;
    // The reference accepts this; register_for_parts.td pins what it makes of the other slots.
    Diagnostic& doubt =
        warnings_.emplace_back(wrong_part_count(text_of(argument), hole.name, hole.slot_count));
    doubt.severity = Severity::kWarning;
    doubt.message += "; the others copy the pseudo's first operand";
  }

  void fill_with_operand(const Hole& hole, const Record& type, std::string_view name) {
    if (&type != hole.type) {
      fail(complaint("result-operand-type",
                     "'{}' gives a '{}' for '${}' of '{}', which takes a '{}'", pseudo_.name(),
                     type.name(), hole.name, expansion_.result.name,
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
      expansion_.sources[hole.first_slot + i] = PseudoExpansion::Copied{source.first_slot + i};
    }
  }

  const Operand& source_named(std::string_view name, const Record& type) const {
    const OperandList& offered = *expansion_.pseudo.operands;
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

  const Record& pseudo_;
  const Class* register_class_;
  InstructionReader& reader_;
  std::vector<Diagnostic>& warnings_;
  PseudoExpansion expansion_;
};

}  // namespace

PseudoExpansions::PseudoExpansions(const Target& target) {
  const RecordSet& records = target.records();
  const Class* register_class = records.find_class("Register");
  InstructionReader reader(records);
  Diagnostics faults;
  for (const Record* pseudo : records.derived_from("PseudoInstExpansion")) {
    if (!reader.is_instruction(*pseudo)) continue;
    faults.attempt([&] {
      all_.push_back(ExpansionReader(*pseudo, register_class, reader, warnings_).read());
    });
  }
  faults.fail_on_errors();
}

}  // namespace tablewright
