// ARGS: -gen-instr-info
// DIFFERS: where this limit is checked, and the place of its error, are Tablewright's own.
include "../inputs/tiny.td"

defm : RemapAllTargetPseudoPointerOperands<Reg>;
def Nop : Op<(outs), (ins)> { let hasSideEffects = false; }
defvar Doubled = !foldl(CheckAll<[TruePred]>, !range(60), half, i, CheckAll<[half, half]>);
def : TIIPredicate<"isVast", MCReturnStatement<Doubled>>;

// EXPECTED
// err: fail_limit_predicate.td:7:68: error: written out, 'anonymous_14487' has more than 262144 checks or 1000 levels [predicate-too-large]
// err: defvar Doubled = !foldl(CheckAll<[TruePred]>, !range(60), half, i, CheckAll<[half, half]>);
// err:                                                                    ^
