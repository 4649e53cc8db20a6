#include "model/field_widths.h"

#include <algorithm>

#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {
namespace {

Diagnostic does_not_fit(const FieldWidth& width, std::int64_t value, const Record& owner,
                        std::string_view what) {
  return owner.error(width.code, "the {} of '{}' is {}, but LLVM's {} holds only {} to {}", what,
                     owner.name(), value, width.holder, width.range.least, width.range.most);
}

/// A field whose range in some releases is not the default.
struct OtherWidth {
  FieldWidth FieldWidths::* field;
  Releases releases;
  NumberRange range;
};

constexpr auto kOtherWidths = std::to_array<OtherWidth>({
    // Instructions.
    {&FieldWidths::opcode, after(kLlvm22), unsigned_bits(32)},
    {&FieldWidths::implicit_offset, after(kLlvm20).until(kLlvm21), unsigned_bits(32)},

    // Registers.
    {&FieldWidths::copy_cost, until(kLlvm21), signed_bits(8)},
    {&FieldWidths::index_extent, after(kLlvm22), {-1, unsigned_bits(32).most - 1}},
    {&FieldWidths::class_size, after(kLlvm22), unsigned_bits(32)},

    // Subtargets and scheduling.
    {&FieldWidths::features, until(kLlvm20), {0, 5 * 64 - 1}},
    {&FieldWidths::cost_count, after(kLlvm22), unsigned_bits(8)},

    // LLVM's IR, target parsers, options and directives.
    {&FieldWidths::signature_offset, until(kLlvm19), unsigned_bits(31)},
    {&FieldWidths::attribute_rows, until(kLlvm21), unsigned_bits(63)},
    {&FieldWidths::attribute_sets, until(kLlvm19), unsigned_bits(16)},
    {&FieldWidths::attribute_sets, after(kLlvm19).until(kLlvm21), {0, 256}},
    {&FieldWidths::type_value, until(kLlvm19), unsigned_bits(8)},

    // Assembly text.
    {&FieldWidths::matcher_predicate, until(kLlvm20), {0, 5 * 64 - 1}},

    // Encoders and decoders.
    {&FieldWidths::x86_run_offset, after(kLlvm19).until(kLlvm20), unsigned_bits(32)},

    // SelectionDAG.
    {&FieldWidths::matcher_coverage, until(kLlvm19), unsigned_bits(16)},

    // GlobalISel.
});

constexpr FieldWidths widths_in(Release release) {
  FieldWidths widths;
  for (const OtherWidth& other : kOtherWidths) {
    if (other.releases.has(release)) (widths.*other.field).range = other.range;
  }
  return widths;
}

}  // namespace

const FieldWidths& widths_of(Release release) {
  static constexpr auto kAll = [] {
    std::array<FieldWidths, kReleases.size()> all;
    std::ranges::transform(kReleases, all.begin(), widths_in);
    return all;
  }();
  return kAll[std::ranges::find(kReleases, release) - kReleases.begin()];
}

std::int64_t FieldWidth::read(const Record& owner, std::string_view field) const {
  const std::int64_t value = owner.get_int(field);
  if (holds(value)) return value;
  Diagnostic fault = does_not_fit(*this, value, owner, field);
  if (const Location set = where_given(owner, field); set != owner.where) {
    fault.note(set, "'{}' gets its value here", field);
  }
  fail(std::move(fault));
}

void FieldWidth::refuse(std::int64_t value, const Record& owner, std::string_view what) const {
  fail(does_not_fit(*this, value, owner, what));
}

}  // namespace tablewright
