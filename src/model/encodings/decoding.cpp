#include "model/encodings/decoding.h"

#include <algorithm>

#include "base/limits.h"
#include "model/encodings/encodings.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"
#include "model/record_queries.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "records/provenance.h"

namespace tablewright {
namespace {

/// A `PointerLikeRegClass` is decoded by a function that is named for its kind.
constexpr Releases kDecodesPointerClasses = until(kLlvm21);
/// A target may declare one `SoftFail` for instructions of several widths.
constexpr Releases kSoftFailOfAnyWidth = until(kLlvm21);
/// The bytes past the end of `Inst` then count as unset.
constexpr Releases kSizeMayPassInst = until(kLlvm21);

bool names_method(const Record* record, std::string_view field) {
  return record != nullptr && !record->find(field).as_string().value_or("").empty();
}

WideWord ones_of(const BitsView& bits) {
  WideWord ones(bits.width());
  for (unsigned lsb = 0; lsb < bits.width(); lsb += 64) {
    ones.insert(lsb, std::min(bits.width() - lsb, 64U), bits.ones_word(lsb / 64));
  }
  return ones;
}

class EntryReader {
 public:
  EntryReader(const Target& target, std::vector<DecoderEntry>& entries,
              std::vector<Decoding::Sizeless>& sizeless)
      : records_(target.records()),
        encodings_(target),
        modes_(target.part<HardwareModes>()),
        from_top_(target.part<TargetDefinition>().numbers_bits_from_top()),
        entries_(entries),
        sizeless_(sizeless) {}

  void add_own(const Instruction& instruction) {
    if (!is_decoded(instruction)) return;
    if (const Record* selector = by_mode_.get_optional_record(*instruction.record)) {
      for (const auto& [mode, source] : modes_.sorted_choices(*selector)) {
        add(*source, instruction, mode);
      }
    } else {
      add(*instruction.record, instruction, nullptr);
    }
  }

  void add_additional(const Record& source, const Instruction& instruction) {
    if (is_decoded(instruction)) add(source, instruction, &modes_.all().front());
  }

 private:
  bool is_decoded(const Instruction& instruction) const {
    return !instruction.has(InstructionFlag::kIsCodeGenOnly) &&
           !parser_only_.get_bit(*instruction.record);
  }

  /// Adds nothing if `source` gives a decoder nothing to go by.
  void add(const Record& source, const Instruction& instruction, const HardwareMode* mode) {
    const ValueRef inst = inst_.find(source);
    if (!inst.as_bits() && !inst.as_dag()) return;
    DecoderEntry entry;
    entry.instruction = &instruction;
    entry.encoding = encodings_.read_inst(source, instruction);
    entry.encoding.mode = mode;
    const Encoding& encoding = entry.encoding;
    if (encoding.unset_mask.count() == encoding.width()) return;
    const std::int64_t size = inst.as_bits() ? size_.get_int(source) : 0;
    if (size == 0 && !inst.as_dag()) {
      sizeless_.emplace_back(&instruction, std::move(entry.encoding));
      return;
    }

    const unsigned width = inst.as_dag() ? encoding.width() : checked_width(encoding, size);
    entry.size = (width + 7) / 8;
    entry.soft_fail = inst.as_dag() ? WideWord(width) : read_soft_fail(encoding, width);
    entry.mask = ~entry.soft_fail & encoding.fixed_mask;
    entry.bits = entry.mask & encoding.fixed_bits;
    entry.decoder_namespace = namespace_.get_string(source);
    entry.decoder_method = method_.get_string(source);
    entry.has_complete_decoder = entry.decoder_method.empty()
                                     ? decodes_completely(*instruction.operands)
                                     : complete_.get_bit(source);
    entries_.push_back(std::move(entry));
  }

