#include "model/instructions/operands.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/names.h"
#include "records/provenance.h"
#include "records/record_set.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

bool has_methods(OperandKind kind) {
  return kind == OperandKind::kOperand || kind == OperandKind::kRegisterOperand;
}

Suggestion hint_among(std::string_view name, std::span<const std::string_view> names,
                      std::string_view plural) {
  Suggestion hint = suggestion(name, names);
  if (!hint.likely.empty()) return hint;
  hint.advice = names.empty() ? fmt::format("; it has no {}", plural)
                              : fmt::format("; its {} are ${}", plural, fmt::join(names, ", $"));
  return hint;
}

unsigned resolve_member(const OperandList& list, const Operand& operand, std::string_view member,
                        const Record& instruction) {
  std::vector<std::string_view> members;
  for (unsigned i = 0; i < operand.slot_count; ++i) {
    const std::string_view known = list.slots_of(operand)[i].member;
    if (known.empty()) continue;
    if (known == member) return operand.first_slot + i;
    members.push_back(known);
  }
  fail(instruction.error("unknown-sub-operand", "operand '${}' of '{}' has no part named '{}'{}",
                         operand.name, instruction.name(), member,
                         hint_among(member, members, "named parts")));
}

}  // namespace

std::string Operand::operand_type() const {
  if (!has_methods(kind)) {
    return kind == OperandKind::kRegisterClass ? "MCOI::OPERAND_REGISTER" : "MCOI::OPERAND_UNKNOWN";
  }
  return fmt::format("{}::{}", type->get_string("OperandNamespace"),
                     type->get_string("OperandType"));
}

bool Operand::is_memory() const {
  return has_methods(kind) && type->get_string("OperandType") == "OPERAND_MEMORY";
}

std::string_view Operand::print_method() const {
  return has_methods(kind) ? type->get_string("PrintMethod") : "printOperand";
}

const Operand* OperandList::find_operand(std::string_view name) const {
  const auto found = std::ranges::find(operands, name, &Operand::name);
  return found != operands.end() ? &*found : nullptr;
}

std::optional<unsigned> OperandList::find_slot(std::string_view name) const {
  if (const Operand* operand = find_operand(name)) return operand->first_slot;
  const auto part = std::ranges::find(slots, name, &OperandSlot::name);
  if (name.empty() || part == slots.end()) return std::nullopt;
  return part - slots.begin();
}

std::vector<std::string_view> OperandList::names() const {
  std::vector<std::string_view> all;
  for (const Operand& operand : operands) {
    all.push_back(operand.name);
    for (const OperandSlot& slot : slots_of(operand)) {
      if (!slot.name.empty()) all.push_back(slot.name);
    }
  }
  return all;
}

Suggestion OperandList::hint_for(std::string_view name) const {
  Suggestion hint = hint_among(name, names(), "operands");
  hint.is_label = true;
  return hint;
}

unsigned OperandList::resolve(std::string_view reference, Whole whole,
                              const Record& instruction) const {
  if (!reference.starts_with('$')) {
    fail(instruction.error("malformed-operand-name",
                           "'{}' in '{}' must start with '$' to name an operand", reference,
                           instruction.name()));
  }
  const std::size_t dot = std::min(reference.find('.'), reference.size());
  const std::string_view name = reference.substr(1, dot - 1);
  const std::optional<unsigned> slot = find_slot(name);
  if (!slot) {
    fail(instruction.error("unknown-operand", "'{}' has no operand named '${}'{}",
                           instruction.name(), name, hint_for(name)));
  }
  const Operand& operand = operands[slots[*slot].operand];
  const bool is_part = operand.name != name;
  if (dot < reference.size()) {
    if (!is_part) return resolve_member(*this, operand, reference.substr(dot + 1), instruction);
    fail(instruction.error("dotted-sub-operand",
                           "'{}' in '{}' looks inside '${}', which is itself a part of '${}'",
                           reference, instruction.name(), name, operand.name));
  }
  if (!is_part && operand.slot_count > 1 && whole == Whole::kRefused) {
    fail(instruction.error("whole-complex-operand",
                           "operand '${}' of '{}' has {} parts; name the one that is meant", name,
                           instruction.name(), operand.slot_count));
  }
  return *slot;
}

/// Gathers the operands of one instruction.
class OperandReader::Builder {
 public:
  Builder(const OperandReader& classes, const Record& instruction)
      : classes_(classes), instruction_(instruction) {}

  OperandList build() && {
    const Dag outputs = open("OutOperandList", "outs");
    const Dag inputs = open("InOperandList", "ins");
    list_.operands.reserve(outputs.size() + inputs.size());
    list_.slots.reserve(outputs.size() + inputs.size());
    add_all("OutOperandList", outputs);
    list_.output_count = list_.operands.size();
    add_all("InOperandList", inputs);
    return std::move(list_);
  }

 private:
  template <typename... Args>
  [[noreturn]] void refuse(std::string_view code, fmt::format_string<Args...> text,
                           Args&&... args) const {
    Diagnostic diagnostic = instruction_.error(code, text, std::forward<Args>(args)...);
    fail(diagnostic.note(where_given(instruction_, field_), "'{}' was set here", field_));
  }

  std::string text_of(ValueRef value) const {
    return brief_text(instruction_.store(), value.handle());
  }

  Dag open(std::string_view field, std::string_view head) {
    field_ = field;
    const Dag dag = instruction_.get_dag(field);
    if (!dag.has_op(head)) {
      refuse("operand-list-operator", "the {} of '{}' must start with '{}', not '{}'", field,
             instruction_.name(), head, text_of(dag.op()));
    }
    return dag;
  }

