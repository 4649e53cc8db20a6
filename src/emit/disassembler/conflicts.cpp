#include "emit/disassembler/conflicts.h"

#include <algorithm>

#include "model/encodings/decoding.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// "0011 00..", from the top bit down, with `.` for a free bit and `s` for one that fails softly.
std::string pattern_of(const DecoderEntry& entry) {
  std::string pattern;
  for (unsigned bit = entry.width(); bit-- > 0;) {
    if (entry.mask.test(bit)) {
      pattern += entry.bits.test(bit) ? '1' : '0';
    } else {
      pattern += entry.soft_fail.test(bit) ? 's' : '.';
    }
    if (bit % 8 == 0 && bit > 0) pattern += ' ';
  }
  return pattern;
}

Diagnostic headline(const EntryGroup& group, std::string_view table_name) {
  const auto [earlier, later] = first_overlap(group).value();
  const WideWord word =
      WideWord(std::max(earlier->width(), later->width())) | earlier->bits | later->bits;
  return later->encoding.source->error("decoder-conflict",
                                       "{} cannot tell '{}' from '{}': the word {} matches both",
                                       table_name, later->name(), earlier->name(), word.hex());
}

}  // namespace

Diagnostic explain_conflict(EntryGroup group, std::string_view table_name) {
  std::ranges::sort(group, {}, [](const DecoderEntry* entry) {
    return std::pair(entry->encoding.source->id, entry);
  });
  Diagnostic diagnostic = headline(group, table_name);
  for (const DecoderEntry* entry : group) {
    diagnostic.note(entry->encoding.source->where, "{} is '{}'", pattern_of(*entry), entry->name());
  }
  diagnostic.note(Location::kNowhere,
                  "fix a bit in which they differ, give one another 'DecoderNamespace', or keep it "
                  "from the decoder with 'isCodeGenOnly' or 'isAsmParserOnly'");
  return diagnostic;
}

}  // namespace tablewright
