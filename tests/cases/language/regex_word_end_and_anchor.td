// One place can be the end of a word and of the text.
// DIFFERS: llvm-tblgen never matches a word's end that another anchor follows at the same place.
def Found {
  bit Last = !match("add", "d[[:>:]]$");
  bit First = !match("add", "[[:<:]]^a");
  bit Twice = !match("a b", "a[[:>:]][[:>:]]");
  bit Neither = !match("add", "a[[:>:]]$");
}

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def Found {
// out:   bit Last = 1;
// out:   bit First = 1;
// out:   bit Twice = 1;
// out:   bit Neither = 0;
// out: }
