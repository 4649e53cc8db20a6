include "inputs/base.td"

class Related<string base, string sense, bit wide = false> : Unary {
  string Base = base;
  string Sense = sense;
  bit IsWide = wide;
}

class BySense<list<list<string>> columns> : InstrMapping {
  let FilterClass = "Related";
  let RowFields = ["Base", "IsWide"];
  let ColFields = ["Sense"];
  let KeyCol = ["none"];
  let ValueCols = columns;
}
