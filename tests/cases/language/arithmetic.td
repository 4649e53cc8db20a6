def Numbers {
  list<int> literals = [10, -3, +4, 0x1F, true, false, 0xFFFFFFFFFFFFFFFF, 268435456, -268435457];
  list<int> basic = [!add(1, 2, 3), !sub(2, 5), !mul(2, 3, 4), !div(-7, 2), !logtwo(1025)];
  list<int> logic = [!and(12, 10, 9), !or(1, 2, 8), !xor(5, 1), !not(0), !not(0b10)];
  list<int> shifts = [!shl(1, 63), !sra(-16, 2), !srl(-16, 60)];
  int wraps = !add(0x7FFFFFFFFFFFFFFF, 1);
  list<bit> order = [!lt(1, 2), !le(2, 2), !gt(1, 2), !ge(0b11, 3), !lt("a10", "a9"), !ne("a", [{a}])];
}
// !and and !or stop once the first operand decides.
class Early<int first, int divisor> {
  int all = !and(first, !div(1, divisor));
  int any = !or(!sub(first, 1), !div(1, divisor));
}
def Stops : Early<0, 0>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Early<int Early:first = ?, int Early:divisor = ?> {
// out:   int all = !and(Early:first, !div(1, Early:divisor));
// out:   int any = !or(!sub(Early:first, 1), !div(1, Early:divisor));
// out: }
// out: ------------- Defs -----------------
// out: def Numbers {
// out:   list<int> literals = [10, -3, 4, 31, 1, 0, -1, 268435456, -268435457];
// out:   list<int> basic = [6, -3, 24, -3, 10];
// out:   list<int> logic = [8, 11, 4, 1, 0];
// out:   list<int> shifts = [-9223372036854775808, -4, 15];
// out:   int wraps = -9223372036854775808;
// out:   list<bit> order = [1, 1, 0, 1, 1, 0];
// out: }
// out: def Stops {	// Early
// out:   int all = 0;
// out:   int any = -1;
// out: }