  /// `Inst` may be wider than `Size`, as long as the rest carries nothing.
  unsigned checked_width(const Encoding& encoding, std::int64_t size) const {
    const Record& source = *encoding.source;
    const std::int64_t widest =
        kSizeMayPassInst.has(records_.release()) ? limits::kBitWidth : encoding.width();
    if (size < 0 || size > widest / 8) {
      fail(source
               .error("size-beyond-inst", "'{}' has a Size of {}, but its 'Inst' has {} bits",
                      source.name(), size, encoding.width())
               .note(where_given(source, "Size"), "'Size' was set here"));
    }
    const auto width = static_cast<unsigned>(size * 8);
    const WideWord in_use = encoding.fixed_bits | ~(encoding.fixed_mask | encoding.unset_mask);
    require_within(source, "Inst", in_use, width);
    return width;
  }

  static void require_within(const Record& source, std::string_view field, const WideWord& in_use,
                             unsigned width) {
    for (unsigned bit = width; bit < in_use.width(); ++bit) {
      if (!in_use.test(bit)) continue;
      fail(source
               .error("bits-beyond-size",
                      "'{}' has a Size of {}, so bit {} of its '{}' must be 0 or unset",
                      source.name(), width / 8, bit, field)
               .note(where_given(source, "Size"), "'Size' was set here"));
    }
  }

  [[noreturn]] static void refuse_soft_fail(const Record& source, std::string_view code,
                                            std::string_view why) {
    Diagnostic diagnostic =
        error(source.where_set("SoftFail"), code, "the 'SoftFail' of '{}' {}", source.name(), why);
    diagnostic.note(source.where, "'{}' is defined here", source.name());
    fail(source.with_expansions(std::move(diagnostic)));
  }

  /// Its bits are numbered as those of `Inst` are.
  WideWord read_soft_fail(const Encoding& encoding, unsigned width) const {
    const Record& source = *encoding.source;
    const ValueRef value = soft_fail_.find(source);
    if (!value.exists()) return WideWord(width);
    const std::optional<BitsView> bits = value.as_bits();
    if (!bits ||
        (bits->width() != encoding.width() && !kSoftFailOfAnyWidth.has(records_.release()))) {
      refuse_soft_fail(source, "soft-fail-type",
                       fmt::format("must be bits<{}>, as its 'Inst' is", encoding.width()));
    }
    WideWord ones = ones_of(*bits);
    require_within(source, "SoftFail", ones, from_top_ ? encoding.width() : width);
    ones = ones.resized(encoding.width());
    if (from_top_) ones = ones.reversed();
    require_within(source, "SoftFail", ones, width);
    if (const WideWord loose = ones & ~encoding.fixed_mask; loose.any()) {
      refuse_soft_fail(
          source, "soft-fail-not-fixed",
          fmt::format("has the bits {}, which must then be 0 or 1 in 'Inst'", loose.hex()));
    }
    return WideWord(width) | ones;  // Cut to that width.
  }

  /// An operand is decoded part by part if the instruction names its parts, and otherwise whole.
  bool decodes_completely(const OperandList& list) const {
    const auto may_refuse = [&](const Record* type) {
      return type != nullptr && !complete_.find_bit(*type).value_or(true) &&
             !operand_decoder(*type, records_.release()).empty();
    };
    return std::ranges::none_of(list.slots, [&](const OperandSlot& slot) {
      return may_refuse(slot.name.empty()
                            ? &decoded_type(list, list.operands[slot.operand], records_.release())
                            : slot.type);
    });
  }

