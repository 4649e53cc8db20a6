// Eight singles, which pair into doubles, which pair into quads.
include "bank.td"

def s0 : Index<32>;
def s1 : Index<32, 32>;
def d0 : Index<64>;
def d1 : Index<64, 64>;

foreach i = 0...7 in def S#i : Reg;
foreach i = 0...3 in
  def D#i : Whole<[s0, s1], [!cast<Register>("S"#!mul(i, 2)), !cast<Register>("S"#!add(i, i, 1))]>;
def Q0 : Whole<[d0, d1], [D0, D1]>;
def Q1 : Whole<[d0, d1], [D2, D3]>;

def Singles : Class<f32, (sequence "S%u", 0, 7)>;
def Doubles : Class<f64, (sequence "D%u", 0, 3)>;
def Quads : Class<f128, (add Q0, Q1)>;
