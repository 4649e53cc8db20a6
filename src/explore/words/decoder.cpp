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

/// Nothing unless the word has the entry's fixed bits, and each bit that stands twice agrees.
std::optional<Reading> match(const Target& target, const DecoderEntry& entry, const WideWord& word,
                             const ByteOrder& order, const HardwareMode* mode) {
  const WideWord differing = word ^ entry.encoding.fixed_bits;
  if ((differing & entry.mask).any()) return std::nullopt;
  Reading reading{.instruction = entry.instruction,
                  .encoding = &entry.encoding,
                  .word = word,
                  .order = order,
                  .soft_failed = differing & entry.soft_fail,
                  .fixed_count = entry.mask.count()};
  for (const WordField& field : word_fields(entry.encoding)) {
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

  std::vector<Reading> readings;
  bool are_groups_parcels = false;
  for (const DecoderEntry& entry : entries) {
    const HardwareMode* own = entry.encoding.mode;
    if (options.mode != nullptr && own != nullptr && own != options.mode) continue;
    const ByteOrder order = byte_order_of(target, *entry.instruction, options.endian);
    are_groups_parcels |= order.parcel_bytes == code.group_size();
    const std::optional<WideWord> word = code.word(entry.size, order);
    if (!word) continue;
    if (auto reading = match(target, entry, *word, order, own != nullptr ? own : options.mode)) {
      readings.push_back(std::move(*reading));
    }
  }

  // `f240 0000` is Thumb: objdump would have printed an ARM instruction as one word.
  if (are_groups_parcels) {
    std::erase_if(readings, [](const Reading& it) { return it.order.parcel_bytes == 0; });
  }
  prefer(readings, [&](const Reading& it) { return it.size() == code.size(); });
  // The encodings lie in one array, so ties keep the order of opcodes.
  std::ranges::sort(readings, {}, [](const Reading& it) {
    return std::tuple(~it.fixed_count, it.has_stray_register(), it.soft_failed.any(), it.encoding);
  });
  return readings;
}

}  // namespace tablewright