  const RecordSet& records_;
  EncodingReader encodings_;
  const HardwareModes& modes_;
  bool from_top_;
  FieldKey inst_{records_, "Inst"};
  FieldKey size_{records_, "Size"};
  FieldKey by_mode_{records_, "EncodingInfos"};
  FieldKey parser_only_{records_, "isAsmParserOnly"};
  FieldKey namespace_{records_, "DecoderNamespace"};
  FieldKey soft_fail_{records_, "SoftFail"};
  FieldKey method_{records_, "DecoderMethod"};
  FieldKey complete_{records_, "hasCompleteDecoder"};
  std::vector<DecoderEntry>& entries_;
  std::vector<Decoding::Sizeless>& sizeless_;
};

}  // namespace

std::string DecoderEntry::name() const {
  if (encoding.source == instruction->record) return std::string(instruction->name);
  return fmt::format("{}:{}", encoding.source->name(), instruction->name);
}

Decoding::Decoding(const Target& target) {
  const RecordSet& records = target.records();
  const auto& instructions = target.part<InstructionSet>();
  all_.reserve(instructions.real().size());
  EntryReader reader(target, all_, sizeless_);
  Diagnostics faults;
  for (const Instruction& instruction : instructions.real()) {
    faults.attempt([&] { reader.add_own(instruction); });
    if (faults.is_full()) break;
  }
  for (const Record* source : records.derived_from(records.find_class("AdditionalEncoding"))) {
    faults.attempt([&] {
      const Record& aliased = source->get_record("AliasOf");
      const Instruction* instruction = instructions.find(aliased);
      if (instruction == nullptr) {
        fail(source->error("not-an-instruction", "'{}' encodes '{}', which has no opcode",
                           source->name(), aliased.name()));
      }
      reader.add_additional(*source, *instruction);
    });
  }
  faults.fail_on_errors();
}

Requirement requirement_of(const Features& features, const Instruction& instruction,
                           const Encoding& encoding) {
  const Record& source = *encoding.source;
  Requirement both = features.requirement_of(source);
  if (&source == instruction.record || is_of_class(source, "AdditionalEncoding")) return both;
  for (const Predicate* predicate : features.requirement_of(*instruction.record).predicates) {
    if (std::ranges::count(both.predicates, predicate) == 0) both.predicates.push_back(predicate);
  }
  return both;
}

std::vector<ModeInNamespace> modes_with_encodings(const Target& target) {
  const RecordSet& records = target.records();
  const auto& modes = target.part<HardwareModes>();
  const Class* encoding_class = records.find_class("InstructionEncoding");
  std::vector<ModeInNamespace> pairs;
  for (const Record* selector : records.derived_from(records.find_class("HwModeSelect"))) {
    for (const auto& [mode, object] : modes.choices(*selector)) {
      if (!object->is_a(encoding_class)) continue;
      const ModeInNamespace pair{mode, object->get_string("DecoderNamespace")};
      if (std::ranges::count(pairs, pair) == 0) pairs.push_back(pair);
    }
  }
  return pairs;
}

const Instruction* first_of_variable_length(const Target& target) {
  const FieldKey inst(target.records(), "Inst");
  for (const Instruction& instruction : target.part<InstructionSet>().all()) {
    if (inst.find(*instruction.record).as_dag()) return &instruction;
  }
  return nullptr;
}

std::string operand_decoder(const Record& type, Release release) {
  const std::string_view own = type.find("DecoderMethod").as_string().value_or("");
  if (!own.empty()) return std::string(own);
  if (is_of_class(type, "RegisterOperand")) {
    return operand_decoder(type.get_record("RegClass"), release);
  }
  for (const std::string_view kind : {"RegisterClass", "RegClassByHwMode"}) {
    if (is_of_class(type, kind)) return fmt::format("Decode{}{}", type.name(), kind);
  }
  if (kDecodesPointerClasses.has(release) && is_of_class(type, "PointerLikeRegClass")) {
    return fmt::format("DecodePointerLikeRegClass{}", type.get_int("RegClassKind"));
  }
  return "";
}

const Record& decoded_type(const OperandList& operands, const Operand& operand, Release release) {
  if (!operand.has_parts || operand.slot_count != 1 || !kLonePartStandsIn.has(release)) {
    return *operand.type;
  }
  const Record* part = operands.slots[operand.first_slot].type;
  return part != nullptr && operand_decoder(*operand.type, release).empty() ? *part : *operand.type;
}

bool has_own_decoder(const OperandList& operands, unsigned slot) {
  const OperandSlot& part = operands.slots[slot];
  return names_method(part.type, "DecoderMethod") ||
         names_method(operands.operands[part.operand].type, "DecoderMethod");
}

bool is_finished_in_cpp(const Instruction& instruction, const Encoding& encoding) {
  return names_method(instruction.record, "PostEncoderMethod") ||
         names_method(encoding.source, "DecoderMethod");
}

}  // namespace tablewright
