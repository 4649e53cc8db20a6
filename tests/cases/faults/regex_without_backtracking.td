// A matcher that backtracks, or that copies states for each anchor, never ends on these.
class Repeat<string part, int count> { string Text = !interleave(!listsplat(part, count), ""); }
def Matches {
  bit Anchors = !match("aaa", Repeat<"(^|$)*", 30>.Text);
  bit Overlaps = !match(Repeat<"a", 100>.Text, "^(a|aa)*(a*)*b");
}
// SHOW: def Matches

// EXPECTED
// out: def Matches {
// out:   bit Anchors = 1;
// out:   bit Overlaps = 0;
// out: }
// out: def anonymous_0 {	// Repeat
// out:   string Text = "(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*(^|$)*";
// out: }
// out: def anonymous_1 {	// Repeat
// out:   string Text = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
// out: }
