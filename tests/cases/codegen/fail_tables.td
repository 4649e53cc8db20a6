// ARGS: -gen-searchable-tables
include "llvm/TableGen/SearchableTable.td"

class Unused;
def Unuseds : GenericEnum { let FilterClass = "Unused"; }
def Stray;
class Row { string Name = "x"; int Count = 1; bits<2> Unset; bits<65> Huge = 0; }
def First : Row { bits<2> Mixed = 0; Row Self = !cast<Row>("First"); }
def Second : Row { string Mixed = ""; Row Self = First; }

class Of<list<string> fields> : GenericTable { let FilterClass = "Row"; let Fields = fields; }
def A : Of<["Name"]> { let FilterClass = "Rows"; }
def B : Of<["Name"]> { let FilterClass = "Unused"; }
def C : Of<["Name"]> { let FilterClassField = "Count"; }
def D : Of<["Name"]> { string TypeOf_Name = "Stray"; }
def E : Of<["Unset"]>;
def F : Of<["Mixed"]>;
def G : Of<["Count"]>;
def H : Of<["Self"]> { string TypeOf_Self = "Unuseds"; }
def I : Of<["Name"]> { let PrimaryKey = ["Name"]; let PrimaryKeyName = "find"; }
def Good : Of<["Name", "Huge"]>;
def J : SearchIndex { let Table = Good; let Key = ["Nmae"]; }
def K : SearchIndex { let Table = Good; let Key = ["Huge"]; }
def L : SearchIndex { let Table = Good; let Key = ["Name"]; let EarlyOut = true; }
def M : SearchIndex { let Table = Good; let Key = []; }
def N : SearchIndex { let Table = Good; let Key = ["Name", "Name"]; }

// EXPECTED
// err: fail_tables.td:12:28: error: 'A' takes the records of class 'Rows', and there is no such class; did you mean 'Row'? [unknown-class]
// err: def A : Of<["Name"]> { let FilterClass = "Rows"; }
// err:                            ^
// err: fail_tables.td:13:5: error: no record is a row of 'B', and C++ has no empty arrays [empty-table]
// err: def B : Of<["Name"]> { let FilterClass = "Unused"; }
// err:     ^
// err: fail_tables.td:7:36: error: 'First' needs a bit 'Count' of 0 or 1, to say whether it is a row of 'C' [row-filter]
// err: class Row { string Name = "x"; int Count = 1; bits<2> Unset; bits<65> Huge = 0; }
// err:                                    ^
// err: fail_tables.td:15:31: error: 'TypeOf_Name' must be "code" or the name of a 'GenericEnum', and not "Stray" [unknown-column-type]
// err: def D : Of<["Name"]> { string TypeOf_Name = "Stray"; }
// err:                               ^
// err: fail_tables.td:8:5: error: 'First' is a row of 'E', and so needs a value for 'Unset' [missing-cell]
// err: def First : Row { bits<2> Mixed = 0; Row Self = !cast<Row>("First"); }
// err:     ^
// err: fail_tables.td:9:27: error: 'Mixed' is of type string in 'Second', but 'F' needs bits<2> there [column-types]
// err: def Second : Row { string Mixed = ""; Row Self = First; }
// err:                           ^
// err: fail_tables.td:9:5: note: the row is here
// err: def Second : Row { string Mixed = ""; Row Self = First; }
// err:     ^
// err: fail_tables.td:18:5: error: 'G' cannot hold 'Count', which is of type int; make it a bit, bits or a string [column-type]
// err: def G : Of<["Count"]>;
// err:     ^
// err: fail_tables.td:19:5: error: each 'Self' in 'H' must be a member of its enumeration, and First is not [bad-cell]
// err: def H : Of<["Self"]> { string TypeOf_Self = "Unuseds"; }
// err:     ^
// err: fail_tables.td:8:42: note: 'First' gets it here
// err: def First : Row { bits<2> Mixed = 0; Row Self = !cast<Row>("First"); }
// err:                                          ^
// err: fail_tables.td:20:28: error: the string 'Name' cannot be in a primary key: a search ignores case, and so needs the copy in capitals that a 'SearchIndex' has [bad-key]
// err: def I : Of<["Name"]> { let PrimaryKey = ["Name"]; let PrimaryKeyName = "find"; }
// err:                            ^
// err: fail_tables.td:22:45: error: 'Nmae' is in a key, but not among the fields of 'Good'; did you mean 'Name'? [unknown-key]
// err: def J : SearchIndex { let Table = Good; let Key = ["Nmae"]; }
// err:                                             ^
// err: fail_tables.td:23:45: error: 'Huge' has 65 bits, and a key can have 64 [bad-key]
// err: def K : SearchIndex { let Table = Good; let Key = ["Huge"]; }
// err:                                             ^
// err: fail_tables.td:24:45: error: 'L' cannot leave early, since its key starts with the string 'Name' and not a number [bad-key]
// err: def L : SearchIndex { let Table = Good; let Key = ["Name"]; let EarlyOut = true; }
// err:                                             ^
// err: fail_tables.td:25:45: error: the key of 'M' is empty [bad-key]
// err: def M : SearchIndex { let Table = Good; let Key = []; }
// err:                                             ^
// err: fail_tables.td:26:45: error: the key of 'N' has 'Name' twice [bad-key]
// err: def N : SearchIndex { let Table = Good; let Key = ["Name", "Name"]; }
// err:                                             ^
