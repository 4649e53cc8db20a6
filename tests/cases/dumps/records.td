// ARGS: -print-records
// Names sort bytewise, `field` members come first, and a repeated value keeps its own type.
class Base<int n, string s = "x"> {
  int Number = n;
  field bits<2> Low = { !eq(n, 3), ? };
  string Text = s;
}
class Derived : Base<3> { code Body = [{ return; }]; }
def R10 : Derived;
def R9 : Base<2, "y">;
def a { list<int> Number = []; }
def b { list<string> Number = []; }
def c { field list<string> Number = []; }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Base<int Base:n = ?, string Base:s = "x"> {
// out:   field bits<2> Low = { !eq(Base:n, 3), ? };
// out:   int Number = Base:n;
// out:   string Text = Base:s;
// out: }
// out: class Derived {	// Base
// out:   field bits<2> Low = { 1, ? };
// out:   int Number = 3;
// out:   string Text = "x";
// out:   code Body = [{ return; }];
// out: }
// out: ------------- Defs -----------------
// out: def R10 {	// Base Derived
// out:   field bits<2> Low = { 1, ? };
// out:   int Number = 3;
// out:   string Text = "x";
// out:   code Body = [{ return; }];
// out: }
// out: def R9 {	// Base
// out:   field bits<2> Low = { 0, ? };
// out:   int Number = 2;
// out:   string Text = "y";
// out: }
// out: def a {
// out:   list<int> Number = [];
// out: }
// out: def b {
// out:   list<string> Number = [];
// out: }
// out: def c {
// out:   field list<string> Number = [];
// out: }
