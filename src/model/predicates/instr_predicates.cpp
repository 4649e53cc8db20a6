#include "model/predicates/instr_predicates.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <unordered_map>

#include "base/limits.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using Kind = InstrPredicate::Kind;

struct KindOfClass {
  std::string_view class_name;
  Kind kind;
};

/// A record has the kind of the first of these classes that it belongs to.
constexpr auto kKinds = std::to_array<KindOfClass>({
    {"MCTrue", Kind::kTrue},
    {"MCFalse", Kind::kFalse},
    {"CheckNot", Kind::kNot},
    {"CheckAll", Kind::kAll},
    {"CheckAny", Kind::kAny},
    {"CheckPseudo", Kind::kPseudoIn},
    {"CheckOpcode", Kind::kOpcodeIn},
    {"CheckNumOperands", Kind::kSlotCountIs},
    {"CheckIsRegOperand", Kind::kIsRegister},
    {"CheckIsVRegOperand", Kind::kIsVirtualRegister},
    {"CheckIsImmOperand", Kind::kIsImmediate},
    {"CheckInvalidRegOperand", Kind::kIsNoRegister},
    {"CheckSameRegOperand", Kind::kSameRegister},
    {"CheckRegOperand", Kind::kRegisterIs},
    {"CheckRegOperandSimple", Kind::kRegisterIsSet},
    {"CheckImmOperand", Kind::kImmediateIs},
    {"CheckImmOperand_s", Kind::kImmediateIsNamed},
    {"CheckImmOperandLT", Kind::kImmediateBelow},
    {"CheckImmOperandGT", Kind::kImmediateAbove},
    {"CheckImmOperandSimple", Kind::kImmediateIsSet},
    {"CheckNonPortable", Kind::kCode},
    {"CheckFunctionPredicate", Kind::kFunction},
    {"CheckFunctionPredicateWithTII", Kind::kMethod},
    {"TIIPredicate", Kind::kDefinedFunction},
});

/// Records are shared, so a few of them can stand for more text than could ever be printed.
constexpr std::size_t kMostChecks = std::size_t{1} << 18;

void read_mapped_slot(InstrPredicate& node) {
  node.slot = read_slot(*node.record, "OpIndex");
  node.mapper = node.record->get_string("FunctionMapper");
}

void read_functions(InstrPredicate& node) {
  node.function = node.record->get_string("MachineInstrFnName");
  node.mc_function = node.record->get_string("MCInstFnName");
}

/// Fills in a node that refers to no others.
void read_leaf(InstrPredicate& node) {
  const Record& record = *node.record;
  switch (node.kind) {
    case Kind::kOpcodeIn:
    case Kind::kPseudoIn:
      node.opcodes = read_opcodes(record, "ValidOpcodes");
      if (node.opcodes.empty()) node.kind = Kind::kFalse;
      break;
    case Kind::kSlotCountIs:
      node.number = record.get_int("NumOps");
      break;
    case Kind::kIsRegister:
    case Kind::kIsVirtualRegister:
    case Kind::kIsImmediate:
      node.slot = read_slot(record, "OpIndex");
      break;
    case Kind::kSameRegister:
      node.slot = read_slot(record, "FirstIndex");
      node.other_slot = read_slot(record, "SecondIndex");
      break;
    case Kind::kRegisterIs:
      read_mapped_slot(node);
      node.named_register = &record.get_record("Reg");
      node.text = node.named_register->get_string("Namespace");
      break;
    case Kind::kIsNoRegister:
    case Kind::kRegisterIsSet:
    case Kind::kImmediateIsSet:
      read_mapped_slot(node);
      break;
    case Kind::kImmediateIs:
    case Kind::kImmediateBelow:
    case Kind::kImmediateAbove:
      read_mapped_slot(node);
      node.number = record.get_int("ImmVal");
      break;
    case Kind::kImmediateIsNamed:
      read_mapped_slot(node);
      node.text = record.get_string("ImmVal");
      if (node.text.empty()) node.kind = Kind::kImmediateIsSet;
      break;
    case Kind::kCode:
      node.text = record.get_string("CodeBlock");
      break;
    case Kind::kFunction:
      read_functions(node);
      break;
    case Kind::kMethod:
      read_functions(node);
      node.text = record.get_string("TIIPtrName");
      if (node.text.empty()) node.text = "TII";
      break;
    default:
      break;
  }
}

}  // namespace

unsigned read_slot(const Record& record, std::string_view field) {
  const std::int64_t slot = record.get_int(field);
  if (slot < 0 || slot > std::numeric_limits<std::uint16_t>::max()) {
    fail(record.error("bad-operand-index", "'{}' is {}, and no instruction has such an operand",
                      field, slot));
  }
  return static_cast<unsigned>(slot);
}

std::vector<const Record*> read_opcodes(const Record& record, std::string_view field) {
  std::vector<const Record*> opcodes = record.get_records(field);
  // Printing an opcode needs its namespace, and must not fail.
  for (const Record* opcode : opcodes) opcode->get_string("Namespace");
  return opcodes;
}

class InstrPredicates::Reader {
 public:
  explicit Reader(const RecordSet& records)
      : return_(records.find_class("MCReturnStatement")),
        switch_(records.find_class("MCOpcodeSwitchStatement")) {
    std::ranges::transform(kKinds, classes_.begin(), [&](const KindOfClass& entry) {
      return records.find_class(entry.class_name);
    });
    const Class* const base = records.find_class("MCInstPredicate");
    if (base == nullptr) return;
    Extent ignored;
    // In order of completion a record follows those that it uses, so the recursion stays shallow.
    for (const Record* record : records.records_of(*base)) visit(*record, predicates_, ignored);
  }

