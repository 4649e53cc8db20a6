#include "model/meanings/post_encoders.h"

#include <algorithm>

#include "model/meanings/side_file.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

/// The bit of the old word that each bit of the new one is. Nothing for a constant.
using BitSources = std::vector<std::optional<unsigned>>;

BitSources sources_in(const Record& rule, const BitsView& inst, unsigned width) {
  BitSources sources(width);
  for (unsigned bit = 0; bit < width; ++bit) {
    if (bit < inst.width() && inst.is_known(bit)) continue;
    const BitRun* run = bit < inst.width() ? inst.run_at(bit) : nullptr;
    sources[bit] = run != nullptr ? run->from + bit - run->at : bit;
    if (sources[bit] >= width) {
      fail(rule.error("bad-meaning", "bit {} of 'Inst' comes from outside a word of {} bits", bit,
                      width));
    }
  }
  return sources;
}

void move_runs(const BitSources& sources, EncodedField& field) {
  const auto old_runs = std::exchange(field.runs, {});
  for (unsigned at = 0; at < sources.size(); ++at) {
    const std::optional<unsigned> source = sources[at];
    for (const FieldRun run : old_runs) {
      if (!source || *source < run.at || *source >= unsigned{run.at} + run.width) continue;
      const unsigned from = run.from + *source - run.at;
      FieldRun* last = field.runs.empty() ? nullptr : &field.runs.back();
      if (last != nullptr && unsigned{last->at} + last->width == at &&
          unsigned{last->from} + last->width == from) {
        ++last->width;
      } else {
        field.runs.push_back({static_cast<std::uint16_t>(at), static_cast<std::uint16_t>(from), 1});
      }
    }
  }
}

}  // namespace

std::optional<PostEncoded> post_encode(const Target& target, const Instruction& instruction,
                                       const StoredEncoding& encoding) {
  const Record* rule = target.part<SideFile>().post_encoder_of(instruction, *encoding.source);
  if (rule == nullptr) return std::nullopt;
  const BitsView inst = rule->get_bits("Inst");
  const BitSources sources = sources_in(*rule, inst, encoding.width());
  StoredEncoding word = encoding;
  word.unset_ones = word.unset_ones.resized(word.width());
  for (unsigned bit = 0; bit < word.width(); ++bit) {
    const auto put = [&](WideWord& bits, bool is_set) { bits.insert(bit, 1, is_set ? 1 : 0); };
    if (const std::optional<unsigned> source = sources[bit]) {
      put(word.fixed_mask, encoding.fixed_mask.test(*source));
      put(word.fixed_bits, encoding.fixed_bits.test(*source));
      put(word.unset_mask, encoding.unset_mask.test(*source));
    } else if (encoding.unset_mask.test(bit)) {
      put(word.unset_ones, inst.is_one(bit));  // A decoder still takes any value there.
    } else {
      put(word.fixed_mask, true);
      put(word.fixed_bits, inst.is_one(bit));
    }
  }
  for (EncodedField& field : word.fields) move_runs(sources, field);
  std::erase_if(word.fields, [](const EncodedField& it) { return it.runs.empty(); });

  if (const std::string_view layout = rule->get_string("Layout"); !layout.empty()) {
    word.order.layout = parse_layout(layout, rule->where_set("Layout"));
    if (word.order.layout.width() != 8 * word.size) {
      fail(rule->where_set("Layout"), "bad-layout",
           "the layout \"{}\" does not suit the {} bytes of '{}'", layout, word.size,
           encoding.source->name());
    }
  }
  return PostEncoded{std::move(word), rule->get_string("Feature")};
}

bool finish_word(const Target& target, const FeatureChoice& features,
                 const Instruction& instruction, StoredEncoding& encoding) {
  std::optional<PostEncoded> post = post_encode(target, instruction, encoding);
  if (!post) return false;
  if (!post->feature.empty() && !features.has(post->feature)) return features.lacks(post->feature);
  encoding = std::move(post->encoding);
  return true;
}

}  // namespace tablewright::meanings
