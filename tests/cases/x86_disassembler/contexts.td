// Where each combination of prefixes is decoded. Every instruction has bytes of its own.
// ARGS: -gen-disassembler
// EXPECT: reference
include "inputs/cisc.td"

defvar modes = [[]<Predicate>, [In64BitMode], [Not64BitMode]];
foreach prefix = 0...4 in
  foreach mode = 0...2 in
    foreach i = 0...31 in {
      defvar n = !add(!mul(!add(!mul(prefix, 3), mode), 32), i);
      defvar choice = !cast<bits<5>>(i);
      def Legacy#n : X86Inst<!srl(n, 6), !add(Exact, !and(n, 63))> {
        let OpPrefixBits = prefix;
        let Predicates = modes[mode];
        let AdSizeBits = choice{1...0};
        let OpSizeBits{0} = choice{2};
        let hasREX_W = choice{3};
        let explicitOpPrefixBits{0} = choice{4};
      }
    }

// The low six bits of `choice` mean the same to VEX and EVEX.
class Vector<bits<8> choice, int form, dag inputs> : X86Inst<choice, form, inputs> {
  let OpPrefixBits = !add(choice{1...0}, 1);
  let hasREX_W = choice{2};
  let IgnoresW = choice{3};
  let ignoresVEX_L = choice{4};
  let hasVEX_L = choice{5};
}

foreach i = 0...63 in
  def Vex#i : Vector<i, Raw, (ins)> { let OpEncBits = 1; let OpMapBits = 1; }

// `b` is a broadcast on memory, and rounding on registers.
multiclass Extended<bits<8> choice, int map, bit masks = false> {
  defvar first = !if(masks, (ins VR512:$to, VK8WM:$mask), (ins VR512:$to));
  let OpEncBits = 3, OpMapBits = map, hasEVEX_K = masks, hasEVEX_B = choice{6},
      hasEVEX_L2 = !and(choice{7}, !not(choice{5})) in {
    def r : Vector<choice, FromRegister, !con(first, (ins VR512:$from))>;
    def m : Vector<choice, FromMemory, !con(first, (ins i32mem:$from))>;
  }
}

foreach i = 0...255 in {
  defm Plain#i : Extended<i, 2>;
  defm Merging#i : Extended<i, 3, true>;
  let hasEVEX_Z = true in defm Zeroing#i : Extended<i, 4, true>;
  let hasEVEX_U = true in defm Narrow#i : Extended<i, 5, !ge(i, 128)>;
  let hasEVEX_NF = true in defm NoFlags#i : Extended<i, 6>;
  let AdSizeBits = 2 in defm Address#i : Extended<i, 7>;
}

// EXPECTED
