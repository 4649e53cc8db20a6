// The vocabulary in which a file of meanings says what a target's operands mean.
// docs/encodings/meanings.md explains it, and meanings/ has such files for LLVM's targets.
//
// The file is read apart from the description, and so names its hooks, types and instructions as
// strings. A name that the description lacks does no harm.

#ifndef TABLEWRIGHT_MEANINGS_TD
#define TABLEWRIGHT_MEANINGS_TD

//--- The operators of dags

foreach operator = [
  "add", "sub", "mul", "div", "and", "or", "xor", "shl", "shr", "sext", "slice", "width", "pick",
  "index", "eq", "ne", "lt", "le", "not", "all", "any", "when", "has", "lacks", "known", "is",
  "count", "part", "text", "dec", "hex", "name", "named"
] in
  def operator;

//--- Steps, each of which turns a number into another

// `forward` and `valid_if` are about the number $x that goes in. `backward` undoes `forward`, and
// may give anything for a number that `forward` never does. If both are `?`, the step only tests.
class Step<dag forward, dag backward, dag valid_if = (all)> {
  dag Forward = forward;
  dag Backward = backward;
  dag ValidIf = valid_if;
}

class Only<dag test> : Step<?, ?, test>;
class Range<int least, int most> : Only<(all (le least, $x), (le $x, most))>;
class Except<list<int> values> : Only<!con((ne $x), !dag(ne, values, ?))>;

class Unsigned<int n> : Only<(eq $x, (slice $x, !sub(n, 1), 0))>;
class Signed<int n> : Step<(sext $x, n), (slice $x, !sub(n, 1), 0)>;
class Scale<int factor> : Step<(mul $x, factor), (div $x, factor)>;
class Bias<int addend> : Step<(add $x, addend), (sub $x, addend)>;
class Flip<int mask> : Step<(xor $x, mask), (xor $x, mask)>;

// The bits are a place in the list.
class OneOf<list<int> values>
    : Step<!con((pick $x), !dag(pick, values, ?)), !con((index $x), !dag(index, values, ?)),
           (lt $x, !size(values))>;

// Bit n says whether the n bits below it are added or subtracted.
class UpOrDown<int n>
    : Step<(when (slice $x, n, n), (slice $x, !sub(n, 1), 0), (sub 0, (slice $x, !sub(n, 1), 0))),
           (when (lt $x, 0), (sub 0, $x), (or $x, (shl 1, n)))>;

//--- Names and registers

// A table goes by the name of its record. Of several names for one value, the first is printed.
class NameTable;

// For the values from `first` up. An empty name is none.
class NameList<list<string> names, int first = 0> : NameTable {
  list<string> List = names;
  int First = first;
}

def NoNames : NameList<[]>;

// From the description's records of one class. Their fields are the variables of `where`. One that
// a record lacks is 0, and C++ code is true unless it names a feature that the machine lacks.
class NamesIn<string class_name, dag where = (all)> : NameTable {
  string Class = class_name;
  dag Where = where;
  string NameField = "Name";
  string ValueField = "Encoding";
  bit IsLowerCase = false;
}

// The bits are a place in a list of registers' records, where "" is no register.
class RegisterTable<list<string> registers> { list<string> List = registers; }
def InClassOrder : RegisterTable<[]>;

//--- Distances

// A distance counts from the instruction's address plus `ahead`, rounded down to `alignment`.
class Origin<int ahead = 0, int alignment = 1> {
  int Ahead = ahead;
  int Alignment = alignment;
  bit IsBetweenPages = false;
}

def PC : Origin;
class Page<int size> : Origin<0, size> { let IsBetweenPages = true; }

//--- Operands

class OperandValue {
  // From the field's bits to what an MCInst holds, and from that to what assembly shows.
  list<Step> Steps = ?;
  list<Step> Shown = ?;
  // In place of `Steps`, for a register whose bits are not its number.
  RegisterTable Registers = ?;
  // The bits that the word does not hold, which may be all.
  int Implied = ?;
  NameTable Names = ?;
  Origin From = ?;
  // A feature on which the value depends. The operand is raw while that is open.
  string DependsOn = ?;
  // About $value.
  dag ValidIf = ?;
}

// Some bits of a packed field, which are a value of their own.
class Part<string part_name, int high, int low, list<Step> steps = [], NameTable names = NoNames,
           string register_class = "", bit is_optional = false, int slot = -1>
    : OperandValue {
  string Name = part_name;
  int High = high;
  int Low = low;
  let Steps = steps;
  let Names = names;
  string RegisterClass = register_class;
  // Whether `encode` may leave its bits 0.
  bit IsOptional = is_optional;
  // Which of the operand's slots in an MCInst it fills, for aliases that give that a value.
  int Slot = slot;
  // About the other parts: when its bits have this meaning. Otherwise it has no value.
  dag AppliesIf = ?;
}

