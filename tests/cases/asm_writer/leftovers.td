// So many ways to go on that a 64-bit word cannot hold every choice.
// ARGS: -gen-asm-writer
// SHOW: case Ink::Longer
include "../inputs/printed.td"

foreach i = 0...15 in
  def way#i : Operand<i32> { let PrintMethod = "print" # i; }

class Long<list<int> ways, string tail>
    : Op<(outs), !dag(ins, !foreach(i, ways, !cast<Operand>("way" # i)),
                      !foreach(n, !range(ways), "o" # n)),
         "long " # !interleave(!foreach(n, !range(ways), "$o" # n), "") # tail>;

// At each of 16 places, these force a choice among 16 commands.
foreach place = 0...15 in
  foreach way = 1...15 in
    def Fork#place#_#way : Long<!listsplat(0, place) # [way], "">;

defvar start = !listsplat(0, 16);
def Same1 : Long<start # [1, 2], "">;
def Same2 : Long<start # [1, 2], "">;
def LastDiffers : Long<start # [1, 3], "">;
def FirstDiffers : Long<start # [4, 2], "">;
def Longer : Long<start # [1, 2], "!">;

// EXPECTED
// out:   case Ink::Longer:
// out:     print0(MI, 13, STI, O);
// out:     print0(MI, 14, STI, O);
// out:     print0(MI, 15, STI, O);
// out:     print1(MI, 16, STI, O);
// out:     print2(MI, 17, STI, O);
// out:     O << '!';
// out:     return;
// out:     break;
// out:   }
// out: }
