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
    starts_.push_back({mask, start_in_memory(entry.stored.fixed_bits, runs) & mask, &entry, found->second});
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
  for (const Start* it : node.candidates) {
    for (unsigned byte = 0; byte < fixed.size(); ++byte) {
      fixed[byte] += std::popcount((it->mask & untested) >> 8 * byte & 0xff);
    }
  }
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
      std::ranges::copy_if(nodes_[at].candidates, std::back_inserter(agreeing), [&](const Start* it) {
        return ((start ^ it->bits) & it->mask & tested) == 0;
      });
      const std::uint32_t child = add_node(std::move(agreeing), nodes_[at].untested & ~tested);
      nodes_[at].children[byte] = child;
    }
    at = nodes_[at].children[byte];
  }
  return nodes_[at];
}

void CodeReader::find_matches(Code code) {
  std::uint64_t start = 0;
  for (std::size_t i = std::min<std::size_t>(code.size(), 8); i-- > 0;) start = start << 8 | code[i];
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

std::string CodeReader::disassemble(Code code) {
  std::string text;
  while (!code.empty()) {
    find_matches(code);
    const meanings::CatalogueMatch* chosen = catalogue_.choose(matches_);
    const std::size_t size = chosen != nullptr ? chosen->entry->stored.size : catalogue_.size_of_unknown(code);
    if (chosen != nullptr) {
      catalogue_.write(*chosen, text);
    } else {
      write_directive(code.first(size), text);
    }
    text += '\n';
    code = code.subspan(size);
  }
  return text;
}

std::vector<Stretch> CodeReader::stretches(Code code) {
  std::vector<Stretch> all;
  for (std::size_t offset = 0; offset < code.size(); offset += all.back().size) {
    find_matches(code.subspan(offset));
    all.push_back(matches_.empty() ? Stretch{offset, catalogue_.size_of_unknown(code.subspan(offset))}
                                   : stretch_of(catalogue_, offset, matches_));
  }
  return all;
}

void write_directive(std::span<const std::uint8_t> bytes, std::string& out) {
  out += fmt::format(".byte {:#04x}", fmt::join(bytes, ", "));
}

}  // namespace tablewright
