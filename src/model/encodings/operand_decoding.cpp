#include "model/encodings/operand_decoding.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>

#include <algorithm>
#include <bit>

#include "model/encodings/decoding.h"
#include "model/encodings/encoding_reader.h"
#include "model/field_key.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/provenance.h"

namespace tablewright {
namespace {

/// The target's C++ supplies an operand that has no bits in the word: see `add_without_bits`.
constexpr Releases kTargetSuppliesBitless = until(kLlvm21);
/// The method of an operand with parts may count on the value of what one part is tied to.
constexpr Releases kMethodTakesTiedPart = until(kLlvm21);

/// What the type of an operand says about decoding it.
struct TypeDecoder {
  std::string method;
  bool is_complete;
};

void set_method(OperandDecoding& decoding, std::string_view method, const TypeDecoder& type) {
  decoding.method = method;
  decoding.may_refuse = decoding.has_value && !method.empty() && !type.is_complete;
}

/// For a named part, or a slot of a dag, under `kTargetSuppliesBitless`. Its method gets the whole
/// word and finishes the instruction, and then this gives true. A whole operand is just left out.
bool add_without_bits(std::uint64_t constant, const TypeDecoder& type, Decoder& decoder) {
  if (type.method.empty()) {
    decoder.operands.push_back({.constant = constant});
    return false;
  }
  decoder.method = type.method;
  decoder.method_may_refuse = !type.is_complete;
  return true;
}

/// What is decoded in one step of a `bits` encoding: a named part, or else a whole operand.
struct Unit {
  std::string_view name;
  /// The fields that may hold its value: that of its name, and that of the slot it is tied to.
  Symbol field;
  Symbol tied_field;
  const Record* type;
  const TypeDecoder* decoder;
  /// Whether it, or what it is tied to, has other parts that the tie does not cover.
  bool is_tied_in_part;
  bool is_part;
};

/// The other slot of a tie, in either direction.
std::optional<unsigned> tied_with(const OperandList& list, unsigned slot) {
  if (list.slots[slot].tied_to) return list.slots[slot].tied_to;
  const auto input = std::ranges::find(list.slots, slot, &OperandSlot::tied_to);
  if (input == list.slots.end()) return std::nullopt;
  return input - list.slots.begin();
}

std::string_view name_of_slot(const OperandList& list, unsigned slot) {
  const OperandSlot& part = list.slots[slot];
  return part.name.empty() ? list.operands[part.operand].name : part.name;
}

/// The names that `name` is tied to. An operand of several parts may have several.
std::vector<std::string_view> tied_names(const OperandList& list, std::string_view name) {
  std::vector<std::string_view> names;
  const auto add = [&](std::string_view other) {
    if (std::ranges::count(names, other) == 0) names.push_back(other);
  };
  for (unsigned input = 0; input < list.slots.size(); ++input) {
    const std::optional<unsigned> output = list.slots[input].tied_to;
    if (!output) continue;
    if (name_of_slot(list, input) == name) add(name_of_slot(list, *output));
    if (name_of_slot(list, *output) == name) add(name_of_slot(list, input));
  }
  return names;
}

/// A decoder has each value in 64 bits at most.
void measure_value(const DecoderEntry& entry, std::string_view name, OperandDecoding& decoding) {
  auto width = static_cast<unsigned>(std::bit_width(decoding.constant));
  for (const FieldRun& run : decoding.runs) width = std::max(width, unsigned{run.from} + run.width);
  if (width > 64) {
    fail(entry.encoding.source->error(
        "operand-bit-out-of-range",
        "'{}' has bit {} of '{}', but a decoded operand has 64 bits; give the instruction a "
        "'DecoderMethod'",
        entry.name(), width - 1, name));
  }
  decoding.outgrows_word =
      !entry.encoding.is_variable_length && width > std::bit_ceil(entry.width());
}

/// The bits of `value` that are known to be 1, or nothing if none is known at all.
std::optional<std::uint64_t> known_part(ValueRef value) {
  if (const std::optional<bool> bit = value.as_bit()) return *bit;
  const std::optional<BitsView> bits = value.as_bits();
  if (!bits || bits->known_word(0) == 0) return std::nullopt;
  return bits->ones_word(0);
}

}  // namespace

bool Decoder::may_refuse() const {
  return method_may_refuse || std::ranges::any_of(operands, &OperandDecoding::may_refuse);
}

class OperandDecodingReader::State {
 public:
  explicit State(const Target& target)
      : records_(target.records()),
        from_top_(target.part<TargetDefinition>().numbers_bits_from_top()),
        target_supplies_bitless_(kTargetSuppliesBitless.has(target.release())) {}

