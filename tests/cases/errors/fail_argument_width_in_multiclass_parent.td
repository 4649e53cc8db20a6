// DIFFERS: the reference passes the three bits on unchecked.
class Holder<bits<6> code6> { bits<6> Code = code6; }
multiclass Inner<bits<6> code6> { def _h : Holder<code6>; }
multiclass Outer<bits<3> code3> : Inner<code3>;
defm Thing : Outer<5>;

// EXPECTED
// err: fail_argument_width_in_multiclass_parent.td:4:41: error: template argument 'code6' has type 'bits<6>', and cannot be Outer::code3 of type 'bits<3>' [type-mismatch]
// err: multiclass Outer<bits<3> code3> : Inner<code3>;
// err:                                         ^
// err: fail_argument_width_in_multiclass_parent.td:3:26: note: declared here
// err: multiclass Inner<bits<6> code6> { def _h : Holder<code6>; }
// err:                          ^
