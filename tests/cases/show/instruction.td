// Every section at once.
// COMMAND: show $FILE Load
// COMMAND: show $FILE Load --format json
include "../inputs/tiny.td"

def FeatureFast : SubtargetFeature<"fast", "HasFast", "true", "Fast loads">;
def FeatureSmall : SubtargetFeature<"small", "IsSmall", "true", "Few gates">;
def CanLoad : Predicate<"">, AssemblerPredicate<(all_of FeatureFast, (not FeatureSmall))>;
def ForSpeed : Predicate<"">;

def Load : Byte<(outs Reg:$rd, Reg:$next), (ins mem:$addr, variable_ops)> {
  bits<1> rd;
  bits<4> addr;
  let Inst = {1, 0, ?, addr{3...2}, rd, addr{1...0}};
  let AsmString = "load\t$rd, $addr!";
  let Constraints = "$addr.base = $next,@earlyclobber $rd";
  let Defs = [A0];
  let Uses = [A0, A1];
  let Predicates = [CanLoad, ForSpeed];
  let PostEncoderMethod = "addParity";
  let mayLoad = true;
}

// EXPECTED
// out: $ show $FILE Load
// out: instruction Load  instruction.td:11
// out:
// out: Syntax
// out:   load $rd, $addr!
// out:
// out: Operands
// out:   rd        out  Reg
// out:   next      out  Reg
// out:   addr      in   mem     encoded by encodeMem
// out:     base         Reg
// out:     offset       scaled
// out:   ...
// out:
// out: Constraints
// out:   addr.base is the same register as next
// out:   rd is written before the inputs are read
// out:
// out: Flags
// out:   set            mayLoad
// out:   left to infer  mayStore hasSideEffects
// out:
// out: Implicit registers
// out:   writes  A0
// out:   reads   A0 A1
// out:
// out: Features
// out:   needs       fast and not small
// out:   predicates  CanLoad ForSpeed
// out:
// out: Encoding
// out:   7-6 5 4-3       2  1-0
// out:   10  ? addr{3-2} rd addr{1-0}
// out:   8 bits, opcode 0x80 under mask 0xc0
// out:   bytes 80 under mask c0
// out:   before addParity rewrites the word
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op Byte
// out: $ show $FILE Load --format json
// out: {
// out:   "version":1,
// out:   "kind":"instruction",
// out:   "name":"Load",
// out:   "source":"instruction.td:11",
// out:   "classes":["InstructionEncoding","Instruction","Op","Byte"],
// out:   "assembly":"load\t$rd, $addr!",
// out:   "aliases":[],
// out:   "operands":[{"name":"rd","type":"Reg","encoder":null,"is_output":true,"is_predicate":false,"parts":[]},{"name":"next","type":"Reg","encoder":null,"is_output":true,"is_predicate":false,"parts":[]},{"name":"addr","type":"mem","encoder":"encodeMem","is_output":false,"is_predicate":false,"parts":[{"name":"base","type":"Reg","encoder":null},{"name":"offset","type":"scaled","encoder":null}]}],
// out:   "is_variadic":true,
// out:   "ties":[{"input":"addr.base","output":"next"}],
// out:   "early_clobbers":["rd"],
// out:   "flags":["mayLoad"],
// out:   "unset_flags":["mayStore","hasSideEffects"],
// out:   "implicit_defs":["A0"],
// out:   "implicit_uses":["A0","A1"],
// out:   "predicates":["CanLoad","ForSpeed"],
// out:   "features":"fast and not small",
// out:   "encodings":[{"mode":null,"width":8,"opcode":"0x80","opcode_mask":"0xc0","opcode_bytes":"80","mask_bytes":"c0","bits":[{"kind":"fixed","lsb":6,"width":2,"label":"10"},{"kind":"unset","lsb":5,"width":1,"label":"?"},{"kind":"field","lsb":3,"width":2,"label":"addr{3-2}"},{"kind":"field","lsb":2,"width":1,"label":"rd"},{"kind":"field","lsb":0,"width":2,"label":"addr{1-0}"}]}],
// out:   "post_encoder":"addParity",
// out:   "patterns":[]
// out: }
