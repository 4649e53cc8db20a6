// The widths agree with LLVM's headers, and a number one past its field's end is an error.
#include "model/field_widths.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <bit>

#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;

TEST(FieldWidths, AreThoseOfLlvmsHeaders) {
  std::string program = R"(
    #include <llvm/CodeGen/SDNodeInfo.h>
    #include <llvm/CodeGen/TargetRegisterInfo.h>
    #include <llvm/MC/MCInstPrinter.h>
    #include <llvm/MC/MCInstrDesc.h>
    #include <llvm/MC/MCInstrItineraries.h>
    #include <llvm/Option/OptTable.h>
    #include <llvm/Support/RISCVISAUtils.h>
    #include <llvm/Support/VersionTuple.h>
    #include <llvm/TargetParser/RISCVTargetParser.h>
    using namespace llvm;
    template <typename T> using Limits = std::numeric_limits<std::remove_cv_t<T>>;
  )";
  using Table = std::array<FieldWidth, sizeof(FieldWidths) / sizeof(FieldWidth)>;
  for (const FieldWidth& width : std::bit_cast<Table>(widths_of(kDefaultRelease))) {
    if (width.holder.find("::") == std::string_view::npos) continue;
    // A bit field takes more than half of its type, and marks take only its last values.
    program += fmt::format(
        "static_assert(Limits<decltype({0})>::min() == {1} && Limits<decltype({0})>::max() >= {2} "
        "&& Limits<decltype({0})>::max() / 16 < {2}, \"{0}\");\n",
        width.holder, width.range.least, width.range.most);
  }
  const TempFolder folder;
  const RunResult result =
      folder.run(cxx_compiler(), {"-std=c++17", "-fsyntax-only", "-fno-access-control", "-isystem",
                                  llvm_include_folder(), folder.write("widths.cpp", program)});
  EXPECT_EQ(result.status, 0) << result.err;
}

/// A description that puts the number `N` into one field.
struct Edge {
  std::string name;
  std::string text;
  std::int64_t last_to_fit;
};

struct Family {
  std::string action;
  std::string prelude;
  std::vector<Edge> edges;
};

