#include "model/encodings/byte_order.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "base/limits.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// What becomes of the instructions on a machine whose data has the other order.
enum class OtherOrder : std::uint8_t { kFollowed, kIgnored, kUnknown };

struct Endianness {
  Endian usual;
  OtherOrder other;
};

constexpr Endianness kUsuallyLittle{Endian::kLittle, OtherOrder::kFollowed};
constexpr Endianness kUsuallyBig{Endian::kBig, OtherOrder::kFollowed};
constexpr Endianness kAlwaysLittle{Endian::kLittle, OtherOrder::kIgnored};
constexpr Endianness kAlwaysBig{Endian::kBig, OtherOrder::kIgnored};
constexpr Endianness kOnlyLittle{Endian::kLittle, OtherOrder::kUnknown};
constexpr Endianness kOnlyBig{Endian::kBig, OtherOrder::kUnknown};

constexpr std::string_view kHalfwordPair = "31-16 15-0";

bool needs_any(const Record& instruction, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(instruction.get_records("Predicates"), [&](const Record* predicate) {
    return std::ranges::any_of(
        prefixes, [&](std::string_view prefix) { return predicate->name().starts_with(prefix); });
  });
}

/// The M profile has only Thumb, even for its instructions in the namespace VFP.
bool is_thumb(const Record& instruction) {
  const std::string_view space = instruction.get_string("DecoderNamespace");
  return space.starts_with("Thumb") || space.starts_with("MVE") || space.ends_with("CDE") ||
         needs_any(instruction, {"IsThumb", "HasV8MMainline", "HasV8_1MMainline", "HasMVE"});
}

/// Not by namespace: MIPS16 has none, and some microMIPS instructions are in that of plain MIPS.
bool is_compressed_mips(const Record& instruction) {
  return needs_any(instruction, {"InMicroMips", "InMips16Mode"});
}

using LayoutTexts = std::array<std::string_view, 3>;

struct TargetOrder {
  std::string_view target;
  Endianness endianness;
  /// A word of a width that has none is one unit.
  LayoutTexts layouts = {};
  LayoutTexts layouts_if_big = {};
  bool (*is_in_halfwords)(const Record& instruction) = nullptr;
};

/// By the name of the `Target` record. The usual order is that of the target's plain triple.
constexpr auto kTargetOrders = std::to_array<TargetOrder>({
    {"AArch64", kAlwaysLittle},
    {"AMDGPU", kOnlyLittle},
    {"ARC", kOnlyLittle, {kHalfwordPair, "15-0 47-32 31-16", "31-16 15-0 63-48 47-32"}},
    {.target = "ARM", .endianness = kUsuallyLittle, .is_in_halfwords = is_thumb},
    {"AVR", kOnlyLittle, {kHalfwordPair}},
    {"BPF",
     kUsuallyLittle,
     {"63-56 55-48 47-32 31-0", "63-56 55-48 47-32 31-0 127-96 95-64"},
     {"63-56 51-48,55-52 47-32 31-0", "63-56 51-48,55-52 47-32 31-0 127-96 95-64"}},
    {"CSKY", kOnlyLittle, {kHalfwordPair}},
    {"Hexagon", kOnlyLittle},
    {"Lanai", kOnlyBig},
    {"LoongArch", kOnlyLittle},
    {"M68k", kOnlyBig, {"15-0 ..."}},
    {.target = "Mips", .endianness = kUsuallyBig, .is_in_halfwords = is_compressed_mips},
    {"MSP430", kOnlyLittle},
    {"PPC", kUsuallyBig, {"63-32 31-0"}},
    {"R600", kOnlyLittle},
    {"RISCV", kAlwaysLittle},
    {"Sparc", kUsuallyBig},
    {"SPIRV", kOnlyLittle},
    {"SystemZ", kOnlyBig},
    {"VE", kOnlyLittle},
    {"WebAssembly", kOnlyLittle, {"15-8 7-0", "23-16 15-8 7-0", "31-24 23-16 15-8 7-0"}},
    {"X86", kOnlyLittle},
    {"XCore", kOnlyLittle},
    {"Xtensa", kOnlyLittle},
});

std::optional<Endianness> stated_endianness(const Record& target) {
  const std::optional<std::string_view> text = target.get_optional_string("InstEndian");
  if (!text) return std::nullopt;
  if (text == "little") return kUsuallyLittle;
  if (text == "big") return kUsuallyBig;
  if (text == "always little") return kAlwaysLittle;
  if (text == "always big") return kAlwaysBig;
  fail(target.where_set("InstEndian"), "bad-endian",
       R"('InstEndian' must be "little", "big", "always little" or "always big", not "{}")", *text);
}

