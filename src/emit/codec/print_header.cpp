// NAME.h: the names that a description gives, and the inline functions for JITs.
#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "emit/codec/c_text.h"
#include "emit/codec/plan.h"

namespace tablewright::codec {
namespace {

/// Ids from `first` to `last` have numbers that are greater by `offset`.
struct IdRun {
  std::int64_t first;
  std::int64_t last;
  std::int64_t offset;
};

std::vector<IdRun> id_runs(const PlannedClass& planned) {
  std::vector<IdRun> runs;
  for (const PlannedClass::Member& member : planned.members) {
    const std::int64_t offset = member.number - member.id;
    if (runs.empty() || runs.back().last + 1 != member.id || runs.back().offset != offset) {
      runs.push_back({member.id, member.id, offset});
    }
    runs.back().last = member.id;
  }
  return runs;
}

class HeaderPrinter {
 public:
  explicit HeaderPrinter(const Plan& plan)
      : plan_(plan),
        tables_(plan.operands),
        slots_(plan),
        names_(Language::kC, "size_t ptrdiff_t wchar_t max_align_t"),
        name_lists_(std::span(tables_.name_lists).first(tables_.operand_name_lists)) {}

  std::string print() && {
    reserve_names(header_template());
    reserve_names(source_template());
    for (std::size_t i = 1; i < plan_.packers.size(); ++i) claim(fmt::format("pack{}", i));
    for (std::size_t i = 1; i < plan_.text.printers.size(); ++i) claim(fmt::format("print{}", i));
    set_limits();
    set_enumerations();
    set_banks();
    set_converters();
    set_fraction_finders();
    set_packers();
    set_makers();
    set_named_values();
    set_assembly_names();
    return slots_.fill(header_template());
  }

 private:
  std::string claim(std::string_view name) {
    return names_.claim(fmt::format("{}_{}", plan_.name, name));
  }

  /// So that an instruction called `decode` gets another name.
  void reserve_names(std::string_view text) {
    constexpr std::string_view kMark = "NAME_";
    const auto is_outside = [](char it) { return !absl::ascii_isalnum(it) && it != '_'; };
    for (std::size_t at = text.find(kMark); at != std::string_view::npos; at = text.find(kMark)) {
      text.remove_prefix(at + kMark.size());
      const std::string_view name(text.begin(), std::ranges::find_if(text, is_outside));
      if (reserved_.insert(name).second) claim(name);
    }
  }

  void set_limits() {
    constexpr std::size_t kCellSize = kLongText + 2;
    slots_.set("min_length", plan_.shortest);
    slots_.set("max_length", plan_.start_size);
    slots_.set("max_operands", plan_.most_operands);
    slots_.set("max_registers", plan_.most_registers);
    slots_.set("text_size", plan_.text.longest + kCellSize);
    slots_.set("is_big_endian", plan_.is_big_endian ? 1 : 0);
  }

  void set_enumerations() {
    std::vector<std::string> wanted;
    for (const PlannedOpcode& it : std::span(plan_.opcodes).subspan(1)) {
      wanted.push_back(fmt::format("{}_{}", plan_.name, it.name));
    }
    opcodes_ = names_.claim_all(wanted);
    CodeWriter out(1);
    for (std::size_t i = 0; i < opcodes_.size(); ++i) {
      std::vector<std::string> operands;
      for (const PlannedOperand& it : plan_.opcodes[i + 1].operands) {
        const bool is_named = it.type.kind == OperandType::Kind::kNamed;
        operands.push_back(is_named
                               ? fmt::format("{} ({})", it.name, name_lists_[it.type.detail].title)
                               : it.name);
      }
      out.line("{},{}{}", opcodes_[i], operands.empty() ? "" : "  // ",
               comment_text(fmt::to_string(fmt::join(operands, ", "))));
    }
    slots_.set("opcodes", out);

    const auto set_enumerators = [&](std::string_view slot, std::string_view start, const auto& all,
                                     auto name) {
      if (all.empty()) return slots_.set(slot, "");
      slots_.set_each(slot, all,
                      [&](const auto& it) { return claim(fmt::format("{}{}", start, it.*name)); });
    };
    set_enumerators("registers", "REG_", std::span(tables_.registers).subspan(1),
                    &PlannedRegister::name);
    set_enumerators("classes", "CLASS_", tables_.classes, &PlannedClass::name);
    set_enumerators("name_lists", "NAMES_", name_lists_, &NameList::title);
  }

