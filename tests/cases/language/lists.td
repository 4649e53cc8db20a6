defvar primes = [2, 3, 5, 7, 11];
class Window<list<int> all, int i> {
  int one = all[i];
  list<int> some = all[0, i...3, [4]];
}
def Lists : Window<primes, 2> {
  list<int> single = primes[1,];
  list<int> backwards = primes[3-1];
  list<int> joined = !listconcat([1], [], primes[0...1]) # [9];
  list<string> repeated = !listsplat("x", 3);
  list<int> without = !listremove(primes, [3, 11]);
  list<int> flat = !listflatten([[1, 2], []<int>, [3]]);
  list<int> ends = [!head(primes), !size(!tail(primes)), !empty([]<int>)];
  list<list<int>> ranges = [!range(3), !range(2, 4), !range(9, 0, -4), !range(primes), !range(2, 2)];
  list<int> squares = !foreach(p, !filter(q, primes, !gt(q, 3)), !mul(p, p));
  int total = !foldl(0, primes, so_far, p, !add(so_far, p));
  list<bits<2>> converted = [1, 2];
}

// EXPECTED
// out: ------------- Classes -----------------
// out: class Window<list<int> Window:all = ?, int Window:i = ?> {
// out:   int one = Window:all[Window:i];
// out:   list<int> some = Window:all[!listconcat(!listconcat([0], Window:i...3), [4])];
// out: }
// out: ------------- Defs -----------------
// out: def Lists {	// Window
// out:   int one = 5;
// out:   list<int> some = [2, 5, 7, 11];
// out:   list<int> single = [3];
// out:   list<int> backwards = [7, 5, 3];
// out:   list<int> joined = [1, 2, 3, 9];
// out:   list<string> repeated = ["x", "x", "x"];
// out:   list<int> without = [2, 5, 7];
// out:   list<int> flat = [1, 2, 3];
// out:   list<int> ends = [2, 4, 1];
// out:   list<list<int>> ranges = [[0, 1, 2], [2, 3], [9, 5, 1], [0, 1, 2, 3, 4], []];
// out:   list<int> squares = [25, 49, 121];
// out:   int total = 28;
// out:   list<bits<2>> converted = [{ 0, 1 }, { 1, 0 }];
// out: }
