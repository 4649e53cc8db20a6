// Strings are offsets in a pool, and a sparse table has a place for every key.
// One with an index is never sparse. The classes are declared here, since LLVM 22's lack some fields.
// ARGS: -gen-searchable-tables
// SHOW: enum
// SHOW: [] =
// SHOW: Tool *findSparse(uint8_t Serial) {
// SHOW: std::clamp
// SHOW: LHSNameStr =
class SearchableTable;
class GenericEnum { string FilterClass; string NameField; string ValueField; string UnderlyingType; }
class GenericTable {
  string FilterClass;
  string FilterClassField;
  string CppTypeName = FilterClass;
  list<string> Fields;
  list<string> PrimaryKey;
  string PrimaryKeyName;
  bit PrimaryKeyEarlyOut = false;
  bit PrimaryKeyReturnRange = false;
  bit DisallowSparseTable = true;
}
class SearchIndex { GenericTable Table; list<string> Key; bit EarlyOut = false; }

class Tool<string name, int serial> { string Name = name; bits<2> Serial = serial; code Use = [{use}]; }
def Saw : Tool<"saw*", 3>;
def Axe : Tool<"AXE", 1>;

def Kind : GenericEnum { let FilterClass = "Tool"; let UnderlyingType = "uint8_t"; }
class Catalogue : GenericTable {
  let FilterClass = "Tool";
  let Fields = ["Name", "Serial", "Use"];
  let PrimaryKey = ["Serial"];
  let PrimaryKeyName = "find" # NAME;
  let DisallowSparseTable = false;
}
def Sparse : Catalogue;
def Tools : Catalogue;
def findByName : SearchIndex { let Table = Tools; let Key = ["Name"]; }
def findEarly : SearchIndex { let Table = Tools; let Key = ["Serial"]; let EarlyOut = true; }

// EXPECTED
// out: enum Kind : uint8_t {
// out:   Axe = 0,
// out:   Saw = 1,
// out: };
// out: constexpr Tool Sparse[] = {
// out:   {{}, 0x1, {}}, // 0
// out:   {1 /* "AXE" */, 0x1, use}, // 1
// out:   {{}, 0x0, {}}, // 2
// out:   {5 /* "saw\052" */, 0x3, use}, // 3
// out: };
// out: static constexpr char SparseStringsStorage[] =
// out:   "\0"
// out:   "AXE\0"
// out:   "saw*\0"
// out: ;
// out: #ifdef __GNUC__
// out: #pragma GCC diagnostic pop
// out: #endif
// out: static constexpr llvm::StringTable SparseStrings = SparseStringsStorage;
// out: const Tool *findSparse(uint8_t Serial) {
// out:   if (Serial >= 4) return nullptr;
// out:   const auto *Entry = &Sparse[Serial];
// out:   return Entry->Serial == Serial ? Entry : nullptr;
// out: }
// out: constexpr Tool Tools[] = {
// out:   {1 /* "AXE" */, 0x1, use}, // 0
// out:   {5 /* "saw\052" */, 0x3, use}, // 1
// out: };
// out: static constexpr char ToolsStringsStorage[] =
// out:   "\0"
// out:   "AXE\0"
// out:   "saw*\0"
// out:   "SAW*\0"
// out: ;
// out: #ifdef __GNUC__
// out: #pragma GCC diagnostic pop
// out: #endif
// out: static constexpr llvm::StringTable ToolsStrings = ToolsStringsStorage;
// out:   static const struct IndexType Index[] = {
// out:     {1 /* "AXE" */, 0},
// out:     {10 /* "SAW\052" */, 1},
// out:   };
// out:       StringRef LHSNameStr = ToolsStrings[LHS.Name];
// out:       StringRef RHSNameStr = RHS.Name;
// out:       int CmpName = LHSNameStr.compare(RHSNameStr);
// out:       if (CmpName < 0) return true;
// out:       if (CmpName > 0) return false;
// out:       return false;
// out:     }
// out:   };
// out:   auto Table = ArrayRef(Index);
// out:   auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
// out:   if (Idx == Table.end() || Key.Name != ToolsStrings[Idx->Name])
// out:     return nullptr;
// out:   return &Tools[Idx->_index];
// out: }
// out:   static const struct IndexType Index[] = {
// out:     {0x1, 0},
// out:     {0x3, 1},
// out:   };
// out:   if ((uint8_t)Serial != std::clamp<uint8_t>(Serial, 0x1, 0x3))
// out:     return nullptr;
// out:   struct KeyType {
// out:     uint8_t Serial;
// out:   };
// out:   KeyType Key = {Serial};
// out:   struct Comp {
// out:     bool operator()(const IndexType &LHS, const KeyType &RHS) const {
// out:       if (LHS.Serial < RHS.Serial) return true;
// out:       if (LHS.Serial > RHS.Serial) return false;
// out:       return false;
// out:     }
// out:   };
// out:   auto Table = ArrayRef(Index);
// out:   auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
// out:   if (Idx == Table.end() || Key.Serial != Idx->Serial)
// out:     return nullptr;
// out:   return &Tools[Idx->_index];
// out: }
