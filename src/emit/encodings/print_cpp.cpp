// The encodings as a C++17 header: a struct of constants for each instruction and group.
#include "base/code_writer.h"
#include "base/image_stream.h"
#include "emit/encodings/listing.h"
#include "emit/encodings/meaning_code.h"

namespace tablewright {
namespace {

/// Neither a struct nor a field may take these.
constexpr std::string_view kCppOwnNames =
    "Encoding Field Halfwords Instruction Role Run Word byte_size encoding_of encodings "
    "immediate_mask immediate_mask_halfwords join_halfwords matches opcode opcode_halfwords "
    "opcode_mask opcode_mask_halfwords predicate_mask predicate_mask_halfwords register_mask "
    "register_mask_halfwords split_halfwords unset_mask unset_mask_halfwords word";

constexpr std::string_view kCppOpening = R"(
#ifndef {0}
#define {0}

#include <cstdint>
#include <optional>

namespace {1} {{
// Its name keeps a linker from mixing this up with another choice of instructions.
inline namespace choice_{2:08x} {{

)";

constexpr std::string_view kCppWideWord = R"(// The least significant limb comes first.
struct Word {{
  std::uint64_t limbs[{0}];

  friend constexpr Word operator&(Word a, const Word& b) {{
    for (unsigned i = 0; i < {0}; ++i) a.limbs[i] &= b.limbs[i];
    return a;
  }}
  friend constexpr bool operator==(const Word& a, const Word& b) {{
    for (unsigned i = 0; i < {0}; ++i) {{
      if (a.limbs[i] != b.limbs[i]) return false;
    }}
    return true;
  }}
  friend constexpr bool operator!=(const Word& a, const Word& b) {{ return !(a == b); }}
}};)";

constexpr std::string_view kCppHalfwords = R"(
// A 32-bit word as memory holds it: `hi` comes first.
struct Halfwords {
  std::uint16_t hi, lo;
};
constexpr std::uint32_t join_halfwords(Halfwords h) { return std::uint32_t{h.hi} << 16 | h.lo; }
constexpr Halfwords split_halfwords(std::uint32_t word) {
  return {static_cast<std::uint16_t>(word >> 16), static_cast<std::uint16_t>(word)};
})";

constexpr std::string_view kCppField = R"(
enum class Role {{ Register, Immediate, Predicate, Mixed, Other }};

// Bits `at` and up of the word are bits `from` and up of the value.
struct Run {{
  unsigned at, from, width;

  constexpr std::uint64_t ones() const {{ return width == 0 ? 0 : UINT64_MAX >> (64 - width); }}
}};

struct Field {{
  Word mask;
  Role role;
  Run runs[{runs}];
  // Which of the `meanings` it has, or 0 if it is raw.
  unsigned meaning = 0;
  // Each value is `min` plus a multiple of `step`, up to `max`. Some between may not be valid.
  std::int64_t min = 0, max = 0, step = 1;
  // For `distance`. The alignment is 0 unless the value counts from the instruction's address.
  std::int64_t ahead = 0, alignment = 0;
  bool is_between_pages = false;

  // `word` with this field replaced. Bits of `value` that the field lacks are dropped.
  [[nodiscard]] constexpr Word insert(Word word, std::uint64_t value) const {{
    for (const Run& run : runs) {{
      {limb} &= ~{cast}(run.ones() << {shift});
      {limb} |= {cast}((value >> run.from & run.ones()) << {shift});
    }}
    return word;
  }}
  [[nodiscard]] constexpr std::uint64_t extract(Word word) const {{
    std::uint64_t value = 0;
    for (const Run& run : runs) value |= ({limb} >> {shift} & run.ones()) << run.from;
    return value;
  }}

  // `word` with this field set to a value as assembly shows it. Empty if that does not fit.
  [[nodiscard]] constexpr std::optional<Word> encode(Word word, std::int64_t value) const {{
    word = insert(word, meanings::bits_for(meaning, word, static_cast<std::uint64_t>(value)));
    return is_valid(word) && decode(word) == value ? std::optional<Word>(word) : std::nullopt;
  }}
  [[nodiscard]] constexpr std::int64_t decode(Word word) const {{
    return static_cast<std::int64_t>(is_raw() ? extract(word) : meanings::value_in(meaning, word));
  }}
  // Whether the field's bits in `word` stand for a value.
  constexpr bool is_valid(Word word) const {{ return meanings::is_valid_in(meaning, word) != 0; }}
  constexpr bool is_raw() const {{ return meaning == 0; }}
  constexpr bool is_relative() const {{ return alignment != 0; }}

  // The value by which an instruction at the address `place` refers to `target`. If the field is
  // not relative, that is INT64_MIN, which `encode` refuses.
  constexpr std::int64_t distance(std::uint64_t place, std::uint64_t target) const {{
    if (!is_relative()) return INT64_MIN;
    const std::uint64_t rounded = 0 - static_cast<std::uint64_t>(alignment);
    const std::uint64_t origin = (place + static_cast<std::uint64_t>(ahead)) & rounded;
    return static_cast<std::int64_t>((is_between_pages ? target & rounded : target) - origin);
  }}
  // The length of the range, as 4096 for -2048 to 2047.
  constexpr std::int64_t span() const {{
    return static_cast<std::int64_t>(std::uint64_t(max) - std::uint64_t(min) + std::uint64_t(step));
  }}
  // `value` plus the multiple of `span()` that brings it into the range.
  constexpr std::int64_t wrap(std::int64_t value) const {{
    const auto length = std::uint64_t(span()), from = std::uint64_t(min), to = std::uint64_t(value);
    if (length == 0) return value;
    return static_cast<std::int64_t>(
        from + (value >= min ? (to - from) % length : length - 1 - (from - to - 1) % length));
  }}
}};)";

constexpr std::string_view kCppEncoding = R"(
struct Encoding {
  const char* name;
  unsigned byte_size;
  Word opcode, opcode_mask, register_mask, immediate_mask;

