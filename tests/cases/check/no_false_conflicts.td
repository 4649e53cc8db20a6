// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --except build
include "words.td"

def General : Left<0>;
def Special : Fixed<0x04>;

def Here : Fixed<0x10>;
def Elsewhere : Fixed<0x10> { let DecoderNamespace = "Other"; }
def Longer : Op<(outs), (ins)> { let Size = 2; bits<16> Inst = 0x10; }
def Compiled : Fixed<0x10> { let isCodeGenOnly = true; }
def Parsed : Fixed<0x10> { let isAsmParserOnly = true; }
def Picky : Fixed<0x10> { let DecoderMethod = "decodePicky"; let hasCompleteDecoder = false; }

def Slow : Fixed<0x20> { let Predicates = [IsSlow]; }
def Quicker : Fixed<0x20> { let Predicates = [IsFaster]; }

def First : Variant<0x30>;
def Second : Variant<0x31>;
def Up : Word { let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [First, Second]>; }
def Down : Word { let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [Second, First]>; }

// EXPECTED
// out: no_false_conflicts.td:8:5: warning: 0x10 matches both 'Elsewhere' in namespace 'Other' and 'Here' in the default namespace, which can be on together [collision]
// out: def Elsewhere : Fixed<0x10> { let DecoderNamespace = "Other"; }
// out:     ^
// out: no_false_conflicts.td:7:5: note: 'Here' is defined here
// out: def Here : Fixed<0x10>;
// out:     ^
// out: 12 encodings checked: 0 conflicts, 0 overlaps, 0 cases of unset bits, 0 cases of unencoded operands
// out: no_false_conflicts.td: 0 errors, 1 warning (5 jobs of its build tried)