  void set_named_values() {
    CodeWriter out;
    for (const NameList& list : name_lists_) {
      out.line();
      for (const Named& it : list.names) {
        out.line("#define {} ({})", claim(fmt::format("{}_{}", list.title, spelt_out(it.name))),
                 signed_literal(it.value));
      }
    }
    slots_.set("named_values", out);
  }

  /// So that -1.5 is not known by the name of 1.5 and a number.
  static std::string spelt_out(const std::string& name) {
    std::string text = name.starts_with('-') ? "minus_" : "";
    for (const char each : name) {
      if (absl::ascii_isalnum(each)) {
        text += each;
      } else if (!text.empty() && !text.ends_with('_')) {
        text += '_';
      }
    }
    if (text.ends_with('_')) text.pop_back();
    return text;
  }

  bool may_be_absent(unsigned bank) const {
    return std::ranges::any_of(tables_.classes, [&](const PlannedClass& it) {
      return it.bank == bank &&
             std::ranges::count(it.members, kNoRegisterId, &PlannedClass::Member::id) > 0;
    });
  }

  void set_banks() {
    CodeWriter out;
    for (const Bank& bank : tables_.banks) {
      const bool has_none = may_be_absent(banks_.size());
      const std::string& type = banks_.emplace_back(claim(bank.name));
      const std::string maker = claim(bank.name + "_of");
      out.line();
      out.line("typedef struct {0} {{ uint32_t id; }} {0};", type);
      out.line("static inline {0} {1}(uint32_t id) {{ const {0} it = {{id}}; return it; }}", type,
               maker);
      for (const Bank::Member& it : bank.members) {
        const std::string constant = claim(it.name);
        out.line("#define {} {}({})", constant, maker, it.id);
        registers_by_text_[absl::AsciiStrToUpper(spelt_out(it.text))].push_back(constant);
      }
      if (has_none) out.line("#define {} {}({})", claim(bank.name + "_none"), maker, kNoRegisterId);
    }
    slots_.set("banks", out);
  }

  /// Of registers that print alike, such as a pair and its first, the shortest record's name has
  /// it.
  void set_assembly_names() {
    CodeWriter out;
    for (auto& [text, constants] : registers_by_text_) {
      std::ranges::sort(constants, {}, &std::string::size);
      const std::string name = fmt::format("{}_{}", plan_.name, text);
      const bool is_clear = constants.size() == 1 || constants[0].size() < constants[1].size();
      if (!text.empty() && is_clear && names_.claim(name) == name) {
        out.line("#define {} {}", name, constants.front());
      }
    }
    slots_.set("assembly_names", out);
  }

  /// So that a JIT gives 1.0, and not its place in a table.
  void set_fraction_finders() {
    CodeWriter out;
    for (const NameList& list : name_lists_) {
      std::string& name = fraction_finders_.emplace_back();
      if (!list.has_fractions) continue;
      name = claim("place_in_" + list.title);
      out.line();
      out.open("static inline uint64_t {}(double number)", name);
      out.open("switch ({}_bits_of(number))", plan_.name);
      std::set<std::uint64_t> listed;
      for (const Named& it : list.names) {
        double number = 0;
        if (!absl::SimpleAtod(it.name, &number)) continue;
        if (const auto bits = std::bit_cast<std::uint64_t>(number); listed.insert(bits).second) {
          out.line("case {:#x}u: return {}u;", bits, static_cast<std::uint64_t>(it.value));
        }
      }
      out.line("default: return UINT64_MAX;");
      out.close();
      out.close();
    }
    slots_.set("fraction_finders", out);
  }

  /// Where ids are the numbers, a packer refuses the registers of other classes by itself.
  void set_converters() {
    CodeWriter out;
    for (const PlannedClass& each : tables_.classes) {
      const std::vector<IdRun> runs = id_runs(each);
      std::string& name = converters_.emplace_back();
      if (std::ranges::all_of(runs, [](const IdRun& it) { return it.offset == 0; })) continue;
      name = claim("number_in_" + each.name);
      out.line();
      out.open("static inline uint64_t {}(uint64_t id)", name);
      for (const IdRun& run : runs) {
        out.line("if (id - {} <= {}u) return id - {} + {};", run.first, run.last - run.first,
                 run.first, run.first + run.offset);
      }
      out.line("return UINT64_MAX;");
      out.close();
    }
    slots_.set("converters", out);
  }

