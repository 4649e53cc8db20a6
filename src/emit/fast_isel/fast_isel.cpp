// -gen-fast-isel: the instruction selector for unoptimised builds. It is a tree of functions. Each
// switches on one more of a rule's keys, and its name holds the keys that are settled:
//
//     fastEmit_rr -> fastEmit_ISD_ADD_rr -> fastEmit_ISD_ADD_MVT_i32_rr
#include <algorithm>
#include <span>

#include "base/code_writer.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/fast_isel/plan.h"

namespace tablewright {
namespace fast_isel {
namespace {

using Rules = std::span<const Rule>;

/// The runs of rules that agree in one member.
template <typename Key>
std::vector<Rules> split_by(Rules rules, Key Rule::* key) {
  std::vector<Rules> runs;
  while (!rules.empty()) {
    const auto end =
        std::ranges::find_if(rules, [&](const Rule& it) { return it.*key != rules.front().*key; });
    runs.emplace_back(rules.begin(), end);
    rules = {end, rules.end()};
  }
  return runs;
}

struct RegisterText {
  std::string_view type;
  /// What a function gives if it selects nothing.
  std::string_view none;
};

constexpr ByRelease<RegisterText> kRegisterText{{kLlvm20, {"unsigned", "0"}},
                                                {kNewestLlvm, {"Register", "Register()"}}};

struct Spelling {
  char letter;
  std::string_view type;
  std::string_view variable;
};

Spelling spelling_of(const Argument& argument, const Plan& plan) {
  switch (argument.kind) {
    case Argument::Kind::kRegister:
      return {'r', kRegisterText[plan.release].type, "Op"};
    case Argument::Kind::kFloat:
      return {'f', "const ConstantFP *", "f"};
    default:
      return {'i', "uint64_t", "imm"};
  }
}

Signature without_tests(Signature signature) {
  for (Argument& argument : signature) argument.test = 0;
  return signature;
}

/// A signature as C++. Each list starts with a comma.
struct SignatureText {
  SignatureText(const Signature& signature, const Plan& plan) {
    for (std::size_t i = 0; i < signature.size(); ++i) {
      const Spelling it = spelling_of(signature[i], plan);
      suffix += it.letter;
      parameters +=
          fmt::format(", {}{}{}{}", it.type, it.type.ends_with('*') ? "" : " ", it.variable, i);
      arguments += fmt::format(", {}{}", it.variable, i);
      if (signature[i].test == 0) continue;
      const IntegerTest& test = plan.tests[signature[i].test - 1];
      suffix += "_" + test.function;
      tests += fmt::format("{}VT == MVT::{} && {}(imm{})", tests.empty() ? "" : " && ",
                           test.type->name, test.function, i);
    }
  }

  std::string suffix;
  std::string parameters;
  std::string arguments;
  /// A condition. Empty if no argument has a test.
  std::string tests;
};

std::string_view without_comma(std::string_view list) { return list.substr(list.empty() ? 0 : 2); }

std::string opcode_stem(const Rule& rule) {
  std::string stem = fmt::format("fastEmit_{}_", rule.opcode);
  if (const std::size_t scope = stem.find("::"); scope != std::string::npos) {
    stem.replace(scope, 2, "_");
  }
  return stem;
}

std::string type_stem(const Rule& rule) {
  return fmt::format("{}MVT_{}_", opcode_stem(rule), rule.type->name);
}

std::string result_stem(const Rule& rule) {
  return fmt::format("{}MVT_{}_", type_stem(rule), rule.result_type->name);
}

/// Writes the functions of one signature, each after those that it calls.
class SignaturePrinter {
 public:
  SignaturePrinter(const Plan& plan, Rules rules, CodeWriter& out)
      : plan_(plan), rules_(rules), text_(rules.front().signature, plan), out_(out) {}

  /// `signatures` has the rules of each.
  void print(std::span<const Rules> signatures) {
    const std::vector<Rules> opcodes = split_by(rules_, &Rule::opcode);
    for (const Rules it : opcodes) print_opcode(it);
    out_.open("{} fastEmit_{}(MVT VT, MVT RetVT, unsigned Opcode{}){}", register_.type,
              text_.suffix, text_.parameters, text_.tests.empty() ? " override" : "");
    for (const Rules other : signatures) try_narrower(other.front().signature);
    print_switch("Opcode", opcodes, [&](const Rule& it) {
      return fmt::format("{}: return {}{}(VT, RetVT{})", it.opcode, opcode_stem(it), text_.suffix,
                         text_.arguments);
    });
  }

