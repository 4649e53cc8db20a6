// ARGS: -print-records
include "../inputs/dialect.td"