Endian endian_on(const Record& target, Endianness endianness, std::optional<Endian> chosen) {
  if (!chosen || chosen == endianness.usual || endianness.other == OtherOrder::kIgnored) {
    return endianness.usual;
  }
  if (endianness.other == OtherOrder::kFollowed) return *chosen;
  fail(target.error("unknown-byte-order",
                    "LLVM has '{}' only as {}-endian, so its bytes in the other order are unknown",
                    target.name(), endianness.usual == Endian::kBig ? "big" : "little"));
}

/// "31-16", or "7" for one bit.
std::optional<BitRange> parse_range(const std::string& text) {
  const std::vector<std::string> ends = absl::StrSplit(text, '-');
  unsigned high = 0;
  unsigned low = 0;
  if (ends.size() > 2 || !absl::SimpleAtoi(ends.front(), &high) ||
      !absl::SimpleAtoi(ends.back(), &low) || high < low || high >= limits::kBitWidth) {
    return std::nullopt;
  }
  return BitRange{static_cast<std::uint16_t>(low), static_cast<std::uint16_t>(high - low + 1)};
}

/// The layouts in a field of `record` if it has that field, and else those that are `built_in`.
std::vector<WordLayout> read_layouts(const Record& record, std::string_view field,
                                     const LayoutTexts& built_in = {}) {
  std::vector<WordLayout> layouts;
  if (!record.find(field).exists()) {
    for (const std::string_view text : built_in) {
      if (!text.empty()) layouts.push_back(parse_layout(text, Location::kNowhere));
    }
    return layouts;
  }
  const Location where = record.where_set(field);
  for (const std::string_view text : record.get_strings(field)) {
    WordLayout layout = parse_layout(text, where);
    if (std::ranges::count(layouts, layout.width(), &WordLayout::width) > 0) {
      fail(where, "bad-layout", "'{}' has two layouts of {} bits", field, layout.width());
    }
    layouts.push_back(std::move(layout));
  }
  return layouts;
}

/// One of just that width, or else the first that goes on to it.
std::optional<WordLayout> find_layout(std::span<const WordLayout> layouts, unsigned width) {
  const auto exact = std::ranges::find(layouts, width, &WordLayout::width);
  if (exact != layouts.end()) return *exact;
  for (const WordLayout& start : layouts) {
    const auto step = static_cast<std::uint16_t>(total_width(start.units.back()));
    if (!start.goes_on || start.width() > width || (width - start.width()) % step != 0) continue;
    WordLayout layout = start;
    for (unsigned lsb = start.width(); lsb < width; lsb += step) {
      layout.units.push_back({{static_cast<std::uint16_t>(lsb), step}});
    }
    return layout;
  }
  return std::nullopt;
}

const WordLayout& halfword_pair() {
  static const WordLayout layout = parse_layout(kHalfwordPair, Location::kNowhere);
  return layout;
}

}  // namespace

WordLayout parse_layout(std::string_view text, Location where) {
  const auto refuse = [&](std::string_view why) {
    fail(where, "bad-layout", "the layout \"{}\" {}", text, why);
  };
  std::vector<std::string> units = absl::StrSplit(std::string(text), ' ', absl::SkipEmpty());
  WordLayout layout{.units = {}, .goes_on = !units.empty() && units.back() == "..."};
  if (layout.goes_on) units.pop_back();
  if (units.empty()) refuse("has no bits");

  WideWord seen(limits::kBitWidth);
  for (const std::string& unit : units) {
    WordLayout::Unit& ranges = layout.units.emplace_back();
    for (const auto piece : absl::StrSplit(unit, ',')) {
      const std::optional<BitRange> range = parse_range(std::string(piece));
      if (!range) refuse("must list ranges of bits, each from high to low, as in \"31-16 15-0\"");
      ranges.push_back(range.value_or(BitRange{}));
      seen.set(ranges.back().lsb, ranges.back().width);
    }
    if (total_width(ranges) % 8 != 0) refuse(fmt::format("has {}, which is not whole bytes", unit));
  }
  if (layout.width() > seen.width() || seen.resized(layout.width()).count() != layout.width()) {
    refuse("must have each bit of the word once, from 0 up");
  }
  return layout;
}

unsigned WordLayout::width() const {
  unsigned width = 0;
  for (const Unit& unit : units) width += total_width(unit);
  return width;
}

unsigned WordLayout::first_unit_width() const { return total_width(units.front()); }

