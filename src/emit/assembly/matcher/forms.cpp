#include "emit/assembly/matcher/forms.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <tuple>

#include "base/text.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright::matcher {
namespace {

using enum Step::Kind;

constexpr Mistake kOneZeroForAllParts{"an unwritten operand of several parts gets one zero"};

/// What one operand of a statement stands for. Tokens and named registers have no names.
struct Place {
  ClassIndex wanted;
  /// As the assembly string has it.
  std::string_view written = {};
  /// The same, except that a tied input counts as its output.
  std::string_view name = {};
  std::optional<unsigned> part = {};
};

/// Makes the binding of one spelling: first its places, and then its steps.
class Binder {
 public:
  Binder(const Spelling& spelling, const MatchClasses& classes, const AssemblyParser& parser,
         const Target& target)
      : spelling_(spelling),
        record_(*spelling.record),
        operands_(*spelling.instruction->operands),
        classes_(classes),
        target_(target),
        checks_ties_(!parser.reports_near_misses) {}

  Binding bind() {
    places_.reserve(spelling_.words.size());
    for (const Spelling::Word& word : spelling_.words) add_places(word);
    target_.widths().matcher_operands.fit(
        std::max(std::ssize(places_), std::ssize(operands_.slots)), record_,
        "number of operands and tokens");
    binding_.classes.reserve(places_.size());
    for (const Place& place : places_) binding_.classes.push_back(place.wanted);
    binding_.steps.reserve(operands_.operands.size());
    if (spelling_.alias != nullptr) {
      add_alias_steps();
    } else {
      for (const Operand& operand : operands_.operands) add_own_steps(operand);
      if (spelling_.repeats_register) check_repeats();
    }
    return std::move(binding_);
  }

  /// Given "$a = $b", the result of `bind` without `$a`, for which `$b` then also stands.
  Binding two_operand_form(Binding binding) const {
    const std::string_view rule = spelling_.hints.two_operand_form;
    const std::size_t equals = std::min(rule.find('='), rule.size());
    const unsigned dropped = place_in_rule(rule.substr(0, equals));
    const unsigned kept = place_in_rule(rule.substr(std::min(equals + 1, rule.size())));
    if (dropped == kept) refuse_rule();
    binding.classes.erase(binding.classes.begin() + dropped);
    const auto moved = [&](unsigned place) {
      if (place == dropped) place = kept;
      return place > dropped ? place - 1 : place;
    };
    for (Step& step : binding.steps) {
      if (step.kind != kRender && step.place == step.other_place) continue;
      step.place = moved(step.place);
      step.other_place = moved(step.other_place);
    }
    return binding;
  }

 private:
  void add_places(const Spelling::Word& word) {
    if (word.is_literal()) {
      places_.push_back({classes_.of_token(word.token.text)});
    } else if (word.named_register != nullptr) {
      places_.push_back({classes_.of_register(word.named_register->number).value_or(0)});
    } else if (spelling_.alias != nullptr) {
      add_alias_place(word.token.operand_name());
    } else {
      add_own_places(word.token.operand_name());
    }
  }

  void add_alias_place(std::string_view name) {
    const AliasArgument* argument = spelling_.alias->find_operand(name);
    if (argument == nullptr) {
      fail(record_.error("unknown-operand", "this alias writes '${}', but its result lacks it",
                         name));
    }
    places_.push_back({class_of(*argument->record), name, name, argument->part});
  }

  void add_own_places(std::string_view name) {
    const Operand* operand = operands_.find_operand(name);
    if (operand == nullptr) refuse_name(name);
    const ClassIndex whole = class_of(*operand->type);
    if (const std::optional<unsigned> output = output_tied_to(*operand)) {
      const Operand& owner = operands_.operands[operands_.slots[*output].operand];
      places_.push_back({whole, name, owner.name, *output - owner.first_slot});
    } else if (operand->slot_count > 1 && classes_[whole].name == "Imm") {
      // It has no class but the default, so its parts are written one after another.
      for (unsigned part = 0; part < operand->slot_count; ++part) {
        places_.push_back({class_of_part(*operand, part), name, name, part});
      }
    } else {
      places_.push_back({whole, name, name});
    }
  }

  ClassIndex class_of(const Record& type) const {
    try {
      return classes_.of_type(type);
    } catch (Failure& failure) {
      failure.diagnostic.note(record_.where, "it is an operand here").as_origin();
      throw;
    }
  }

  ClassIndex class_of_part(const Operand& operand, unsigned part) const {
    const Record* type = operands_.slots_of(operand)[part].type;
    if (type == nullptr) {
      fail(operand.type->error("unparsable-operand", "part {} of '{}' has no type", part,
                               operand.type->name()));
    }
    return class_of(*type);
  }

