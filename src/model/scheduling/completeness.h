#pragma once

namespace tablewright {

class Diagnostics;
class Target;

/// Reports each instruction that a model with `CompleteModel` supports but does not describe.
void check_completeness(const Target& target, Diagnostics& diagnostics);

}  // namespace tablewright
