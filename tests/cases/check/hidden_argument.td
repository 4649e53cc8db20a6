// The inherited field hides the argument, so LaneWidth is 128 and not 16.
// COMMAND: check $FILE
class Part<int w> { int width = w; }
class Vector<int width> : Part<!mul(width, 8)> { int LaneWidth = width; }
def V : Vector<16>;

// EXPECTED
// out: hidden_argument.td:4:66: warning: this is the inherited field 'width', which hides the template argument of that name; rename the argument [hidden-argument]
// out: class Vector<int width> : Part<!mul(width, 8)> { int LaneWidth = width; }
// out:                                                                  ^
// out: hidden_argument.td:4:18: note: the argument is declared here
// out: class Vector<int width> : Part<!mul(width, 8)> { int LaneWidth = width; }
// out:                  ^
// out: hidden_argument.td:3:25: note: the field is declared here
// out: class Part<int w> { int width = w; }
// out:                         ^
// out: hidden_argument.td: 0 errors, 1 warning
