// What keeps a chosen instruction out of a library, and what its author can do about that.
#pragma once

#include <span>
#include <vector>

#include "model/meanings/catalogue.h"

namespace tablewright::codec {

/// For each of `chosen`, the entry by which it is encoded. Throws a `Failure` unless each has one
/// such entry, and none of its entries has a raw operand.
std::vector<const meanings::CatalogueEntry*> encoded_entries(meanings::Catalogue& catalogue,
                                                             std::span<const Record* const> chosen);

}  // namespace tablewright::codec
