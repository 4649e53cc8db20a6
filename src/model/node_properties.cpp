#include "model/node_properties.h"

#include <algorithm>
#include <array>

#include "base/names.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// In the order of `NodeProperty`.
constexpr auto kNames = std::to_array<std::string_view>(
    {"SDNPCommutative", "SDNPAssociative", "SDNPHasChain", "SDNPOutGlue", "SDNPInGlue",
     "SDNPOptInGlue", "SDNPMayStore", "SDNPMayLoad", "SDNPSideEffect", "SDNPMemOperand",
     "SDNPVariadic", "SDNPWantRoot", "SDNPWantParent"});

}  // namespace

std::string_view name_of(NodeProperty property) {
  return kNames[static_cast<std::size_t>(property)];
}

NodeProperties::NodeProperties(const Record& record) {
  for (const Record* property : record.get_records("Properties")) {
    const auto* known = std::ranges::find(kNames, property->name());
    if (known == kNames.end()) {
      fail(
          record.error("unknown-node-property",
                       "'{}' has the property '{}', which means nothing to instruction selection{}",
                       record.name(), property->name(), suggestion(property->name(), kNames)));
    }
    bits_ |= 1U << (known - kNames.begin());
  }
}

}  // namespace tablewright