  void add_own_steps(const Operand& operand) {
    if (const std::optional<unsigned> output = output_tied_to(operand)) {
      Step tie{.kind = kTie, .copied_slot = output};
      const std::optional<unsigned> first = rendered_place(*output);
      const auto second = find([&](const Place& place) { return place.written == operand.name; });
      if (first && second) {
        tie.place = *first;
        // The input may come first, and then it is the output's own mention that must agree.
        tie.other_place = first != second
                              ? *second
                              : find_named(places_[*first].name, *first + 1).value_or(*first);
      }
      binding_.steps.push_back(tie);
      return;
    }
    const std::optional<unsigned> place = find_named(operand.name);
    if (!place) {
      // What the statement does not give is 0, which keeps later operands in their slots.
      const bool is_cut = operand.slot_count > 1 && target_.repeats(kOneZeroForAllParts);
      binding_.steps.insert(binding_.steps.end(), is_cut ? 1 : operand.slot_count, {kImmediate});
    } else if (!places_[*place].part) {
      binding_.steps.push_back(
          {.kind = kRender, .place = *place, .slot_count = operand.slot_count});
    } else if (!has_all_parts(*place, operand)) {
      fail(record_.error("unmatchable-syntax",
                         "the assembly string of '{}' has only a part of '${}'", record_.name(),
                         operand.name));
    } else {
      for (unsigned part = 0; part < operand.slot_count; ++part) {
        binding_.steps.push_back({kRender, *place + part});
      }
    }
  }

  /// An operand that is written again must be the same there.
  void check_repeats() {
    for (unsigned again = 0; again < places_.size(); ++again) {
      const Place& place = places_[again];
      const auto first = find(
          [&](const Place& it) { return it.written == place.written && it.part == place.part; });
      if (first && *first != again) binding_.steps.push_back({kTie, *first, again});
    }
  }

  void add_alias_steps() {
    std::span<const AliasArgument> arguments = spelling_.alias->arguments;
    for (unsigned i = 0; i < operands_.operands.size(); ++i) {
      const std::optional<unsigned> output = output_tied_to(operands_.operands[i]);
      const bool is_given = !arguments.empty() && arguments.front().operand == i;
      if (output) add_alias_tie(*output, is_given ? &arguments.front() : nullptr);
      for (; !arguments.empty() && arguments.front().operand == i;
           arguments = arguments.subspan(1)) {
        add_alias_step(arguments.front());
      }
    }
    for (const auto& [name, last] : last_mention_) {
      if (!last || !find_named(name, *last + 1)) continue;
      fail(record_.error("unchecked-operand",
                         "this alias repeats '${}', but nothing would check that both are the "
                         "same: that takes a tie, and a parser that does not report near misses",
                         name));
    }
  }

  /// An input of the output's type is a copy of it, and is checked against the output's next
  /// mention. One of another type is `given` by the alias, so it is only checked.
  void add_alias_tie(unsigned output, const AliasArgument* given) {
    Step tie{.kind = kTie};
    if (given == nullptr) tie.copied_slot = output;
    if (const std::optional<unsigned> first = rendered_place(output)) {
      const std::string_view name = places_[*first].name;
      std::optional<unsigned>& last = last_mention_.try_emplace(name, first).first->second;
      const std::optional<unsigned> next = find_named(name, last ? *last + 1 : 0);
      if (checks_ties_) last = next;
      tie.place = *first;
      tie.other_place = (given != nullptr ? find_argument(*given) : next).value_or(*first);
    }
    binding_.steps.push_back(tie);
  }

  void add_alias_step(const AliasArgument& argument) {
    if (argument.kind == AliasArgument::Kind::kImmediate) {
      binding_.steps.push_back({.kind = kImmediate, .immediate = argument.immediate});
    } else if (argument.kind == AliasArgument::Kind::kRegister) {
      binding_.steps.push_back({.kind = kRegister, .fixed_register = argument.record});
    } else if (const std::optional<unsigned> place = find_argument(argument)) {
      last_mention_.try_emplace(argument.name, place);
      binding_.steps.push_back(
          {.kind = kRender, .place = *place, .slot_count = argument.slot_count});
    } else {
      fail(record_.error("unwritten-operand",
                         "the result of this alias needs '${}', but its assembly string lacks it",
                         argument.name));
    }
  }

  std::optional<unsigned> output_tied_to(const Operand& operand) const {
    return operand.slot_count == 1 ? operands_.slots[operand.first_slot].tied_to : std::nullopt;
  }

  bool has_all_parts(unsigned first, const Operand& operand) const {
    for (unsigned part = 0; part < operand.slot_count; ++part) {
      if (first + part == places_.size()) return false;
      const Place& place = places_[first + part];
      if (place.name != operand.name || place.part != part) return false;
    }
    return true;
  }

  /// Where the statement gives the output that starts at that slot.
  std::optional<unsigned> rendered_place(unsigned output) const {
    unsigned slot = 0;
    for (const Step& step : binding_.steps) {
      if (step.kind == kRender && slot == output) return step.place;
      if (step.kind != kTie || step.copied_slot) slot += step.slot_count;
    }
    return std::nullopt;
  }