  const InstrPredicate& find(const Record& record) const {
    const auto found = predicates_.find(&record);
    if (found == predicates_.end()) {
      fail(record.error("not-a-predicate", "'{}' is not an MCInstPredicate", record.name()));
    }
    return found->second.checked();
  }

 private:
  /// Of a tree with all its shared nodes written out.
  struct Extent {
    std::size_t size = 1;
    std::size_t depth = 1;
  };

  template <typename Node>
  struct Entry {
    Node node;
    Extent extent;
    bool is_finished = false;
    std::optional<Diagnostic> fault;

    const Node& checked() const {
      if (fault) fail(*fault);
      return node;
    }
  };
  template <typename Node>
  using Entries = std::unordered_map<const Record*, Entry<Node>>;

  /// Reads the record once, and adds its extent to that of the node that uses it.
  template <typename Node>
  const Entry<Node>& visit(const Record& record, Entries<Node>& entries, Extent& user) {
    const auto [place, is_new] = entries.try_emplace(&record);
    Entry<Node>& entry = place->second;
    if (is_new) {
      try {
        read(record, entry.node, entry.extent);
        require_printable(record, entry.extent);
      } catch (Failure& failure) {
        entry.fault = std::move(failure.diagnostic);
      }
      entry.is_finished = true;
    } else if (!entry.is_finished) {
      fail(record.error("predicate-cycle", "'{}' is defined in terms of itself", record.name()));
    }
    user.size += entry.extent.size;
    user.depth = std::max(user.depth, entry.extent.depth + 1);
    return entry;
  }

  static void require_printable(const Record& record, Extent extent) {
    if (extent.size <= kMostChecks && extent.depth <= limits::kSyntaxDepth) return;
    fail(record.error("predicate-too-large",
                      "written out, '{}' has more than {} checks or {} levels", record.name(),
                      kMostChecks, limits::kSyntaxDepth));
  }

  const InstrPredicate* predicate(const Record& record, Extent& user) {
    return &visit(record, predicates_, user).checked();
  }
  const InstrStatement* statement(const Record& record, Extent& user) {
    return &visit(record, statements_, user).checked();
  }

  Kind kind_of(const Record& record) const {
    for (std::size_t i = 0; i < kKinds.size(); ++i) {
      if (record.is_a(classes_[i])) return kKinds[i].kind;
    }
    fail(record.error("unknown-predicate",
                      "'{}' tests nothing: derive it from a class such as CheckOpcode or CheckAll",
                      record.name()));
  }

  void read(const Record& record, InstrPredicate& node, Extent& extent) {
    node.record = &record;
    node.kind = kind_of(record);
    if (node.kind == Kind::kNot) {
      node.operands = {predicate(record.get_record("Pred"), extent)};
    } else if (node.kind == Kind::kAll || node.kind == Kind::kAny) {
      for (const Record* operand : record.get_records("Predicates")) {
        node.operands.push_back(predicate(*operand, extent));
      }
      if (node.operands.empty()) node.kind = node.kind == Kind::kAll ? Kind::kTrue : Kind::kFalse;
    } else if (node.kind == Kind::kDefinedFunction) {
      node.function = node.mc_function = record.get_string("FunctionName");
      node.body = statement(record.get_record("Body"), extent);
    } else {
      read_leaf(node);
    }
  }

  void read(const Record& record, InstrStatement& node, Extent& extent) {
    if (record.is_a(switch_)) {
      for (const Record* branch : record.get_records("Cases")) {
        node.cases.push_back(
            {read_opcodes(*branch, "Opcodes"), statement(branch->get_record("CaseStmt"), extent)});
      }
      node.otherwise = statement(record.get_record("DefaultCase"), extent);
    } else if (record.is_a(return_)) {
      node.answer = predicate(record.get_record("Pred"), extent);
    } else {
      fail(record.error("unknown-statement",
                        "'{}' is neither an MCReturnStatement nor an MCOpcodeSwitchStatement",
                        record.name()));
    }
  }

  std::array<const Class*, kKinds.size()> classes_{};
  const Class* return_;
  const Class* switch_;
  Entries<InstrPredicate> predicates_;
  Entries<InstrStatement> statements_;
};

InstrPredicates::InstrPredicates(const Target& target)
    : reader_(std::make_unique<const Reader>(target.records())) {}

InstrPredicates::~InstrPredicates() = default;

const InstrPredicate& InstrPredicates::of(const Record& record) const {
  return reader_->find(record);
}

PredicateFunctions::PredicateFunctions(const Target& target) {
  const RecordSet& records = target.records();
  const auto& predicates = target.part<InstrPredicates>();
  std::unordered_map<std::string_view, const Record*> by_name;
  for (const Record* record : records.derived_from(records.find_class("TIIPredicate"))) {
    const InstrPredicate& function = predicates.of(*record);
    if (function.kind != Kind::kDefinedFunction) {
      fail(record->error("unknown-predicate", "'{}' is both a TIIPredicate and another check",
                         record->name()));
    }
    const auto [first, is_new] = by_name.try_emplace(function.function, record);
    if (!is_new) {
      fail(record
               ->error("duplicate-predicate-function", "a second TIIPredicate is called '{}'",
                       function.function)
               .note(first->second->where, "this is the first"));
    }
    all_.push_back(&function);
  }
}

}  // namespace tablewright
