// DIFFERS: the reference cuts each of these numbers to fit.
class Chooses<bit wide> { bits<2> Value = !if(wide, 7, 0b01); }
def ByArgument : Chooses<true>;
class Late<bit wide> { int Number = 7; bits<2> Value = !if(wide, Number, 0b01); }
def ByField : Late<true>;
multiclass Narrow<bits<2> n> { def "" { bits<2> Value = n; } }
multiclass Child : Narrow<7>;
defm ByParent : Child;
def Wide { bits<65> Bits = 0; let Bits{64} = 1; int Value = Bits; }
class Encoded<int opcode> { field bits<8> Inst = 0; let Inst{1...0} = opcode; }
def InOpenField : Encoded<7>;

// EXPECTED
// err: fail_cut_to_fit.td:3:5: error: field 'Value' of 'ByArgument' has no final value: 7 does not fit in 'bits<2>' [unresolved-field]
// err: def ByArgument : Chooses<true>;
// err:     ^
// err: fail_cut_to_fit.td:2:35: note: it was set here, and came to { !cast<bits<2>>(7){1}, !cast<bits<2>>(7){0} }
// err: class Chooses<bit wide> { bits<2> Value = !if(wide, 7, 0b01); }
// err:                                   ^
// err: fail_cut_to_fit.td:5:5: error: field 'Value' of 'ByField' has no final value: 7 does not fit in 'bits<2>' [unresolved-field]
// err: def ByField : Late<true>;
// err:     ^
// err: fail_cut_to_fit.td:4:48: note: it was set here, and came to { !cast<bits<2>>(7){1}, !cast<bits<2>>(7){0} }
// err: class Late<bit wide> { int Number = 7; bits<2> Value = !if(wide, Number, 0b01); }
// err:                                                ^
// err: fail_cut_to_fit.td:6:32: error: field 'Value' of 'ByParent' has no final value: 7 does not fit in 'bits<2>' [unresolved-field]
// err: multiclass Narrow<bits<2> n> { def "" { bits<2> Value = n; } }
// err:                                ^
// err: fail_cut_to_fit.td:6:49: note: it was set here, and came to { !cast<bits<2>>(7){1}, !cast<bits<2>>(7){0} }
// err: multiclass Narrow<bits<2> n> { def "" { bits<2> Value = n; } }
// err:                                                 ^
// err: fail_cut_to_fit.td:7:20: note: in this expansion of multiclass 'Narrow'
// err: multiclass Child : Narrow<7>;
// err:                    ^
// err: fail_cut_to_fit.td:8:17: note: in this expansion of multiclass 'Child'
// err: defm ByParent : Child;
// err:                 ^
// err: fail_cut_to_fit.td:9:5: error: field 'Value' of 'Wide' has no final value: { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,... does not fit in 'int' [unresolved-field]
// err: def Wide { bits<65> Bits = 0; let Bits{64} = 1; int Value = Bits; }
// err:     ^
// err: fail_cut_to_fit.td:9:53: note: it was set here, and came to !cast<int>({ 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ...
// err: def Wide { bits<65> Bits = 0; let Bits{64} = 1; int Value = Bits; }
// err:                                                     ^
// err: fail_cut_to_fit.td:11:5: error: field 'Inst' of 'InOpenField' has no final value: 7 does not fit in 'bits<2>' [unresolved-field]
// err: def InOpenField : Encoded<7>;
// err:     ^
// err: fail_cut_to_fit.td:10:57: note: it was set here, and came to { 0, 0, 0, 0, 0, 0, !cast<bits<2>>(7){1}, !cast<bits<2>>(7){0} }
// err: class Encoded<int opcode> { field bits<8> Inst = 0; let Inst{1...0} = opcode; }
// err:                                                         ^
