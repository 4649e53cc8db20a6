// ARGS: -gen-searchable-tables
class GenericEnum;
class GenericTable;
class SearchableTable;
class Shelf;
class SearchIndex { Shelf Table; list<string> Key = ["Name"]; bit EarlyOut = 0; bit ReturnRange = 0; }
def Top : Shelf;
def byName : SearchIndex { let Table = Top; }

// EXPECTED
// err: fail_index_of_no_table.td:8:32: error: 'Top' is not of class 'GenericTable' [not-a-table]
// err: def byName : SearchIndex { let Table = Top; }
// err:                                ^
