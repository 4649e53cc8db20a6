// COMMAND: check $FILE -I $ROOT/tests/cases/inputs
include "words.td"

// An operand that stands twice does not make a special case: a decoder sees only fixed bits.
def Two : Word<(ins Four:$a, NotR0:$b)> { let Inst = {0b0001, a, b}; }
def Same : Word<(ins Four:$a)> { let Inst = {0b0001, a, a}; }

// Features that can be on together.
let DecoderNamespace = "Extra" in {
  def Quick : Fixed<0x20> { let Predicates = [IsFast]; }
  def Quicker : Fixed<0x20> { let Predicates = [IsFaster]; }
}

// Bits that may fail softly tell nothing apart.
def Soft0 : Fixed<0x30> { bits<8> SoftFail = 1; }
def Soft1 : Fixed<0x31> { bits<8> SoftFail = 1; }

def Plain : Fixed<0x40>;
def InNarrow : Variant<0x41>;
def InWide : Variant<0x40>;
def Modal : Word { let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [InNarrow, InWide]>; }
def Old : AdditionalEncoding<Modal> { let Size = 1; bits<8> Inst = 0x40; }

// EXPECTED
// out: fail_conflicts.td:6:5: error: no decoder can tell 'Same' from 'Two': 0x15 matches both [conflict]
// out: def Same : Word<(ins Four:$a)> { let Inst = {0b0001, a, a}; }
// out:     ^
// out: fail_conflicts.td:5:5: note: 'Two' is defined here
// out: def Two : Word<(ins Four:$a, NotR0:$b)> { let Inst = {0b0001, a, b}; }
// out:     ^
// out: fail_conflicts.td:11:7: error: no decoder can tell 'Quicker' from 'Quick': 0x20 matches both (in namespace 'Extra', with +faster) [conflict]
// out:   def Quicker : Fixed<0x20> { let Predicates = [IsFaster]; }
// out:       ^
// out: fail_conflicts.td:10:7: note: 'Quick' is defined here
// out:   def Quick : Fixed<0x20> { let Predicates = [IsFast]; }
// out:       ^
// out: fail_conflicts.td:16:5: error: no decoder can tell 'Soft1' from 'Soft0': 0x31 matches both [conflict]
// out: def Soft1 : Fixed<0x31> { bits<8> SoftFail = 1; }
// out:     ^
// out: fail_conflicts.td:15:5: note: 'Soft0' is defined here
// out: def Soft0 : Fixed<0x30> { bits<8> SoftFail = 1; }
// out:     ^
// out: fail_conflicts.td:20:5: error: no decoder can tell 'Modal' (as 'InWide') from 'Plain': 0x40 matches both (in mode 'Wide') [conflict]
// out: def InWide : Variant<0x40>;
// out:     ^
// out: fail_conflicts.td:18:5: note: 'Plain' is defined here
// out: def Plain : Fixed<0x40>;
// out:     ^
// out: fail_conflicts.td:22:5: error: no decoder can tell 'Modal' (as 'Old') from 'Plain': 0x40 matches both (in mode 'DefaultMode') [conflict]
// out: def Old : AdditionalEncoding<Modal> { let Size = 1; bits<8> Inst = 0x40; }
// out:     ^
// out: fail_conflicts.td:18:5: note: 'Plain' is defined here
// out: def Plain : Fixed<0x40>;
// out:     ^
// out: 10 encodings checked: 5 conflicts, 0 overlaps, 0 cases of unset bits, 0 cases of unencoded operands
// out: fail_conflicts.td: 5 errors, 0 warnings (5 jobs of its build tried)