  template <typename Test>
  std::optional<unsigned> find(Test test, unsigned from = 0) const {
    for (unsigned i = from; i < places_.size(); ++i) {
      if (!places_[i].name.empty() && test(places_[i])) return i;
    }
    return std::nullopt;
  }

  std::optional<unsigned> find_named(std::string_view name, unsigned from = 0) const {
    return find([&](const Place& place) { return place.name == name; }, from);
  }

  std::optional<unsigned> find_argument(const AliasArgument& argument) const {
    return find(
        [&](const Place& it) { return it.name == argument.name && it.part == argument.part; });
  }

  /// For one side of the two-operand rule.
  unsigned place_in_rule(std::string_view side) const {
    side = trimmed(side);
    if (!side.starts_with('$')) refuse_rule();
    const std::optional<unsigned> place = find_named(side.substr(1));
    if (!place) refuse_rule();
    return *place;
  }

  [[noreturn]] void refuse_rule() const {
    fail(
        record_.error("bad-two-operand-form",
                      "the TwoOperandAliasConstraint of '{}' must read '$a = $b', for two operands "
                      "of its assembly string, but is '{}'",
                      record_.name(), spelling_.hints.two_operand_form));
  }

  [[noreturn]] void refuse_name(std::string_view name) const {
    const bool is_part = !name.empty() && operands_.find_slot(name);
    fail(record_.error(
        "unknown-operand", "the assembly string of '{}' has '${}', which is {}{}", record_.name(),
        name, is_part ? "part of an operand" : "no operand",
        is_part ? Suggestion{"; an assembler reads only whole ones"} : operands_.hint_for(name)));
  }

  const Spelling& spelling_;
  const Record& record_;
  const OperandList& operands_;
  const MatchClasses& classes_;
  const Target& target_;
  bool checks_ties_;
  std::vector<Place> places_;
  /// For each operand of an alias, the last place that a step reads, or nothing once a tie has
  /// found no further one.
  std::map<std::string_view, std::optional<unsigned>> last_mention_;
  Binding binding_;
};

/// A statement that leaves out the optional operands at its start may then start with a token, by
/// which it must be found.
void add_forms_by_first_token(std::vector<Form>& forms, const MatchClasses& classes) {
  for (std::size_t i = 0, count = forms.size(); i < count; ++i) {
    if (!forms[i].mnemonic.empty()) continue;
    const auto needed = std::ranges::find_if(
        forms[i].classes(), [&](ClassIndex wanted) { return !classes[wanted].is_optional(); });
    if (needed == forms[i].classes().end() || classes[*needed].kind != MatchClass::Kind::kToken)
      continue;
    Form by_token = forms[i];
    by_token.mnemonic = classes[*needed].text;
    forms.push_back(std::move(by_token));
  }
}

}  // namespace

std::vector<Form> make_forms(const Spellings& spellings, const MatchClasses& classes,
                             const AssemblyParser& parser, const Target& target) {
  std::vector<Form> forms;
  std::vector<Form> shortened;
  forms.reserve(spellings.all.size());
  // By all that binding reads of an instruction's own spelling.
  absl::flat_hash_map<std::tuple<const Spelling::Word*, const OperandList*, bool>,
                      std::shared_ptr<const Binding>>
      shared;
  Diagnostics errors;
  for (const Spelling& spelling : spellings.all) {
    // Another variant would mostly repeat the errors of the one before.
    if (errors.has_errors() && spelling.variant != (&spelling - 1)->variant) break;
    errors.attempt([&] {
      const bool is_own = spelling.alias == nullptr;
      const bool can_shorten = is_own && !spelling.hints.two_operand_form.empty();
      std::shared_ptr<const Binding> unshared;
      std::shared_ptr<const Binding>& binding =
          is_own && !can_shorten
              ? shared[{spelling.words.data(), spelling.instruction->operands.get(),
                        spelling.repeats_register}]
              : unshared;
      if (binding == nullptr) {
        Binder binder(spelling, classes, parser, target);
        binding = std::make_shared<const Binding>(binder.bind());
        if (can_shorten) {
          shortened.push_back({&spelling, spelling.mnemonic,
                               std::make_shared<const Binding>(binder.two_operand_form(*binding))});
        }
      }
      forms.push_back({&spelling, spelling.mnemonic, binding});
    });
  }
  errors.fail_on_errors();
  std::ranges::move(shortened, std::back_inserter(forms));
  add_forms_by_first_token(forms, classes);
  for (const Form& form : forms) {
    target.widths().mnemonic_length.fit(std::ssize(form.mnemonic), *form.spelling->record,
                                        "length of the mnemonic");
  }
  return forms;
}

}  // namespace tablewright::matcher
