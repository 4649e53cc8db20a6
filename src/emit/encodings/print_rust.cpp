// The encodings as a Rust module that 1.63 accepts, and that needs nothing but `core`.
#include "base/code_writer.h"
#include "emit/encodings/listing.h"
#include "emit/encodings/meaning_code.h"

namespace tablewright {
namespace {

constexpr std::string_view kOwnTypes =
    "Encoding Field Halfwords Instruction Role Run Word meanings names";
constexpr std::string_view kOwnMembers =
    "BYTE_SIZE IMMEDIATE_MASK IMMEDIATE_MASK_HALFWORDS OPCODE OPCODE_HALFWORDS OPCODE_MASK "
    "OPCODE_MASK_HALFWORDS PREDICATE_MASK PREDICATE_MASK_HALFWORDS REGISTER_MASK "
    "REGISTER_MASK_HALFWORDS UNSET_MASK UNSET_MASK_HALFWORDS matches";

constexpr std::string_view kAttributes = R"(
#[allow(dead_code, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#[rustfmt::skip])";

constexpr std::string_view kRustWord = R"(pub type Word = u{};

pub const fn matches(word: Word, opcode: Word, mask: Word) -> bool {{
    word & mask == opcode
}})";

constexpr std::string_view kRustWideWord = R"(/// The least significant limb comes first.
pub type Word = [u64; {}];

pub const fn matches(word: Word, opcode: Word, mask: Word) -> bool {{
    let mut i = 0;
    while i < word.len() && word[i] & mask[i] == opcode[i] {{
        i += 1;
    }}
    i == word.len()
}})";

constexpr std::string_view kRustHalfwords = R"(
/// A 32-bit word as memory holds it: the high half comes first.
pub type Halfwords = [u16; 2];

pub const fn join_halfwords(h: Halfwords) -> u32 { (h[0] as u32) << 16 | h[1] as u32 }
pub const fn split_halfwords(word: u32) -> Halfwords { [(word >> 16) as u16, word as u16] })";

constexpr std::string_view kRustField = R"(
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {{ Register, Immediate, Predicate, Mixed, Other }}

/// `(at, from, width)`: bits `at` and up of the word are bits `from` and up of the value.
pub type Run = (usize, usize, usize);

#[derive(Clone, Copy, Debug)]
pub struct Field {{
    pub mask: Word,
    pub role: Role,
    pub runs: &'static [Run],
    /// Which of the `meanings` it has, or 0 if it is raw.
    pub meaning: usize,
    /// Each value is `min` plus a multiple of `step`, up to `max`. Some between may not be valid.
    pub min: i64,
    pub max: i64,
    pub step: i64,
    /// For `distance`. The alignment is 0 unless the value counts from the instruction's address.
    pub ahead: i64,
    pub alignment: i64,
    pub is_between_pages: bool,
}}

impl Field {{
    /// `word` with this field replaced. Bits of `value` that the field lacks are dropped.
    #[must_use]
    pub const fn insert(&self, mut word: Word, value: u64) -> Word {{
        let mut i = 0;
        while i < self.runs.len() {{
            let (at, from, width) = self.runs[i];
            let ones = u64::MAX >> (64 - width);
            {limb} &= !(ones << {shift}){cast};
            {limb} |= {bits};
            i += 1;
        }}
        word
    }}

    pub const fn extract(&self, word: Word) -> u64 {{
        let (mut i, mut value) = (0, 0);
        while i < self.runs.len() {{
            let (at, from, width) = self.runs[i];
            value |= (({limb}{widen} >> {shift}) & (u64::MAX >> (64 - width))) << from;
            i += 1;
        }}
        value
    }}

    /// `word` with this field set to a value as assembly shows it. `None` if that does not fit.
    #[must_use]
    pub const fn encode(&self, word: Word, value: i64) -> core::option::Option<Word> {{
        let word = self.insert(word, meanings::bits_for(self.meaning, word{widen}, value as u64));
        if self.is_valid(word) && self.decode(word) == value {{ Some(word) }} else {{ None }}
    }}