bool WordLayout::is_halfword_pair() const { return units.size() == 2 && text() == kHalfwordPair; }

std::string WordLayout::text() const {
  std::string text;
  for (const Unit& unit : units) {
    for (const BitRange& range : unit) {
      if (!text.empty()) text += &range == &unit.front() ? ' ' : ',';
      text += fmt::format("{}-{}", range.end() - 1, range.lsb);
    }
  }
  return text;
}

std::vector<FieldRun> ByteOrder::runs_in_memory() const {
  std::vector<FieldRun> runs;
  unsigned address = 0;
  for (const WordLayout::Unit& unit : layout.units) {
    const unsigned size = total_width(unit) / 8;
    unsigned bit = 0;  // Of the unit's number.
    for (const auto& range : unit | std::views::reverse) {
      for (unsigned from = range.lsb; from < range.end();) {
        const unsigned width = std::min(range.end() - from, 8 - bit % 8);
        const unsigned byte = address + (endian == Endian::kBig ? size - 1 - bit / 8 : bit / 8);
        runs.push_back({static_cast<std::uint16_t>(8 * byte + bit % 8),
                        static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(width)});
        from += width;
        bit += width;
      }
    }
    address += size;
  }
  std::ranges::sort(runs, {}, &FieldRun::at);
  return runs;
}

std::vector<std::uint8_t> ByteOrder::to_bytes(const WideWord& word) const {
  std::vector<std::uint8_t> bytes(layout.width() / 8);
  for (const FieldRun run : runs_in_memory()) {
    bytes[run.at / 8] |= word.extract(run.from, run.width) << run.at % 8;
  }
  return bytes;
}

WideWord ByteOrder::from_bytes(std::span<const std::uint8_t> bytes) const {
  WideWord word(layout.width());
  for (const FieldRun run : runs_in_memory()) {
    word.insert(run.from, run.width, bytes[run.at / 8] >> run.at % 8);
  }
  return word;
}

ByteOrders::ByteOrders(const Target& target, std::optional<Endian> chosen)
    : endian_(chosen), own_layouts_(target.records(), "InstLayouts") {
  const Record& record = target.part<TargetDefinition>().record;
  const auto* row = std::ranges::find(kTargetOrders, record.name(), &TargetOrder::target);
  const bool is_listed = row != kTargetOrders.end();
  const TargetOrder known = is_listed ? *row : TargetOrder{};
  if (const std::optional<Endianness> stated = stated_endianness(record); stated || is_listed) {
    endian_ = endian_on(record, stated.value_or(known.endianness), chosen);
  }
  // What a description states takes the place of all the table's layouts.
  const TargetOrder rest = own_layouts_.find(record).exists() ? TargetOrder{} : known;
  layouts_ = read_layouts(record, "InstLayouts", rest.layouts);
  layouts_if_big_ = read_layouts(record, "InstLayoutsIfBig", rest.layouts_if_big);
  is_in_halfwords_ = rest.is_in_halfwords;
}

ByteOrder ByteOrders::of(const Record& instruction, unsigned size) const {
  const unsigned width = 8 * size;
  const std::optional<WordLayout> if_big = find_layout(layouts_if_big_, width);
  std::optional<WordLayout> layout;
  if (own_layouts_.find(instruction).exists()) {
    layout = find_layout(read_layouts(instruction, "InstLayouts"), width);
  }
  if (!layout && endian_ == Endian::kBig) layout = if_big;
  if (!layout) layout = find_layout(layouts_, width);
  if (!layout && size == 4 && is_in_halfwords_ != nullptr && is_in_halfwords_(instruction)) {
    layout = halfword_pair();
  }
  if (!layout) layout.emplace().units.push_back({{0, static_cast<std::uint16_t>(width)}});
  // One byte is the same in either order.
  const bool needs_no_order = size <= 1 && !if_big;
  return {!endian_ && needs_no_order ? Endian::kLittle : endian_, std::move(*layout)};
}

void ask_for_endian(const Target& target) {
  const Record& record = target.part<TargetDefinition>().record;
  fail(record.error("unknown-byte-order",
                    "the byte order of '{}' is unknown; give --endian little or --endian big, or "
                    "state it in this record, as in: string InstEndian = \"little\";",
                    record.name()));
}

unsigned byte_size_of(const Encoding& encoding) {
  const std::int64_t stated = encoding.source->find("Size").as_int().value_or(0);
  const unsigned whole = (encoding.width() + 7) / 8;
  return !encoding.is_variable_length && stated > 0 && stated < whole
             ? static_cast<unsigned>(stated)
             : whole;
}

}  // namespace tablewright
