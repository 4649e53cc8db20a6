// The value of an enumerator must be a number.
// ARGS: -gen-searchable-tables
// DIFFERS: the reference writes an arbitrary number.
include "llvm/TableGen/SearchableTable.td"

class Colour { string Value = "red"; }
def Red : Colour;
def Colours : GenericEnum { let FilterClass = "Colour"; let ValueField = "Value"; }

// EXPECTED
// err: fail_enumerator.td:7:5: error: 'Value' is the value of 'Red', and must be a number, not "red" [enumerator-value]
// err: def Red : Colour;
// err:     ^
