// Runs the fixed routines of the IR tables, and prints each answer that is wrong. Standard input
// has a target prefix, a dot and the name of a built-in function on each line.
#include <cstdio>
#include <string>

#include "llvm/ADT/StringTable.h"
#include "llvm/IR/Attributes.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsARM.h"
#include "llvm/IR/IntrinsicsBPF.h"
#include "llvm/IR/IntrinsicsHexagon.h"
#include "llvm/IR/IntrinsicsLoongArch.h"
#include "llvm/IR/IntrinsicsMips.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/IntrinsicsPowerPC.h"
#include "llvm/IR/IntrinsicsR600.h"
#include "llvm/IR/IntrinsicsRISCV.h"
#include "llvm/IR/IntrinsicsS390.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/IntrinsicsVE.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/IntrinsicsXCore.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/RuntimeLibcalls.h"
#include "llvm/Support/ModRef.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

// Our tables for LLVM's own intrinsics, and for a few of ours. Each has a namespace `Intrinsic`.
#define DECLARE_ROUTINES                                        \
  AttributeList getAttributes(LLVMContext&, ID, FunctionType*); \
  AttributeSet getFnAttributes(LLVMContext&, ID);               \
  ID getIntrinsicForClangBuiltin(StringRef, StringRef);         \
  ID getIntrinsicForMSBuiltin(StringRef, StringRef);
#define GET_INTRINSIC_ATTRIBUTES
#define GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN
#define GET_LLVM_INTRINSIC_FOR_MS_BUILTIN

namespace all {
namespace Intrinsic {
using namespace llvm::Intrinsic;
DECLARE_ROUTINES
}  // namespace Intrinsic
#include "all.inc"
}  // namespace all

namespace few {
namespace Intrinsic {
using ID = unsigned;
enum : ID {
  not_intrinsic,
#define GET_INTRINSIC_ENUM_VALUES
#include "few_enums.inc"
};
enum : ID { wren_dive = num_intrinsics - 2, wren_hop };
DECLARE_ROUTINES
}  // namespace Intrinsic
#include "few.inc"
}  // namespace few

// Clang's only built-in function is common to all targets, and Microsoft has none.
namespace lone {
namespace Intrinsic {
using ID = unsigned;
enum : ID { not_intrinsic, only };
DECLARE_ROUTINES
}  // namespace Intrinsic
#undef GET_INTRINSIC_ATTRIBUTES
#include "lone.inc"
}  // namespace lone

// The routines that other releases have in another form, or that only they have.
namespace plain {
namespace Intrinsic {
using ID = unsigned;
enum : ID { not_intrinsic, load, raise, raise_with, wren_hop };
ID getIntrinsicForClangBuiltin(const char*, StringRef);
ID getIntrinsicForMSBuiltin(const char*, StringRef);
std::pair<unsigned, ArrayRef<uint64_t>> getAllDefaultArgValues(ID);
}  // namespace Intrinsic
#include "plain_19.inc"
#undef GET_LLVM_INTRINSIC_FOR_CLANG_BUILTIN
#undef GET_LLVM_INTRINSIC_FOR_MS_BUILTIN
#define GET_INTRINSIC_DEFAULT_ARG_VALUES
#include "plain_24.inc"
}  // namespace plain

namespace llvm::RTLIB {
struct OurLibcalls {
  static const char RuntimeLibcallImplNameTableStorage[];
  static const StringTable RuntimeLibcallImplNameTable;
  static const uint16_t RuntimeLibcallNameOffsetTable[];
  static const uint8_t RuntimeLibcallNameSizeTable[];
  static const Libcall ImplToLibcall[NumLibcallImpls];

  static iota_range<LibcallImpl> lookupLibcallImplNameImpl(StringRef name);
  static iota_range<LibcallImpl> libcallImplNameHit(uint16_t first, uint16_t offset) {
    unsigned end = first;
    while (end < NumLibcallImpls && RuntimeLibcallNameOffsetTable[end] == offset) ++end;
    return enum_seq(LibcallImpl(first), LibcallImpl(end));
  }
};
}  // namespace llvm::RTLIB

#define RuntimeLibcallsInfo OurLibcalls
#define GET_INIT_RUNTIME_LIBCALL_NAMES
#define DEFINE_GET_LOOKUP_LIBCALL_IMPL_NAME
#include "libcalls.inc"
#undef RuntimeLibcallsInfo

namespace shaders {
namespace dxil {
enum class OpCode {
#define DXIL_OPCODE(number, name) name = number,
#include "dxil.inc"
};
}  // namespace dxil
enum class OpCodeClass {
#define DXIL_OPCLASS(name) name,
#include "dxil.inc"
};
enum OverloadKind { UNDEFINED, HALF, FLOAT, I32 };
struct OpCodeProperty {
  using Masks = std::vector<std::pair<std::pair<int, int>, int>>;
  dxil::OpCode OpCode;
  unsigned OpCodeNameOffset;
  OpCodeClass Class;
  unsigned OpCodeClassNameOffset;
  Masks Overloads, Stages;
  int OverloadedType;
};
#define DXIL_OP_OPERATION_TABLE
#include "dxil.inc"
}  // namespace shaders