const std::vector<Family> kFamilies{
    {"-gen-subtarget",
     R"(include "subtarget/inputs/cores.td"
        let SchedModel = Big in def Unit : ProcResource<1>;
        class Cost : Takes<1, [Unit]> { let SchedModel = Big; }
        def Some : Cost;
        def SOME : Op<[Some]>;
        def R : Register<"r">;
        def Regs : RegisterClass<"Toy", [i32], 32, (add R)>;
        class File<int size, int cost> : RegisterFile<size, [Regs], [cost]> { let SchedModel = Big; }
        def Fu : FuncUnit;
        def Alu : InstrItinClass;
        let Itinerary = Alu in def ALU : Plain;
        class Timed<InstrItinData data> : Processor<"p", ProcessorItineraries<[Fu], [], [data]>, []>;)",
     {{"Latency", "def W : Cost { let Latency = N; } def A : Op<[W]>;", 32767},
      {"NegativeLatency", "def W : Cost { let Latency = N; } def A : Op<[W]>;", -32768},
      {"SumOfLatencies",
       "def W : Cost { let Latency = !sub(N, 1); } def V : Cost;"
       "def A : Op<[WriteSequence<[V, W]>]>;",
       32767},
      {"MicroOps", "def W : Cost { let NumMicroOps = N; } def A : Op<[W]>;", 8189},
      {"SumOfMicroOps",
       "def W : Cost { let NumMicroOps = !sub(N, 1); } def V : Cost; def A : Op<[V, W]>;", 8189},
      {"Release", "def W : Cost { let ReleaseAtCycles = [N]; } def A : Op<[W]>;", 65535},
      {"SumOfReleases",
       "def W : Cost { let ReleaseAtCycles = [!sub(N, 1)]; } def V : Cost; def A : Op<[V, W]>;",
       65535},
      {"Advance",
       "def W : Cost; let SchedModel = Big in def E : SchedReadAdvance<N>; def A : Op<[W, E]>;",
       INT32_MAX},
      {"Setting",
       R"(def M : SchedMachineModel { let LoadLatency = N; let CompleteModel = false; }
          def : ProcessorModel<"m", M, []>;)",
       UINT32_MAX},
      {"Buffer",
       "def W : Cost; def A : Op<[W]>;"
       "let SchedModel = Big, BufferSize = N in def U : ProcResource<1>;",
       INT32_MAX},
      {"Retired", "let SchedModel = Big in def U : RetireControlUnit<N, 1>;", UINT32_MAX},
      {"RegisterFile", "def F : File<N, 1>;", 65535},
      {"RegisterCost", "def F : File<1, N>;", UINT32_MAX},
      {"ItineraryMicroOps", "def : Timed<InstrItinData<Alu, [], [], [], N>>;", 32767},
      {"Stage", "def : Timed<InstrItinData<Alu, [InstrStage<N, [Fu]>]>>;", UINT32_MAX},
      {"NextStage", "def : Timed<InstrItinData<Alu, [InstrStage<1, [Fu], N>]>>;", INT32_MAX},
      {"OperandCycle", "def : Timed<InstrItinData<Alu, [], [N]>>;", UINT32_MAX},
      {"Bypasses",
       R"(defset list<Bypass> All = { foreach i = 1...N in def B#i : Bypass; }
          def : Processor<"p", ProcessorItineraries<[], All, [InstrItinData<Alu, []>]>, []>;)",
       32}}},
    {"-gen-instr-info",
     R"(include "inputs/tiny.td"
        defm : RemapAllTargetPseudoPointerOperands<Reg>;
        class Outputs<int n> { dag all = !dag(outs, !listsplat(Reg, n), !foreach(i, !range(n), "r"#i)); })",
     {{"Size", "def A : Op<(outs), (ins)> { let Size = N; }", 255},
      {"Outputs", "def A : Op<Outputs<N>.all, (ins)>;", 255},
      {"ImplicitDefs", "def A : Op<(outs), (ins)> { let Defs = !listsplat(A0, N); }", 255},
      {"Tie",
       R"(def A : Op<Outputs<20>.all, (ins Reg:$in)> { let Constraints = "$in = $r" # !cast<string>(N); })",
       15},
      {"Deprecation",
       R"(foreach i = 0...N in def F#i : SubtargetFeature<"f"#i, "F", "true", "">;
          def A : Op<(outs), (ins)>, Deprecated<!cast<SubtargetFeature>("F" # !cast<string>(N))>;)",
       254}}},
    {"-gen-register-info",
     R"(include "registers/inputs/nested.td")",
     {{"CostPerUse", "def X : Reg { let CostPerUse = [N]; }", 255},
      {"Dwarf", "def X : Reg, DwarfRegNum<[N]>;", INT32_MAX},
      {"IndexSize", "def x : Index<N>;", 65534},
      {"IndexOffset", "def x : Index<8, N>;", 65534},
      {"ClassSize", "def X : Class<i32, (add S0)> { let Size = N; }", 65535},
      {"ClassAlignment", "def X : Class<i32, (add S0)> { let Alignment = N; }", UINT32_MAX},
      {"ClassWeight", "def X : Class<i32, (add S0)> { let Weight = N; }", UINT32_MAX},
      {"CopyCost", "def X : Class<i32, (add S0)> { let CopyCost = N; }", 255}}},
    {"-gen-searchable-tables",
     R"(include "llvm/TableGen/SearchableTable.td"
        class Kind<int n> { int Value = n; }
        def Kinds : GenericEnum { let FilterClass = "Kind"; let ValueField = "Value"; }
        class Row<Kind k> { Kind Key = k; }
        def Rows : GenericTable {
          let FilterClass = "Row"; let Fields = ["Key"]; string TypeOf_Key = "Kinds";
          let PrimaryKey = ["Key"]; let PrimaryKeyName = "find";
        })",
     {{"Key", "def K : Kind<N>; def : Row<K>;", UINT32_MAX}}},
    {"-gen-automata",
     R"(include "llvm/TableGen/Automaton.td"
        class Step : Transition { let NewState = 1; int Symbol; }
        def A : GenericAutomaton { let TransitionClass = "Step"; let SymbolFields = ["Symbol"]; })",
     {{"Symbol", "def S : Step { let Symbol = N; }", UINT32_MAX}}},
    {"-gen-intrinsic-impl",
     R"(include "ir/inputs/intrinsics.td")",
     {{"OverloadedTypes", "def int_a : Intrinsic<!listsplat(llvm_anyint_ty, N)>;", 32},
      {"Bytes", "def int_a : Intrinsic<[llvm_ptr_ty], [], [Dereferenceable<RetIndex, N>]>;", 0}}},
    {"-gen-vt",
     R"(include "ir/inputs/value_types.td"
        def i8 : Integer<8>;)",
     {{"Elements", "def v : Vector<N, i8>;", 65535}}},
    {"-gen-riscv-target-def",
     R"(include "architectures/inputs/riscv.td")",
     {{"Version", R"(def X : RISCVExtension<"x"> { let MinorVersion = N; })", 0},
      {"Bit", R"(def X : RISCVExtension<"x">, RISCVExtensionBitmask<7, N>;)", 63},
      {"Vendor", R"(def X : RISCVProcessorModel<"x", [Wide, I]> { let MVendorID = N; })",
       UINT32_MAX}}},
    {"-gen-arm-target-def",
     R"(include "architectures/inputs/aarch64.td")",
     {{"ArmVersion", R"(def X : Architecture64<8, N, "a", [], []>;)", 0}}},
    {"-gen-dxil-operation",
     R"(include "ir/inputs/dxil.td"
        def X : DXILOp<900, unary>;)",
     {{"DxilVersion", "def V : Version<N>;", 0}}},
    {"-gen-opt-parser-defs",
     R"(include "llvm/Option/OptParser.td")",
     {{"Arguments", R"(def x : MultiArg<["-"], "x", N>;)", 255}}},
};

