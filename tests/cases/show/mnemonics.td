// One instruction is shown, several are listed, and a record of that name comes first.
// COMMAND: show $FILE MOV.W
// COMMAND: show $FILE zap
// COMMAND: show $FILE copy
// COMMAND: show $FILE inc
// COMMAND: show $FILE inc --format json
// COMMAND: show $FILE scaled
// COMMAND: show $FILE scaled --mnemonic
include "../inputs/tiny.td"

class Written<string text> : Op<(outs), (ins Reg:$a)> { let AsmString = text; }
def Move : Written<"mov.w\t$a">;
def IncNarrow : Written<"inc{b|} $a">;
def IncWide : Written<"inc{w|} $a">;
let isCodeGenOnly = true in def IncHidden : Written<"inc $a">;
def Scale : Written<"scaled $a">;

def : InstAlias<"zap", (Move A0)>;
def : InstAlias<"mov.w [$a]", (Move Reg:$a), 0>;
def : MnemonicAlias<"copy", "mov.w">;

// EXPECTED
// out: $ show $FILE MOV.W
// out: instruction Move  mnemonics.td:12
// out:
// out: Syntax
// out:   mov.w $a
// out:
// out: Aliases
// out:   zap         (Move A0)      printed    mnemonics.td:18
// out:   mov.w [$a]  (Move Reg:$a)  read only  mnemonics.td:19
// out:   copy        mov.w          read only  mnemonics.td:20
// out:
// out: Operands
// out:   a  in  Reg
// out:
// out: Flags
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Encoding
// out:   none: the description gives it no bits
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op Written
// out: $ show $FILE zap
// out: instruction Move  mnemonics.td:12
// out:
// out: Syntax
// out:   mov.w $a
// out:
// out: Aliases
// out:   zap         (Move A0)      printed    mnemonics.td:18
// out:   mov.w [$a]  (Move Reg:$a)  read only  mnemonics.td:19
// out:   copy        mov.w          read only  mnemonics.td:20
// out:
// out: Operands
// out:   a  in  Reg
// out:
// out: Flags
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Encoding
// out:   none: the description gives it no bits
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op Written
// out: $ show $FILE copy
// out: instruction Move  mnemonics.td:12
// out:
// out: Syntax
// out:   mov.w $a
// out:
// out: Aliases
// out:   zap         (Move A0)      printed    mnemonics.td:18
// out:   mov.w [$a]  (Move Reg:$a)  read only  mnemonics.td:19
// out:   copy        mov.w          read only  mnemonics.td:20
// out:
// out: Operands
// out:   a  in  Reg
// out:
// out: Flags
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Encoding
// out:   none: the description gives it no bits
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op Written
// out: $ show $FILE inc
// out: mnemonic inc  2 instructions
// out:
// out: Instructions
// out:   IncNarrow  inc{b|} $a  mnemonics.td:13
// out:   IncWide    inc{w|} $a  mnemonics.td:14
// out: $ show $FILE inc --format json
// out: {
// out:   "version":1,
// out:   "kind":"mnemonic",
// out:   "name":"inc",
// out:   "instructions":[{"name":"IncNarrow","assembly":"inc{b|} $a","is_alias":false,"source":"mnemonics.td:13"},{"name":"IncWide","assembly":"inc{w|} $a","is_alias":false,"source":"mnemonics.td:14"}]
// out: }
// out: $ show $FILE scaled
// out: record scaled  tiny.td:17
// out:
// out: Fields
// out:   OperandNamespace    string           "MCOI"
// out:   DecoderMethod       string           ""
// out:   hasCompleteDecoder  bit              1
// out:   Type                ValueType        i32
// out:   PrintMethod         string           "printOperand"
// out:   EncoderMethod       string           "encodeScaled"
// out:   OperandType         string           "OPERAND_UNKNOWN"
// out:   MIOperandInfo       dag              (ops)
// out:   MCOperandPredicate  string           ?
// out:   ParserMatchClass    AsmOperandClass  ImmAsmOperand
// out:
// out: Classes
// out:   DAGOperand Operand
// out:
// out: Instructions with this mnemonic
// out:   Scale  scaled $a  mnemonics.td:16
// out: $ show $FILE scaled --mnemonic
// out: instruction Scale  mnemonics.td:16
// out:
// out: Syntax
// out:   scaled $a
// out:
// out: Operands
// out:   a  in  Reg
// out:
// out: Flags
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Encoding
// out:   none: the description gives it no bits
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op Written
