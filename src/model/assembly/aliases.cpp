#include "model/assembly/aliases.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "model/assembly/fixed_registers.h"
#include "model/instructions/instruction_set.h"
#include "model/record_queries.h"
#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/record_set.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

/// The parts of an operand may stand among the other arguments, as in `(B $to, 14, zero_reg)`,
/// where later releases want `(B $to, (pred 14, zero_reg))`.
constexpr Releases kLooseParts = until(kLlvm21);

/// Whether an operand only repeats an output of the same type, so that aliases leave it out.
bool is_implied_by_tie(const OperandList& operands, unsigned operand) {
  const Operand& input = operands.operands[operand];
  if (input.slot_count != 1) return false;
  const std::optional<unsigned> output = operands.slots[input.first_slot].tied_to;
  return output && operands.operands[operands.slots[*output].operand].type == input.type;
}

/// One argument of the result, as written.
struct Given {
  ValueRef value;
  std::string_view name;
};

class ResultReader {
 public:
  ResultReader(const Target& target, const Record& record) : target_(target), record_(record) {}

  InstructionAlias read() {
    InstructionAlias alias{&record_, record_.get_string("AsmString"), &read_instruction()};
    check_repeated_names();
    const OperandList& list = *alias.result->operands;
    std::vector<unsigned> wanted;
    for (unsigned i = 0; i < list.operands.size(); ++i) {
      if (!is_implied_by_tie(list, i)) wanted.push_back(i);
    }
    std::size_t count = 0;
    for (const unsigned index : wanted)
      count += has_loose_parts(list.operands[index], count) ? list.operands[index].slot_count : 1;
    if (count != dag_.size()) fail(wrong_count(*alias.result, wanted));
    for (const unsigned index : wanted) bind_operand(list, index, alias.arguments);
    return alias;
  }

 private:
  Given take() {
    const std::size_t place = next_++;
    return {dag_.argument(place), dag_.name(place)};
  }

  /// For an operand whose arguments start at `place`. An `Operand` of its value type is all of it.
  bool has_loose_parts(const Operand& operand, std::size_t place) const {
    if (!allows_loose_parts_ || !operand.has_parts || place >= dag_.size()) return false;
    if (dag_.argument(place).as_dag()) return false;
    const Record* given = dag_.argument(place).as_record();
    if (given == nullptr || !given->is_a(operand_class_)) return true;
    return operand.slot_count > 1 &&
           given->find("Type").handle() != operand.type->find("Type").handle();
  }

  /// Whether an operand that the result gives whole is written part by part, as `${address.base}`.
  /// That is so if it has only the default match class, by which no assembler can read it.
  bool is_written_by_parts(const OperandList& list, const Operand& operand) const {
    const auto is_named = [](const OperandSlot& slot) {
      return !slot.member.empty() && slot.type != nullptr;
    };
    return allows_loose_parts_ && operand.slot_count > 1 &&
           operand.type->get_record("ParserMatchClass").get_string("Name") == "Imm" &&
           std::ranges::all_of(list.slots_of(operand), is_named);
  }

  template <typename... Args>
  Diagnostic complaint(std::string_view code, fmt::format_string<Args...> text,
                       Args&&... args) const {
    return record_.error(code, "the alias \"{}\" {}", record_.get_string("AsmString"),
                         fmt::format(text, std::forward<Args>(args)...));
  }

  /// About the operand that is being bound.
  Diagnostic mismatch(std::string_view code, const Given& given, std::string_view reason) const {
    return complaint(code, "gives {}{}{} for '${}', {}", text_of(given.value),
                     given.name.empty() ? "" : ":$", given.name, operand_name_, reason);
  }

  std::string text_of(ValueRef value) const { return brief_text(record_.store(), value.handle()); }

  const Instruction& read_instruction() const {
    const Record* op = dag_.op().as_record();
    const Instruction* found = op != nullptr ? target_.part<InstructionSet>().find(*op) : nullptr;
    if (found == nullptr) {
      fail(complaint("alias-not-an-instruction", "stands for {}, which is no instruction",
                     text_of(dag_.op())));
    }
    return *found;
  }

  void check_repeated_names() const {
    std::map<std::string_view, const Record*> types;
    for (std::size_t i = 0; i < dag_.size(); ++i) {
      const Record* type = dag_.argument(i).as_record();
      if (type == nullptr || dag_.name(i).empty()) continue;
      const Record* first = types.try_emplace(dag_.name(i), type).first->second;
      if (first == type) continue;
      fail(complaint("alias-operand-types", "gives '${}' two types, '{}' and '{}'", dag_.name(i),
                     first->name(), type->name()));
    }
  }

  Diagnostic wrong_count(const Instruction& result, std::span<const unsigned> wanted) const {
    std::vector<std::string> takes;
    for (const unsigned index : wanted) {
      const Operand& operand = result.operands->operands[index];
      takes.push_back(fmt::format("{}:${}", operand.type->name(), operand.name));
    }
    return complaint("alias-operand-count",
                     "gives '{}' the wrong number of operands: {}, where it takes {} ({})",
                     result.name, dag_.size(), takes.size(), fmt::join(takes, ", "));
  }

