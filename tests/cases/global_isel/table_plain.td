// The rules of table_switches.td, one after another, each with all its checks.
// ARGS: -gen-global-isel -optimize-match-table=false -instrument-gisel-coverage
// SHOW: rules in
include "inputs/table_rules.td"
