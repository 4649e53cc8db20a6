#include "records/layout.h"

#include <bit>

namespace tablewright {

FieldTable::FieldTable(std::span<const Field> first) {
  constexpr std::size_t kSpare = 4;  // A table is forked in order to add to it.
  fields_.reserve(first.size() + kSpare);
  fields_.assign(first.begin(), first.end());
  rebuild_index();
}

void FieldTable::add(const Field& field) {
  fields_.push_back(field);
  if (fields_.size() * 3 > index_.size() * 2) {
    rebuild_index();
  } else {
    enter(fields_.size() - 1);
  }
}

void FieldTable::rebuild_index() {
  index_.assign(std::bit_ceil(fields_.size() * 3 / 2 + 4), {});
  mask_ = index_.size() - 1;
  for (std::size_t slot = 0; slot < fields_.size(); ++slot) enter(slot);
}

void FieldTable::enter(std::size_t slot) {
  std::size_t i = home_of(fields_[slot].name);
  while (index_[i & mask_].name != Symbol::kNone) ++i;
  index_[i & mask_] = {fields_[slot].name, static_cast<std::uint32_t>(slot)};
}

}  // namespace tablewright
