// AArch64's registers: those with numberings of their own, and the many ways to print one.

def : Meaning<[
  "EncodePNR_p8to15", "EncodeZK", "EncodeZPR2StridedRegisterClass",
  "EncodeZPR4StridedRegisterClass", "encodeMatrixIndexGPR32<AArch64::W8>",
  "encodeMatrixIndexGPR32<AArch64::W12>", "EncodeRegMul_MinMax<2, 0, 14>",
  "EncodeRegMul_MinMax<2, 0, 30>", "EncodeRegMul_MinMax<2, 16, 30>",
  "EncodeRegMul_MinMax<4, 0, 28>", "EncodeRegAsMultipleOf<2>", "EncodeRegAsMultipleOf<4>"
]> {
  let Registers = InClassOrder;
}

//--- General registers

defvar AsWord = (when (eq $value, 31), "wzr", (text "w", (dec $value)));
def : Prints<["printGPR64as32"], AsWord>;
def : Prints<["printGPR64x8"], (text (part $value, 0))>;
def : Prints<["printGPRSeqPairsClassOperand<32>", "printGPRSeqPairsClassOperand<64>"],
             (text (part $value, 0), ", ", (part $value, 1))>;
def : Prints<["printSyspXzrPair"], (text "xzr, xzr")> { let Implied = 31; }

// In place of the zero register, the address moves by the size of the access.
foreach size = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64] in
  def : Prints<["printPostIncOperand<" # size # ">"], (when (eq $value, 31), "#" # size, $value)>;

// An index of SVE, whose instruction fixes its extension and its shift.
foreach is_signed = [false, true] in
foreach size = [8, 16, 32, 64, 128] in
foreach letter = ["w", "x"] in
foreach suffix = ["", "s", "d"] in {
  defvar by = !if(!eq(size, 8), "", " #" # !logtwo(!div(size, 8)));
  defvar extension = !cond(is_signed : ", sxt" # letter, !eq(letter, "w") : ", uxtw",
                           !empty(by) : "", true : ", lsl");
  def : Prints<["printRegWithShiftExtend<" # !if(is_signed, "true", "false") # ", " # size # ", '"
                # letter # "', " # !if(!empty(suffix), "0", "'" # suffix # "'") # ">"],
               (text $value, !if(!empty(suffix), "", "." # suffix), extension, by)>;
}

//--- Vectors, predicates and matrices

def : Prints<["printVRegOperand"], (name $value, "vreg")>;
def : Prints<["printSVERegOp<>", "printMatrix<0>", "printMatrixTile"], (text $value)>;
def : Prints<["printPredicateAsCounter<0>"], (text "pn", (dec $value))>;

foreach size = [8, 16, 32, 64, 128] in {
  defvar letter = !substr("bhsdq", !logtwo(!div(size, 8)), 1);
  def : Prints<["printSVERegOp<'" # letter # "'>", "printMatrix<" # size # ">"],
               (text $value, ".", letter)>;
  def : Prints<["printPredicateAsCounter<" # size # ">"], (text "pn", (dec $value), ".", letter)>;
  def : Prints<["printZPRasFPR<" # size # ">"], (text letter, (dec $value))>;
  def : Prints<["TileVectorOpH" # size], (text "za", (dec $value), "h.", letter)>;
  def : Prints<["TileVectorOpV" # size], (text "za", (dec $value), "v.", letter)>;
}

defvar Tiles = SetText<!range(8), !foreach(i, !range(8), "za" # i # ".d"), ", ">;
def : Means<["MatrixTileList"], [], (text "{", Tiles.Text, "}")>;

// Three or four neighbours among SVE's registers are written as a range.
defvar HasThree = (eq (count $value), 3);
defvar IsRange = (all (is (part $value, 0), "ZPR"), (lt 2, (count $value)),
                      (eq (add (part $value, 0), (count $value), -1),
                          (when HasThree, (part $value, 2), (part $value, 3))));

class VectorList<string arguments, string suffix>
    : Meaning<["printTypedVectorList<" # arguments # ">"]> {
  list<dag> Items = !foreach(i, !range(4), (text (name (part $value, i), "vreg"), suffix));
  list<dag> Rest = !foreach(i, [1, 2, 3], (when (lt i, (count $value)), (text ", ", Items[i])));
  dag Last = (when HasThree, Items[2], Items[3]);
  let Text = (text "{ ", Items[0], (when IsRange, (text " - ", Last), !dag(text, Rest, ?)), " }");
}

def : VectorList<"0, 0", "">;
foreach letter = ["b", "h", "s", "d", "q"] in
  foreach lanes = [0, 1, 2, 4, 8, 16] in
    def : VectorList<lanes # ", '" # letter # "'",
                     "." # !if(lanes, !cast<string>(lanes), "") # letter>;
