#include "model/meanings/speller.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "model/assembly/assembly_string.h"
#include "model/assembly/printed_aliases.h"
#include "model/registers/registers.h"
#include "model/registers/registers_by_mode.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

/// By which the text of an operand knows its slots.
constexpr std::array<std::string_view, 4> kSlotNames{"first", "second", "third", "fourth"};

bool is_tested(const Record& type) {
  const ValueRef test = type.find("MCOperandPredicate");
  return test.exists() && !test.as_string().value_or("").empty();
}

bool is_final(const Forms& forms) {
  return !forms.empty() && forms.back().applies == Formula::kOne;
}

/// Null stands for no register.
RegisterNumber number_of(const Target& target, const Record* fixed, const HardwareMode* mode) {
  if (fixed == nullptr) return kNoRegister;
  if (const RegisterByMode* by_mode = target.part<RegistersByMode>().find(*fixed)) {
    const RegisterNumber* chosen = by_mode->choices.find(mode != nullptr ? mode->id : kDefaultMode);
    return chosen != nullptr ? *chosen : kNoRegister;
  }
  const Register* found = target.part<Registers>().find(*fixed);
  return found != nullptr ? found->number : kNoRegister;
}

/// An alias whose rivals are yet to be found.
struct AliasCandidate {
  using Demand = std::tuple<unsigned, AliasArgument::Kind, const Record*, std::int64_t>;

  const InstructionAlias* alias;
  std::string text;
  std::vector<Demand> asked = {};

  const Record& record() const { return *alias->record; }
  const std::vector<Demand>& demands() const { return asked; }
};

}  // namespace

void write_text(const Forms& forms, const Formulas& formulas, const std::uint64_t* word,
                std::string& out) {
  const auto applies = [&](const Form& it) { return formulas.evaluate(it.applies, word) != 0; };
  std::ranges::find_if(forms, applies)->text.write(formulas, word, out);
}

/// The forms of one symbolic instruction, apart from its uncompressed ones.
class Speller::Writer {
 public:
  Writer(Speller& speller, const SymbolicInstruction& symbolic)
      : speller_(speller),
        formulas_(speller.formulas_),
        dags_(speller.reader_.dags()),
        slots_(speller.reader_.slots()),
        instruction_(*symbolic.instruction),
        list_(*instruction_.operands),
        values_(symbolic.slots),
        held_(speller.reader_.held_operands(symbolic)),
        shown_(speller.reader_.shown_operands(symbolic, held_)) {}

  Forms forms() && {
    add_spellings();
    add_aliases();
    add(Formula::kOne, [&] { return plain_text(); });
    return std::move(forms_);
  }

 private:
  template <typename MakeText>
  void add(Formula applies, MakeText make_text) {
    if (applies != Formula::kZero && !is_final(forms_)) forms_.push_back({applies, make_text()});
  }

  void add_spellings() {
    const auto spellings = speller_.target_.part<SideFile>().spellings_of(instruction_);
    if (spellings.empty()) return;
    Variables operands = shown_;
    for (auto& [name, variable] : operands.own) variable.text = text_of_named(name);
    for (const Record* spelling : spellings) {
      add(formulas_.truth(dags_.number({spelling, "AppliesIf"}, operands)),
          [&] { return dags_.text({spelling, "Text"}, operands); });
    }
  }

  void add_aliases() {
    const auto known = speller_.aliases_.find(instruction_.record);
    if (known == speller_.aliases_.end()) return;
    std::vector<InstructionAlias> aliases;
    for (const Record* record : known->second)
      aliases.push_back(read_alias(speller_.target_, *record));
    sort_for_printing(aliases);
    std::vector<AliasCandidate> candidates;
    for (const InstructionAlias& alias : aliases) {
      if (std::optional<std::string> text = printed_text(alias, speller_.writer_.variant)) {
        candidates.push_back({&alias, std::move(*text), demands_of(alias)});
      }
    }
    for (const AliasCandidate* candidate : without_rivals(std::span(candidates))) {
      if (speller_.writer_.takes_subtarget && !dags_.features().allows(candidate->record()))
        continue;
      add(test_for(*candidate->alias), [&] { return alias_text(*candidate); });
    }
  }

