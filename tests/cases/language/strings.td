def Base;
def Strings {
  string adjacent = "one" "two" "\t\"\\";
  string pasted = "r" # 1 # 0b11 # word # !cast<string>(Base) #;
  string joined = !strconcat("a", "", "b");
  string numbers = !interleave([1, 2, 3], ", ");
  string replaced = !subst("ab", "x", "abcabab");
  list<string> parts = [!substr("hello", 1, 3), !substr("hello", 5), !toupper("aB1"), !tolower("aB1")];
  list<int> found = [!find("banana", "na"), !find("banana", "na", 3), !find("banana", "x"), !size("abc")];
  list<bit> matches = [!match("vadd16", "^v.*[0-9]+$"), !match("add", "^(sub|mul)")];
  string shown = !repr([Base]) # !repr(0b10);
  // Code is catching, except from the first element of an !interleave.
  string code_last = !interleave(["a", [{b}]], "");
  string code_first = !interleave([[{a}], "b"], "");
  string code_pasted = "a" # [{b}];
  code braces = [{ f({1}) }];
}

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def Base {
// out: }
// out: def Strings {
// out:   string adjacent = "onetwo	"\";
// out:   string pasted = "r13wordBase";
// out:   string joined = "ab";
// out:   string numbers = "1, 2, 3";
// out:   string replaced = "xcxx";
// out:   list<string> parts = ["ell", "", "AB1", "ab1"];
// out:   list<int> found = [2, 4, -1, 3];
// out:   list<bit> matches = [1, 0];
// out:   string shown = "[Base]{ 1, 0 }";
// out:   code code_last = [{ab}];
// out:   string code_first = "ab";
// out:   code code_pasted = [{ab}];
// out:   code braces = [{ f({1}) }];
// out: }
