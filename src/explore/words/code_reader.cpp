#include "explore/words/code_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace tablewright {
namespace {

/// Fewer entries than this are quicker to try than to sort further.
constexpr std::size_t kFewCandidates = 8;

std::uint64_t start_in_memory(const WideWord& word, std::span<const FieldRun> runs) {
  std::uint64_t start = 0;
  for (const FieldRun run : runs) {
    if (run.at < 64) start |= word.extract(run.from, run.width) << run.at;
  }
  return start;
}

std::uint64_t start_of(CodeReader::Code code) {
  std::uint64_t start = 0;
  for (std::size_t i = std::min(code.size(), sizeof start); i-- > 0;) start = start << 8 | code[i];
  return start;
}

}  // namespace

CodeReader::CodeReader(meanings::Catalogue& catalogue) : catalogue_(catalogue) {
  std::map<std::pair<unsigned, std::string>, std::size_t> known;
  for (const meanings::CatalogueEntry& entry : catalogue.entries()) {
    const ByteOrder& order = entry.stored.order;
    if (!order.endian) ask_for_endian(catalogue.target());
    if (entry.stored.size == 0) continue;
    const auto [found, is_new] = known.try_emplace(
        {entry.stored.size, order.layout.is_one_word() ? "" : order.layout.text()}, orders_.size());
    if (is_new) orders_.push_back(order.runs_in_memory());
    const std::span<const FieldRun> runs = orders_[found->second];
    const std::uint64_t mask = start_in_memory(entry.mask, runs);
    starts_.push_back(
        {mask, start_in_memory(entry.stored.fixed_bits, runs) & mask, &entry, found->second});
  }
  std::vector<const Start*> all;
  all.reserve(starts_.size());
  for (const Start& start : starts_) all.push_back(&start);
  add_node(std::move(all), UINT64_MAX);
}

/// It tests the byte of which the candidates fix the most bits.
std::uint32_t CodeReader::add_node(std::vector<const Start*> candidates, std::uint64_t untested) {
  Node& node = nodes_.emplace_back(Node{std::move(candidates), untested});
  std::array<int, 8> fixed{};
  unsigned longest = 2;  // The size of an unknown word depends on that many.
  for (const Start* it : node.candidates) {
    longest = std::max(longest, it->entry->stored.size);
    for (unsigned byte = 0; byte < fixed.size(); ++byte) {
      fixed[byte] += std::popcount((it->mask & untested) >> 8 * byte & 0xff);
    }
  }
  if (longest <= sizeof node.telling) node.telling = low_bits(8 * longest) | ~untested;
  const auto* best = std::ranges::max_element(fixed);
  if (node.candidates.size() >= kFewCandidates && *best > 0) {
    node.shift = 8 * (best - fixed.data());
    node.children.resize(256);
  }
  return nodes_.size() - 1;
}

const CodeReader::Node& CodeReader::leaf_for(std::uint64_t start) {
  std::uint32_t at = 0;
  while (!nodes_[at].children.empty()) {
    const unsigned byte = start >> nodes_[at].shift & 0xff;
    if (nodes_[at].children[byte] == 0) {
      const std::uint64_t tested = std::uint64_t{0xff} << nodes_[at].shift;
      std::vector<const Start*> agreeing;
      std::ranges::copy_if(
          nodes_[at].candidates, std::back_inserter(agreeing),
          [&](const Start* it) { return ((start ^ it->bits) & it->mask & tested) == 0; });
      const std::uint32_t child = add_node(std::move(agreeing), nodes_[at].untested & ~tested);
      nodes_[at].children[byte] = child;
    }
    at = nodes_[at].children[byte];
  }
  return nodes_[at];
}

void CodeReader::find_matches(Code code) {
  const std::uint64_t start = start_of(code);
  matches_.clear();
  for (const Start* it : leaf_for(start).candidates) {
    if ((start & it->mask) != it->bits || it->entry->stored.size > code.size()) continue;
    WideWord word(8 * it->entry->stored.size);
    for (const FieldRun run : orders_[it->order]) {
      word.insert(run.from, run.width, code[run.at / 8] >> run.at % 8);
    }
    if (catalogue_.matches(*it->entry, word)) matches_.push_back({it->entry, std::move(word)});
  }
}

std::size_t CodeReader::write_line(Code code, std::string& text) {
  find_matches(code);
  const meanings::CatalogueMatch* chosen = catalogue_.choose(matches_);
  const std::size_t size =
      chosen != nullptr ? chosen->entry->stored.size : catalogue_.size_of_unknown(code);
  if (chosen != nullptr) {
    catalogue_.write(*chosen, text);
  } else {
    write_directive(code.first(size), text);
  }
  text += '\n';
  return size;
}

std::string CodeReader::disassemble(Code code) {
  constexpr unsigned kHashBits = 16;
  constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  std::vector<KnownLine> lines(std::size_t{1} << kHashBits);
  std::string text;
  while (!code.empty()) {
    const std::uint64_t telling = leaf_for(start_of(code)).telling;
    const std::uint64_t start = start_of(code) & telling;
    KnownLine& line = lines[start * kGoldenRatio >> (64 - kHashBits)];
    if (telling != 0 && line.telling == telling && line.start == start &&
        code.size() >= std::max(line.size, sizeof start)) {
      text.append(text, line.offset, line.length);
    } else {
      const std::size_t offset = text.size();
      const std::size_t size = write_line(code, text);
      // A directive shows all its bytes, and the start may not have told them all.
      const bool is_told = size <= sizeof start && (low_bits(8 * size) & ~telling) == 0;
      line = {is_told ? telling : 0, start, size, offset, text.size() - offset};
    }
    code = code.subspan(line.size);
  }
  return text;
}

std::vector<Stretch> CodeReader::stretches(Code code) {
  std::vector<Stretch> all;
  for (std::size_t offset = 0; offset < code.size(); offset += all.back().size) {
    find_matches(code.subspan(offset));
    all.push_back(matches_.empty()
                      ? Stretch{offset, catalogue_.size_of_unknown(code.subspan(offset))}
                      : stretch_of(catalogue_, offset, matches_));
  }
  return all;
}

void write_directive(std::span<const std::uint8_t> bytes, std::string& out) {
  out += fmt::format(".byte {:#04x}", fmt::join(bytes, ", "));
}

}  // namespace tablewright
