// A sparse table has one place for each key.
// ARGS: -gen-searchable-tables
include "searchable_tables.td"

def Adze : Tool<"adze", 3>;

// EXPECTED
// err: Included from fail_searchable_sparse_key.td:3:
// err: searchable_tables.td:25:5: error: 'Saw' has the key 3, and the sparse table 'Sparse' has room for only one such row [repeated-key]
// err: def Saw : Tool<"saw*", 3>;
// err:     ^
// err: fail_searchable_sparse_key.td:5:5: note: 'Adze' has it too
// err: def Adze : Tool<"adze", 3>;
// err:     ^
