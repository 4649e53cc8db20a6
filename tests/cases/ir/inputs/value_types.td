class ValueType<int width> {
  string LLVMName = NAME;
  int Size = width;
  int nElem = 1;
  int NF = 0;
  ValueType ElementType = ?;
  bit isNormalValueType = true;
  bit isOverloaded = false;
  bit isInteger = false;
  bit isFP = false;
  bit isVector = false;
  bit isScalable = false;
  bit isRISCVVecTuple = false;
  bit isCheriCapability = false;
}
let isInteger = true in class Integer<int width> : ValueType<width>;
let isFP = true in class Float<int width> : ValueType<width>;
class Vector<int count, ValueType element> : ValueType<!mul(count, element.Size)> {
  let isVector = true;
  let nElem = count;
  let ElementType = element;
  let isInteger = element.isInteger;
  let isFP = element.isFP;
}