  /// Equal for two aliases that LLVM's tables cannot tell apart.
  std::vector<AliasCandidate::Demand> demands_of(const InstructionAlias& alias) {
    std::vector<AliasCandidate::Demand> demands;
    for (const AliasArgument& it : alias.arguments) {
      if (it.kind != AliasArgument::Kind::kOperand) {
        demands.emplace_back(it.first_slot, it.kind, it.record, it.immediate);
        continue;
      }
      const Record* registers = slots_.meaning_of(*it.record).register_class;
      if (registers == nullptr && !is_tested(*it.record)) continue;
      demands.emplace_back(it.first_slot, it.kind, registers != nullptr ? registers : it.record,
                           alias.find_operand(it.name)->first_slot);
    }
    if (!speller_.writer_.takes_subtarget) return demands;
    for (const Predicate* each :
         speller_.target_.part<Features>().requirement_of(*alias.record).predicates) {
      if (each->condition)
        demands.emplace_back(UINT_MAX, AliasArgument::Kind::kOperand, each->record, 0);
    }
    return demands;
  }

  Formula test_for(const InstructionAlias& alias) {
    Formula test = Formula::kOne;
    for (const AliasArgument& argument : alias.arguments) {
      test = formulas_.both(test, test_for(argument, alias));
    }
    return test;
  }

  Formula test_for(const AliasArgument& argument, const InstructionAlias& alias) {
    const SlotValue& slot = values_[argument.first_slot];
    if (argument.kind == AliasArgument::Kind::kRegister)
      return speller_.holds(slot, argument.record);
    if (argument.kind == AliasArgument::Kind::kImmediate)
      return speller_.holds(slot, argument.immediate);
    const AliasArgument& first = *alias.find_operand(argument.name);
    if (&first != &argument) return speller_.are_equal(slot, values_[first.first_slot]);

    const TypeMeaning& meaning = meaning_for(*argument.record, argument.first_slot);
    if (meaning.register_class != nullptr) return slots_.admits(meaning, slot);
    if (!is_tested(*argument.record)) return Formula::kOne;
    const std::optional<ShownSlot> shown = slots_.show(meaning, slot, held_);
    if (!shown) return Formula::kZero;
    Formula test = shown->is_valid;
    const std::optional<Stated> further = meaning.find("InAliasesIf");
    if (&meaning != slot.meaning) {
      // Only its C++ knows what a type with no hook of its own tests for.
      if (!further && meaning.reading == nullptr && meaning.has_default_printer)
        return Formula::kZero;
      test = formulas_.both(test, slots_.admits(meaning, slot));
    }
    return further ? formulas_.both(test, dags_.number(*further, variables_of(*shown, slot)))
                   : test;
  }

  const TypeMeaning& meaning_for(const Record& type, unsigned slot) {
    const Operand& operand = list_.operands[list_.slots[slot].operand];
    if (&type != operand.type && &type != list_.slots[slot].type) return slots_.meaning_of(type);
    const auto& side_file = speller_.target_.part<SideFile>();
    return slots_.meaning_of(type, side_file.meaning_in(instruction_, slot_name(list_, slot)));
  }

  Variables variables_of(const ShownSlot& shown, const SlotValue& slot) const {
    Variables variables{shown.parts, &shown_};
    variables.own.emplace_back("value", shown.whole);
    variables.own.emplace_back("raw", Variable{slot.bits});
    return variables;
  }

  /// No assembler takes it, so it cannot pass for a value.
  Phrase raw_text(unsigned first, unsigned count, std::string_view hook = {}) const {
    Phrase text = Phrase::raw(hook);
    text += Phrase("raw(");
    std::string_view prefix = "0x";
    for (const SlotValue& slot : std::span(values_).subspan(first, count)) {
      if (slot.meaning == nullptr) continue;
      text += Phrase(std::exchange(prefix, ", 0x"));
      text += Phrase::hex(slot.bits);
      if (slot.stands_for_operand) break;
    }
    return text += Phrase(")");
  }