namespace {

void expect(bool is_right, const Twine& what) {
  if (!is_right) std::puts(what.str().c_str());
}

void check_attributes() {
  LLVMContext context;
  // Only the widths of the types matter, for ranges, so each position gets another.
  SmallVector<Type*> parameters;
  for (unsigned i = 0; i < 300; ++i) parameters.push_back(Type::getIntNTy(context, 33 + i));
  FunctionType* type = FunctionType::get(Type::getInt32Ty(context), parameters, false);
  for (Intrinsic::ID id = 0; id < Intrinsic::num_intrinsics; ++id) {
    expect(all::Intrinsic::getAttributes(context, id, type) ==
               Intrinsic::getAttributes(context, id, type),
           "attributes of " + Intrinsic::getBaseName(id));
    expect(all::Intrinsic::getFnAttributes(context, id) == Intrinsic::getFnAttributes(context, id),
           "function attributes of " + Intrinsic::getBaseName(id));
  }
  const AttributeList bare = few::Intrinsic::getAttributes(context, few::Intrinsic::bare, type);
  expect(!bare.hasFnAttrs() && bare.hasParamAttr(0, Attribute::NoUndef), "attributes of bare");
}

void check_builtin(StringRef prefix, StringRef name) {
  expect(all::Intrinsic::getIntrinsicForClangBuiltin(prefix, name) ==
             Intrinsic::getIntrinsicForClangBuiltin(prefix, name),
         "Clang's " + name + " for " + prefix);
  expect(all::Intrinsic::getIntrinsicForMSBuiltin(prefix, name) ==
             Intrinsic::getIntrinsicForMSBuiltin(prefix, name),
         "Microsoft's " + name + " for " + prefix);
}

void check_builtins() {
  char prefix_and_dot[64], name[256];
  unsigned count = 0;
  for (; std::scanf("%63s %255s", prefix_and_dot, name) == 2; ++count) {
    const StringRef own = StringRef(prefix_and_dot).drop_back();
    for (const StringRef prefix : {own, StringRef("x86"), StringRef("zz"), StringRef("")}) {
      check_builtin(prefix, name);
      check_builtin(prefix, StringRef(name).drop_back().str());
      check_builtin(prefix, std::string(name) + "z");
    }
  }
  expect(count > 1000, "too few built-in functions");
  // A table of one name is all stem, and the common table serves any target.
  expect(few::Intrinsic::getIntrinsicForMSBuiltin("wren", "_hop") == few::Intrinsic::wren_hop &&
             few::Intrinsic::getIntrinsicForMSBuiltin("wren", "_hops") == 0 &&
             few::Intrinsic::getIntrinsicForClangBuiltin("wren", "__copy") == few::Intrinsic::copy,
         "our own built-in functions");
  expect(lone::Intrinsic::getIntrinsicForClangBuiltin("wren", "__only") == lone::Intrinsic::only &&
             lone::Intrinsic::getIntrinsicForClangBuiltin("wren", "__other") == 0 &&
             lone::Intrinsic::getIntrinsicForMSBuiltin("wren", "__only") == 0,
         "a lone built-in function");
}

void check_other_releases() {
  namespace own = plain::Intrinsic;
  const auto find = own::getIntrinsicForClangBuiltin;
  expect(find("", "__load") == own::load && find("wren", "__alarm") == own::raise &&
             find("wren", "__hop") == own::wren_hop &&
             own::getIntrinsicForMSBuiltin("wren", "__hop") == own::wren_hop,
         "the built-in functions of LLVM 19");
  expect(find("auk", "__hop") == 0 && find("wren", "__ho") == 0 && find("wren", "__zip") == 0,
         "a built-in function that LLVM 19 lacks");
  const auto [first, values] = own::getAllDefaultArgValues(own::wren_hop);
  expect(first == 1 && values == ArrayRef<uint64_t>({7, 255}), "default arguments");
  for (const own::ID id : {own::not_intrinsic, own::raise_with}) {
    const auto [none, empty] = own::getAllDefaultArgValues(id);
    expect(none == 0 && empty.empty(), "no default arguments");
  }
}

void check_libcall(StringRef name) {
  expect(equal(RTLIB::OurLibcalls::lookupLibcallImplNameImpl(name),
               RTLIB::RuntimeLibcallsInfo::lookupLibcallImplName(name)),
         "routines called " + name);
}

void check_libcalls() {
  for (const RTLIB::LibcallImpl routine : RTLIB::libcall_impls()) {
    const StringRef name = RTLIB::RuntimeLibcallsInfo::getLibcallImplName(routine);
    expect(is_contained(RTLIB::OurLibcalls::lookupLibcallImplNameImpl(name), routine),
           "the routine " + name);
    check_libcall(name);
    check_libcall(name.drop_back());
    check_libcall(name.str() + "z");
  }
}

void check_operation(shaders::dxil::OpCode code, StringRef name, StringRef op_class) {
  expect(shaders::getOpCodeName(code) == name &&
             shaders::getOpCodeClassName(*shaders::getOpCodeProperty(code)) == op_class,
         "the operation " + name);
}

}  // namespace

int main() {
  check_attributes();
  check_builtins();
  check_other_releases();
  check_libcalls();
  check_operation(shaders::dxil::OpCode::Fence, "Fence", "barrier");
  check_operation(shaders::dxil::OpCode::Abs, "Abs", "unary");
  check_operation(shaders::dxil::OpCode::LoadAbs, "LoadAbs", "load");
}
