// DIFFERS: the reference drops the attribute which says that 'int_watch' only reads.
// ARGS: -gen-intrinsic-impl
// SHOW: getIntrinsicFnAttributeSet(LLVMContext
// SHOW: Intrinsic::getAttributes
include "../ir/inputs/plain_intrinsics.td"

def int_watch : Intrinsic<[], [], [Throws, IntrReadMem, IntrHasSideEffects]>;

// EXPECTED
// out: static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
// out:   switch (ID) {
// out:     default: llvm_unreachable("no set of attributes has this number");
// out:     case 0: return AttributeSet::get(C, {
// out:       Attribute::get(C, Attribute::NoUnwind),
// out:       Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(1)),
// out:     });
// out:     case 1: return AttributeSet::get(C, {
// out:     });
// out:     case 2: return AttributeSet::get(C, {
// out:       Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(21)),
// out:     });
// out:     case 3: return AttributeSet::get(C, {
// out:       Attribute::get(C, Attribute::NoUnwind),
// out:     });
// out:   }
// out: }
// out: AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id) {
// out:   static const uint16_t IntrinsicsToAttributesMap[] = {
// out:     1, 2, 3, 4, 5,
// out:   };
// out:   std::pair<unsigned, AttributeSet> AS[5];
// out:   unsigned NumAttrs = 0;
// out:   if (id != 0) {
// out:     switch (IntrinsicsToAttributesMap[id - 1]) {
// out:       default: llvm_unreachable("no list of attributes has this number");
// out:       case 1: {
// out:         AS[0] = {1, getIntrinsicArgAttributeSet(C, 0)};
// out:         AS[1] = {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, 0)};
// out:         NumAttrs = 2; break;
// out:       }
// out:       case 5: {
// out:         AS[0] = {2, getIntrinsicArgAttributeSet(C, 1)};
// out:         AS[1] = {3, getIntrinsicArgAttributeSet(C, 1)};
// out:         AS[2] = {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, 3)};
// out:         NumAttrs = 3; break;
// out:       }
// out:       case 2: {
// out:         return AttributeList();
// out:       }
// out:       case 3: {
// out:         AS[0] = {1, getIntrinsicArgAttributeSet(C, 0)};
// out:         NumAttrs = 1; break;
// out:       }
// out:       case 4: {
// out:         AS[0] = {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, 2)};
// out:         NumAttrs = 1; break;
// out:       }
// out:     }
// out:   }
// out:   return AttributeList::get(C, ArrayRef(AS, NumAttrs));
// out: }
