// ARGS: -gen-searchable-tables
// SHOW: enum
// SHOW: Tools[] =
include "llvm/TableGen/SearchableTable.td"

class Shelf<int height> { int Height = height; string Label = "On" # NAME; }
def Top : Shelf<9>;
def Bottom : Shelf<2>;
def ByName : GenericEnum { let FilterClass = "Shelf"; }
def ByHeight : GenericEnum {
  let FilterClass = "Shelf";
  let NameField = "Label";
  let ValueField = "Height";
}

class Tool<string name, int serial, Shelf shelf, bit sharp> {
  string Name = name;
  bits<12> Serial = serial;
  Shelf Place = shelf;
  bit Sharp = sharp;
  string Use = "use" # NAME;
  code Check = [{ nullptr }];
}
def Saw : Tool<"saw", 0x2a, Top, true>;
def Axe : Tool<"Axe", 0x2b, Bottom, true>;
def Mallet : Tool<"mallet", 0x29, Bottom, false>;

class Of<list<string> key> : GenericTable {
  let FilterClass = "Tool";
  let Fields = ["Name", "Serial", "Place", "Sharp", "Use", "Check"];
  let PrimaryKey = key;
  let PrimaryKeyName = "find" # NAME;
  string TypeOf_Place = "ByHeight";
  string TypeOf_Use = "code";
}
// The serial numbers count up, so these two need no search.
def Tools : Of<["Serial"]>;
def findBySerial : SearchIndex { let Table = Tools; let Key = ["Serial"]; }
def findByName : SearchIndex { let Table = Tools; let Key = ["Name", "Sharp"]; }
def findByPlace : SearchIndex { let Table = Tools; let Key = ["Place"]; let EarlyOut = true; }
def Blades : Of<["Place", "Serial"]> { let FilterClassField = "Sharp"; let CppTypeName = "Blade"; }
def Shelved : Of<["Place"]> { let PrimaryKeyReturnRange = true; }

class Nail<string name, int length> : SearchableTable {
  let SearchableFields = ["Name", "Length"];
  let EnumValueField = "Length";
  string Name = name;
  bits<40> Length = length;
}
def : Nail<"tack", 5>;
def : Nail<"Spike", 90>;

// EXPECTED
// out: enum ByHeight {
// out:   OnBottom = 2,
// out:   OnTop = 9,
// out: };
// out: enum ByName {
// out:   Bottom = 0,
// out:   Top = 1,
// out: };
// out: enum NailValues {
// out:   tack = 5,
// out:   Spike = 90,
// out: };
// out: constexpr Tool Tools[] = {
// out:   {"mallet", 0x29, OnBottom, false, useMallet,  nullptr }, // 0
// out:   {"saw", 0x2A, OnTop, true, useSaw,  nullptr }, // 1
// out:   {"Axe", 0x2B, OnBottom, true, useAxe,  nullptr }, // 2
// out: };
