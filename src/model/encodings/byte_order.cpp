#include "model/encodings/byte_order.h"

#include <algorithm>
#include <array>

#include "model/encodings/encoding.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "model/target_definition.h"
#include "records/record.h"

namespace tablewright {
namespace {

struct TargetOrder {
  std::string_view target;
  Endian endian;
  unsigned parcel_bytes = 0;
  bool high_parcel_first = false;
};

/// By the name of the `Target` record. For a target that has both, the order of its plain triple.
constexpr auto kTargetOrders = std::to_array<TargetOrder>({
    {"AArch64", Endian::kLittle},
    {"AMDGPU", Endian::kLittle},
    {"ARC", Endian::kLittle, 2, true},
    {"ARM", Endian::kLittle},
    {"AVR", Endian::kLittle, 2, true},
    {"BPF", Endian::kLittle},
    {"CSKY", Endian::kLittle, 2, true},
    {"Hexagon", Endian::kLittle},
    {"Lanai", Endian::kBig},
    {"LoongArch", Endian::kLittle},
    {"M68k", Endian::kBig, 2, false},
    {"Mips", Endian::kBig},
    {"MSP430", Endian::kLittle},
    {"PPC", Endian::kBig, 4, true},  // A prefix word comes first in either order.
    {"R600", Endian::kLittle},
    {"RISCV", Endian::kLittle},
    {"Sparc", Endian::kBig},
    {"SystemZ", Endian::kBig},
    {"VE", Endian::kLittle},
    {"WebAssembly", Endian::kLittle},
    {"X86", Endian::kLittle},
    {"XCore", Endian::kLittle},
    {"Xtensa", Endian::kLittle},
});

/// Thumb, microMIPS and MIPS16 are streams of halfwords inside targets whose other words are not.
bool is_in_halfwords(std::string_view target, const Record& instruction) {
  const auto needs = [&](std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(instruction.get_records("Predicates"), [&](const Record* predicate) {
      return std::ranges::any_of(
          prefixes, [&](std::string_view prefix) { return predicate->name().starts_with(prefix); });
    });
  };
  // Not by namespace: MIPS16 has none, and some microMIPS instructions are in that of plain MIPS.
  if (target == "Mips") return needs({"InMicroMips", "InMips16Mode"});
  if (target != "ARM") return false;
  // The M profile has only Thumb, even for its instructions in the namespace VFP.
  const std::string_view space = instruction.get_string("DecoderNamespace");
  return space.starts_with("Thumb") || space.starts_with("MVE") || space.ends_with("CDE") ||
         needs({"IsThumb", "HasV8MMainline", "HasV8_1MMainline", "HasMVE"});
}

/// Which byte of the word, counted from the least significant, lies at `address`.
unsigned significance(const ByteOrder& order, unsigned address, unsigned size) {
  const bool has_parcels = order.parcel_bytes != 0 && size % order.parcel_bytes == 0;
  const unsigned parcel = has_parcels ? order.parcel_bytes : size;
  const unsigned offset = address % parcel;
  const unsigned start =
      order.high_parcel_first ? size - parcel - (address - offset) : address - offset;
  return start + (order.endian == Endian::kLittle ? offset : parcel - 1 - offset);
}

}  // namespace

std::vector<std::uint8_t> ByteOrder::to_bytes(const WideWord& word) const {
  const unsigned size = (word.width() + 7) / 8;
  std::vector<std::uint8_t> bytes;
  for (unsigned i = 0; i < size; ++i) {
    bytes.push_back(static_cast<std::uint8_t>(word.extract(8 * significance(*this, i, size), 8)));
  }
  return bytes;
}

WideWord ByteOrder::from_bytes(std::span<const std::uint8_t> bytes) const {
  const auto size = static_cast<unsigned>(bytes.size());
  WideWord word(8 * size);
  for (unsigned i = 0; i < size; ++i) word.insert(8 * significance(*this, i, size), 8, bytes[i]);
  return word;
}

ByteOrder byte_order_of(const Target& target, const Instruction& instruction,
                        std::optional<Endian> chosen) {
  const std::string_view name = target.part<TargetDefinition>().name;
  const auto* known = std::ranges::find(kTargetOrders, name, &TargetOrder::target);
  if (known == kTargetOrders.end())
    return {.endian = chosen.value_or(Endian::kLittle), .is_known = chosen.has_value()};
  const Endian endian = chosen.value_or(known->endian);
  if (is_in_halfwords(name, *instruction.record)) return {endian, 2, true};
  return {endian, known->parcel_bytes, known->high_parcel_first};
}

unsigned byte_size_of(const Encoding& encoding) {
  const std::int64_t stated = encoding.source->find("Size").as_int().value_or(0);
  const unsigned whole = (encoding.width() + 7) / 8;
  return !encoding.is_variable_length && stated > 0 && stated < whole
             ? static_cast<unsigned>(stated)
             : whole;
}

}  // namespace tablewright
