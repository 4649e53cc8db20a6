#include "model/assembly/compression_patterns.h"

#include <algorithm>

#include "model/assembly/fixed_registers.h"
#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/record_set.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

using Form = CompressionPattern::Form;
using enum PatternSlot::Kind;

/// A dag may have arguments for tied inputs too.
constexpr Releases kTiesMayBeWritten = until(kLlvm21);
/// An operand whose class depends on the hardware mode may be given a fixed register.
constexpr Releases kFixesClassByMode = after(kLlvm22);

constexpr Mistake kRepeatFromFirstSlot{"a repeated name is uncompressed from operand 0"};
constexpr Mistake kRepeatUntested{"a name repeated in a short form goes untested"};

/// The slots in which the dag writes that name, ascending.
std::vector<unsigned> places_of(const Form& form, std::string_view name) {
  std::vector<unsigned> places;
  for (unsigned i = 0; i < form.slots.size() && !name.empty(); ++i) {
    if (form.slots[i].name == name && !form.slots[i].is_copy) places.push_back(i);
  }
  return places;
}

/// An argument for a tied input says nothing new if it has its output's name (llvm19/compress.td).
void mark_written_copies(Form& form) {
  for (unsigned i = 0; i < form.slots.size(); ++i) {
    const std::optional<unsigned> output = form.instruction.operands->slots[i].tied_to;
    if (output && form.slots[i].name == form.slots[*output].name) form.slots[i].is_copy = true;
  }
}

class PatternReader {
 public:
  PatternReader(const Target& target, InstructionReader& instructions, const Record& record)
      : target_(target), instructions_(instructions), record_(record) {}

  CompressionPattern read() {
    const Dag input = record_.get_dag("Input");
    const Dag output = record_.get_dag("Output");
    CompressionPattern pattern{&record_,
                               {read_instruction(input)},
                               {read_instruction(output)},
                               record_.get_bit("isCompressOnly")};
    check_sizes(pattern.long_form.instruction, pattern.short_form.instruction);
    read_slots(input, pattern.long_form);
    if (std::ranges::count_if(pattern.long_form.slots, &PatternSlot::is_copy) > 1) {
      fail(fault("compress-several-ties", "starts from '{}', which has more than one tied input",
                 pattern.long_form.instruction.name));
    }
    read_slots(output, pattern.short_form);
    mark_written_copies(pattern.short_form);
    link_long_form(pattern);
    link_short_form(pattern);
    link_repeats(pattern.long_form);
    link_repeats(pattern.short_form);
    for (PatternSlot& slot : pattern.short_form.slots) {
      if (slot.repeats && !pattern.is_one_way && target_.repeats(kRepeatUntested))
        slot.repeats = {};
    }
    return pattern;
  }

 private:
  template <typename... Args>
  Diagnostic fault(std::string_view code, fmt::format_string<Args...> text, Args&&... args) const {
    return record_.error(code, "this compression pattern {}",
                         fmt::format(text, std::forward<Args>(args)...));
  }

  std::string text_of(ValueRef value) const { return brief_text(record_.store(), value.handle()); }

  Instruction read_instruction(const Dag& dag) {
    const Record* op = dag.op().as_record();
    if (op == nullptr || !instructions_.is_instruction(*op)) {
      fail(fault("compress-not-an-instruction", "names {}, which is no instruction",
                 text_of(dag.op())));
    }
    return instructions_.read(*op);
  }

  void check_sizes(const Instruction& from, const Instruction& to) const {
    const std::int64_t before = from.record->get_int("Size");
    const std::int64_t after = to.record->get_int("Size");
    if (after < before) return;
    fail(fault("compress-not-shorter", "saves nothing: '{}' has {} bytes, and '{}' has {}",
               from.name, before, to.name, after));
  }

  void read_slots(const Dag& dag, Form& form) const {
    const OperandList& list = *form.instruction.operands;
    const auto wanted = static_cast<std::size_t>(
        std::ranges::count_if(list.slots, [](const OperandSlot& slot) { return !slot.tied_to; }));
    const bool has_ties =
        dag.size() == list.slots.size() && kTiesMayBeWritten.has(target_.release());
    if (dag.size() != wanted && !has_ties) {
      fail(fault("compress-operand-count",
                 "gives '{}' {} operands, where it takes {}: one for each machine operand that is "
                 "not tied",
                 form.instruction.name, dag.size(), wanted));
    }
    std::size_t next = 0;
    for (const OperandSlot& slot : list.slots) {
      const Operand& operand = list.operands[slot.operand];
      const Record* declared = operand.slot_count > 1 ? slot.type : operand.type;
      if (declared == nullptr) {
        fail(fault("compress-operand-type", "uses '{}', whose '${}' has a part without a type",
                   form.instruction.name, operand.name));
      }
      const bool is_copy = slot.tied_to && !has_ties;
      PatternSlot filled =
          is_copy ? form.slots[*slot.tied_to] : read_argument(dag, next++, *declared);
      filled.declared = declared;
      filled.is_tied = slot.tied_to.has_value();
      filled.is_copy = is_copy;
      form.slots.push_back(filled);
    }
  }

