// DIFFERS: the reference matches a back-reference, in exponential time at worst.
def Escaped { bit Found = !match("a\\1", "a\\\\1"); }
def Bracketed { bit Found = !match("1", "[\\1]"); }
def Repeated { bit Found = !match("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "(a*)*(a*)*\\1\\2b"); }

// EXPECTED
// err: fail_back_reference.td:4:28: error: cannot match "(a*)*(a*)*\1\2b": back-references are not supported [bad-regex]
// err: def Repeated { bit Found = !match("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "(a*)*(a*)*\\1\\2b"); }
// err:                            ^
