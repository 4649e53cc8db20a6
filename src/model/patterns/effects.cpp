#include "model/patterns/effects.h"

#include "model/ir/intrinsic_properties.h"

namespace tablewright {

Effects effects_of(NodeProperties properties) {
  Effects effects;
  effects.add_if(properties.has(NodeProperty::kSideEffect), Effects::kSideEffects);
  effects.add_if(properties.has(NodeProperty::kMayStore), Effects::kStore);
  effects.add_if(properties.has(NodeProperty::kMayLoad), Effects::kLoad);
  return effects;
}

Effects effects_of(const IntrinsicProperties& intrinsic) {
  Effects effects;
  effects.add_if(
      intrinsic.has(IntrinsicFlag::kHasSideEffects) || intrinsic.memory.is_unrestricted(),
      Effects::kSideEffects);
  effects.add_if(intrinsic.memory.writes != 0, Effects::kStore);
  effects.add_if(intrinsic.memory.reads != 0, Effects::kLoad);
  return effects;
}

}  // namespace tablewright