  void add_all(std::string_view field, const Dag& dag) {
    field_ = field;
    for (std::size_t i = 0; i < dag.size(); ++i) add(dag.argument(i), dag.name(i));
  }

  void add(ValueRef written, std::string_view name) {
    const std::optional<Dag> part_names = written.as_dag();
    const Record* type = (part_names ? part_names->op() : written).as_record();
    if (type == nullptr) {
      refuse("not-an-operand", "operand {} of '{}' needs a type, but is {}", list_.operands.size(),
             instruction_.name(), text_of(written));
    }
    if (type->name() == "variable_ops") {
      list_.is_variadic = true;
      return;
    }
    Operand operand{.name = name, .type = type, .kind = kind_of(*type)};
    if (name.empty()) {
      refuse("unnamed-operand", "operand {} of '{}' needs a name, as in '{}:$name'",
             list_.operands.size(), instruction_.name(), type->name());
    }
    check_is_new(name);
    if (operand.kind == OperandKind::kOperand) {
      operand.is_predicate = type->is_a(classes_.predicate_);
      operand.is_optional_def = !operand.is_predicate && type->is_a(classes_.optional_def_);
    }
    add_slots(operand);
    list_.operands.push_back(operand);
    if (part_names) {
      name_parts(operand, *part_names);
    } else if (has_methods(operand.kind)) {
      list_.slots[operand.first_slot].encoder = type->get_string("EncoderMethod");
    }
  }

  OperandKind kind_of(const Record& type) const {
    if (type.is_a(classes_.register_operand_)) return OperandKind::kRegisterOperand;
    if (type.is_a(classes_.operand_)) return OperandKind::kOperand;
    // Before LLVM 22 there was no `RegisterClassLike`.
    if (type.is_a(classes_.register_class_like_) || type.is_a(classes_.register_class_)) {
      return OperandKind::kRegisterClass;
    }
    if (type.is_a(classes_.pointer_)) return OperandKind::kPointer;
    if (type.is_a(classes_.unknown_)) return OperandKind::kUnknown;
    refuse("unknown-operand-type",
           "'{}' cannot be the type of an operand of '{}': it is neither a register class nor an "
           "'Operand'",
           type.name(), instruction_.name());
  }

  void check_is_new(std::string_view name) const {
    if (list_.find_slot(name)) {
      refuse("repeated-operand-name", "'{}' has two operands named '${}'", instruction_.name(),
             name);
    }
  }

  void add_slots(Operand& operand) {
    const auto index = static_cast<unsigned>(list_.operands.size());
    operand.first_slot = list_.slots.size();
    if (operand.kind == OperandKind::kOperand) {
      const Dag parts = parts_of(*operand.type);
      for (std::size_t i = 0; i < parts.size(); ++i) {
        list_.slots.push_back(
            {.operand = index, .type = parts.argument(i).as_record(), .member = parts.name(i)});
      }
      operand.has_parts = parts.size() > 0;
    }
    if (!operand.has_parts) list_.slots.push_back({.operand = index, .type = operand.type});
    operand.slot_count = list_.slots.size() - operand.first_slot;
  }

  Dag parts_of(const Record& type) const {
    const Dag parts = type.get_dag("MIOperandInfo");
    if (!parts.has_op("ops")) {
      fail(instruction_
               .error("operand-parts-operator",
                      "the MIOperandInfo of '{}', which '{}' uses, must start with 'ops', not '{}'",
                      type.name(), instruction_.name(), text_of(parts.op()))
               .note(where_given(type, "MIOperandInfo"), "'MIOperandInfo' was set here"));
    }
    return parts;
  }

  void name_parts(const Operand& operand, const Dag& names) {
    if (!operand.has_parts) {
      refuse("no-sub-operands", "'{}' names parts of '${}', but its type '{}' has none",
             instruction_.name(), operand.name, operand.type->name());
    }
    if (names.size() != operand.slot_count) {
      refuse("sub-operand-count", "'{}' must name {} parts of '${}', as '{}' has, but names {}",
             instruction_.name(), operand.slot_count, operand.name, operand.type->name(),
             names.size());
    }
    for (unsigned i = 0; i < operand.slot_count; ++i) {
      if (!names.argument(i).is_unset()) {
        refuse("sub-operand-value",
               "part {} of '${}' in '{}' must be only a name, without '{}': its type comes from "
               "'{}'",
               i, operand.name, instruction_.name(), text_of(names.argument(i)),
               operand.type->name());
      }
      if (names.name(i).empty()) {
        refuse("unnamed-sub-operand", "part {} of '${}' in '{}' needs a name", i, operand.name,
               instruction_.name());
      }
      check_is_new(names.name(i));
      OperandSlot& slot = list_.slots[operand.first_slot + i];
      slot.name = names.name(i);
      if (slot.type != nullptr) {
        slot.encoder = slot.type->get_optional_string("EncoderMethod").value_or("");
      }
    }
  }

  const OperandReader& classes_;
  const Record& instruction_;
  /// The list that is being read.
  std::string_view field_;
  OperandList list_;
};

OperandReader::OperandReader(const RecordSet& records)
    : register_operand_(records.find_class("RegisterOperand")),
      operand_(records.find_class("Operand")),
      register_class_like_(records.find_class("RegisterClassLike")),
      register_class_(records.find_class("RegisterClass")),
      pointer_(records.find_class("PointerLikeRegClass")),
      unknown_(records.find_class("unknown_class")),
      predicate_(records.find_class("PredicateOp")),
      optional_def_(records.find_class("OptionalDefOperand")) {}

OperandList OperandReader::read(const Record& instruction) const {
  return Builder(*this, instruction).build();
}

}  // namespace tablewright
