// ARGS: -print-detailed-records
// EXPECT: reference
include "../inputs/dialect.td"

// EXPECTED
