class Op<int code_> { int Code = code_; string Name = NAME; bit Flag = 0; }
class Extra { string Note = NAME # "!"; }
multiclass Pair<int base, list<int> more = []> {
  def rr : Op<base>;
  def X#NAME : Op<!add(base, 1)>;
  foreach m = more in def _#m : Op<m>;
  if !gt(base, 10) then def "" : Op<0>;
  assert !ge(base, 0), "negative";
}
multiclass Both<int base> {
  let Flag = 1 in defm L : Pair<base, [8]>;
  defm H : Pair<!mul(base, 16)>;
}
defm Add : Both<1>, Extra;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Extra {
// out:   string Note = !strconcat(Extra:NAME, "!");
// out: }
// out: class Op<int Op:code_ = ?> {
// out:   int Code = Op:code_;
// out:   string Name = Op:NAME;
// out:   bit Flag = 0;
// out: }
// out: ------------- Defs -----------------
// out: def AddH {	// Op Extra
// out:   int Code = 0;
// out:   string Name = "AddH";
// out:   bit Flag = 0;
// out:   string Note = "AddH!";
// out: }
// out: def AddHrr {	// Op Extra
// out:   int Code = 16;
// out:   string Name = "AddHrr";
// out:   bit Flag = 0;
// out:   string Note = "AddHrr!";
// out: }
// out: def AddL_8 {	// Op Extra
// out:   int Code = 8;
// out:   string Name = "AddL_8";
// out:   bit Flag = 1;
// out:   string Note = "AddL_8!";
// out: }
// out: def AddLrr {	// Op Extra
// out:   int Code = 1;
// out:   string Name = "AddLrr";
// out:   bit Flag = 1;
// out:   string Note = "AddLrr!";
// out: }
// out: def XAddH {	// Op Extra
// out:   int Code = 17;
// out:   string Name = "XAddH";
// out:   bit Flag = 0;
// out:   string Note = "XAddH!";
// out: }
// out: def XAddL {	// Op Extra
// out:   int Code = 2;
// out:   string Name = "XAddL";
// out:   bit Flag = 1;
// out:   string Note = "XAddL!";
// out: }
