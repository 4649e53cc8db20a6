// An instruction in X86's manner has JSON, but no header.
// COMMAND: encodings $FILE * --format json
// COMMAND: encodings $FILE Add --format c
include "llvm/Target/Target.td"

def Info : InstrInfo;
def Cisc : Target { let InstructionSet = Info; }

class Named;
foreach name = ["TB", "PD", "MRMDestReg", "Pseudo", "EncNormal"] in def name : Named;
class Op<Named form> : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins);
  bits<8> Opcode = 0x58;
  Named OpMap = TB;
  Named OpPrefix = PD;
  Named Form = form;
  Named OpEnc = EncNormal;
}
def Add : Op<MRMDestReg>;
def Expanded : Op<Pseudo>;

// EXPECTED
// out: $ encodings $FILE * --format json
// out: {
// out:   "version": 1,
// out:   "target": "Cisc",
// out:   "source": "fail_opcode_without_bits.td",
// out:   "endian": "little",
// out:   "endian_known": false,
// out:   "instructions": [
// out:     {
// out:       "name": "Add",
// out:       "mode": null,
// out:       "label": "Add",
// out:       "assembly": "",
// out:       "source": "fail_opcode_without_bits.td:20",
// out:       "has_bits": false,
// out:       "x86": {
// out:         "opcode": "0x58",
// out:         "map": "TB",
// out:         "prefix": "PD",
// out:         "form": "MRMDestReg",
// out:         "encoding": "EncNormal"
// out:       }
// out:     }
// out:   ],
// out:   "groups": [],
// out:   "names": []
// out: }
// out: $ encodings $FILE Add --format c
// err: tablewright: warning: Cisc describes no bits in 'Inst', so the JSON has each instruction's opcode, map, prefix and form, and no masks [no-bits]
// err: tablewright: error: Cisc describes no bits in 'Inst', so it has no masks; --format json gives each instruction's opcode, map, prefix and form [no-bits]
