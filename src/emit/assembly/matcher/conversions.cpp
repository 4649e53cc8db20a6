#include "emit/assembly/matcher/conversions.h"

#include "emit/cpp/literals.h"
#include "model/target.h"

namespace tablewright::matcher {
namespace {

constexpr unsigned kTieConverter = 2;

std::string_view custom_converter(const Spelling& spelling) {
  const std::string_view method = spelling.hints.converter;
  const bool is_declined =
      !method.empty() && spelling.alias != nullptr && !spelling.alias->uses_result_converter();
  return is_declined ? "" : method;
}

std::string tie_name(const Tie& tie) { return fmt::format("Tie{}_{}_{}", tie[0], tie[1], tie[2]); }

Converter render_converter(const MatchClass& rendered, unsigned slot_count) {
  Converter converter{
      .kind = Converter::Kind::kRender,
      .name = {},
      .code = rendered.operand != nullptr ? rendered.operand->render_method : "addRegOperands",
      .slot_count = slot_count,
      .is_register = rendered.kind == MatchClass::Kind::kRegisters};
  std::string name = converter.is_register ? "Reg" : converter.code;
  if (rendered.is_optional()) {
    converter.default_method = rendered.operand->default_method;
    name += "_" + rendered.operand->default_method;
  }
  // The reference mangles the underscore of "CVT_" too: asm_matcher/tables.td.
  converter.name = "95_" + mangle(name);
  return converter;
}

/// All register classes go by "Reg". An operand class of that name must not share their recipes,
/// unless it renders as they do.
std::string_view name_in_recipe(const MatchClass& rendered) {
  if (rendered.kind == MatchClass::Kind::kRegisters) return "Reg";
  if (rendered.name != "Reg") return rendered.name;
  const bool is_alike =
      rendered.operand->render_method == "addRegOperands" && !rendered.is_optional();
  return is_alike ? "Reg" : "Reg_Operand";
}

}  // namespace

Conversions::Conversions(const MatchClasses& classes, const AssemblyParser& parser,
                         const Target& target)
    : classes_(classes),
      widths_(target.widths()),
      registers_by_mode_(target.part<RegistersByMode>()),
      first_operand_(parser.mnemonic_is_first ? 1 : 0) {
  for (const char* name : {"Done", "Reg", "Tied"}) number_of({Converter::Kind::kBuiltIn, name});
}

unsigned Conversions::add(const Form& form) {
  const std::string_view custom = custom_converter(*form.spelling);
  if (!custom.empty()) return find_or_make(form, custom);
  const auto [entry, is_new] = by_binding_.try_emplace(form.binding.get());
  if (is_new) entry->second = find_or_make(form, "");
  return entry->second;
}

unsigned Conversions::find_or_make(const Form& form, std::string_view custom) {
  // The name says all that a recipe does, so most forms need nothing else.
  name_ = "Convert";
  if (!custom.empty()) {
    (name_ += "Custom_") += custom;
  } else if (form.steps().empty()) {
    name_ += "_NoOperands";
  } else {
    for (const Step& step : form.steps()) append_name(form, step, name_ += "__");
  }
  const auto [entry, is_new] = recipe_numbers_.try_emplace(name_, recipes.size());
  if (!is_new) return entry->second;

  Recipe& recipe = recipes.emplace_back(Recipe{name_, {}});
  if (!custom.empty()) {
    recipe.items.push_back(
        {number_of({Converter::Kind::kCustom, mangle(custom), std::string(custom)}), "0"});
  } else {
    for (const Step& step : form.steps()) recipe.items.push_back(make_item(form, step));
  }
  const Record& record = *form.spelling->record;
  widths_.matcher_conversion.fit(std::ssize(converters) - 1, record,
                                 "number of a render method or fixed operand");
  if (!ties.empty())
    widths_.matcher_conversion.fit(std::ssize(ties) - 1, record, "number of a tie");
  return entry->second;
}

void Conversions::append_name(const Form& form, const Step& step, std::string& name) const {
  if (step.kind == Step::Kind::kRender) {
    const MatchClass& rendered = classes_[form.classes()[step.place]];
    name += name_in_recipe(rendered);
    append_number(name, step.slot_count);
    append_number(name += '_', step.place);
  } else {
    name += step.kind == Step::Kind::kTie ? tie_name(tie_of(step)) : constant_converter(step).name;
  }
}

/// For a step that adds a fixed immediate or register.
Converter Conversions::constant_converter(const Step& step) const {
  if (step.kind == Step::Kind::kImmediate) {
    const std::string value = std::to_string(step.immediate);
    return {Converter::Kind::kImmediate, mangle("imm_" + value), value};
  }
  if (step.fixed_register == nullptr) return {Converter::Kind::kRegister, "reg0", "0"};
  const RegisterByMode* by_mode = registers_by_mode_.find(*step.fixed_register);
  return {Converter::Kind::kRegister, fmt::format("reg{}", step.fixed_register->name()),
          by_mode != nullptr ? by_mode->getter + "(STI->getHwMode(MCSubtargetInfo::HwMode_RegInfo))"
                             : qualified_name(*step.fixed_register)};
}

Recipe::Item Conversions::make_item(const Form& form, const Step& step) {
  if (step.kind == Step::Kind::kRender) {
    const ClassIndex rendered = form.classes()[step.place];
    const auto [entry, is_new] = renderers_.try_emplace({rendered, step.slot_count});
    if (is_new) entry->second = number_of(render_converter(classes_[rendered], step.slot_count));
    return {entry->second, std::to_string(first_operand_ + step.place)};
  }
  if (step.kind != Step::Kind::kTie) return {number_of(constant_converter(step)), "0"};
  const Tie tie = tie_of(step);
  return {kTieConverter, ties[tie] = tie_name(tie)};
}

unsigned Conversions::number_of(Converter converter) {
  const auto [entry, is_new] = converter_numbers_.try_emplace(converter.name, converters.size());
  if (is_new) {
    converters.push_back(std::move(converter));
  } else if (converters[entry->second].slot_count != converter.slot_count) {
    // One method may render operands of several sizes, and is told which.
    converter.name += fmt::format("_{}", converter.slot_count);
    return number_of(std::move(converter));
  }
  return entry->second;
}

Tie Conversions::tie_of(const Step& step) const {
  return {static_cast<std::uint8_t>(step.copied_slot.value_or(kNoCopy)),
          static_cast<std::uint8_t>(first_operand_ + step.place),
          static_cast<std::uint8_t>(first_operand_ + step.other_place)};
}

}  // namespace tablewright::matcher