  void write_packer(std::size_t number, CodeWriter& out) const {
    const Packer& packer = plan_.packers[number];
    const auto argument = [](std::size_t i) { return fmt::format("a{}", i); };
    std::string parameters = "uint64_t word";
    for (std::size_t i = 0; i < packer.operands.size(); ++i) {
      parameters += ", uint64_t " + argument(i);
    }
    out.line();
    out.open("static inline {0}_code {0}_pack{1}({2})", plan_.name, number, parameters);
    Expressions expressions(plan_, out);
    for (const unsigned i : packer.order) {
      if (packer.operands[i].bits == Formula::kZero) continue;
      out.line("word |= {};", expressions.value(packer.operands[i].bits, argument(i)));
    }
    std::vector<std::string> tests;
    for (std::size_t i = 0; i < packer.operands.size(); ++i) {
      if (packer.operands[i].fits == Formula::kOne) continue;
      tests.push_back(expressions.test(packer.operands[i].fits, argument(i)));
    }
    if (packer.is_valid != Formula::kOne) tests.push_back(expressions.test(packer.is_valid));
    if (tests.empty()) tests.emplace_back("true");
    out.line("const bool fits = {};", fmt::join(tests, " &&\n                    "));
    out.line("return {}_code_if(fits, word, {});", plan_.name, packer.size);
    out.close();
  }

  void set_packers() {
    CodeWriter out;
    for (std::size_t i = 1; i < plan_.packers.size(); ++i) write_packer(i, out);
    slots_.set("packers", out);
  }

  /// A parameter's type, and the code that turns it into the operand's value.
  std::pair<std::string, std::string> parameter_for(const OperandType& type,
                                                    const std::string& name) const {
    if (type.kind == OperandType::Kind::kRegister) {
      const std::string& converter = converters_[type.detail];
      return {banks_[tables_.classes[type.detail].bank],
              converter.empty() ? name + ".id" : fmt::format("{}({}.id)", converter, name)};
    }
    if (type.kind == OperandType::Kind::kNamed && !fraction_finders_[type.detail].empty()) {
      return {"double", fmt::format("{}({})", fraction_finders_[type.detail], name)};
    }
    return {"int64_t", "(uint64_t)" + name};
  }

  void write_maker(std::size_t number, CodeWriter& out) {
    const PlannedOpcode& opcode = plan_.opcodes[number];
    const std::string& constant = opcodes_[number - 1];
    Identifiers locals(Language::kC);
    std::vector<std::string> parameters;
    std::vector<std::string> arguments{fmt::format("{:#x}u", opcode.word)};
    for (const PlannedOperand& operand : opcode.operands) {
      if (operand.fixed) {
        arguments.push_back("(uint64_t)" + signed_literal(*operand.fixed));
        continue;
      }
      std::string name = locals.claim(operand.name);
      // With the library's prefix, it could hide something or be a macro.
      if (name.starts_with(plan_.name + "_")) name = locals.claim(fmt::format("{}0", plan_.name));
      const auto [type, argument] = parameter_for(operand.type, name);
      parameters.push_back(fmt::format("{} {}", type, name));
      arguments.push_back(argument);
    }
    if (parameters.empty()) parameters.emplace_back("void");
    std::string assembly = opcode.assembly;
    std::ranges::replace(assembly, '\t', ' ');
    out.line();
    out.comment(assembly);
    out.open("static inline {}_code {}({})", plan_.name,
             claim(fmt::format("encode{}", constant.substr(plan_.name.size()))),
             fmt::join(parameters, ", "));
    out.line("return {}_pack{}({});", plan_.name, plan_.layouts[plan_.rows[number].layout].packer,
             fmt::join(arguments, ", "));
    out.close();
  }

  void set_makers() {
    CodeWriter out;
    for (std::size_t i = 1; i < plan_.opcodes.size(); ++i) write_maker(i, out);
    slots_.set("makers", out);
  }

  const Plan& plan_;
  const OperandTables& tables_;
  Slots slots_;
  Identifiers names_;
  std::span<const NameList> name_lists_;
  std::set<std::string_view> reserved_;
  /// Identifiers, in the order of the plan. The first opcode has none here.
  std::vector<std::string> opcodes_;
  std::vector<std::string> banks_;
  /// By class: the function from an id to a number. Empty if they are the same.
  std::vector<std::string> converters_;
  /// By list of names: the function from a `double` to its value. Empty if it has no fractions.
  std::vector<std::string> fraction_finders_;
  /// By a register's printed name: the constants that have it.
  std::map<std::string, std::vector<std::string>> registers_by_text_;
};

}  // namespace

std::string print_header(const Plan& plan) { return HeaderPrinter(plan).print(); }

}  // namespace tablewright::codec