  OperandDecodings read_bits(const DecoderEntry& entry) {
    const Record& source = *entry.encoding.source;
    const BitsView inst = *inst_.find(source).as_bits();
    const std::vector<Unit>& units = units_of(entry);
    OperandDecodings result;
    result.decoder.operands.reserve(units.size());
    for (const Unit& unit : units) {
      OperandDecoding decoding;
      const bool is_located = locate(unit, source, inst, decoding);
      const bool is_constant_part = unit.is_part && is_located && decoding.has_value;
      if (target_supplies_bitless_ && decoding.runs.empty() && !is_constant_part) {
        if (unit.is_part && add_without_bits(decoding.constant, *unit.decoder, result.decoder))
          break;
      } else if (is_located) {
        if (!decoding.has_value) require_method(unit, source);
        set_method(decoding, unit.decoder->method, *unit.decoder);
        measure_value(entry, unit.name, decoding);
        result.decoder.operands.push_back(std::move(decoding));
      } else {
        result.unencoded.push_back(unit.name);
      }
    }
    return result;
  }

  /// A dag is decoded slot by slot, and what it gives to one side of a tie goes to both.
  OperandDecodings read_dag(const DecoderEntry& entry) {
    const OperandList& list = *entry.instruction->operands;
    for (const EncodedField& field : entry.encoding.fields) {
      require_operand(*entry.instruction, entry.encoding, field);
    }
    OperandDecodings result;
    for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
      const TypeDecoder& type = decoder_of(type_of_slot(entry, slot));
      const std::optional<unsigned> tied = tied_with(list, slot);
      std::string_view method = type.method;
      bool names_own_method = false;
      OperandDecoding decoding;
      for (const EncodedField& field : entry.encoding.fields) {
        if (field.slot != slot && field.slot != tied) continue;
        decoding.runs.push_back(field.runs.front());
        if (!field.decoder.empty() && (field.slot == slot || !names_own_method))
          method = field.decoder;
        names_own_method |= field.slot == slot && !field.decoder.empty();
      }
      measure_value(entry, name_of_slot(list, slot), decoding);
      decoding.has_value = !decoding.runs.empty();
      set_method(decoding, method, type);
      if (!decoding.has_value && target_supplies_bitless_) {
        if (add_without_bits(0, type, result.decoder)) break;
      } else if (decoding.has_value || !method.empty()) {
        result.decoder.operands.push_back(std::move(decoding));
      } else {
        result.unencoded.push_back(name_of_slot(list, slot));
      }
    }
    return result;
  }

 private:
  [[noreturn]] void refuse_partial_tie(const Unit& unit, const Record& source) const {
    fail(
        source
            .error("tie-to-part",
                   "'{}' cannot be decoded: '{}' has no bits, and those of '{}' are not its value, "
                   "since the tie is to one part of several; name the parts, as in (type $a, $b)",
                   source.name(), unit.name, records_.store.symbols[unit.tied_field])
            .note(where_given(source, "Constraints"), "the tie is here"));
  }

  static void require_method(const Unit& unit, const Record& source) {
    if (!unit.decoder->method.empty()) return;
    fail(source
             .error("no-decoder-method",
                    "operand '{}' of '{}' has no bits, so its type needs a 'DecoderMethod' to "
                    "supply it",
                    unit.name, source.name())
             .note(unit.type->where, "its type is '{}'", unit.type->name()));
  }

  /// Fills in where the value comes from. False if `source` gives it no place and no constant.
  bool locate(const Unit& unit, const Record& source, const BitsView& inst,
              OperandDecoding& decoding) const {
    ValueRef value = source.find(unit.field);
    if (!value.exists()) {
      value = source.find(unit.tied_field);
      if (value.exists() && unit.is_tied_in_part) refuse_partial_tie(unit, source);
    }
    if (!value.exists()) return false;
    if (const std::optional<BitsView> bits = value.as_bits(); bits && bits->width() == 0) {
      decoding.has_value = false;
      return true;
    }
    const std::optional<std::uint64_t> constant = known_part(value);
    decoding.constant = constant.value_or(0);
    if (!value.as_bit()) {
      decoding.runs = runs_from(source, inst, from_top_, {unit.field, unit.tied_field});
    }
    return constant || !decoding.runs.empty();
  }