  PatternSlot read_argument(const Dag& dag, std::size_t index, const Record& declared) const {
    const ValueRef value = dag.argument(index);
    const Record* record = value.as_record();
    const auto misfit = [&] {
      return fault("compress-operand-type", "gives '{}' {} for an operand of type '{}'",
                   text_of(dag.op()), text_of(value), declared.name());
    };
    if (record == nullptr) {
      const std::optional<std::int64_t> number = value.as_number();
      if (!number || !declared.is_a(target_.records().find_class("Operand"))) fail(misfit());
      return {.kind = kImmediate, .immediate = *number};
    }
    if (is_fixed_register(target_, *record)) {
      if (!holds(declared, *record)) fail(misfit());
      return {.kind = kRegister, .record = record};
    }
    if (!suits(*record, declared)) fail(misfit());
    return {.record = record, .name = dag.name(index)};
  }

  bool holds(const Record& declared, const Record& fixed) const {
    const Record* wanted = register_class_of(target_, &declared);
    if (wanted == nullptr) return false;
    const bool is_by_mode = target_.part<WrittenClasses>().find(*wanted) == nullptr;
    if (is_by_mode && !kFixesClassByMode.has(target_.release())) {
      fail(fault("compress-class-by-mode",
                 "gives '{}' for an operand whose registers depend on the hardware mode",
                 fixed.name())
               .note(wanted->where, "'{}' is defined here", wanted->name()));
    }
    return always_holds(target_, *wanted, fixed);
  }

  /// Only register classes can be compared here. Generated code tests the rest.
  bool suits(const Record& given, const Record& declared) const {
    if (&given == &declared) return true;
    const auto& classes = target_.part<WrittenClasses>();
    const ClassAsWritten* sub = classes.find(given);
    const ClassAsWritten* super = classes.find(declared);
    if (sub == nullptr || super == nullptr) return sub == super;
    return can_stand_for(*sub, *super);
  }

  void require_same_type(const PatternSlot& one, const PatternSlot& other) const {
    if (one.record == other.record) return;
    fail(fault("compress-operand-types", "gives '${}' two types, '{}' and '{}'", one.name,
               one.record->name(), other.record->name()));
  }

  void link_long_form(CompressionPattern& pattern) const {
    std::vector<PatternSlot>& slots = pattern.long_form.slots;
    for (unsigned i = 0; i < slots.size(); ++i) {
      PatternSlot& slot = slots[i];
      if (slot.kind != kOperand || (slot.name.empty() && pattern.is_one_way)) continue;
      const std::vector<unsigned> there = places_in(pattern.short_form, slot);
      require_same_type(slot, pattern.short_form.slots[there.back()]);
      // Any of these places has the value. The choice is the reference's (compress/patterns.td).
      const bool is_last = i == places_of(pattern.long_form, slot.name).back();
      slot.counterpart = is_last ? there.back() : there.front();
      if (!is_last && slot.counterpart != 0 && !pattern.is_one_way &&
          target_.repeats(kRepeatFromFirstSlot)) {
        slot.counterpart = 0;
      }
    }
  }

  void link_short_form(CompressionPattern& pattern) const {
    for (PatternSlot& slot : pattern.short_form.slots) {
      if (slot.kind == kOperand) slot.counterpart = places_in(pattern.long_form, slot).back();
    }
  }

  void link_repeats(Form& form) const {
    for (unsigned i = 0; i < form.slots.size(); ++i) {
      const std::vector<unsigned> places = places_of(form, form.slots[i].name);
      const auto own = std::ranges::find(places, i);
      if (own == places.begin() || own == places.end()) continue;
      form.slots[i].repeats = *std::prev(own);
      require_same_type(form.slots[i], form.slots[*std::prev(own)]);
    }
  }

  /// Never empty.
  std::vector<unsigned> places_in(const Form& other, const PatternSlot& slot) const {
    std::vector<unsigned> places = places_of(other, slot.name);
    if (!places.empty()) return places;
    if (slot.name.empty()) {
      fail(fault("compress-unmatched-operand", "has '{}' without a ':$name'", slot.record->name()));
    }
    fail(fault("compress-unmatched-operand", "has '${}' on one side only: '{}' lacks it", slot.name,
               other.instruction.name));
  }

  const Target& target_;
  InstructionReader& instructions_;
  const Record& record_;
};

}  // namespace

std::vector<CompressionPattern> read_compression_patterns(const Target& target,
                                                          Diagnostics& diagnostics) {
  const RecordSet& records = target.records();
  InstructionReader instructions(records);
  std::vector<CompressionPattern> patterns;
  for (const Record* record : records.derived_from(records.find_class("CompressPat"))) {
    diagnostics.attempt(
        [&] { patterns.push_back(PatternReader(target, instructions, *record).read()); });
  }
  return patterns;
}

}  // namespace tablewright