RunResult run_with(const Family& family, const Edge& edge, std::int64_t number) {
  const std::string cases = project_root() + "/tests/cases/";
  return run_in_process(
      {family.action, "-I", cases, "-I", cases + "architectures", "-I", cases + "ir", "-I",
       cases + "registers/inputs", "-I", llvm_include_folder()},
      fmt::format("{}\ndefvar N = {};\n{}\n", family.prelude, number, edge.text));
}

class EdgeOfField : public testing::TestWithParam<Family> {};

TEST_P(EdgeOfField, IsTheLastNumberThatIsTaken) {
  for (const Edge& edge : GetParam().edges) {
    SCOPED_TRACE(edge.name);
    const RunResult inside = run_with(GetParam(), edge, edge.last_to_fit);
    EXPECT_EQ(inside.status, 0) << inside.err;
    const std::int64_t beyond = edge.last_to_fit + (edge.last_to_fit > 0 ? 1 : -1);
    const RunResult outside = run_with(GetParam(), edge, beyond);
    EXPECT_EQ(outside.status, 1);
    EXPECT_THAT(outside.err, testing::ContainsRegex(":[0-9]+:[0-9]+: error: the "));
    EXPECT_THAT(outside.err, HasSubstr(" holds only "));
  }
}

INSTANTIATE_TEST_SUITE_P(FieldWidths, EdgeOfField, testing::ValuesIn(kFamilies),
                         [](const testing::TestParamInfo<Family>& family) {
                           std::string name = family.param.action.substr(sizeof "-gen");
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace tablewright::test