  const std::vector<Unit>& units_of(const DecoderEntry& entry) {
    const OperandList* list = entry.instruction->operands.get();
    if (const auto known = units_.find(list); known != units_.end()) return known->second;
    std::vector<Unit> units;
    const auto add = [&](std::string_view name, const Record& type, bool is_part) {
      const std::vector<std::string_view> ties = tied_names(*list, name);
      const std::string_view tied = ties.empty() ? "" : ties.back();
      const auto slots_in = [&](std::string_view it) {
        const Operand* whole = list->find_operand(it);
        return whole != nullptr ? whole->slot_count : 1;
      };
      const bool suits_tie = slots_in(name) == slots_in(tied) ||
                             (slots_in(tied) == 1 && kMethodTakesTiedPart.has(records_.release()));
      const SymbolTable& symbols = records_.store.symbols;
      units.push_back({name, symbols.find(name), tied.empty() ? Symbol::kNone : symbols.find(tied),
                       &type, &decoder_of(type), ties.size() > 1 || !suits_tie, is_part});
    };
    for (const Operand& operand : list->operands) {
      const bool names_parts = !list->slots[operand.first_slot].name.empty();
      if (operand.has_parts) require_one_way(entry, operand, names_parts);
      if (!names_parts) {
        add(operand.name, decoded_type(*list, operand, records_.release()), false);
        continue;
      }
      for (unsigned slot = operand.first_slot; slot < operand.first_slot + operand.slot_count;
           ++slot) {
        add(list->slots[slot].name, type_of_slot(entry, slot), true);
      }
    }
    return units_[list] = std::move(units);
  }

  /// An operand of several parts is decoded either by its type's method or part by part.
  void require_one_way(const DecoderEntry& entry, const Operand& operand, bool names_parts) {
    const Record& source = *entry.encoding.source;
    const Record& type = *operand.type;
    const bool has_method = !decoder_of(type).method.empty();
    if (names_parts && has_method) {
      fail(source
               .error("parts-and-decoder-method",
                      "'{}' names the parts of '${}', so they are decoded one by one, but its type "
                      "'{}' has a 'DecoderMethod' for the whole",
                      entry.instruction->name, operand.name, type.name())
               .note(where_given(type, "DecoderMethod"), "'DecoderMethod' was set here"));
    }
    const bool part_stands_in =
        operand.slot_count == 1 && kLonePartStandsIn.has(records_.release());
    if (!names_parts && !has_method && !part_stands_in) {
      fail(source
               .error("parts-without-decoder-method",
                      "operand '${0}' of '{1}' has parts, and cannot be decoded: name them, as in "
                      "({2} $a, $b):${0}, or give '{2}' a 'DecoderMethod'",
                      operand.name, entry.instruction->name, type.name())
               .note(where_given(type, "MIOperandInfo"), "the parts are listed here"));
    }
  }

  static const Record& type_of_slot(const DecoderEntry& entry, unsigned slot) {
    const OperandList& list = *entry.instruction->operands;
    if (list.slots[slot].type != nullptr) return *list.slots[slot].type;
    const Operand& operand = list.operands[list.slots[slot].operand];
    fail(entry.encoding.source
             ->error("untyped-part", "part {} of operand '${}' of '{}' needs a type to be decoded",
                     slot - operand.first_slot, operand.name, entry.instruction->name)
             .note(where_given(*operand.type, "MIOperandInfo"), "the parts are listed here"));
  }

  const TypeDecoder& decoder_of(const Record& type) {
    if (const auto known = by_type_.find(&type); known != by_type_.end()) return known->second;
    return by_type_[&type] = {operand_decoder(type, records_.release()),
                              complete_.find_bit(type).value_or(true)};
  }

  const RecordSet& records_;
  bool from_top_;
  bool target_supplies_bitless_;
  FieldKey inst_{records_, "Inst"};
  FieldKey complete_{records_, "hasCompleteDecoder"};
  absl::flat_hash_map<const OperandList*, std::vector<Unit>> units_;
  absl::node_hash_map<const Record*, TypeDecoder> by_type_;
};

OperandDecodingReader::OperandDecodingReader(const Target& target)
    : state_(std::make_unique<State>(target)) {}

OperandDecodingReader::~OperandDecodingReader() = default;

OperandDecodings OperandDecodingReader::read(const DecoderEntry& entry) {
  if (!entry.decoder_method.empty()) {
    return {{{}, std::string(entry.decoder_method), !entry.has_complete_decoder}, {}};
  }
  return entry.encoding.is_variable_length ? state_->read_dag(entry) : state_->read_bits(entry);
}

std::vector<DecoderByMode> decoders_by_mode(const Target& target) {
  const RecordSet& records = target.records();
  const auto& modes = target.part<HardwareModes>();
  std::vector<DecoderByMode> decoders;
  if (modes.all().size() == 1) return decoders;
  for (const Record* selector : records.derived_from(records.find_class("RegClassByHwMode"))) {
    if (!selector->find("DecoderMethod").as_string().value_or("").empty()) continue;
    DecoderByMode& decoder = decoders.emplace_back(operand_decoder(*selector, records.release()));
    for (const auto& [mode, register_class] : modes.choices(*selector)) {
      decoder.choices.push_back({mode, operand_decoder(*register_class, records.release())});
    }
  }
  return decoders;
}

}  // namespace tablewright