    pub const fn decode(&self, word: Word) -> i64 {{
        (if self.is_raw() {{ self.extract(word) }} else {{ meanings::value_in(self.meaning, word{widen}) }}) as i64
    }}

    /// Whether the field's bits in `word` stand for a value.
    pub const fn is_valid(&self, word: Word) -> bool {{ meanings::is_valid_in(self.meaning, word{widen}) != 0 }}
    pub const fn is_raw(&self) -> bool {{ self.meaning == 0 }}
    pub const fn is_relative(&self) -> bool {{ self.alignment != 0 }}

    /// The value by which an instruction at the address `place` refers to `target`. If the field is
    /// not relative, that is `i64::MIN`, which `encode` refuses.
    pub const fn distance(&self, place: u64, target: u64) -> i64 {{
        if !self.is_relative() {{ return i64::MIN; }}
        let rounded = self.alignment.wrapping_neg() as u64;
        let origin = place.wrapping_add(self.ahead as u64) & rounded;
        (if self.is_between_pages {{ target & rounded }} else {{ target }}).wrapping_sub(origin) as i64
    }}

    /// The length of the range, as 4096 for -2048 to 2047.
    pub const fn span(&self) -> i64 {{ self.max.wrapping_sub(self.min).wrapping_add(self.step) }}

    /// `value` plus the multiple of `span()` that brings it into the range.
    pub const fn wrap(&self, value: i64) -> i64 {{
        let length = self.span() as u64 as i128;
        if length == 0 {{ return value; }}
        (self.min as i128 + (value as i128 - self.min as i128).rem_euclid(length)) as i64
    }}
}})";

constexpr std::string_view kRustEncoding = R"(
impl Instruction {
    pub const fn encoding(self) -> Encoding { ENCODINGS[self as usize] }
}

#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    pub instruction: Instruction,
    pub name: &'static str,
    pub byte_size: usize,
    pub opcode: Word,
    pub opcode_mask: Word,
    pub register_mask: Word,
    pub immediate_mask: Word,
}

impl Encoding {
    pub const fn matches(&self, word: Word) -> bool { matches(word, self.opcode, self.opcode_mask) }
}

/// Indexed by `Instruction`.)";

constexpr std::string_view kRow = R"(
const fn row(
    instruction: Instruction, name: &'static str, byte_size: usize,
    opcode: Word, opcode_mask: Word, register_mask: Word, immediate_mask: Word,
) -> Encoding {
    Encoding { instruction, name, byte_size, opcode, opcode_mask, register_mask, immediate_mask }
})";

/// Rust indents by four spaces, which is two of the writer's steps.
template <typename Body>
void write_block(CodeWriter& out, std::string_view head, std::string_view tail, Body body) {
  out.line(head);
  out.indent();
  out.indent();
  body();
  out.outdent();
  out.close(tail);
}

void write_rust_types(CodeWriter& out, const EncodingsPlan& plan, const Listing& listing) {
  const bool wide = listing.is_wide();
  const bool narrow = listing.word_width == 32;
  const std::string_view shift = wide ? "(at % 64)" : "at";
  const std::string bits = fmt::format("((value >> from) & ones) << {}", shift);
  out.lines(wide ? fmt::format(kRustWideWord, listing.limb_count())
                 : fmt::format(kRustWord, listing.word_width));
  if (listing.has_halfwords) out.lines(kRustHalfwords);
  out.lines("\n#[allow(unused_parens, unused_variables, clippy::all)]");
  write_block(out, "mod meanings {", "}", [&] {
    if (wide) out.line("use super::Word;");
    write_meaning_functions(out, plan, {Language::kRust, "", wide});
  });
  out.lines(fmt::format(kRustField, fmt::arg("limb", wide ? "word[at / 64]" : "word"),
                        fmt::arg("shift", shift), fmt::arg("cast", narrow ? " as Word" : ""),
                        fmt::arg("bits", narrow ? fmt::format("({}) as Word", bits) : bits),
                        fmt::arg("widen", narrow ? " as u64" : "")));
}

