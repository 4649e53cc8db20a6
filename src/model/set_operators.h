#pragma once

namespace tablewright {

class SetAlgebra;

/// The operators that every `SetAlgebra` starts with.
void add_standard_operators(SetAlgebra& algebra);

}  // namespace tablewright
