// The base of a target's `RegisterBankInfo`. The plan is the model's `RegisterBanks`.
#include <absl/strings/match.h>

#include <algorithm>
#include <bit>

#include "base/code_writer.h"
#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "model/registers/banks.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr unsigned kWordBits = 32;
/// Where `getRegBankFromRegClass` is generated. Before, each target wrote its own.
constexpr Releases kGeneratesBankLookup = after(kLlvm19);
/// Where the two namespaces around the banks' IDs open as one.
constexpr Releases kBankIdsInOneNamespace = after(kLlvm22);

/// MIR writes both in lower case, after the same colon.
void warn_of_shared_names(const RegisterBanks& banks, const RegisterClasses& classes,
                          Diagnostics& diagnostics) {
  for (const RegisterBank& bank : banks.all()) {
    const std::string name(bank.name);
    for (const RegisterClass& each : classes.all()) {
      if (!absl::EqualsIgnoreCase(name, each.name)) continue;
      Diagnostic clash =
          warning(bank.record->where, "bank-named-like-class",
                  "MIR cannot tell the bank '{}' from the register class '{}'", name, each.name);
      if (each.record != nullptr) clash.note(each.record->where, "the class is here");
      diagnostics.report(std::move(clash));
    }
  }
}

class BankPrinter {
 public:
  BankPrinter(const Target& target, CodeWriter& out)
      : release_(target.release()),
        target_(target.part<TargetDefinition>().name),
        banks_(target.part<RegisterBanks>()),
        classes_(target.part<RegisterClasses>()),
        modes_(target.part<HardwareModes>()),
        out_(out) {}

  void print() const {
    write_banner(out_, fmt::format("The register banks of {}.", target_));
    print_ids();
    print_members();
    const Section section(out_, "GET_TARGET_REGBANK_IMPL");
    const Namespace llvm(out_, "llvm");
    {
      const Namespace target(out_, target_);
      for (const RegisterBank& bank : banks_.all()) print_coverage(bank);
      print_banks();
    }
    print_constructor();
    if (kGeneratesBankLookup.has(release_)) print_lookup();
  }

 private:
  std::string id_of(const RegisterBank& bank) const {
    return fmt::format("{}::{}ID", target_, bank.record->name());
  }

  void print_ids() const {
    const Section section(out_, "GET_REGBANK_DECLARATIONS");
    const bool is_one = kBankIdsInOneNamespace.has(release_);
    const Namespace llvm(out_, is_one ? qualify("llvm", target_) : "llvm");
    const Namespace target(out_, is_one ? "" : target_);
    out_.open("enum : unsigned");
    out_.line("InvalidRegBankID = ~0u,");
    for (const RegisterBank& it : banks_.all()) out_.line("{}ID = {},", it.record->name(), it.id);
    out_.line("NumRegisterBanks,");
    out_.close("};");
  }

  void print_members() const {
    const Section section(out_, "GET_TARGET_REGBANK_CLASS");
    out_.lines(R"(private:
  static const RegisterBank *RegBanks[];
  static const unsigned Sizes[];)");
    if (kGeneratesBankLookup.has(release_)) {
      out_.lines(R"(public:
  const RegisterBank &getRegBankFromRegClass(const TargetRegisterClass &RC, LLT Ty) const override;)");
    }
    out_.line("protected:\n  {}GenRegisterBankInfo(unsigned HwMode = 0);", target_);
  }

  void print_coverage(const RegisterBank& bank) const {
    std::vector<std::vector<ClassId>> words((classes_.all().size() + kWordBits - 1) / kWordBits);
    for (const ClassId id : bank.classes) words[id / kWordBits].push_back(id);
    out_.comment(fmt::format("A bit for each class that {} covers.", bank.name));
    out_.open("const uint32_t {}CoverageData[] =", bank.record->name());
    for (const std::vector<ClassId>& word : words) {
      for (const ClassId id : word) {
        out_.line("(1u << ({}RegClassID - {})) |", classes_[id].qualified_name(),
                  id - id % kWordBits);
      }
      out_.line("0,");
    }
    out_.close("};\n");
  }

  void print_banks() const {
    for (const RegisterBank& bank : banks_.all()) {
      out_.line("constexpr RegisterBank {0}({1}, {2}, {0}CoverageData, /* classes */ {3});",
                bank.record->name(), id_of(bank), string_literal(bank.name), classes_.all().size());
    }
  }

