// A record of another class, and a negative number, reach a multiclass's parent as they are.
class Node;
def other;
multiclass Base<Node node, bits<5> code_or_none> {
  if !eq(code_or_none, -1) then def _plain { dag Pattern = (node 1); }
}
multiclass Plain : Base<other, -1>;
defm first : Plain;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Node {
// out: }
// out: ------------- Defs -----------------
// out: def first_plain {
// out:   dag Pattern = (other 1);
// out: }
// out: def other {
// out: }