  void bind_operand(const OperandList& list, unsigned index,
                    std::vector<AliasArgument>& arguments) {
    const Operand& operand = list.operands[index];
    operand_name_ = operand.name;
    const auto add = [&](AliasArgument argument, std::optional<unsigned> part) {
      argument.operand = index;
      argument.part = part;
      argument.first_slot = operand.first_slot + part.value_or(0);
      argument.slot_count = part ? 1 : operand.slot_count;
      arguments.push_back(std::move(argument));
    };
    const std::span<const OperandSlot> slots = list.slots_of(operand);
    if (has_loose_parts(operand, next_)) {
      for (unsigned i = 0; i < slots.size(); ++i) {
        add(bind_slot(slots[i].type, take()), slots.size() > 1 ? std::optional(i) : std::nullopt);
      }
      return;
    }
    const Given given = take();
    if (!operand.has_parts) return add(bind_slot(operand.type, given), {});
    const std::optional<Dag> parts = given.value.as_dag();
    if (!parts) {
      AliasArgument whole = bind_named_operand(given);
      if (!is_written_by_parts(list, operand)) return add(std::move(whole), {});
      for (unsigned i = 0; i < slots.size(); ++i) {
        add({.name = fmt::format("{}.{}", whole.name, slots[i].member), .record = slots[i].type},
            i);
      }
      return;
    }

    if (parts->op().as_record() != operand.type || parts->size() != operand.slot_count) {
      fail(mismatch("alias-operand-parts", given,
                    fmt::format("whose parts must be written as ({} ...) with {} arguments",
                                operand.type->name(), operand.slot_count)));
    }
    for (unsigned i = 0; i < operand.slot_count; ++i) {
      add(bind_slot(slots[i].type, {parts->argument(i), parts->name(i)}), i);
    }
  }

  AliasArgument bind_slot(const Record* type, const Given& given) const {
    if (const Record* wanted = register_class_of(target_, type)) {
      return bind_register_slot(*wanted, given);
    }
    if (allows_loose_parts_ && is_zero_reg(given.value.as_record()))
      return {.kind = AliasArgument::Kind::kRegister};
    if (allows_loose_parts_ && type != nullptr && given.value.as_record() == type)
      return named(given);
    if (type == nullptr || !type->is_a(operand_class_)) {
      fail(mismatch("alias-operand-kind", given, "which is neither a register nor an 'Operand'"));
    }
    const std::optional<std::int64_t> number = given.value.as_number();
    if (!number) return bind_named_operand(given);
    require_no_name(given);
    return {.kind = AliasArgument::Kind::kImmediate, .immediate = *number};
  }

  AliasArgument bind_named_operand(const Given& given) const {
    const Record* type = given.value.as_record();
    if (type == nullptr || !type->is_a(operand_class_)) {
      fail(mismatch("alias-operand-kind", given, "where a record of class 'Operand' must stand"));
    }
    return named(given);
  }

  AliasArgument bind_register_slot(const Record& wanted, const Given& given) const {
    const Record* record = given.value.as_record();
    const bool is_fixed = record != nullptr && is_fixed_register(target_, *record);
    if (is_fixed) {
      check_member(wanted, *record, given);
    } else if (const Record* offered = register_class_of(target_, record)) {
      check_sub_class(wanted, *offered, given);
      return named(given);
    } else if (!is_zero_reg(record)) {
      fail(mismatch("alias-operand-kind", given,
                    "where a register class, a register or 'zero_reg' must stand"));
    }
    require_no_name(given);
    return {.kind = AliasArgument::Kind::kRegister, .record = is_fixed ? record : nullptr};
  }

  void check_member(const Record& wanted, const Record& fixed, const Given& given) const {
    const Register* plain = target_.part<Registers>().find(fixed);
    if (plain != nullptr ? fixed_class(wanted, given).members.contains(plain->number)
                         : always_holds(target_, wanted, fixed))
      return;
    fail(mismatch("alias-register-class", given,
                  fmt::format("but that register is not in '{}'", wanted.name())));
  }

  /// A class that depends on the hardware mode is taken on trust.
  void check_sub_class(const Record& wanted, const Record& offered, const Given& given) const {
    if (&wanted == &offered) return;
    const ClassAsWritten* sub = target_.part<WrittenClasses>().find(offered);
    if (sub == nullptr) return;
    const ClassAsWritten& super = fixed_class(wanted, given);
    if (!can_stand_for(*sub, super)) {
      fail(mismatch("alias-register-class", given,
                    fmt::format("but '{}' is no sub-class of '{}'", sub->name, super.name)));
    }
  }

