// DIFFERS: the reference has no limit.
def Widest { bits<65535> b = 0; }
def A { bits<65536> b; }
def B { bits<2> b = 1{65535}; }
defvar C = {Widest.b, 1};

// EXPECTED
// err: fail_limit_bit_width.td:3:14: error: a width must be from 0 to 65535 [too-large]
// err: def A { bits<65536> b; }
// err:              ^
// err: fail_limit_bit_width.td:4:23: error: no value has more than 65535 bits [too-large]
// err: def B { bits<2> b = 1{65535}; }
// err:                       ^
// err: fail_limit_bit_width.td:5:12: error: this has more than 65535 bits [too-large]
// err: defvar C = {Widest.b, 1};
// err:            ^