  Phrase text_of(const Record* type, unsigned first, unsigned count) {
    if (type == nullptr || count == 0) return raw_text(first, count);
    const TypeMeaning& meaning = meaning_for(*type, first);
    const SlotValue& slot = values_[first];
    const bool is_split = count > 1 && !slot.stands_for_operand;
    if (slot.is_register && slot.is_valid != slot.is_member && meaning.has_default_printer) {
      return Phrase::name(dags_.register_names(), slot.operand.value_or(Formula::kZero),
                          raw_text(first, 1));
    }
    if (meaning.has_default_printer &&
        (is_split || (slot.is_register && meaning.register_class == nullptr))) {
      return slot.is_register ? dags_.text_of(dags_.register_variable(*slot.operand))
                              : text_of(list_.slots[first].type, first, 1);
    }
    if (meaning.is_printing_hidden) return raw_text(first, count, meaning.unknown_hook);
    const std::optional<Stated> text = meaning.find("Text");
    if (is_split && text) return split_text(*text, first, count);
    const std::optional<ShownSlot> shown = slots_.show(meaning, slot, held_);
    if (!shown) return raw_text(first, count, meaning.unknown_hook);
    return text ? dags_.text(*text, variables_of(*shown, slot)) : dags_.text_of(shown->whole);
  }

  /// Of an operand whose slots have fields of their own.
  Phrase split_text(const Stated& text, unsigned first, unsigned count) {
    Variables variables{.outer = &shown_};
    for (unsigned i = 0; i < count && i < kSlotNames.size(); ++i) {
      const SlotValue& slot = values_[first + i];
      std::optional<ShownSlot> shown;
      if (slot.meaning != nullptr) shown = slots_.show(*slot.meaning, slot, held_);
      if (!shown) return raw_text(first, count);
      shown->whole.text = text_of(list_.slots[first + i].type, first + i, 1);
      variables.own.emplace_back(kSlotNames[i], shown->whole);
    }
    return dags_.text(text, variables);
  }

  Phrase text_of_named(std::string_view name) {
    if (const Operand* operand = list_.find_operand(name)) {
      return text_of(operand->type, operand->first_slot, operand->slot_count);
    }
    const unsigned slot = list_.find_slot(name).value_or(0);
    return text_of(list_.slots[slot].type, slot, 1);
  }

  /// A modifier means what the printer's C++ makes of it.
  Phrase plain_text() {
    Phrase text;
    for (const AssemblyPiece& piece :
         parse_assembly_string(instruction_, speller_.writer_.variant)) {
      if (piece.kind == AssemblyPiece::Kind::kText) {
        text += Phrase(piece.text);
      } else {
        text += piece.text.empty() && !piece.name.empty()
                    ? text_of_named(piece.name)
                    : raw_text(piece.first_slot, piece.slot_count);
      }
    }
    return text;
  }

  Phrase alias_text(const AliasCandidate& candidate) {
    Phrase text;
    for (const AssemblyPiece& piece : split_assembly_string(candidate.text, candidate.record())) {
      if (piece.kind == AssemblyPiece::Kind::kText) {
        text += Phrase(piece.text);
      } else if (const AliasArgument* argument = candidate.alias->find_operand(piece.name)) {
        text += text_of(argument->record, argument->first_slot, argument->slot_count);
      } else {
        text += raw_text(0, 0);
      }
    }
    return text;
  }

  Speller& speller_;
  Formulas& formulas_;
  DagReader& dags_;
  SlotReader& slots_;
  const Instruction& instruction_;
  const OperandList& list_;
  const std::vector<SlotValue>& values_;
  Variables held_;
  Variables shown_;
  Forms forms_;
};