void write_rust_names(CodeWriter& out, const Listing& listing) {
  const std::vector<std::string> titles = Identifiers(Language::kRust).claim_all(listing.titles());
  out.line();
  write_block(out, "pub mod names {", "}", [&] {
    for (std::size_t i = 0; i < titles.size(); ++i) {
      const ListedNames& table = listing.name_tables[i];
      const std::vector<std::string> names = Identifiers(Language::kRust).claim_all(table.names);
      write_block(out, fmt::format("pub mod {} {{", titles[i]), "}", [&] {
        for (std::size_t j = 0; j < names.size(); ++j) {
          out.line("pub const {}: i64 = {};", names[j],
                   signed_literal(table.values[j], Language::kRust));
        }
      });
    }
  });
}

void write_members(CodeWriter& out, const Listing& listing, const Listed& entry) {
  const auto literal = [&](const WideWord& word) { return listing.literal(word, Language::kRust); };
  Identifiers scope(Language::kRust, kOwnMembers);
  const std::vector<std::string> members = scope.claim_all(entry.member_names());
  auto member = members.begin();

  out.line("pub const BYTE_SIZE: usize = {};", entry.byte_size);
  for (const ListedConstant& constant : entry.constants) {
    out.line("pub const {}: Word = {};", upper_case(constant.name), literal(constant.value));
  }
  if (entry.has_halfwords) {
    for (const ListedConstant& constant : entry.constants) {
      out.line("pub const {}_HALFWORDS: Halfwords = [{}];", upper_case(constant.name),
               halfwords_of(constant.value));
    }
  }
  for (const ListedField& field : entry.fields) {
    out.line("pub const {}: Field = Field {{ mask: {}, role: Role::{}, runs: &[{}], {} }};",
             *member++, literal(field.mask), role_enumerator(field.role), runs_of(field, "(", ")"),
             meaning_cells(field, Language::kRust));
  }
  for (const ListedDifference& difference : entry.differences) {
    out.line("pub const {}: Word = {};", *member, literal(difference.mask));
    if (entry.has_halfwords) {
      out.line("pub const {}: Halfwords = [{}];", scope.claim(*member + "_HALFWORDS"),
               halfwords_of(difference.mask));
    }
    ++member;
  }
  out.line(
      "pub const fn matches(word: Word) -> bool { matches(word, Self::OPCODE, Self::OPCODE_MASK) "
      "}");
}

void write_rust_table(CodeWriter& out, const Listing& listing, std::span<const std::string> names) {
  out.lines("\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]");
  write_block(out, "pub enum Instruction {", "}", [&] {
    for (const std::string& name : names) out.line("{},", name);
  });
  out.lines(kRustEncoding);
  write_block(out, fmt::format("pub const ENCODINGS: [Encoding; {}] = [", names.size()), "];", [&] {
    for (std::size_t i = 0; i < names.size(); ++i) {
      out.line("row(Instruction::{}, {}),", names[i], listing.table_cells(i, Language::kRust));
    }
  });
  out.lines(kRow);
}

}  // namespace

std::string print_rust(const EncodingsPlan& plan) {
  const Listing listing(plan);
  const std::vector<std::string> names =
      Identifiers(Language::kRust, kOwnTypes).claim_all(listing.names());

  CodeWriter out;
  write_comment(out, listing.banner);
  out.lines(kAttributes);
  write_block(out, fmt::format("pub mod {} {{", scope_name(plan, Language::kRust)), "}", [&] {
    write_rust_types(out, plan, listing);
    for (std::size_t i = 0; i < names.size(); ++i) {
      out.line();
      write_comment(out, listing.entries[i].comment);
      // With braces it is only a type, so that its name cannot clash with a variable's.
      out.line("pub struct {} {{}}", names[i]);
      write_block(out, fmt::format("impl {} {{", names[i]), "}",
                  [&] { write_members(out, listing, listing.entries[i]); });
    }
    write_rust_names(out, listing);
    write_rust_table(out, listing, std::span(names).first(listing.instruction_count));
  });
  return out.take();
}

}  // namespace tablewright
