// From the chosen instructions of a catalogue to the plan of a library.
#pragma once

#include <span>

#include "emit/codec/plan.h"
#include "model/meanings/catalogue.h"

namespace tablewright::codec {

/// `chosen` are in order of name, and each has an entry. The plan's `name` and `origin` are left
/// empty. Throws a `Failure`.
Plan plan_codec(meanings::Catalogue& catalogue, std::span<const Record* const> chosen);

}  // namespace tablewright::codec
