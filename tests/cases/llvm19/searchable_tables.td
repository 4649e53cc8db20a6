// ARGS: -gen-searchable-tables
// EXPECT: reference
include "../codegen/tables.td"

// It subtracts, though it asks to leave early.
def findEarly : SearchIndex { let Table = Tools; let Key = ["Serial"]; let EarlyOut = true; }

// It has no table of its own.
class Tack<string name> : Nail<name, 1>;
def Pin : Tack<"pin">;

// EXPECTED
