#include "explore/show/operand_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>

#include "command/lookup.h"
#include "command/wording.h"
#include "explore/words/register_fields.h"
#include "explore/words/word_fields.h"
#include "model/instructions/instruction.h"
#include "model/predicates/slot_domains.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr std::string_view kOpen = "_";
constexpr std::string_view kNone = "noreg";

bool is_numeral(std::string_view word) {
  return word.starts_with('-') || (!word.empty() && absl::ascii_isdigit(word.front()));
}

/// Reads the word for one slot.
class SlotParser {
 public:
  SlotParser(const Registers& registers, std::string name, SlotDomain domain)
      : registers_(registers), name_(std::move(name)), domain_(std::move(domain)) {}

  OperandValue parse(const std::string& word) const {
    if (word == kOpen) return {};
    if (word.empty()) fail(Location::kNowhere, "missing-operand", "'{}' has no value", name_);
    if (is_numeral(word) ? domain_.takes_immediate : !domain_.takes_register) {
      WordField field;
      field.name = name_;
      field.kept = ~WideWord(64);
      const std::uint64_t bits = parse_field_value(field, word).limb(0);
      return OperandValue::of_immediate(static_cast<std::int64_t>(bits));
    }
    if (word == kNone && domain_.may_be_empty) return OperandValue::of_register(nullptr);
    if (word == kNone || is_numeral(word)) reject(word);
    const Register& named = find(word);
    if (!admits(named.number)) reject(word);
    return OperandValue::of_register(&named);
  }

 private:
  bool admits(RegisterNumber number) const {
    return domain_.register_class == nullptr || std::ranges::count(domain_.members, number) > 0;
  }

  /// Several registers may have one assembly name, so a member of the class comes first.
  const Register& find(const std::string& word) const {
    if (const Register* named = registers_.find(word)) return *named;
    for (const RegisterNumber member : domain_.members) {
      if (registers_[member].assembly_name == word) return registers_[member];
    }
    if (const Register* named = registers_.find_by_assembly_name(word)) return *named;
    std::vector<std::string_view> names;
    for (const Register& each : registers_.all()) {
      if (admits(each.number)) names.push_back(each.name);
    }
    fail(Location::kNowhere, "unknown-register", "there is no register '{}'{}", word,
         suggestions(word, names));
  }

  [[noreturn]] void reject(std::string_view word) const {
    std::vector<std::string_view> names;
    names.reserve(domain_.members.size());
    for (const RegisterNumber member : domain_.members) names.push_back(registers_[member].name);
    refuse_register(word, name_, *domain_.register_class, names);
  }

  const Registers& registers_;
  std::string name_;
  SlotDomain domain_;
};

void require_count(const Instruction& instruction, std::size_t given) {
  const OperandList& list = *instruction.operands;
  const std::size_t wanted = list.slots.size();
  if (given == wanted || (given > wanted && list.is_variadic)) return;
  std::vector<std::string> names;
  names.reserve(wanted);
  for (unsigned slot = 0; slot < wanted; ++slot) names.push_back(slot_name(list, slot));
  fail(Location::kNowhere, "wrong-operand-count", "'{}' takes {}{}{}, and --operands has {}",
       instruction.name, list.is_variadic ? "at least " : "", counted(wanted, "operand"),
       wanted == 0 ? "" : fmt::format(" ({})", fmt::join(names, ", ")), given);
}

void check_ties(const OperandList& list, std::span<const OperandValue> values,
                Diagnostics& diagnostics) {
  for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
    const std::optional<unsigned> output = list.slots[slot].tied_to;
    if (!output) continue;
    const Register* const read = values[slot].named_register;
    const Register* const written = values[*output].named_register;
    if (read == nullptr || written == nullptr || read == written) continue;
    diagnostics.report(warning(Location::kNowhere, "tied-operands-differ",
                               "'{}' is tied to '{}', so it cannot be {} while that is {}",
                               slot_name(list, slot), slot_name(list, *output), read->name,
                               written->name));
  }
}

}  // namespace

std::string slot_name(const OperandList& list, unsigned index) {
  const OperandSlot& slot = list.slots[index];
  const Operand& operand = list.operands[slot.operand];
  if (!slot.name.empty()) return std::string(slot.name);
  if (operand.slot_count == 1) return std::string(operand.name);
  if (slot.member.empty()) return fmt::format("{}.{}", operand.name, index - operand.first_slot);
  return fmt::format("{}.{}", operand.name, slot.member);
}

std::vector<OperandValue> parse_operands(const Target& target, const Instruction& instruction,
                                         std::string_view text, Diagnostics& diagnostics) {
  std::vector<std::string> words;
  if (!text.empty()) words = absl::StrSplit(std::string(text), ',');
  require_count(instruction, words.size());
  const OperandList& list = *instruction.operands;
  const auto& registers = target.part<Registers>();
  const SlotDomainReader domains(target);
  std::vector<OperandValue> values;
  for (unsigned slot = 0; slot < words.size(); ++slot) {
    absl::StripAsciiWhitespace(&words[slot]);
    const SlotParser parser =
        slot < list.slots.size()
            ? SlotParser(registers, slot_name(list, slot), domains.read(list, slot))
            : SlotParser(registers, "...", {});
    values.push_back(parser.parse(words[slot]));
  }
  check_ties(list, values, diagnostics);
  return values;
}

std::string operand_text(const OperandValue& value) {
  if (value.kind == OperandValue::Kind::kOpen) return std::string(kOpen);
  if (value.kind == OperandValue::Kind::kImmediate) return std::to_string(value.immediate);
  return value.named_register != nullptr ? value.named_register->name : std::string(kNone);
}

}  // namespace tablewright
