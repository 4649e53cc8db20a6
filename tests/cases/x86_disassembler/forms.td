// Every form: the ModR/M bytes that it takes, and the places of its operands.
// ARGS: -gen-disassembler
// EXPECT: reference
include "inputs/cisc.td"

class Of<int form, list<DAGOperand> types>
    : X86Inst<!mul(!and(form, 15), 16), form,
              !dag(ins, types, !foreach(i, !range(types), "op" # i))> {
  let OpMapBits = !srl(form, 4);
}

def : Of<1, [brtarget8]>;
def : Of<2, [GR64, i64imm]>;
def : Of<3, [offset32_8]>;
def : Of<4, [srcidx8]>;
def : Of<5, [dstidx8]>;
def : Of<6, [dstidx8, srcidx8]>;
def : Of<7, [i16imm, i8imm]>;
def : Of<8, [i32imm, i16imm]>;
def : Of<9, [i16imm_brtarget, ccode]>;
def : Of<10, []>;
def : Of<18, [GR16, GR32, ccode]>;
def : Of<19, [i32mem, GR32, ccode]>;
def : Of<20, [GR16, i32mem, GR32, ccode]>;
def : Of<21, [TILE]>;
def : Of<22, [TILE, sibmem]>;
def : Of<23, [sibmem, TILE]>;
def : Of<26, [GR16, i32mem, GR64]>;
def : Of<27, [VR128, VR256X, FR32, i32mem, u4imm]>;
def : Of<28, [GR16, i32mem, ccode]>;
def : Of<30, [i32mem, ccode]>;
def : Of<42, [GR16, GR32, GR64]>;
def : Of<43, [VR128, VR256X, FR32, VR512]>;
def : Of<44, [GR16, GR32, ccode]>;
def : Of<46, [GR8, ccode]>;
foreach form = 56...127 in def : Of<form, []>;

// The forms whose operands depend on the prefix: alone, with a mask and a further source, and with
// a new destination.
multiclass Flexible<int form, list<DAGOperand> first, DAGOperand last> {
  def Alone : Of<form, first # [last, i8imm]>;
  let hasVEX_4V = true in {
    let hasEVEX_K = true in
      def Masked : Of<form, !if(!empty(first), [VR128, VK8WM], first # [VK8WM, VR128]) # [last]>,
                   Evex;
    let hasEVEX_B = true, OpMapBits = 8, Opcode = form in
      def New : Of<form, !listconcat([GR64], first, [last, i8imm, cflags])>, Evex;
  }
}
defm Store : Flexible<ToMemory, [i32mem], GR32>;
defm Load : Flexible<FromMemory, [GR16], i32mem>;
defm To : Flexible<ToRegister, [GR16], GR32>;
defm From : Flexible<FromRegister, [GR16], GR32>;
foreach form = 31...39 in defm Memory#form : Flexible<form, [], i32mem>;
foreach form = 47...55 in defm Register#form : Flexible<form, [], GR32>;

// EXPECTED
