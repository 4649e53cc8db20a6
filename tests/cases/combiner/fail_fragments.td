// ARGS: -gen-global-isel-combiner -combiners=Combiner
include "inputs/machine.td"

class Unary<dag body> : GICombinePatFrag<(outs root:$d), (ins $x), [body]>;
class Copy<dag results, dag inputs> : GICombinePatFrag<results, inputs, [(pattern (COPY $d, $x))]>;
def plain : Copy<(outs root:$d), (ins $x)>;

def list_op : Copy<(ins root:$d), (ins $x)>;
def body_op : Unary<(match (COPY $d, $x))>;
def nesting : Unary<(pattern (plain $d, $x))>;
def builtin : Unary<(pattern (GIReplaceReg $d, $x))>;
def special : Unary<(pattern (COPY $d, GITypeOf<"$d">:$x))>;
def flagged : Unary<(pattern (COPY $d, $x, (MIFlags $other)))>;
def defines : Unary<(pattern (COPY $d, $x), (G_IMPLICIT_DEF $x))>;
def lacking : Unary<(pattern (COPY $e, $x))>;
def paired : Unary<(pattern (G_UNMERGE_VALUES $d, $e, $x))>;
def astray : Unary<(pattern (COPY $d, $x), (COPY $e, $x))>;
def twice : Copy<(outs root:$d), (ins $x, $x)>;
def root_in : Copy<(outs root:$d), (ins root:$x)>;
def imm_out : Copy<(outs gi_imm:$d), (ins $x)>;
def rootless : Copy<(outs $d), (ins $x)>;
def two_roots : GICombinePatFrag<(outs root:$d, root:$x), (ins),
                                 [(pattern (COPY $d, $x), (G_IMPLICIT_DEF $x))]>;

foreach fragment = [list_op, body_op, nesting, builtin, special, flagged, defines, lacking,
                    paired, astray, twice, root_in, imm_out, rootless, two_roots] in
  def use_#fragment : Rule<(match (fragment $d, $x))>;
def use_twice_again : Rule<(match (twice $d, $x, $x))>;
def Combiner : AllRules;

// EXPECTED
// err: fail_fragments.td:17:5: error: in 'astray', (COPY $e, $x) cannot be reached: neither the root nor what feeds it reads an output of it [unreachable-pattern]
// err: def astray : Unary<(pattern (COPY $d, $x), (COPY $e, $x))>;
// err:     ^
// err: fail_fragments.td:9:5: error: in 'body_op', the alternative '(match (COPY ?:$d, ?:$x))' must be '(pattern ...)' [bad-alternative]
// err: def body_op : Unary<(match (COPY $d, $x))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_body_op' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:11:5: error: in 'builtin', (GIReplaceReg $d, $x) is out of place: a fragment holds only instructions and C++ code [misplaced-pattern]
// err: def builtin : Unary<(pattern (GIReplaceReg $d, $x))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_builtin' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:14:5: error: in 'defines', '$x' is in 'ins', but is an output of (G_IMPLICIT_DEF $x) [input-defined]
// err: def defines : Unary<(pattern (COPY $d, $x), (G_IMPLICIT_DEF $x))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_defines' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:13:5: error: in 'flagged', (COPY $d, $x, (MIFlags $other)) names the flags of '$other', which only 'apply' can do [misplaced-flags]
// err: def flagged : Unary<(pattern (COPY $d, $x, (MIFlags $other)))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_flagged' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:20:5: error: in 'imm_out', '$d' is in 'outs', so it cannot be a gi_imm [immediate-output]
// err: def imm_out : Copy<(outs gi_imm:$d), (ins $x)>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_imm_out' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:15:5: error: in 'lacking', '$d' is in 'outs', but no instruction of alternative 0 has it as an output [output-undefined]
// err: def lacking : Unary<(pattern (COPY $e, $x))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_lacking' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:8:5: error: in 'list_op', OutOperands must be '(outs ...)', with at most 255 parameters [bad-parameters]
// err: def list_op : Copy<(ins root:$d), (ins $x)>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_list_op' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:10:5: error: in 'nesting', 'plain' is out of place: a fragment cannot use a fragment [misplaced-pattern]
// err: def nesting : Unary<(pattern (plain $d, $x))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_nesting' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:16:5: error: in 'paired', the root '$d' must be the only output of (G_UNMERGE_VALUES $d, $e, $x) [fragment-root]
// err: def paired : Unary<(pattern (G_UNMERGE_VALUES $d, $e, $x))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_paired' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:19:5: error: in 'root_in', the root '$x' must be in 'outs' [fragment-root]
// err: def root_in : Copy<(outs root:$d), (ins root:$x)>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_root_in' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:21:5: error: in 'rootless', one output must be the root, as in 'root:$d' [fragment-root]
// err: def rootless : Copy<(outs $d), (ins $x)>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_rootless' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:12:5: error: in 'special', 'GITypeOf<"$d">:$x' is out of place: a fragment takes only ValueTypes [misplaced-type]
// err: def special : Unary<(pattern (COPY $d, GITypeOf<"$d">:$x))>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_special' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:18:5: error: in 'twice', two parameters are called '$x' [bad-parameters]
// err: def twice : Copy<(outs root:$d), (ins $x, $x)>;
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_twice' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
// err: fail_fragments.td:28:5: error: in 'use_twice_again', the fragment 'twice' has the error above [faulty-fragment]
// err: def use_twice_again : Rule<(match (twice $d, $x, $x))>;
// err:     ^
// err: fail_fragments.td:22:5: error: in 'two_roots', '$d' and '$x' are both roots, and only one can be [fragment-root]
// err: def two_roots : GICombinePatFrag<(outs root:$d, root:$x), (ins),
// err:     ^
// err: fail_fragments.td:27:7: note: 'use_two_roots' uses this fragment
// err:   def use_#fragment : Rule<(match (fragment $d, $x))>;
// err:       ^
