include "inputs/table_target.td"

def HasFloats : Predicate<"Subtarget->hasFloats()">;

def ADDW : Binary<Words>;
def ADDF : Binary<Floats>;
def ADDX : Binary<Longs>;
def MULW : Binary<Words> { let Defs = [FLAGS]; }
def MADD : Op<(outs Words:$d), (ins Words:$a, Words:$b, Words:$c)>;

def AddLongs : Pat<(add i64:$a, i64:$b), (ADDX $a, $b)>;
def AddWords : Pat<(add i32:$a, i32:$b), (ADDW $a, $b)>;
let Predicates = [HasFloats] in
def AddInFloats : Pat<(i32 (add Floats:$a, Floats:$b)), (ADDF $b, $a)>;
def : Pat<(mul i32:$a, i32:$b), (MULW $a, $b)>;
def : Pat<(sub i32:$c, (mul i32:$a, i32:$b)), (MADD $a, $b, $c)>;
