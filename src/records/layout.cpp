#include "records/layout.h"

namespace tablewright {

void FieldTable::add(const Field& field) {
  fields_.push_back(field);
  const auto last = static_cast<std::uint32_t>(fields_.size() - 1);
  if (fields_.size() * 3 > index_.size() * 2) {
    index_.assign(index_.size() * 2, {});
    mask_ = index_.size() - 1;
    for (std::uint32_t slot = 0; slot < last; ++slot) enter(slot);
  }
  enter(last);
}

void FieldTable::enter(std::uint32_t slot) {
  std::size_t i = home_of(fields_[slot].name);
  while (index_[i & mask_].name != Symbol::kNone) ++i;
  index_[i & mask_] = {fields_[slot].name, slot};
}

}  // namespace tablewright
