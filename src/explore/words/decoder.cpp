// Tries every encoding in turn. For one word, that is quicker than building a decision tree.
#include <algorithm>
#include <functional>
#include <tuple>

#include "explore/words/machine_code.h"
#include "explore/words/reading.h"
#include "model/encodings/decoding.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// A group of several bytes that is just the instruction's size is its word, in any byte order.
std::optional<WideWord> first_word(const Target& target, const MachineCode& code,
                                   const StoredEncoding& stored) {
  if (stored.size > 1 && code.group_size() == stored.size) return code.first_group();
  if (!code.can_end_after(stored.size)) return std::nullopt;
  if (!stored.order.endian) ask_for_endian(target);
  return stored.order.from_bytes(code.bytes(stored.size, *stored.order.endian));
}

/// Nothing unless the word has the entry's fixed bits, and each bit that stands twice agrees.
std::optional<Reading> match(const Target& target, const DecoderEntry& entry,
                             const StoredEncoding& stored, const WideWord& word,
                             const HardwareMode* mode) {
  const WideWord mask = ~entry.soft_fail.resized(word.width()) & stored.fixed_mask;
  const WideWord differing = word ^ stored.fixed_bits;
  if ((differing & mask).any()) return std::nullopt;
  Reading reading{.instruction = entry.instruction,
                  .encoding = &entry.encoding,
                  .word = word,
                  .order = stored.order,
                  .soft_failed = differing & entry.soft_fail,
                  .fixed_count = mask.count()};
  for (const WordField& field : word_fields(stored, stored.size)) {
    const std::optional<WideWord> value = unpack_field(field, word);
    if (!value) return std::nullopt;
    reading.add_field(field, *value, register_field(target, *entry.instruction, field, mode));
  }
  return reading;
}

/// Drops the readings that are not `wanted`, unless that would leave none.
template <typename Wanted>
void prefer(std::vector<Reading>& readings, Wanted wanted) {
  if (std::ranges::any_of(readings, wanted)) std::erase_if(readings, std::not_fn(wanted));
}

}  // namespace

std::vector<Reading> decode(const Target& target, const MachineCode& code,
                            const WordOptions& options) {
  refuse_x86(target);
  const std::span<const DecoderEntry> entries = target.part<Decoding>().all();
  if (entries.empty()) {
    fail(target.records().start(), "no-inst-bits",
         "no instruction can be decoded; that takes an 'Inst' and a 'Size'");
  }

  const Storage storage(target, options.endian);
  const auto starts_like_code = [&](const ByteOrder& order) {
    return code.group_size() > 1 && order.layout.first_unit_width() == 8 * code.group_size();
  };
  std::vector<Reading> readings;
  bool are_groups_units = false;
  for (const DecoderEntry& entry : entries) {
    const HardwareMode* own = entry.encoding.mode;
    if (options.mode != nullptr && own != nullptr && own != options.mode) continue;
    const StoredEncoding stored = storage.of(*entry.instruction, entry.encoding);
    are_groups_units |= !stored.order.layout.is_one_word() && starts_like_code(stored.order);
    const std::optional<WideWord> word = first_word(target, code, stored);
    if (!word) continue;
    if (auto reading = match(target, entry, stored, *word, own != nullptr ? own : options.mode)) {
      readings.push_back(std::move(*reading));
    }
  }

  // `f240 0000` is Thumb: objdump would have printed an ARM instruction as one word.
  if (are_groups_units) {
    std::erase_if(readings, [&](const Reading& it) {
      return it.order.layout.is_one_word() && !starts_like_code(it.order);
    });
  }
  prefer(readings, [&](const Reading& it) { return it.size() == code.size(); });
  // The encodings lie in one array, so ties keep the order of opcodes.
  std::ranges::sort(readings, {}, [](const Reading& it) {
    return std::tuple(~it.fixed_count, it.has_stray_register(), it.soft_failed.any(), it.encoding);
  });
  return readings;
}

}  // namespace tablewright
