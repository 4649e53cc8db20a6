#include "model/x86/instructions.h"

#include <absl/container/flat_hash_map.h>

#include <array>

#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/provenance.h"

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

/// Nothing for a number that X86 does not use.
std::optional<Form> find_form(std::uint64_t number) {
  return number < kForms.size() ? kForms[number] : std::nullopt;
}

struct BitField {
  std::string_view name;
  bool PrefixBits::* member;
};

constexpr auto kBitFields = std::to_array<BitField>({
    {"hasREX_W", &PrefixBits::w},
    {"IgnoresW", &PrefixBits::ignores_w},
    {"hasVEX_L", &PrefixBits::l},
    {"hasEVEX_L2", &PrefixBits::l2},
    {"ignoresVEX_L", &PrefixBits::ignores_length},
    {"hasVEX_4V", &PrefixBits::uses_vvvv},
    {"hasEVEX_K", &PrefixBits::uses_mask},
    {"hasEVEX_Z", &PrefixBits::z},
    {"hasEVEX_B", &PrefixBits::b},
    {"hasEVEX_NF", &PrefixBits::nf},
});

/// A field of bits that holds a `T` from 0 to `last`.
template <typename T>
class NumberField {
 public:
  NumberField(const RecordSet& records, std::string_view name, T last)
      : name_(name), key_(records, name), last_(static_cast<std::int64_t>(last)) {}

  T get(const Record& record) const {
    const std::optional<std::int64_t> number = key_.find(record).as_number();
    if (!number || *number < 0 || *number > last_) refuse(record);
    return static_cast<T>(*number);
  }

  [[noreturn]] void refuse(const Record& record) const {
    const ValueRef value = record.get(name_);
    fail(record
             .error("bad-x86-field", "field '{}' of '{}' is {}, which means nothing to X86", name_,
                    record.name(),
                    value.as_number() ? std::to_string(*value.as_number()) : value.to_string())
             .note(where_given(record, name_), "'{}' was set here", name_));
  }

 private:
  std::string_view name_;
  FieldKey key_;
  std::int64_t last_;
};

/// Predicates are C++ text, so only their names tell. The first that speaks of the mode decides.
Mode mode_of(const Record& record) {
  for (const Record* predicate : record.get_records("Predicates")) {
    const auto says = [&](std::string_view part) {
      return predicate->name().find(part) != std::string_view::npos;
    };
    if (says("Not64Bit") || says("In32Bit")) return Mode::kNot64;
    if (says("In64Bit")) return Mode::kOnly64;
  }
  return Mode::kAny;
}

class Reader {
 public:
  explicit Reader(const RecordSet& records) : records_(records) {
    for (const BitField& field : kBitFields) bit_keys_.emplace_back(records, field.name);
  }

  EncodedInstruction read(const Instruction& instruction) {
    const Record& record = *instruction.record;
    const std::optional<Form> form = find_form(form_.get(record));
    if (!form) form_.refuse(record);
    const bool is_hidden =
        instruction.has(InstructionFlag::kIsCodeGenOnly) && !is_forced_.get_bit(record);
    return {.instruction = &instruction,
            .opcode = opcode_.get(record),
            .map = map_.get(record),
            .prefix = prefix_.get(record),
            .scheme = scheme_.get(record),
            .form = *form,
            .operand_size = operand_size_.get(record),
            .address_size = address_size_.get(record),
            .forced_prefix = forced_prefix_.get(record),
            .bits = bits_of(record),
            .displacement_scale = scale_.get(record),
            .mode = remembered_mode_of(record),
            .is_decodable = !form->is_pseudo() && !is_hidden && !is_parser_only_.get_bit(record)};
  }

 private:
  PrefixBits bits_of(const Record& record) const {
    PrefixBits bits{};
    for (std::size_t i = 0; i < kBitFields.size(); ++i) {
      bits.*kBitFields[i].member = bit_keys_[i].get_bit(record);
    }
    bits.u = u_.find(record).exists() && u_.get_bit(record);  // LLVM 19 has no such field.
    return bits;
  }

  Mode remembered_mode_of(const Record& record) {
    const std::uint32_t list = predicates_.find(record).handle().raw();
    const auto known = modes_.find(list);
    return known != modes_.end() ? known->second
                                 : modes_.emplace(list, mode_of(record)).first->second;
  }

  const RecordSet& records_;
  NumberField<std::uint8_t> opcode_{records_, "Opcode", UINT8_MAX};
  NumberField<std::uint8_t> form_{records_, "FormBits", UINT8_MAX};
  NumberField<std::uint8_t> scale_{records_, "CD8_Scale", INT8_MAX};
  NumberField<Map> map_{records_, "OpMapBits", Map::kMap7};
  NumberField<Prefix> prefix_{records_, "OpPrefixBits", Prefix::kNone};
  NumberField<Scheme> scheme_{records_, "OpEncBits", Scheme::kEvex};
  NumberField<OperandSize> operand_size_{records_, "OpSizeBits", OperandSize::k32};
  NumberField<AddressSize> address_size_{records_, "AdSizeBits", AddressSize::k64};
  NumberField<ForcedPrefix> forced_prefix_{records_, "explicitOpPrefixBits", ForcedPrefix::kEvex};
  FieldKey u_{records_, "hasEVEX_U"};
  FieldKey is_forced_{records_, "ForceDisassemble"};
  FieldKey is_parser_only_{records_, "isAsmParserOnly"};
  FieldKey predicates_{records_, "Predicates"};
  /// In the order of `kBitFields`.
  std::vector<FieldKey> bit_keys_;
  /// By the handle of a list of predicates.
  absl::flat_hash_map<std::uint32_t, Mode> modes_;
};

}  // namespace

bool EncodedInstruction::has_rounding() const { return bits.b && form.is_plain_on_registers(); }

EncodedInstructions::EncodedInstructions(const Target& target) {
  const std::span<const Instruction> instructions = target.part<InstructionSet>().all();
  const Class* x86_instruction = target.records().find_class("X86Inst");
  Reader reader(target.records());
  Diagnostics faults;
  all_.reserve(instructions.size());
  for (const Instruction& instruction : instructions) {
    if (!instruction.record->is_a(x86_instruction)) continue;
    faults.attempt([&] { all_.push_back(reader.read(instruction)); });
    if (faults.is_full()) break;
  }
  faults.fail_on_errors();
}

}  // namespace tablewright::x86
