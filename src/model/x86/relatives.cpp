#include "model/x86/relatives.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

#include "model/assembly/assembly_string.h"
#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"

namespace tablewright::x86 {
namespace {

/// Whether the name starts with a pattern that has no `*`.
bool starts_like(std::string_view name, std::string_view piece) {
  return piece.size() <= name.size() &&
         std::equal(piece.begin(), piece.end(), name.begin(),
                    [](char wanted, char letter) { return wanted == '?' || wanted == letter; });
}

/// Each piece between stars takes its first place, which leaves the most room for the others, and
/// the last takes the end. `stars` receives what each `*` stood for.
bool match(std::string_view pattern, std::string_view name, std::vector<std::string_view>* stars) {
  for (bool follows_star = false;; follows_star = true) {
    const std::string_view piece = pattern.substr(0, pattern.find('*'));
    const bool is_last = piece.size() == pattern.size();
    if (piece.size() > name.size()) return false;
    const std::size_t latest = follows_star ? name.size() - piece.size() : 0;
    std::size_t at = is_last ? name.size() - piece.size() : 0;
    while (at <= latest && !starts_like(name.substr(at), piece)) ++at;
    if (at > latest) return false;
    if (follows_star && stars != nullptr) stars->push_back(name.substr(0, at));
    if (is_last) return true;
    name.remove_prefix(at + piece.size());
    pattern.remove_prefix(piece.size() + 1);
  }
}

OperandShape read_shape(const Operand& operand) {
  using enum OperandShape::Kind;
  const Record& type = *operand.type;
  if (operand.kind == OperandKind::kRegisterClass ||
      operand.kind == OperandKind::kRegisterOperand) {
    const Record& registers =
        operand.kind == OperandKind::kRegisterClass ? type : type.get_record("RegClass");
    // X86 aligns each register's spill slot to its size. A class that depends on the mode has none.
    return {kRegister, registers.find("Alignment").as_int().value_or(0)};
  }
  if (operand.kind == OperandKind::kPointer) return {kRegister};
  if (operand.kind != OperandKind::kOperand) return {};
  const std::string_view use = type.get_string("OperandType");
  if (use == "OPERAND_MEMORY") return {kMemory, type.find("Size").as_int().value_or(0)};
  if (use == "OPERAND_IMMEDIATE") return {kImmediate, 0, type.get_record("Type").name()};
  return {};
}

}  // namespace

bool matches_any(std::span<const std::string_view> patterns, std::string_view name) {
  return std::ranges::any_of(patterns,
                             [&](std::string_view it) { return match(it, name, nullptr); });
}

std::optional<std::string> Renaming::apply(std::string_view name) const {
  std::vector<std::string_view> stars;
  if (!match(from, name, &stars)) return std::nullopt;
  std::string renamed;
  auto star = stars.begin();
  for (const char& letter : to) renamed += letter == '*' ? *star++ : std::string_view(&letter, 1);
  return renamed;
}

std::string mnemonic_of(const Instruction& instruction, unsigned variant) {
  std::string text = choose_variant(instruction.assembly, variant, *instruction.record);
  text.resize(std::min(text.find('\t'), text.size()));
  if (text.find('$') != std::string::npos) absl::StrReplaceAll({{"${cond}", "CC"}}, &text);
  absl::AsciiStrToUpper(&text);
  return text;
}

MnemonicGroups::MnemonicGroups(const Target& target, unsigned variant) {
  const FieldKey dialect(target.records(), "AsmVariantName");
  Diagnostics faults;
  for (const EncodedInstruction& it : target.part<EncodedInstructions>().all()) {
    const Record& record = *it.instruction->record;
    if (!it.is_decodable || it.form.is_prefix() || dialect.get_string(record) == "NonParsable")
      continue;
    auto& [mnemonic, group] = *members.try_emplace(mnemonic_of(*it.instruction, variant)).first;
    group.push_back(it.instruction);
    if (group.size() > 1) continue;
    mnemonics.push_back(mnemonic);
    if (std::ranges::all_of(mnemonic, [](char c) { return absl::ascii_isalnum(c) || c == '_'; }))
      continue;
    faults.report(record.error(
        "bad-mnemonic", "'is{}' is no name for a function; end the mnemonic of '{}' with a tab",
        mnemonic, record.name()));
  }
  faults.fail_on_errors();
}

Relatives::Relatives(const Target& target)
    : target_(target), instructions_(target.part<InstructionSet>()) {}

const Instruction* Relatives::renamed(const Instruction& instruction,
                                      const Renaming& renaming) const {
  const std::optional<std::string> name = renaming.apply(instruction.name);
  return name ? instructions_.find(*name) : nullptr;
}

std::vector<const EncodedInstruction*> Relatives::compiled() const {
  const FieldKey is_parser_only(target_.records(), "isAsmParserOnly");
  std::vector<const EncodedInstruction*> found;
  for (const EncodedInstruction& it : target_.part<EncodedInstructions>().all()) {
    const bool is_promoted = it.map == Map::kMap4 && it.forced_prefix == ForcedPrefix::kEvex;
    if (!is_promoted && !is_parser_only.get_bit(*it.instruction->record)) found.push_back(&it);
  }
  return found;
}

const OperandShape& Relatives::shape_of(const Operand& operand) {
  const auto known = shapes_.find(operand.type);
  if (known != shapes_.end()) return known->second;
  return shapes_.emplace(operand.type, read_shape(operand)).first->second;
}

}  // namespace tablewright::x86
