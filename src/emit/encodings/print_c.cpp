// The encodings as a C99 header. C has one scope, so every name starts with the target's.
#include <absl/strings/str_replace.h>

#include "base/code_writer.h"
#include "emit/encodings/listing.h"
#include "emit/encodings/meaning_code.h"

namespace tablewright {
namespace {

// In these texts, `@` stands for the prefix.

constexpr std::string_view kCOwnNames =
    "@ENCODINGS_H @Encoding @Field @Halfwords @INSTRUCTION_COUNT @Instruction @Role @RoleImmediate "
    "@RoleMixed @RoleOther @RolePredicate @RoleRegister @Run @Word @bits_for @decode @distance "
    "@encode @encodings @extract @index_of @insert @is_valid @is_valid_in @join_halfwords @matches "
    "@run_ones @span @split_halfwords @value_in @width_of @wrap byte_size immediate_mask "
    "opcode_mask register_mask";

constexpr std::string_view kOpening = R"(
#ifndef @ENCODINGS_H
#define @ENCODINGS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

)";

constexpr std::string_view kClosing = R"(
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif)";

constexpr std::string_view kCWord = R"(typedef uint{}_t @Word;

static inline bool @matches(@Word word, @Word opcode, @Word mask) {{
  return (word & mask) == opcode;
}})";

constexpr std::string_view kCWideWord = R"(// The least significant limb comes first.
typedef struct {{ uint64_t limbs[{0}]; }} @Word;

static inline bool @matches(@Word word, @Word opcode, @Word mask) {{
  for (unsigned i = 0; i < {0}; ++i) {{
    if ((word.limbs[i] & mask.limbs[i]) != opcode.limbs[i]) return false;
  }}
  return true;
}})";

constexpr std::string_view kCHalfwords = R"(
// A 32-bit word as memory holds it: `hi` comes first.
typedef struct { uint16_t hi, lo; } @Halfwords;

static inline uint32_t @join_halfwords(@Halfwords h) { return (uint32_t)h.hi << 16 | h.lo; }
static inline @Halfwords @split_halfwords(uint32_t word) {
  const @Halfwords h = {(uint16_t)(word >> 16), (uint16_t)word};
  return h;
})";

constexpr std::string_view kCField = R"(
typedef enum {{
  @RoleRegister, @RoleImmediate, @RolePredicate, @RoleMixed, @RoleOther
}} @Role;

// Bits `at` and up of the word are bits `from` and up of the value.
typedef struct {{ unsigned at, from, width; }} @Run;
typedef struct {{
  @Word mask;
  @Role role;
  @Run runs[{runs}];
  // Its case in the functions above, or 0 if it is raw.
  unsigned meaning;
  // Each value is `min` plus a multiple of `step`, up to `max`. Some between may not be valid.
  int64_t min, max, step;
  // For @distance. The alignment is 0 unless the value counts from the instruction's address.
  int64_t ahead, alignment;
  bool is_between_pages;
}} @Field;

static inline uint64_t @run_ones(@Run run) {{
  return run.width == 0 ? 0 : UINT64_MAX >> (64 - run.width);
}}

// `word` with a field replaced. Bits of `value` that the field lacks are dropped.
static inline @Word @insert(@Field field, @Word word, uint64_t value) {{
  for (unsigned i = 0; i < {runs}; ++i) {{
    const @Run run = field.runs[i];
    {limb} &= ~{cast}(@run_ones(run) << {shift});
    {limb} |= {cast}((value >> run.from & @run_ones(run)) << {shift});
  }}
  return word;
}}

static inline uint64_t @extract(@Field field, @Word word) {{
  uint64_t value = 0;
  for (unsigned i = 0; i < {runs}; ++i) {{
    const @Run run = field.runs[i];
    value |= ({limb} >> {shift} & @run_ones(run)) << run.from;
  }}
  return value;
}})";

constexpr std::string_view kCValues = R"(
// Whether a field's bits in `word` stand for a value.
static inline bool @is_valid(@Field field, @Word word) {
  return @is_valid_in(field.meaning, word) != 0;
}

// The value that assembly shows.
static inline int64_t @decode(@Field field, @Word word) {
  return (int64_t)(field.meaning == 0 ? @extract(field, word) : @value_in(field.meaning, word));
}

// Sets a field of `*word` to such a value. False, and no change, if that does not fit.
static inline bool @encode(@Field field, @Word* word, int64_t value) {
  const @Word changed = @insert(field, *word, @bits_for(field.meaning, *word, (uint64_t)value));
  if (!@is_valid(field, changed) || @decode(field, changed) != value) return false;
  *word = changed;
  return true;
}

// The value by which an instruction at the address `place` refers to `target`. If the field is not
// relative, that is INT64_MIN, which @encode refuses.
static inline int64_t @distance(@Field field, uint64_t place, uint64_t target) {
  if (field.alignment == 0) return INT64_MIN;
  const uint64_t rounded = 0 - (uint64_t)field.alignment;
  const uint64_t origin = (place + (uint64_t)field.ahead) & rounded;
  return (int64_t)((field.is_between_pages ? target & rounded : target) - origin);
}

// The length of a field's range, as 4096 for -2048 to 2047.
static inline int64_t @span(@Field field) {
  return (int64_t)((uint64_t)field.max - (uint64_t)field.min + (uint64_t)field.step);
}

// `value` plus the multiple of that which brings it into the range.
static inline int64_t @wrap(@Field field, int64_t value) {
  const uint64_t length = (uint64_t)@span(field), from = (uint64_t)field.min, to = (uint64_t)value;
  if (length == 0) return value;
  return (int64_t)(from + (value >= field.min ? (to - from) % length
                                              : length - 1 - (from - to - 1) % length));
})";

