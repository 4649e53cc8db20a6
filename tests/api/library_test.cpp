// The public library, through its public header.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <pthread.h>
#include <tablewright/tablewright.h>

#include "support/places.h"
#include "support/run.h"

namespace tablewright::api {
namespace {

using testing::ElementsAre;
using testing::Eq;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Description tiny_target(const std::string& text) {
  return Description::from_text(
      "include \"tiny.td\"\n" + text,
      {{test::project_root() + "/tests/cases/inputs", test::llvm_include_folder()}});
}

TEST(Library, ReadsEachKindOfValue) {
  const auto description = Description::from_text(R"(def op;
    class Base { bit on = 1; int n = -3; string s = "hi"; bits<3> b = {1, ?, 0}; }
    class Middle : Base { list<int> l = [4, 5]; dag d = (op 7:$x, ?); int u; }
    def X : Middle { field int e = !add(u, 1); })");
  const Record x = description.find("X").value();
  EXPECT_THAT(x.place(), FieldsAre("<text>", 4, 9));
  EXPECT_THAT(x.parents(), ElementsAre("Middle"));
  EXPECT_TRUE(x.is_a("Base"));
  EXPECT_FALSE(x.is_a("Absent"));
  EXPECT_EQ(x.value("on").as_int(), 1);
  EXPECT_EQ(x.value("n").as_int(), -3);
  EXPECT_EQ(x.value("s").as_string(), "hi");
  EXPECT_THAT(x.value("b").as_bits().value(), ElementsAre(false, Eq(std::nullopt), true));
  EXPECT_EQ(x.value("l").as_list().value().at(1).as_int(), 5);
  const Dag dag = x.value("d").as_dag().value();
  EXPECT_EQ(dag.op.as_record(), description.find("op"));
  EXPECT_EQ(dag.arguments.at(0).name, "x");
  EXPECT_EQ(dag.arguments.at(1).value.kind(), Value::Kind::kUnset);
  EXPECT_EQ(x.value("e").kind(), Value::Kind::kExpression);
  const Field field = x.fields().at(3);
  EXPECT_EQ(field.name, "b");
  EXPECT_EQ(field.type, "bits<3>");
  EXPECT_EQ(field.value.text(), "{ 1, ?, 0 }");
}

TEST(Library, GivesNothingForWhatIsNotThere) {
  const auto description = Description::from_text("def X;");
  EXPECT_FALSE(description.find("Y"));
  EXPECT_THAT(description.records_of("Absent"), IsEmpty());
  const Value value = description.find("X").value().value("absent");
  EXPECT_EQ(value.kind(), Value::Kind::kMissing);
  EXPECT_FALSE(value.as_int() || value.as_string() || value.as_bits() || value.as_list() ||
               value.as_dag() || value.as_record());
  EXPECT_EQ(value.text(), "");
  EXPECT_EQ(description.encodings().diagnostics.size(), 1U);
}

TEST(Library, FindsIncludesAndDefinesMacros) {
  const test::TempFolder folder;
  const std::string beside = folder.write("beside.td", "class R;");
  const std::string far =
      folder.write("far/far.td", "def R10 : R;\n#ifdef M\ndef R9 : R;\n#endif\n");
  const auto description =
      Description::from_file(folder.write("root.td", R"(include "beside.td" include "far.td")"),
                             {.include_folders = {folder.path("far")}, .macros = {"M"}});
  EXPECT_THAT(description.included_files(), ElementsAre(beside, far));
  EXPECT_EQ(description.records_of("R").at(0).name(), "R9");
  EXPECT_EQ(description.records().at(0).name(), "R10");
}

TEST(Library, FollowsTheChosenRelease) {
  const auto load = [](unsigned release) {
    return Description::from_text("def a; def b { dag D = !con((a:$n), (a)); }",
                                  {.llvm_release = release});
  };
  EXPECT_EQ(load(0).find("b")->value("D").text(), "(a:$n)");
  EXPECT_EQ(load(21).find("b")->value("D").text(), "(a)");
  EXPECT_EQ(load(18).diagnostics().at(0).code, "bad-option-value");
}

TEST(Library, GivesErrorsAsDataAndPrintsNothing) {
  testing::internal::CaptureStderr();
  const auto description = Description::from_text("dump \"hi\";\ndef X;\ndef X;", {}, "a.td");
  const auto unread = Description::from_file("no/such/file.td");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");

  EXPECT_FALSE(description.ok());
  EXPECT_THAT(description.records(), IsEmpty());
  EXPECT_FALSE(description.find("X"));
  EXPECT_THAT(description.encodings().all, IsEmpty());
  EXPECT_EQ(description.diagnostics().at(0).severity, Severity::kNote);
  const Diagnostic& error = description.diagnostics().at(1);
  EXPECT_EQ(error.severity, Severity::kError);
  EXPECT_THAT(error.place, FieldsAre("a.td", 3, 5));
  EXPECT_EQ(error.notes.at(0).place.line, 2U);
  EXPECT_THAT(error.text, HasSubstr("a.td:3:5: error: " + error.message + " [" + error.code + "]"));

  EXPECT_EQ(unread.diagnostics().at(0).code, "unreadable-file");
  EXPECT_THAT(unread.diagnostics().at(0).place, FieldsAre("", 0, 0));
}

TEST(Library, ReadsEncodingsPastAFaultyOne) {
  const Description description = tiny_target(R"(
    def Bad : Dag<(ins), (ascend "text")>;
    def Bare : Op<(outs), (ins)>;
    def Load : Byte<(outs), (ins scaled:$n)> {
      bits<3> n;
      let Inst{7-3} = 0b10001;
      let Inst{2-1} = n{2-1};
    })");
  const Encodings encodings = description.encodings();
  ASSERT_EQ(encodings.diagnostics.size(), 1U);
  EXPECT_THAT(encodings.diagnostics[0].text, HasSubstr("Bad"));
  ASSERT_EQ(encodings.all.size(), 1U);
  const Encoding& load = encodings.all[0];
  EXPECT_EQ(load.instruction.name(), "Load");
  EXPECT_EQ(load.width, 8U);
  EXPECT_EQ(load.byte_size, 1U);
  EXPECT_THAT(load.fixed_mask, ElementsAre(0b11111001));
  EXPECT_THAT(load.fixed_bits, ElementsAre(0b10001000));
  EXPECT_THAT(load.fields,
              ElementsAre(FieldsAre("n", "encodeScaled", ElementsAre(FieldsAre(1, 1, 2)))));
}

TEST(Library, GivesBytesWhereTheOrderIsKnown) {
  const Description own = tiny_target("def Two : Op<(outs), (ins)> { bits<16> Inst = 0x0102; }");
  EXPECT_FALSE(own.encodings().all.at(0).bytes_of({0x0102}));
  EXPECT_THAT(own.encodings(Endian::kBig).all.at(0).bytes_of({0x0102}),
              testing::Optional(ElementsAre(1, 2)));

  const auto bpf = Description::from_text(
      R"(include "stand_ins.td" def BPF : Machine;)",
      {{test::project_root() + "/tests/words/inputs", test::llvm_include_folder()}});
  const auto add_r1_r2 = [&](std::optional<Endian> endian) {
    const Encoding add = bpf.encodings(endian).all.at(0);
    return add.bytes_of({add.fixed_bits.at(0) | 0x21ULL << 48}).value();
  };
  EXPECT_THAT(add_r1_r2({}), ElementsAre(0x0f, 0x21, 0, 0, 0, 0, 0, 0));
  EXPECT_THAT(add_r1_r2(Endian::kBig), ElementsAre(0x0f, 0x12, 0, 0, 0, 0, 0, 0));
}

void* read_deep_input(void*) {
  const auto endless =
      Description::from_text("class C<int n> { int v = C<!add(n, 1)>.v; }\ndef X : C<0>;");
  EXPECT_FALSE(endless.ok());
  const auto deep = Description::from_text(
      "def op;\ndef X { dag d = !foldl((op), !range(3000), inner, i, (op inner)); }");
  EXPECT_EQ(deep.find("X").value().value("d").text().size(), 3000 * 5 + 4U);
  return nullptr;
}

TEST(Library, SurvivesDeepInputOnASmallStack) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::size_t{128} << 10);
  pthread_t thread;
  ASSERT_EQ(pthread_create(&thread, &attributes, read_deep_input, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

}  // namespace
}  // namespace tablewright::api
