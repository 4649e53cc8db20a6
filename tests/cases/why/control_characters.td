// What the answer quotes of a description cannot break a line or steer the terminal.
// COMMAND: why $FILE Odd.Text
def Odd { string Text = "a\nb"; }  // [2J

// EXPECTED
// out: Odd.Text = "a\nb"
// out:
// out: Set by
// out:   control_characters.td:3: the declaration in Odd
// out:       def Odd { string Text = "a\nb"; }  // \x1b[2J