  constexpr bool matches(Word word) const { return (word & opcode_mask) == opcode; }
};
)";

constexpr std::string_view kEncodingOf = R"(
constexpr const Encoding& encoding_of(Instruction instruction) {
  return encodings[static_cast<unsigned>(instruction)];
})";

void write_cpp_types(CodeWriter& out, const EncodingsPlan& plan, const Listing& listing) {
  const bool wide = listing.is_wide();
  out.lines(wide ? fmt::format(kCppWideWord, listing.limb_count())
                 : fmt::format("using Word = std::uint{}_t;", listing.word_width));
  if (listing.has_halfwords) out.lines(kCppHalfwords);
  out.line("\nnamespace meanings {");
  write_meaning_functions(out, plan, {Language::kCpp, "", wide});
  out.line("\n}  // namespace meanings");
  out.lines(fmt::format(kCppField, fmt::arg("runs", listing.most_runs),
                        fmt::arg("limb", wide ? "word.limbs[run.at / 64]" : "word"),
                        fmt::arg("shift", wide ? "run.at % 64" : "run.at"),
                        fmt::arg("cast", listing.word_width == 32 ? "static_cast<Word>" : "")));
}

void write_struct(CodeWriter& out, const Listing& listing, const Listed& entry,
                  const std::string& name, std::string_view reserved) {
  const auto literal = [&](const WideWord& word) { return listing.literal(word, Language::kCpp); };
  const auto write_word = [&](std::string_view member, const WideWord& word) {
    out.line("static constexpr Word {} = {};", member, literal(word));
  };
  Identifiers scope(Language::kCpp, fmt::format("{} {}", reserved, name));
  const std::vector<std::string> members = scope.claim_all(entry.member_names());
  auto member = members.begin();

  out.line();
  write_comment(out, entry.comment);
  out.open("struct {}", name);
  out.line("static constexpr unsigned byte_size = {};", entry.byte_size);
  for (const ListedConstant& constant : entry.constants) write_word(constant.name, constant.value);
  if (entry.has_halfwords) {
    for (const ListedConstant& constant : entry.constants) {
      out.line("static constexpr Halfwords {}_halfwords = {{{}}};", constant.name,
               halfwords_of(constant.value));
    }
  }
  for (const ListedField& field : entry.fields) {
    out.line("static constexpr Field {} = {{{}, Role::{}, {{{}}}, {}}};", *member++,
             literal(field.mask), role_enumerator(field.role), runs_of(field, "{", "}"),
             meaning_cells(field, Language::kCpp));
  }
  for (const ListedDifference& difference : entry.differences) {
    write_word(*member, difference.mask);
    if (entry.has_halfwords) {
      out.line("static constexpr Halfwords {} = {{{}}};", scope.claim(*member + "_halfwords"),
               halfwords_of(difference.mask));
    }
    ++member;
  }
  out.line("static constexpr bool matches(Word word) { return (word & opcode_mask) == opcode; }");
  out.close("};");
}

void write_cpp_names(CodeWriter& out, const Listing& listing, std::string_view guard) {
  const std::vector<std::string> titles =
      Identifiers(Language::kCpp, guard).claim_all(listing.titles());
  for (std::size_t i = 0; i < titles.size(); ++i) {
    const ListedNames& table = listing.name_tables[i];
    const std::vector<std::string> names =
        Identifiers(Language::kCpp, guard).claim_all(table.names);
    out.line("\nnamespace names::{} {{", titles[i]);
    for (std::size_t j = 0; j < names.size(); ++j) {
      out.line("inline constexpr std::int64_t {} = {};", names[j],
               signed_literal(table.values[j], Language::kCpp));
    }
    out.line("}");
  }
}

void write_cpp_table(CodeWriter& out, const Listing& listing, std::span<const std::string> names) {
  out.line();
  out.open("enum class Instruction");
  for (const std::string& name : names) out.line("{},", name);
  out.close("};");
  out.lines(kCppEncoding);
  out.line();
  out.comment("Indexed by Instruction.");
  out.open("inline constexpr Encoding encodings[] =");
  for (std::size_t i = 0; i < names.size(); ++i) {
    out.line("{{{}}},", listing.table_cells(i, Language::kCpp));
  }
  out.close("};");
  out.lines(kEncodingOf);
}

}  // namespace

std::string print_cpp(const EncodingsPlan& plan) {
  const Listing listing(plan);
  const std::string space = scope_name(plan, Language::kCpp);
  const std::string guard = upper_case(space) + "_HPP";
  const std::string reserved = fmt::format("{} {}", kCppOwnNames, guard);
  const std::vector<std::string> names =
      Identifiers(Language::kCpp, reserved + " meanings names").claim_all(listing.names());

  CodeWriter out;
  write_cpp_types(out, plan, listing);
  for (std::size_t i = 0; i < names.size(); ++i) {
    write_struct(out, listing, listing.entries[i], names[i], reserved);
  }
  write_cpp_names(out, listing, guard);
  write_cpp_table(out, listing, std::span(names).first(listing.instruction_count));
  const std::string body = out.take();

  CodeWriter file;
  write_comment(file, listing.banner);
  file.lines(fmt::format(kCppOpening, guard, space,
                         static_cast<std::uint32_t>(checksum_of(std::as_bytes(std::span(body))))));
  file.raw(body);
  file.line("\n}}\n}}  // namespace {}\n\n#endif", space);
  return file.take();
}

}  // namespace tablewright
