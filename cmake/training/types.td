// The types and operations of the invented machine in machine.td.

class Shape<int width, int lanes = 1, bit real = false> {
  int Width = !mul(width, lanes);
  int Lanes = lanes;
  bit IsReal = real;
  bit IsOpen = false;
  string Suffix = !if(real, "f", "i") # width # !if(!eq(lanes, 1), "", "x" # lanes);
  list<int> Codes = !listconcat(!if(!ne(lanes, 1), [!shl(lanes, 4)], []<int>), [width]);
}
class Like<int position> : Shape<0> { int Position = position; }

defset list<Shape> Shapes = {
  def Int8 : Shape<8>;
  def Int32 : Shape<32>;
  def Int32x2 : Shape<32, 2>;
  def Int32x4 : Shape<32, 4>;
  def Real32 : Shape<32, 1, true>;
  def Real16x8 : Shape<16, 8, true>;
}
let IsOpen = true in def AnyShape : Shape<0>;

class Code<list<int> open, int position, int code_> {
  int Low = !and(code_, 0xF);
  int Value = !cond(!eq(code_, 0) : !add(!size(open), position),
                    !eq(code_, 8) : 1,
                    !eq(Low, 0) : !xor(!srl(code_, 4), position),
                    true : code_);
}

class Signature<list<Shape> results, list<Shape> operands> {
  list<Shape> All = results # operands;
  list<Shape> Open = !filter(shape, All, !or(shape.IsOpen, !isa<Like>(shape)));
  list<int> Widths = !foreach(shape, Open, shape.Width);
  bit IsFixed = !empty(Open);
  int Total = !foldl(0, All, sum, shape, !add(sum, shape.Width));
  list<int> Codes = !listflatten(!foreach(i, !range(All),
                                          !foreach(each, All[i].Codes, Code<Widths, i, each>.Value)));
}

class Property;
def Pure : Property;
def Ordered : Property;
class Constant<int position> : Property { int Position = position; }

class Operation<list<Shape> results, list<Shape> operands, list<Property> properties = [Pure],
                string name = ""> {
  string Name = name;
  string Prefix = "";
  list<Shape> Results = results;
  list<Shape> Operands = operands;
  list<Property> Properties = properties;
  Signature Types = Signature<Results, Operands>;
  assert !le(!size(results), 2), "too many results in " # name;
}
class Builtin<string name> { string BuiltinName = name; }
class Binary : Operation<[AnyShape], [Like<0>, Like<0>]>;

def op_add : Binary;
def op_subtract : Binary;
def op_multiply : Binary;
def op_divide : Binary;
def op_select : Operation<[AnyShape], [Int8, Like<0>, Like<0>]>;

let Prefix = "machine" in {
  def op_machine_shift_left_words : Builtin<"__builtin_machine_shift_left_words">,
      Operation<[Int32x4], [Int32x4, Int32], [Pure, Constant<1>]>;
  def op_machine_shift_right_words : Builtin<"__builtin_machine_shift_right_words">,
      Operation<[Int32x4], [Int32x4, Int32], [Pure, Constant<1>]>;
  def op_machine_narrow_with_rounding : Builtin<"__builtin_machine_narrow_with_rounding">,
      Operation<[Int32x2], [Int32x4, Int32x4, Int8], [Pure, Constant<2>]>;
  def op_machine_fence : Operation<[], [], [Ordered], "machine.fence">;

  foreach shape = Shapes in {
    foreach count = 1...8 in {
      defvar name = !interleave(["machine", "gather", shape.Suffix], ".");
      if !or(shape.IsReal, !lt(count, 7)) then
        def !subst(".", "_", name) # count
            : Operation<[shape], !listsplat(shape, count) # !tail([Int8, Int32]), [Ordered], name>;
    }
  }
}
