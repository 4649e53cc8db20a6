#include "model/field_widths.h"

#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {
namespace {

Diagnostic does_not_fit(const FieldWidth& width, std::int64_t value, const Record& owner,
                        std::string_view what) {
  return owner.error(width.code, "the {} of '{}' is {}, but LLVM's {} holds only {} to {}", what,
                     owner.name(), value, width.holder, width.range.least, width.range.most);
}

}  // namespace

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
