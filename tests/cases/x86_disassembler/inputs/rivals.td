// Two instructions with one opcode, for each ordered pair of contexts.
include "inputs/cisc.td"

multiclass Pairs<int map, list<int> homes> {
  foreach a = !range(homes) in
    foreach b = !range(homes) in
      if !ne(a, b) then
        foreach side = [0, 1] in {
          defvar home = !cast<bits<12>>(homes[!if(side, b, a)]);
          def _#a#_#b#_#side : X86Inst<a, !add(Exact, b)> {
            let OpMapBits = map;
            let OpPrefixBits = home{2...0};
            let hasREX_W = home{4};
            let OpSizeBits{0} = home{5};
            let AdSizeBits = home{7...6};
            let Predicates = !if(home{8}, [In64BitMode], []);
            let explicitOpPrefixBits{0} = home{9};
            let hasVEX_L = home{10};
            let hasEVEX_L2 = home{11};
          }
        }
}

#ifdef LEGACY
defm Legacy : Pairs<0, [0x000, 0x002, 0x003, 0x020, 0x022, 0x023, 0x040, 0x042, 0x043, 0x060,
                        0x100, 0x102, 0x103, 0x120, 0x122, 0x123, 0x180, 0x1a0, 0x300,
                        0x010, 0x012, 0x013, 0x030, 0x090, 0x210]>;
#endif

class Homes<list<int> sizes> {
  list<int> all = !listflatten(!foreach(size, sizes, !foreach(p, [1, 2, 3, 4], !or(size, p))));
}
let IgnoresW = true, ignoresVEX_L = true in {
#ifdef VECTOR
  let OpEncBits = 1 in defm Vex : Pairs<1, Homes<[0, 0x10, 0x400, 0x410]>.all>;
  let OpEncBits = 3 in defm Evex : Pairs<2, Homes<[0, 0x10, 0x400, 0x410, 0x800, 0x810]>.all>;
#endif
}
