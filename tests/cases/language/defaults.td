// ARGS: -no-warn-on-unused-template-args
class Tag<int n> { int value = n; }
// A default may use earlier arguments, and is evaluated only if something reads it.
class Sized<int width, int bytes = !div(width, 8), Tag unused = Tag<width>, string name = "w" # width> {
  int Bytes = bytes;
  string Name = name;
}
def Default : Sized<32>;
def Named : Sized<name = "n", width = 16>;
// A default may have a `?` inside it.
class Lenient<dag d = (Default ?), int n = !size([?, 1])> { dag D = d; int N = n; }
def Fine : Lenient;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Lenient<dag Lenient:d = (Default ?), int Lenient:n = 2> {
// out:   dag D = Lenient:d;
// out:   int N = Lenient:n;
// out: }
// out: class Sized<int Sized:width = ?, int Sized:bytes = !div(Sized:width, 8), Tag Sized:unused = Tag<0: Sized:width>, string Sized:name = !strconcat("w", !cast<string>(Sized:width))> {
// out:   int Bytes = Sized:bytes;
// out:   string Name = Sized:name;
// out: }
// out: class Tag<int Tag:n = ?> {
// out:   int value = Tag:n;
// out: }
// out: ------------- Defs -----------------
// out: def Default {	// Sized
// out:   int Bytes = 4;
// out:   string Name = "w32";
// out: }
// out: def Fine {	// Lenient
// out:   dag D = (Default ?);
// out:   int N = 2;
// out: }
// out: def Named {	// Sized
// out:   int Bytes = 2;
// out:   string Name = "n";
// out: }