// Each of `keys` is the name of a hook, an operand type or a class, or else "INSTRUCTION.operand".
// An operand takes each field from the most specific record that sets it.
class Meaning<list<string> keys> : OperandValue {
  list<string> Keys = keys;
  // In place of `Steps`. The first is the main one.
  list<Part> Parts = ?;
  dag Text = ?;
  // In place of an MCOperandPredicate that asks more than that the value be valid.
  dag InAliasesIf = ?;
}

// For a DecoderMethod or an EncoderMethod.
class Reads<list<string> keys, list<Step> steps = []> : Meaning<keys> { let Steps = steps; }
class Packs<list<string> keys, list<Part> parts> : Meaning<keys> { let Parts = parts; }

// For a PrintMethod.
class Prints<list<string> keys, dag shown_as, list<Step> shown = []> : Meaning<keys> {
  let Shown = shown;
  let Text = shown_as;
}

// For all of an operand's hooks at once.
class Means<list<string> keys, list<Step> steps, dag shown_as> : Prints<keys, shown_as> {
  let Steps = steps;
}

// The text of a set of bits in $value: the names of those that are set, in the order given.
class SetText<list<int> places, list<string> names, string separator = ""> {
  list<int> Earlier = !foreach(i, !range(places),
                               !foldl(0, !range(i), mask, j, !or(mask, !shl(1, places[j]))));
  list<dag> Items = !foreach(i, !range(places),
                             (when (slice $value, places[i], places[i]),
                                   (text (when (and $value, Earlier[i]), separator), names[i])));
  dag Text = !dag(text, Items, ?);
}

//--- Instructions. Their operands are the variables of these dags.

// Says that an instruction's DecoderMethod reads each operand as the operand's meaning says. The
// keys are such methods or instructions.
class InstructionDecoder<list<string> keys, dag valid_if = (all)> {
  list<string> Keys = keys;
  dag ValidIf = valid_if;
}

// An alias that the printer has in C++. They are tried as written, and before any InstAlias.
class Spelling<list<string> instructions, dag applies_if, dag shown_as> {
  list<string> Keys = instructions;
  dag AppliesIf = applies_if;
  dag Text = shown_as;
}

// Set bits of `Inst` to constants or to bits of `Word`, and the others stay. A key is a
// PostEncoderMethod, or the decoder namespace of instructions that have none.
class PostEncoder<list<string> keys> {
  list<string> Keys = keys;
  bits<64> Word;
  bits<64> Inst;
  // If not empty: the feature that it runs under, and the layout of the word that it makes.
  string Feature = "";
  string Layout = "";
}

defvar Always = (all);
defvar Never = (any);

// A register that an instruction does not name, by the name of its record.
class Unnamed<string register, dag applies_if = Always> {
  string Register = register;
  dag AppliesIf = applies_if;
}

// What `codec`'s queries answer, where the description says nothing, or errs on the safe side for a
// compiler. A key is a glob for the names or mnemonics of instructions. Each field comes from the
// last record that sets it.
class Behaviour<list<string> keys> {
  list<string> Keys = keys;
  // A jump is one of these three.
  dag Branches = ?;
  dag Calls = ?;
  dag Returns = ?;
  dag IsConditional = ?;
  dag Loads = ?;
  dag Stores = ?;
  // In place of the description's.
  list<Unnamed> Uses = ?;
  list<Unnamed> Defs = ?;
  // The names of operands that are only read, only written, or both.
  list<string> Sources = ?;
  list<string> Results = ?;
  list<string> Updates = ?;
}

class UsesMemory<list<string> keys, bit loads = false, bit stores = false> : Behaviour<keys> {
  let Loads = (all loads);
  let Stores = (all stores);
}

// One instruction for all three kinds of jump.
class JumpsAndLinks<list<string> keys, dag calls, dag returns = Never> : Behaviour<keys> {
  let Calls = calls;
  let Returns = (all (not calls), returns);
  let Branches = (not (any calls, returns));
  let IsConditional = Never;
}

//--- The machine

class Machine {
  // The RegAltNameIndex that is printed, and what stands before each name.
  string RegisterNames = "";
  string RegisterPrefix = "";
  // The processor whose features --mattr changes, if there is no --cpu.
  string DefaultProcessor = "";
  // The decoder namespaces in the order in which they are tried. "*" is all the others.
  list<string> Namespaces = [];
  // Whether a word that one entry of a table refuses may still be a later one, whatever their
  // `hasCompleteDecoder` says. It may not if a register is outside its class.
  bit TriesEveryEntry = false;
  // The size of a word that is no instruction, from $start, its first two bytes as a number.
  dag Length = ?;
  // The bits of an address, at which a distance wraps.
  dag AddressWidth = ?;
  // Whether an instruction prints as the long one of its CompressPat.
  bit PrintsUncompressed = false;
  // Features that change how a whole file of code is read.
  list<string> AbsentUnlessChosen = [];
}

#endif