  const ClassAsWritten& fixed_class(const Record& wanted, const Given& given) const {
    const ClassAsWritten* found = target_.part<WrittenClasses>().find(wanted);
    if (found == nullptr) {
      fail(mismatch("alias-class-by-mode", given, "whose registers depend on the hardware mode")
               .note(wanted.where, "'{}' is defined here", wanted.name()));
    }
    return *found;
  }

  AliasArgument named(const Given& given) const {
    if (given.name.empty()) fail(mismatch("alias-operand-name", given, "but no ':$name' after it"));
    return {.name = std::string(given.name), .record = given.value.as_record()};
  }

  void require_no_name(const Given& given) const {
    if (given.name.empty()) return;
    fail(mismatch("alias-operand-name", given, "but a fixed value takes no name"));
  }

  const Target& target_;
  const Record& record_;
  const Class* operand_class_ = target_.records().find_class("Operand");
  Dag dag_ = record_.get_dag("ResultInst");
  bool allows_loose_parts_ = kLooseParts.has(target_.release());
  /// The first argument that is not yet bound.
  std::size_t next_ = 0;
  std::string_view operand_name_;
};

std::vector<const AssemblerPredicates::Entry*> requirements(const Target& target,
                                                            const Record& alias) {
  auto required = target.part<AssemblerPredicates>().required_by(alias);
  for (const Record* predicate : alias.get_records("Predicates")) {
    if (std::ranges::count(required, predicate, &AssemblerPredicates::Entry::record) > 0) continue;
    fail(alias.error("not-an-assembler-predicate",
                     "an assembler cannot test '{}', which is no AssemblerPredicate",
                     predicate->name()));
  }
  return required;
}

MnemonicRenaming combine(const Target& target, const std::string& from,
                         const std::vector<const Record*>& aliases) {
  MnemonicRenaming renaming{from};
  const Record* fallback = nullptr;
  for (const Record* alias : aliases) {
    const std::string_view to = alias->get_string("ToMnemonic");
    if (auto required = requirements(target, *alias); !required.empty()) {
      if (to == from) fail(alias->error("idle-alias", "this alias turns '{}' into itself", from));
      renaming.choices.push_back({std::move(required), lower_case(to)});
      continue;
    }
    if (fallback != nullptr && fallback->get_string("ToMnemonic") != to) {
      fail(fallback
               ->error("conflicting-aliases",
                       "'{}' stands for both '{}' and '{}', and no predicate tells which", from,
                       fallback->get_string("ToMnemonic"), to)
               .note(alias->where, "this is the other alias"));
    }
    fallback = alias;
  }
  if (fallback != nullptr) {
    renaming.choices.push_back({{}, lower_case(fallback->get_string("ToMnemonic"))});
  }
  return renaming;
}

}  // namespace

const AliasArgument* InstructionAlias::find_operand(std::string_view name) const {
  const auto found = std::ranges::find_if(arguments, [&](const AliasArgument& argument) {
    return argument.kind == AliasArgument::Kind::kOperand && argument.name == name;
  });
  return found != arguments.end() ? &*found : nullptr;
}

std::string_view InstructionAlias::variant_name() const {
  return record->get_string("AsmVariantName");
}

bool InstructionAlias::uses_result_converter() const {
  return record->get_bit("UseInstAsmMatchConverter");
}

std::vector<const Record*> alias_records(const Target& target) {
  return target.records().derived_from(target.records().find_class("InstAlias"));
}

std::int64_t print_priority(const Record& alias) { return alias.get_int("EmitPriority"); }

InstructionAlias read_alias(const Target& target, const Record& alias) {
  return ResultReader(target, alias).read();
}

std::vector<TokenAlias> read_token_aliases(const Target& target) {
  std::vector<TokenAlias> aliases;
  for (const Record* record : target.records().derived_from("TokenAlias")) {
    const TokenAlias alias{record, record->get_string("FromToken"), record->get_string("ToToken")};
    if (alias.from == alias.to) {
      fail(record->error("idle-alias", "this alias turns '{}' into itself", alias.from));
    }
    aliases.push_back(alias);
  }
  return aliases;
}

bool has_mnemonic_aliases(const Target& target) {
  return !target.records().derived_from("MnemonicAlias").empty();
}

std::vector<MnemonicRenaming> read_mnemonic_renamings(const Target& target,
                                                      std::string_view variant_name) {
  std::map<std::string, std::vector<const Record*>> by_mnemonic;
  for (const Record* alias : target.records().derived_from("MnemonicAlias")) {
    if (alias->get_string("AsmVariantName") != variant_name) continue;
    by_mnemonic[lower_case(alias->get_string("FromMnemonic"))].push_back(alias);
  }
  std::vector<MnemonicRenaming> renamings;
  renamings.reserve(by_mnemonic.size());
  for (const auto& [from, aliases] : by_mnemonic) {
    renamings.push_back(combine(target, from, aliases));
  }
  return renamings;
}

}  // namespace tablewright
