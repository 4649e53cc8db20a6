class Ratio<int parts> { int Value = !div(60, parts); }
class Share<int parts> { int Value = Ratio<parts>.Value; }
multiclass Inner<int parts> { def _share : Share<parts>; }
multiclass Outer<int parts> { defm _inner : Inner<!sub(parts, 1)>; }
foreach n = [2, 1] in
  defm Cake#n : Outer<n>;

// EXPECTED
// err: fail_instantiation_chain.td:2:38: error: !div(60, 0) divides by zero [bad-operand]
// err: class Share<int parts> { int Value = Ratio<parts>.Value; }
// err:                                      ^
// err: fail_instantiation_chain.td:1:30: note: while evaluating field 'Value' of 'anonymous_1'
// err: class Ratio<int parts> { int Value = !div(60, parts); }
// err:                              ^
// err: note: 'anonymous_1' is Ratio<parts = 0>
// err: fail_instantiation_chain.td:2:30: note: while evaluating field 'Value' of 'Cake1_inner_share'
// err: class Share<int parts> { int Value = Ratio<parts>.Value; }
// err:                              ^
// err: fail_instantiation_chain.td:3:35: note: while building 'Cake1_inner_share'
// err: multiclass Inner<int parts> { def _share : Share<parts>; }
// err:                                   ^
// err: fail_instantiation_chain.td:4:45: note: in this expansion of multiclass 'Inner'
// err: multiclass Outer<int parts> { defm _inner : Inner<!sub(parts, 1)>; }
// err:                                             ^
// err: fail_instantiation_chain.td:6:17: note: in this expansion of multiclass 'Outer'
// err:   defm Cake#n : Outer<n>;
// err:                 ^
// err: fail_instantiation_chain.td:5:1: note: in this loop, with n = 1
// err: foreach n = [2, 1] in
// err: ^
