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
