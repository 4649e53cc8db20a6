// ARGS: -gen-searchable-tables
// DIFFERS: the reference sorts these keys otherwise than its search compares them, does not escape
// the quote, and returns nullptr from a function that gives a range.
// SHOW: Rows[] =
// SHOW: Index[] =
include "llvm/TableGen/SearchableTable.td"

class Sign<int value> { int Value = value; }
def Minus : Sign<-1>;
def Plus : Sign<1>;
def Signs : GenericEnum { let FilterClass = "Sign"; let ValueField = "Value"; }

class Row<string name, int mask, int rank, Sign sign> {
  string Name = name;
  bits<64> Mask = mask;
  bits<2> Rank = rank;
  Sign Way = sign;
}
def : Row<"a \"b\"", -1, 0, Minus>;
def : Row<"a", 1, 1, Plus>;

def Rows : GenericTable {
  let FilterClass = "Row";
  let Fields = ["Name", "Mask", "Rank", "Way"];
  string TypeOf_Way = "Signs";
  let PrimaryKey = ["Rank"];
  let PrimaryKeyName = "byRank";
  let PrimaryKeyReturnRange = true;
}
foreach key = ["Name", "Mask", "Way"] in
  def by#key : SearchIndex { let Table = Rows; let Key = [key]; }

// EXPECTED
// out: constexpr Row Rows[] = {
// out:   {"a \"b\"", 0xFFFFFFFFFFFFFFFF, 0x0, Minus}, // 0
// out:   {"a", 0x1, 0x1, Plus}, // 1
// out: };
// out:   static const struct IndexType Index[] = {
// out:     {0x1, 1},
// out:     {0xFFFFFFFFFFFFFFFF, 0},
// out:   };
// out:   static const struct IndexType Index[] = {
// out:     {"A", 1},
// out:     {"A \"B\"", 0},
// out:   };
// out:   static const struct IndexType Index[] = {
// out:     {Plus, 1},
// out:     {(unsigned)Minus, 0},
// out:   };
