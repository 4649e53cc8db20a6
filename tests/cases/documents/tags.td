// ARGS: -gen-ctags
class Shape;
class Shape;
class Shape { int sides = 0; }
def Shape : Shape;
multiclass Pair {
  def _left : Shape;
  def _right : Shape;
}
defm Wing : Pair;
def : Shape;
foreach i = [10, 9] in
  def Gon#i : Shape;

// EXPECTED
// out: !_TAG_FILE_FORMAT	1	/original ctags format/
// out: !_TAG_FILE_SORTED	1	/0=unsorted, 1=sorted, 2=foldcase/
// out: Gon10	tags.td	13
// out: Gon9	tags.td	13
// out: Shape	tags.td	2
// out: Shape	tags.td	3
// out: Shape	tags.td	4
// out: Shape	tags.td	5
// out: Wing_left	tags.td	7
// out: Wing_right	tags.td	8
// out: anonymous_0	tags.td	11
