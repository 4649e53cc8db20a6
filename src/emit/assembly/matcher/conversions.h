// The steps of all forms, as a byte code. A recipe is a list of converters, each with one argument,
// and forms whose steps are alike share one.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "emit/assembly/matcher/forms.h"
#include "model/field_widths.h"
#include "model/registers/registers_by_mode.h"

namespace tablewright::matcher {

/// An operation of the byte code.
struct Converter {
  enum class Kind : std::uint8_t { kBuiltIn, kRender, kImmediate, kRegister, kCustom };

  Kind kind;
  /// The enumerator is `CVT_<name>`.
  std::string name;
  /// C++: a method, or the value of an immediate or of a register.
  std::string code = {};
  /// Of a `kRender` whose operand is optional.
  std::optional<std::string_view> default_method = {};
  unsigned slot_count = 1;
  bool is_register = false;

  bool is_fixed() const { return kind == Kind::kImmediate || kind == Kind::kRegister; }
};

/// The slot to copy, or `kNoCopy`, and the two parsed operands that must be the same register.
using Tie = std::array<std::uint8_t, 3>;
constexpr std::uint8_t kNoCopy = 255;

struct Recipe {
  struct Item {
    unsigned converter;
    /// Its argument in C++: the index of a parsed operand, or the name of a tie.
    std::string argument;
  };

  std::string name;
  std::vector<Item> items;
};

class Conversions {
 public:
  Conversions(const MatchClasses& classes, const AssemblyParser& parser, const Target& target);

  /// Gives the number of the form's recipe. Throws a `Failure` if a byte no longer suffices.
  unsigned add(const Form& form);

  /// Both are in the order of first use.
  std::vector<Converter> converters;
  std::vector<Recipe> recipes;
  /// With their names.
  std::map<Tie, std::string> ties;

 private:
  unsigned find_or_make(const Form& form, std::string_view custom);
  void append_name(const Form& form, const Step& step, std::string& name) const;
  Converter constant_converter(const Step& step) const;
  Recipe::Item make_item(const Form& form, const Step& step);
  unsigned number_of(Converter converter);
  Tie tie_of(const Step& step) const;

  const MatchClasses& classes_;
  const FieldWidths& widths_;
  const RegistersByMode& registers_by_mode_;
  /// The index among the parsed operands of place 0.
  unsigned first_operand_;
  absl::flat_hash_map<std::string, unsigned> converter_numbers_;
  absl::flat_hash_map<std::string, unsigned> recipe_numbers_;
  /// For forms without a converter of their own.
  absl::flat_hash_map<const Binding*, unsigned> by_binding_;
  /// The converter for a class and a number of slots.
  absl::flat_hash_map<std::pair<ClassIndex, unsigned>, unsigned> renderers_;
  /// Kept for its memory.
  std::string name_;
};

}  // namespace tablewright::matcher