  void print_constructor() const {
    out_.line();
    out_.open("const RegisterBank *{}GenRegisterBankInfo::RegBanks[] =", target_);
    for (const RegisterBank& it : banks_.all()) out_.line("&{}::{},", target_, it.record->name());
    out_.close("};\n");
    out_.comment("For each hardware mode, the bits in each bank's widest register.");
    out_.open("const unsigned {}GenRegisterBankInfo::Sizes[] =", target_);
    for (const HardwareMode& mode : modes_.all()) {
      out_.comment(mode.name);
      write_items(out_, banks_.all(), [&](const RegisterBank& it) { return it.sizes[mode.id]; });
    }
    out_.close("};\n");
    out_.line("{0}GenRegisterBankInfo::{0}GenRegisterBankInfo(unsigned HwMode)", target_);
    out_.open("    : RegisterBankInfo(RegBanks, {}::NumRegisterBanks, Sizes, HwMode)", target_);
    out_.directive("#ifndef NDEBUG");
    out_.line("for (auto RB : enumerate(RegBanks))");
    out_.line(R"(  assert(RB.index() == RB.value()->getID() && "banks are listed by ID");)");
    out_.directive("#endif");
    out_.close("}\n");
  }

  /// By class, as far as the last that is in any bank.
  std::vector<const RegisterBank*> only_banks() const {
    ClassId last = 0;
    for (const RegisterBank& it : banks_.all()) last = std::max(last, std::ranges::max(it.classes));
    std::vector<const RegisterBank*> banks;
    for (ClassId id = 0; id <= last; ++id) banks.push_back(banks_.only_bank_of(id));
    return banks;
  }

  void print_packed(std::span<const RegisterBank* const> banks, unsigned width) const {
    out_.comment(fmt::format("Each class has {} of a word's bits.", width));
    out_.open("static const uint32_t RegClass2RegBank[{}] =",
              (banks.size() * width + kWordBits - 1) / kWordBits);
    for (ClassId id = 0; id < banks.size(); ++id) {
      const unsigned shift = id * width % kWordBits;
      const std::string_view joint = shift + width == kWordBits ? "," : " |";
      out_.line("(uint32_t({}) << {}){} // {}",
                banks[id] != nullptr ? id_of(*banks[id]) : "InvalidRegBankID", shift,
                id + 1 < banks.size() ? joint : "", comment_text(classes_[id].name));
    }
    out_.close("};");
  }

  void print_lookup() const {
    const std::vector<const RegisterBank*> banks = only_banks();
    const bool has_gaps = std::ranges::count(banks, nullptr) != 0;
    // Wide enough that all ones is no bank's ID, and a divisor of the word.
    const unsigned width = std::bit_ceil<unsigned>(std::bit_width(banks_.all().size()));
    const std::uint64_t mask = low_bits(width);

    out_.line("const RegisterBank &{}GenRegisterBankInfo::getRegBankFromRegClass(", target_);
    out_.open("    const TargetRegisterClass &RC, LLT) const");
    if (has_gaps) {
      out_.comment("For a class that is in no bank, or in several.");
      out_.line("constexpr uint32_t InvalidRegBankID = uint32_t({}::InvalidRegBankID) & {};",
                target_, mask);
    }
    print_packed(banks, width);
    out_.line("const unsigned RegClassID = RC.getID();");
    out_.open("if (LLVM_LIKELY(RegClassID < {}))", banks.size());
    out_.line("unsigned RegBankID =");
    out_.line("    (RegClass2RegBank[RegClassID / {0}] >> ((RegClassID % {0}) * {1})) & {2};",
              kWordBits / width, width, mask);
    out_.line("{}return getRegBank(RegBankID);",
              has_gaps ? "if (RegBankID != InvalidRegBankID) " : "");
    out_.close();
    // This message is the reference's. It is an expression, so it counts as code that must match,
    // and the few lines around it vary with the table, so they cannot be a routine of our own.
    // codegen/banks.td pins it.
    out_.line(R"(llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x"))");
    out_.line("    .concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());");
    out_.close();
  }

  Release release_;
  std::string_view target_;
  const RegisterBanks& banks_;
  const RegisterClasses& classes_;
  const HardwareModes& modes_;
  CodeWriter& out_;
};

Output generate_register_banks(const Job& job) {
  const Record& target = job.target.part<TargetDefinition>().record;
  const auto& banks = job.target.part<RegisterBanks>();
  if (banks.all().empty()) {
    fail(target.error("no-register-bank", "'{}' has no record of class 'RegisterBank'",
                      target.name()));
  }
  warn_of_shared_names(banks, job.target.part<RegisterClasses>(), job.diagnostics);
  CodeWriter out;
  BankPrinter(job.target, out).print();
  return {out.take()};
}

}  // namespace

extern const Action kGenRegisterBank{.name = "gen-register-bank",
                                     .help = "Generate GlobalISel's register banks",
                                     .run = generate_register_banks};

}  // namespace tablewright