Speller::Speller(MeaningReader& reader)
    : reader_(reader),
      target_(reader.dags().target()),
      formulas_(reader.formulas()),
      writer_(target_, 0) {
  for (const Record* alias : alias_records(target_)) {
    if (print_priority(*alias) < 1) continue;
    aliases_[alias->get_dag("ResultInst").op().as_record()].push_back(alias);
  }
  const Record* machine = target_.part<SideFile>().machine();
  if (machine == nullptr || !machine->get_bit("PrintsUncompressed")) return;
  Diagnostics faults;
  compressions_ = read_compression_patterns(target_, faults);
  faults.fail_on_errors();
  std::erase_if(compressions_, [&](const CompressionPattern& it) {
    const FeatureChoice& features = reader.dags().features();
    return it.is_one_way || !features.allows(*it.record) ||
           !features.allows(*it.long_form.instruction.record);
  });
  std::ranges::stable_sort(compressions_, {},
                           [](const auto& it) { return it.long_form.instruction.name; });
}

Forms Speller::forms_of(const SymbolicInstruction& symbolic) {
  Forms forms;
  for (const CompressionPattern& pattern : compressions_) {
    if (pattern.short_form.instruction.record == symbolic.instruction->record && !is_final(forms)) {
      add_uncompressed(pattern, symbolic, forms);
    }
  }
  if (!is_final(forms))
    std::ranges::move(Writer(*this, symbolic).forms(), std::back_inserter(forms));
  return forms;
}

void Speller::add_uncompressed(const CompressionPattern& pattern,
                               const SymbolicInstruction& symbolic, Forms& forms) {
  using enum PatternSlot::Kind;
  SlotReader& slots = reader_.slots();
  Formula test = Formula::kOne;
  const auto require = [&](Formula it) { test = formulas_.both(test, it); };
  for (unsigned i = 0; i < pattern.short_form.slots.size(); ++i) {
    const PatternSlot& wanted = pattern.short_form.slots[i];
    const SlotValue& slot = symbolic.slots[i];
    if (wanted.kind == kImmediate) require(holds(slot, wanted.immediate));
    if (wanted.kind == kRegister) require(holds(slot, wanted.record));
    if (wanted.repeats) require(are_equal(slot, symbolic.slots[*wanted.repeats]));
    if (wanted.kind == kOperand && wanted.record != wanted.declared) {
      require(slots.admits(slots.meaning_of(*wanted.record), slot));
    }
  }
  SymbolicInstruction longer{&pattern.long_form.instruction, {}};
  for (const PatternSlot& given : pattern.long_form.slots) {
    SlotValue& slot = longer.slots.emplace_back();
    if (given.kind == kOperand) {
      slot = symbolic.slots[given.counterpart];
      require(slots.admits(slots.meaning_of(*given.record), slot));
    } else {
      slot.is_register = given.kind == kRegister;
      slot.operand = slot.bits = formulas_.constant(
          slot.is_register ? number_of(target_, given.record, reader_.dags().features().mode())
                           : given.immediate);
    }
    slot.meaning = &slots.meaning_of(*given.declared);
  }
  if (test == Formula::kZero) return;
  for (Form& form : Writer(*this, longer).forms()) {
    forms.push_back({formulas_.both(test, form.applies), std::move(form.text)});
  }
}

Formula Speller::holds(const SlotValue& slot, const Record* fixed_register) {
  if (!slot.operand || !slot.is_register) return Formula::kZero;
  return formulas_.apply(Op::kEq, *slot.operand,
                         number_of(target_, fixed_register, reader_.dags().features().mode()));
}

Formula Speller::holds(const SlotValue& slot, std::int64_t immediate) {
  if (!slot.operand || slot.is_register) return Formula::kZero;
  return formulas_.apply(Op::kEq, *slot.operand, immediate);
}

Formula Speller::are_equal(const SlotValue& a, const SlotValue& b) {
  if (!a.operand || !b.operand || a.is_register != b.is_register) return Formula::kZero;
  return formulas_.apply(Op::kEq, *a.operand, *b.operand);
}

}  // namespace tablewright::meanings
