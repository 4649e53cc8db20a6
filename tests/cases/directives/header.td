// ARGS: -gen-directive-decl
// SHOW: enum class Clause
// SHOW: enum class StartKind
include "inputs/words.td"

// EXPECTED
// out: enum class Clause {
// out:   TC_after,
// out:   First_ = TC_after,
// out:   TC_after_all,
// out:   TC_custom,
// out:   TC_flush,
// out:   TC_hidden,
// out:   TC_unknown,
// out:   TC_start,
// out:   TC_num_workers,
// out:   Last_ = TC_num_workers,
// out: };
// out: static constexpr std::size_t Clause_enumSize = 8;
// out: enum class StartKind {
// out:   Eager = 1,
// out:   Lazy = 2,
// out: };
