// The patterns that select an instruction, and what GlobalISel makes of them.
// COMMAND: show $FILE NEG
// COMMAND: show $FILE NEG --format json
include "../global_isel/inputs/selector.td"

def HasNeg : Predicate<"Subtarget->hasNeg()">;
let Predicates = [HasNeg] in
def NEG : Op<(outs Word:$rd), (ins Word:$a), [(set Word:$rd, (ineg Word:$a))]>;

// Inside another instruction, and inside a fragment.
def twice : OutPatFrag<(ops node:$a), (NEG (NEG $a))>;
def : Pat<(not Word:$a), (MIXI (NEG $a), -1)>;
let GISelShouldIgnore = true in def : Pat<(abs Word:$a), (twice $a)>;

// One alternative has a generic instruction, and the other has none.
def flip : SDNode<"FinchISD::FLIP", SDTIntUnaryOp>;
def any_flip : PatFrags<(ops node:$a), [(bswap node:$a), (flip node:$a)]>;
multiclass Negation<SDPatternOperator op> {
  def : Pat<(i32 (op Word:$a)), (NEG $a)>;
}
defm : Negation<any_flip>;

// None of these is listed, and the error in the last is not looked for.
defm : Negation<null_frag>;
def : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;
def : Pat<(add Word:$a, Float:$b), (MIX $a, $b)>;

// EXPECTED
// out: $ show $FILE NEG
// out: instruction NEG  patterns.td:8
// out:
// out: Operands
// out:   rd  out  Word
// out:   a   in   Word
// out:
// out: Flags
// out:   left to infer  mayLoad mayStore hasSideEffects
// out:
// out: Features
// out:   predicates  HasNeg
// out:
// out: Encoding
// out:   none: the description gives it no bits
// out:
// out: Classes
// out:   InstructionEncoding Instruction Op
// out:
// out: Pattern at patterns.td:8
// out:   matches     (set Word:$rd, (ineg Word:$a))
// out:   predicates  HasNeg
// out:   GlobalISel  imported
// out:
// out: Pattern at patterns.td:12
// out:   matches     (not Word:$a)
// out:   gives       (MIXI (NEG ?:$a), -1)
// out:   GlobalISel  imported
// out:
// out: Pattern at patterns.td:13
// out:   matches     (abs Word:$a)
// out:   gives       (twice ?:$a)
// out:   GlobalISel  skipped: it sets GISelShouldIgnore
// out:
// out: Pattern at patterns.td:19, from patterns.td:21
// out:   matches     (i32 (any_flip Word:$a))
// out:   gives       (NEG ?:$a)
// out:   GlobalISel  imported in 1 of 2 forms
// out:   GlobalISel  skipped in 1 of 2 forms: no generic instruction stands for 'flip'; name one with a GINodeEquiv
// out: $ show $FILE NEG --format json
// out: {
// out:   "version":1,
// out:   "kind":"instruction",
// out:   "name":"NEG",
// out:   "source":"patterns.td:8",
// out:   "classes":["InstructionEncoding","Instruction","Op"],
// out:   "assembly":"",
// out:   "aliases":[],
// out:   "operands":[{"name":"rd","type":"Word","encoder":null,"is_output":true,"is_predicate":false,"parts":[]},{"name":"a","type":"Word","encoder":null,"is_output":false,"is_predicate":false,"parts":[]}],
// out:   "is_variadic":false,
// out:   "ties":[],
// out:   "early_clobbers":[],
// out:   "flags":[],
// out:   "unset_flags":["mayLoad","mayStore","hasSideEffects"],
// out:   "implicit_defs":[],
// out:   "implicit_uses":[],
// out:   "predicates":["HasNeg"],
// out:   "features":null,
// out:   "encodings":[],
// out:   "post_encoder":null,
// out:   "patterns":[{"source":"patterns.td:8","expanded_at":null,"matches":"(set Word:$rd, (ineg Word:$a))","gives":null,"predicates":["HasNeg"],"global_isel":{"rules":1,"skipped":[]}},{"source":"patterns.td:12","expanded_at":null,"matches":"(not Word:$a)","gives":"(MIXI (NEG ?:$a), -1)","predicates":[],"global_isel":{"rules":1,"skipped":[]}},{"source":"patterns.td:13","expanded_at":null,"matches":"(abs Word:$a)","gives":"(twice ?:$a)","predicates":[],"global_isel":{"rules":0,"skipped":[{"code":"opted-out","reason":"it sets GISelShouldIgnore","forms":1}]}},{"source":"patterns.td:19","expanded_at":"patterns.td:21","matches":"(i32 (any_flip Word:$a))","gives":"(NEG ?:$a)","predicates":[],"global_isel":{"rules":1,"skipped":[{"code":"unmapped-node","reason":"no generic instruction stands for 'flip'; name one with a GINodeEquiv","forms":1}]}}]
// out: }
