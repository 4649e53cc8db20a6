// A backslash before a letter makes no class of characters, and in brackets it is itself.
def Matches {
  list<bit> Word = [!match("a", "\\w"), !match("w", "\\w")];
  list<bit> Space = [!match("a b", "a\\sb"), !match("asb", "a\\sb")];
  list<bit> Boundary = [!match("a", "\\<a"), !match("<a", "\\<a")];
  list<bit> Backslash = [!match("\\w", "^\\\\w$"), !match("\\", "[\\w]"), !match("\\", "[]\\w]")];
  list<bit> AfterClass = [!match("\\", "[[:digit:]\\w]"), !match("1a", "[[:digit:]]\\w")];
}

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def Matches {
// out:   list<bit> Word = [0, 1];
// out:   list<bit> Space = [0, 1];
// out:   list<bit> Boundary = [0, 1];
// out:   list<bit> Backslash = [1, 1, 1];
// out:   list<bit> AfterClass = [1, 0];
// out: }