 private:
  /// Instructions for some integers only are preferred to those for all.
  void try_narrower(const Signature& other) {
    const Signature& own = rules_.front().signature;
    if (other == own || without_tests(other) != own) return;
    const SignatureText narrower(other, plan_);
    out_.line("if ({})", narrower.tests);
    out_.line("  if ({} Reg = fastEmit_{}(VT, RetVT, Opcode{}))", register_.type, narrower.suffix,
              narrower.arguments);
    out_.line("    return Reg;");
  }

  void print_opcode(Rules rules) {
    const std::vector<Rules> types = split_by(rules, &Rule::type);
    for (const Rules it : types) print_type(it);
    out_.open("{} {}{}(MVT VT, MVT RetVT{})", register_.type, opcode_stem(rules.front()),
              text_.suffix, text_.parameters);
    print_switch("VT.SimpleTy", types, [&](const Rule& it) {
      return fmt::format("MVT::{}: return {}{}(RetVT{})", it.type->name, type_stem(it),
                         text_.suffix, text_.arguments);
    });
  }

  void print_type(Rules rules) {
    const std::vector<Rules> results = split_by(rules, &Rule::result_type);
    if (results.size() > 1) {
      for (const Rules it : results) print_result(it);
    }
    out_.open("{} {}{}(MVT RetVT{})", register_.type, type_stem(rules.front()), text_.suffix,
              text_.parameters);
    if (results.size() == 1) {
      out_.line("if (RetVT.SimpleTy != MVT::{}) return {};", rules.front().result_type->name,
                register_.none);
      return print_choice(rules, "RetVT");
    }
    print_switch("RetVT.SimpleTy", results, [&](const Rule& it) {
      return fmt::format("MVT::{}: return {}{}({})", it.result_type->name, result_stem(it),
                         text_.suffix, without_comma(text_.arguments));
    });
  }

  void print_result(Rules rules) {
    out_.open("{} {}{}({})", register_.type, result_stem(rules.front()), text_.suffix,
              without_comma(text_.parameters));
    print_choice(rules, fmt::format("MVT::{}", rules.front().result_type->name));
  }

  /// Ends the function too.
  template <typename CaseText>
  void print_switch(std::string_view value, std::span<const Rules> cases, CaseText case_text) {
    out_.line("switch ({}) {{", value);
    for (const Rules it : cases) out_.line("case {};", case_text(it.front()));
    out_.line("default: return {};", register_.none);
    out_.line("}");
    out_.close("}\n");
  }

  /// Ends the function too.
  void print_choice(Rules rules, std::string_view result_type) {
    for (const Rule& rule : rules) {
      if (!rule.condition.empty()) out_.open("if ({})", rule.condition);
      print_instruction(rule, result_type);
      if (!rule.condition.empty()) out_.close();
    }
    if (!rules.back().condition.empty()) out_.line("return {};", register_.none);
    out_.close("}\n");
  }

  void print_instruction(const Rule& rule, std::string_view result_type) {
    std::string letters;
    std::string arguments;
    for (std::size_t i = 0; i < rule.signature.size(); ++i) {
      if (rule.fixed_registers[i].empty()) {
        const Spelling it = spelling_of(rule.signature[i], plan_);
        letters += it.letter;
        arguments += fmt::format(", {}{}", it.variable, i);
      } else {
        out_.line(
            "BuildMI(*FuncInfo.MBB, FuncInfo.InsertPt, MIMD, TII.get(TargetOpcode::COPY), "
            "{}).addReg(Op{});",
            rule.fixed_registers[i], i);
      }
    }
    if (rule.sub_register.empty()) {
      out_.line("return fastEmitInst_{0}({1}::{2}, &{1}::{3}RegClass{4});", letters, plan_.scope,
                rule.instruction, rule.result_class, arguments);
    } else {
      out_.line("return fastEmitInst_extractsubreg({}, Op0, {});", result_type, rule.sub_register);
    }
  }

  const Plan& plan_;
  const RegisterText& register_ = kRegisterText[plan_.release];
  Rules rules_;
  SignatureText text_;
  CodeWriter& out_;
};

Output generate(const Job& job) {
  const Plan plan = make_plan(job.target, job.diagnostics);
  CodeWriter out;
  write_banner(out, fmt::format("The fast instruction selector for {}", plan.target));
  for (const IntegerTest& test : plan.tests) {
    out.open("static bool {}(int64_t Imm)", test.function);
    out.directive(test.code);
    out.close("}\n");
  }
  const std::vector<Rules> signatures = split_by(plan.rules, &Rule::signature);
  for (const Rules rules : signatures) SignaturePrinter(plan, rules, out).print(signatures);
  return {out.take()};
}

}  // namespace
}  // namespace fast_isel

extern const Action kGenFastIsel{.name = "gen-fast-isel",
                                 .help = "The instruction selector for FastISel",
                                 .run = fast_isel::generate};

}  // namespace tablewright
