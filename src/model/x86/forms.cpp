#include "model/x86/forms.h"

#include <array>

namespace tablewright::x86 {
namespace {

constexpr std::uint8_t kRegisterInOpcode = 2;
constexpr std::uint8_t kZeroInRm = 21;
/// From here on, a form's number is the ModR/M byte of its instructions, less 0x80.
constexpr std::uint8_t kFirstExact = 64;
constexpr unsigned kFormCount = 128;

/// By number.
constexpr auto kWithoutModRm = std::to_array<std::string_view>({
    "",    // A pseudo.
    "|i",  // An opcode alone.
    "o|i",
    "i",   // An absolute address.
    "i",   // The source of a string instruction,
    "i",   // its destination,
    "ii",  // or both.
    "ii",  // Two immediates, the second of 8 bits
    "ii",  // or of 16.
    "io",  // A conditional jump.
    "",    // A prefix by itself.
});

/// Stands for a twin that does not exist.
constexpr std::uint8_t kNone = 0;

/// Forms that differ only in whether `r/m` is memory or a register.
struct Twins {
  std::uint8_t on_memory;
  std::uint8_t on_register;
  std::string_view layout;
  /// Whether these are the first of eight, one for each value of `reg`.
  bool fixes_reg = false;
};

constexpr auto kWithModRm = std::to_array<Twins>({
    {19, 18, "mro"},
    {20, kNone, "rmvo"},
    {kNone, kZeroInRm, "r"},
    {22, kNone, "DrKSm|ii"},  // These two always have a SIB byte.
    {23, kNone, "DmKSr|ii"},
    {24, 40, "DmKSr|ii"},
    {25, 41, "DrKSm|ii"},
    {26, 42, "rmv"},
    {27, 43, "rvim|i"},
    {28, 44, "Drmo"},
    {30, 46, "mo"},
    {31, 47, "VK|miii"},
    {32, 48, "VK|miii", true},
    {kNone, 56, "|i", true},
});

constexpr std::array<std::optional<Form>, kFormCount> all_forms() {
  std::array<std::optional<Form>, kFormCount> forms;
  const auto add = [&](unsigned number, ModRm modrm, std::string_view layout) -> Form& {
    Form form{static_cast<std::uint8_t>(number), modrm, layout};
    if (layout.ends_with('o')) form.opcode_count = 16;
    return forms[number].emplace(form);
  };
  for (unsigned number = 0; number < kWithoutModRm.size(); ++number) {
    add(number, ModRm::kAbsent, kWithoutModRm[number]);
  }
  for (const Twins& twins : kWithModRm) {
    for (const ModRm modrm : {ModRm::kMemory, ModRm::kRegister}) {
      const unsigned first = modrm == ModRm::kMemory ? twins.on_memory : twins.on_register;
      if (first == kNone) continue;
      for (unsigned reg = 0; reg < (twins.fixes_reg ? 8 : 1); ++reg) {
        Form& form = add(first + reg, modrm, twins.layout);
        if (twins.fixes_reg) form.fixed_reg = reg;
      }
    }
  }
  for (unsigned number = kFirstExact; number < kFormCount; ++number) {
    Form& form = add(number, ModRm::kRegister, "|i");
    form.fixed_reg = number / 8 % 8;
    form.fixed_rm = number % 8;
  }
  forms[kRegisterInOpcode]->opcode_count = 8;
  forms[kZeroInRm]->fixed_rm = 0;
  return forms;
}

constexpr auto kForms = all_forms();

}  // namespace

std::optional<Form> find_form(std::uint64_t number) {
  return number < kForms.size() ? kForms[number] : std::nullopt;
}

}  // namespace tablewright::x86
