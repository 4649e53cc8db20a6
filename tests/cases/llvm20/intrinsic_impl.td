// ARGS: -gen-intrinsic-impl
// SHOW: getIntrinsicArgAttributeSet(LLVMContext
// SHOW: getIntrinsicFnAttributeSet(LLVMContext
// SHOW: By number, from 1: the function's set
include "../ir/inputs/plain_intrinsics.td"

// EXPECTED
// out: static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID) {
// out:   switch (ID) {
// out:     default: llvm_unreachable("no set of attributes has this number");
// out:     case 0: return AttributeSet::get(C, {
// out:       Attribute::get(C, Attribute::NoCapture),
// out:     });
// out:     case 1: return AttributeSet::get(C, {
// out:       Attribute::get(C, Attribute::ImmArg),
// out:     });
// out:   }
// out: }
// out: static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
// out:   switch (ID) {
// out:     default: llvm_unreachable("no set of attributes has this number");
// out:     case 0: return AttributeSet::get(C, {
// out:       Attribute::get(C, Attribute::NoUnwind),
// out:       Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(1)),
// out:     });
// out:     case 1: return AttributeSet::get(C, {
// out:       Attribute::get(C, Attribute::NoUnwind),
// out:     });
// out:   }
// out: }
// out:   // By number, from 1: the function's set, above a case of getAttributes.
// out:   static constexpr uint16_t IntrinsicsToAttributesMap[] = {
// out:     0 << 8 | 0, 0 << 8 | 1, 0 << 8 | 2, 1 << 8 | 3,
// out:   };
// out:   if (id == 0) return AttributeList();
// out:   uint16_t PackedID = IntrinsicsToAttributesMap[id - 1];
// out:   uint8_t FnAttrID = PackedID >> 8;
// out:   switch (PackedID & 0xFF) {
// out:     default: llvm_unreachable("no list of attributes has this number");
// out:     case 1: return AttributeList();
// out:     case 2: return AttributeList::get(C, {
// out:       {1, getIntrinsicArgAttributeSet(C, 0)}
// out:     });
// out:     case 3: return AttributeList::get(C, {
// out:       {2, getIntrinsicArgAttributeSet(C, 1)},
// out:       {3, getIntrinsicArgAttributeSet(C, 1)},
// out:       {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}
// out:     });
// out:     case 0: return AttributeList::get(C, {
// out:       {1, getIntrinsicArgAttributeSet(C, 0)},
// out:       {AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}
// out:     });
// out:   }
// out: }