constexpr std::string_view kCEncoding = R"(  @INSTRUCTION_COUNT
} @Instruction;

typedef struct {
  const char* name;
  unsigned byte_size;
  @Word opcode, opcode_mask, register_mask, immediate_mask;
} @Encoding;

// Indexed by @Instruction.
static const @Encoding @encodings[@INSTRUCTION_COUNT] = {)";

class CPrinter {
 public:
  explicit CPrinter(const EncodingsPlan& plan)
      : plan_(plan),
        listing_(plan),
        prefix_(Identifiers(Language::kC).claim(plan.target + "_")),
        scope_(Language::kC, with_prefix(kCOwnNames)),
        names_(scope_.claim_all(listing_.names(prefix_))) {}

  std::string print() {
    write_comment(out_, listing_.banner);
    write_fixed(kOpening);
    write_types();
    for (std::size_t i = 0; i < names_.size(); ++i) write_entry(listing_.entries[i], names_[i]);
    write_names();
    write_table();
    write_fixed(kClosing);
    return out_.take();
  }

 private:
  std::string with_prefix(std::string_view text) const {
    return absl::StrReplaceAll(std::string(text), {{"@", prefix_}});
  }
  void write_fixed(std::string_view text) { out_.lines(with_prefix(text)); }

  void write_types() {
    const bool wide = listing_.is_wide();
    write_fixed(wide ? fmt::format(kCWideWord, listing_.limb_count())
                     : fmt::format(kCWord, listing_.word_width));
    if (listing_.has_halfwords) write_fixed(kCHalfwords);
    write_meaning_functions(out_, plan_, {Language::kC, prefix_, wide});
    write_fixed(fmt::format(kCField, fmt::arg("runs", listing_.most_runs),
                            fmt::arg("limb", wide ? "word.limbs[run.at / 64]" : "word"),
                            fmt::arg("shift", wide ? "run.at % 64" : "run.at"),
                            fmt::arg("cast", listing_.word_width == 32 ? "(@Word)" : "")));
    write_fixed(kCValues);
  }

  /// An integer is a macro, since only that can be a `case` label or initialise a static table.
  void write_word(std::string_view name, const WideWord& word) {
    const std::string literal = listing_.literal(word, Language::kC);
    if (listing_.is_wide()) {
      out_.line("static const {}Word {} = {};", prefix_, name, literal);
    } else {
      out_.line("#define {} {}{}", name, literal, listing_.word_width == 32 ? "u" : "ull");
    }
  }

  void write_halfwords(const std::string& word_name, const WideWord& word) {
    out_.line("static const {}Halfwords {} = {{{}}};", prefix_,
              scope_.claim(word_name + "_HALFWORDS"), halfwords_of(word));
  }

  void write_entry(const Listed& entry, const std::string& name) {
    const std::string stem = name + "_";
    out_.line();
    write_comment(out_, entry.comment);
    out_.line("#define {} {}", scope_.claim(stem + "BYTE_SIZE"), entry.byte_size);
    std::vector<std::string> constants;
    constants.reserve(entry.constants.size());
    for (const ListedConstant& constant : entry.constants) {
      constants.push_back(scope_.claim(stem + upper_case(constant.name)));
      write_word(constants.back(), constant.value);
    }
    for (std::size_t i = 0; entry.has_halfwords && i < constants.size(); ++i) {
      write_halfwords(constants[i], entry.constants[i].value);
    }
    const std::string matches = scope_.claim(stem + "matches");
    const std::vector<std::string> members = scope_.claim_all(entry.member_names(stem));
    auto member = members.begin();
    for (const ListedField& field : entry.fields) {
      out_.line("static const {0}Field {1} = {{{2}, {0}Role{3}, {{{4}}}, {5}}};", prefix_,
                *member++, listing_.literal(field.mask, Language::kC), role_enumerator(field.role),
                runs_of(field, "{", "}"), meaning_cells(field, Language::kC));
    }
    for (const ListedDifference& difference : entry.differences) {
      write_word(*member, difference.mask);
      if (entry.has_halfwords) write_halfwords(*member, difference.mask);
      ++member;
    }
    out_.open("static inline bool {}({}Word word)", matches, prefix_);
    out_.line("return {}matches(word, {}, {});", prefix_, constants[0], constants[1]);
    out_.close();
  }

  void write_names() {
    for (const ListedNames& table : listing_.name_tables) {
      out_.line();
      for (std::size_t i = 0; i < table.names.size(); ++i) {
        out_.line("#define {} ({})",
                  scope_.claim(fmt::format("{}{}_{}", prefix_, table.title, table.names[i])),
                  signed_literal(table.values[i], Language::kC));
      }
    }
  }

  void write_table() {
    out_.line("\ntypedef enum {");
    for (std::size_t i = 0; i < listing_.instruction_count; ++i) out_.line("  {},", names_[i]);
    write_fixed(kCEncoding);
    for (std::size_t i = 0; i < listing_.instruction_count; ++i) {
      out_.line("  {{{}}},", listing_.table_cells(i, Language::kC));
    }
    out_.line("};");
  }

  const EncodingsPlan& plan_;
  Listing listing_;
  std::string prefix_;
  Identifiers scope_;
  std::vector<std::string> names_;
  CodeWriter out_;
};

}  // namespace

std::string print_c(const EncodingsPlan& plan) { return CPrinter(plan).print(); }

}  // namespace tablewright
