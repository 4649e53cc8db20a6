#include "model/patterns/terms/term_table.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <deque>
#include <mutex>

#include "model/instructions/instruction_set.h"
#include "model/ir/intrinsics.h"
#include "model/patterns/terms/limits.h"
#include "model/patterns/types/record_types.h"
#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using enum TermKind;
using Special = TermFacts::Special;

template <typename Value>
using Named = std::pair<std::string_view, Value>;

/// In order of precedence.
constexpr auto kClassKinds = std::to_array<Named<TermKind>>({
    {"PatFrags", kFragment},
    {"SDNode", kSdNode},
    {"Intrinsic", kSdNode},
    {"Instruction", kInstruction},
    {"SDNodeXForm", kTransform},
    {"RegisterOperand", kRegisterOperand},
    {"RegisterClass", kRegisterClass},
    {"RegClassByHwMode", kRegisterClassByMode},
    {"Register", kRegister},
    {"SubRegIndex", kSubRegisterIndex},
    {"ValueType", kValueType},
    {"CondCode", kCondCode},
    {"ComplexPattern", kComplexPattern},
    {"PointerLikeRegClass", kPointerClass},
    {"Operand", kOperand},
});

/// Later, only generic instructions have such an operand, and each target replaces it.
constexpr Releases kPointerClassesInPatterns = until(kLlvm21);

constexpr auto kRecordKinds = std::to_array<Named<TermKind>>({
    {"set", kSet},
    {"implicit", kSet},
    {"node", kAnyNode},
    {"srcvalue", kSourceValue},
    {"zero_reg", kZeroRegister},
    {"immAllOnesV", kAllOnes},
    {"immAllZerosV", kAllZeros},
    {"undef_tied_input", kUndefinedInput},
});

constexpr auto kSpecials = std::to_array<Named<Special>>({
    {"bitconvert", Special::kBitcast},
    {"imm", Special::kImmediate},
    {"INSERT_SUBREG", Special::kInsertPart},
    {"REG_SEQUENCE", Special::kRegisterSequence},
});

/// The nodes that become operands of an instruction as they are.
constexpr auto kResultNodes = std::to_array<std::string_view>(
    {"bb", "fpimm", "imm", "mcsym", "tblockaddress", "tconstpool", "texternalsym", "tframeindex",
     "tglobaladdr", "tglobaltlsaddr", "timm", "tjumptable", "vt"});

template <typename Value, std::size_t kSize>
Value look_up(const std::array<Named<Value>, kSize>& table, std::string_view name,
              Value otherwise) {
  const auto found = std::ranges::find(table, name, &Named<Value>::first);
  return found != table.end() ? found->second : otherwise;
}

unsigned checked_count(std::int64_t count, const Record& record, std::string_view what) {
  if (count < 0 || std::cmp_greater(count, limits::kNodeValues)) {
    fail(record.error("node-value-limit", "'{}' has {} {}, but a node can have from 0 to {}",
                      record.name(), count, what, limits::kNodeValues));
  }
  return count;
}

}  // namespace

/// All but `default_values` and `sd_node` need `mutex` held.
class TermTable::Reader {
 public:
  Reader(const Target& target, const TermTable& table)
      : target_(target),
        records_(target.records()),
        table_(table),
        sets_(table.sets),
        instructions_(target.part<InstructionSet>()),
        types_(target) {
    for (const auto& [name, kind] : kClassKinds) classes_.push_back(records_.find_class(name));
    for (const TypedSdNode& node : target.part<SdNodes>().all()) sd_nodes_[node.record] = &node;
    for (const NodePredicate& fragment : table.fragments) fragments_[fragment.record] = &fragment;
  }

  const TermFacts& get(const Record& record) {
    std::atomic<const TermFacts*>& slot = table_.known_[record.index];
    if (slot.load(std::memory_order_relaxed) == nullptr) {
      slot.store(&terms_.emplace_back(read(record)), std::memory_order_release);
    }
    return *slot.load(std::memory_order_relaxed);
  }

  std::optional<Dag> default_values(const Record& type) const {
    if (!type.is_a(with_defaults_)) return std::nullopt;
    const Dag values = type.get_dag("DefaultOps");
    return values.size() != 0 ? std::optional(values) : std::nullopt;
  }

  const TypedSdNode& sd_node(std::string_view name) const {
    const auto found = sd_nodes_.find(records_.find_record(name));
    if (found == sd_nodes_.end()) {
      fail(records_.start(), "missing-sd-node",
           "patterns need the SDNode '{}'; include \"llvm/Target/Target.td\"", name);
    }
    return *found->second;
  }

  std::mutex mutex;

 private:
  TermKind kind_of(const Record& record) const {
    for (std::size_t i = 0; i < classes_.size(); ++i) {
      const TermKind kind = kClassKinds[i].second;
      if (!record.is_a(classes_[i])) continue;
      if (kind != kPointerClass || kPointerClassesInPatterns.has(target_.release())) return kind;
    }
    return look_up(kRecordKinds, record.name(), kOther);
  }

  TermFacts read(const Record& record) {
    TermFacts term{{kind_of(record), &record, record.name()}};
    term.special = look_up(kSpecials, term.name, Special::kNone);
    switch (term.kind) {
      case kFragment:
        read_fragment(term);
        break;
      case kSet:
        term.value_count = 0;
        break;
      case kSdNode:
        sd_nodes_.contains(&record) ? read_sd_node(term) : read_intrinsic(term);
        break;
      case kInstruction:
        read_instruction(term);
        break;
      case kTransform:
        term.transform = &transforms_.emplace_back(NodeTransform{
            &sd_node_of(record.get_record("Opcode"), record), record.get_string("XFormFunction")});
        break;
      default:
        read_leaf(term);
    }
    return term;
  }

  const TypedSdNode& sd_node_of(const Record& record, const Record& user) const {
    const auto found = sd_nodes_.find(&record);
    if (found == sd_nodes_.end()) {
      fail(user.error("not-an-sd-node", "'{}' needs an SDNode where it has '{}'", user.name(),
                      record.name()));
    }
    return *found->second;
  }

  void read_fragment(TermFacts& term) {
    term.fragment = fragments_.at(term.record);
    term.gives_flags = term.record->is_a(flags_class_);
    term.value_count = count_values(*term.record, 0);
  }

  /// The most that any alternative gives. A fragment that contains itself is refused later.
  unsigned count_values(const Record& fragment, std::size_t depth) {
    const auto [known, is_new] = value_counts_.try_emplace(&fragment, 1);
    if (!is_new || depth > limits::kPatternDepth) return known->second;
    unsigned most = 0;
    for (const ValueRef tree : fragment.get_list("Fragments")) {
      std::optional<Dag> dag = tree.as_dag();
      const auto casts = dag ? dag->op().as_list() : std::nullopt;
      const Record* root = dag ? dag->op().as_record() : nullptr;
      unsigned count = casts ? casts->size() : 1;
      if (root != nullptr) {
        count = fragments_.contains(root) ? count_values(*root, depth + 1) : get(*root).value_count;
      }
      most = std::max(most, count);
    }
    return value_counts_[&fragment] = checked_count(most, fragment, "results");
  }

  void read_sd_node(TermFacts& term) {
    term.sd_node = sd_nodes_.at(term.record);
    term.value_count = checked_count(term.sd_node->result_count, *term.record, "results");
    term.properties = term.sd_node->properties.bits();
    term.effects = effects_of(term.sd_node->properties);
    term.may_be_in_result = std::ranges::find(kResultNodes, term.name) != kResultNodes.end();

    const TypeProfile& profile = *term.sd_node->profile;
    std::vector<const TypeSet*>& types = declared_types_[profile.record];
    for (const TypeConstraint& constraint : std::span(profile.constraints).subspan(types.size())) {
      const Record& written = *constraint.record;
      types.push_back(constraint.type.entries().empty()
                          ? nullptr
                          : types_.of_value_type(written.get_record("VT"), written));
    }
    term.declared_types = types;
  }

  void read_intrinsic(TermFacts& term) {
    const Record& record = *term.record;
    const Intrinsic& intrinsic = target_.part<Intrinsics>()[record];
    const bool has_chain =
        !intrinsic.properties.memory.is_none() || intrinsic.has(IntrinsicFlag::kHasSideEffects);
    const std::string_view with_results = has_chain ? "intrinsic_w_chain" : "intrinsic_wo_chain";
    term.sd_node = &sd_node(intrinsic.results.empty() ? "intrinsic_void" : with_results);
    term.record = term.sd_node->record;
    term.name = term.record->name();
    term.intrinsic = &intrinsic;
    term.intrinsic_number = target_.part<IntrinsicNumbers>().number_of(record);
    term.value_count = checked_count(std::ssize(intrinsic.results), record, "results");
    term.effects = effects_of(intrinsic.properties) | effects_of(intrinsic.node_properties);

    using enum NodeProperty;
    term.properties = intrinsic.node_properties.bits() &
                      ~(bit_of(kHasChain) | bit_of(kCommutative) | bit_of(kAssociative));
    term.properties |= term.sd_node->properties.bits() & bit_of(kHasChain);
    if (intrinsic.has(IntrinsicFlag::kCommutative)) term.properties |= bit_of(kCommutative);

    std::vector<const TypeSet*>& types = declared_types_[intrinsic.signature];
    if (types.empty()) types = types_of(intrinsic);
    term.declared_types = types;
  }

  /// Without address spaces.
  std::vector<const TypeSet*> types_of(const Intrinsic& intrinsic) {
    std::vector<const TypeSet*> types;
    for (const auto group : {intrinsic.results, intrinsic.parameters}) {
      for (const IntrinsicType& type : group) {
        types.push_back(types_.of_value_type(*type.value_type, *type.record)->plain);
      }
    }
    return types;
  }

  void read_instruction(TermFacts& term) {
    const Record& record = *term.record;
    term.instruction = instructions_.find(record);
    if (term.instruction == nullptr) {
      fail(record.error("unknown-instruction", "'{}' has no opcode, so no pattern can select it",
                        record.name()));
    }
    const OperandList& list = *term.instruction->operands;
    term.instruction_types = &types_of(list);
    const auto outputs = std::span(term.instruction_types->operands).first(list.output_count);
    std::int64_t count = std::ranges::count(outputs, false, &InstructionTypes::Entry::has_default);
    if (const auto written = term.instruction->implicit_defs(); !written.empty()) {
      const RecordTypes::OfRegister& first = types_.of_register(*written.front(), record);
      term.type = first.only;
      term.leaf_types = first.only != nullptr ? first.types : nullptr;
      count += first.only != nullptr ? 1 : 0;
    }
    term.value_count = checked_count(count, record, "results");
  }

  const InstructionTypes& types_of(const OperandList& list) {
    if (const auto known = lists_.find(&list); known != lists_.end()) return known->second;
    InstructionTypes types{{}, 0};
    types.operands.reserve(list.operands.size());
    for (const Operand& operand : list.operands) {
      InstructionTypes::Entry entry{
          types_.of_operand(operand.type), {}, default_values(*operand.type).has_value()};
      if (operand.kind == OperandKind::kOperand && operand.has_parts) {
        for (const OperandSlot& slot : list.slots_of(operand)) {
          entry.parts.push_back(types_.of_operand(slot.type));
        }
      }
      if (!entry.has_default) types.first_trailing_default = types.operands.size() + 1;
      types.operands.push_back(std::move(entry));
    }
    return lists_[&list] = std::move(types);
  }

  void read_leaf(TermFacts& term) {
    const Record& record = *term.record;
    if (record.is_a(complex_class_)) read_complex_pattern(term);
    switch (term.kind) {
      case kRegisterOperand:
      case kRegisterClass:
      case kRegisterClassByMode:
        term.register_class =
            term.kind == kRegisterOperand ? &record.get_record("RegClass") : &record;
        term.is_register_by_mode = record.is_a(register_by_mode_);
        term.leaf_types = types_.of_register_class(*term.register_class, record);
        if (term.kind == kRegisterClass) term.constant_types = sets_.only(sets_.i32);
        break;
      case kRegister:
        term.leaf_types = types_.of_register(record, record).types;
        break;
      case kValueType:
        term.leaf_types = types_.of_value_type(record, record);
        term.constant_types = sets_.only(sets_.other);
        if (term.leaf_types->is_uniform) term.type = term.leaf_types->first;
        break;
      case kSubRegisterIndex:
      case kCondCode:
        term.leaf_types = sets_.only(term.kind == kCondCode ? sets_.other : sets_.i32);
        term.is_certain = true;
        break;
      case kPointerClass:
        term.leaf_types = sets_.pointer();
        term.is_certain = true;
        break;
      case kOperand:
        term.leaf_types = types_.of_operand(&record);
        term.slot_count = std::max<std::size_t>(record.get_dag("MIOperandInfo").size(), 1);
        term.is_certain = true;
        break;
      default:
        break;
    }
  }

  void read_complex_pattern(TermFacts& term) {
    const Record& record = *term.record;
    const unsigned count = checked_count(record.get_int("NumOperands"), record, "operands");
    const std::int64_t complexity = record.get_int("Complexity");
    const ComplexPattern basics(record);
    TypedComplexPattern complex{
        basics,
        &record,
        record.get_string("SelectFunc"),
        count,
        {},
        checked_complexity(complexity == -1 ? count * 3 : complexity, record),
        bit_if_declared(record, "WantsRoot") || basics.properties.has(NodeProperty::kWantsRoot),
        bit_if_declared(record, "WantsParent") ||
            basics.properties.has(NodeProperty::kWantsParent)};
    for (const Record* root : record.get_records("RootNodes")) {
      complex.roots.push_back(&sd_node_of(*root, record));
    }
    term.slot_count = count;
    term.properties = complex.properties.bits();
    term.effects = effects_of(complex.properties);
    term.leaf_types = types_.of_value_type(*complex.type, record);
    // As an operator, an `untyped` one takes its type from a cast.
    const bool is_untyped = term.leaf_types->is_uniform && term.leaf_types->first->is("Untyped");
    term.matched_types = is_untyped ? nullptr : term.leaf_types;
    term.complex = &complex_patterns_.emplace_back(std::move(complex));
  }

  const Target& target_;
  const RecordSet& records_;
  const TermTable& table_;
  const TypeSetTable& sets_;
  const InstructionSet& instructions_;
  RecordTypes types_;
  /// As `kClassKinds`.
  std::vector<const Class*> classes_;
  const Class* with_defaults_ = records_.find_class("OperandWithDefaultOps");
  const Class* complex_class_ = records_.find_class("ComplexPattern");
  const Class* register_by_mode_ = records_.find_class("RegisterByHwMode");
  const Class* flags_class_ = records_.find_class("GISelFlags");
  absl::flat_hash_map<const Record*, const TypedSdNode*> sd_nodes_;
  absl::flat_hash_map<const Record*, const NodePredicate*> fragments_;
  std::unordered_map<const Record*, unsigned> value_counts_;
  /// These own what terms point to.
  std::deque<TermFacts> terms_;
  std::deque<NodeTransform> transforms_;
  std::deque<TypedComplexPattern> complex_patterns_;
  /// By signature, or by type profile.
  std::unordered_map<const Record*, std::vector<const TypeSet*>> declared_types_;
  std::unordered_map<const OperandList*, InstructionTypes> lists_;
};

TermTable::TermTable(const Target& target)
    : release(target.release()),
      sets(target.part<TypeSetTable>()),
      known_(target.records().record_limit()),
      result_counts_(target.records().record_limit()) {
  Diagnostics diagnostics;
  for (const Record* record : target.records().derived_from("PatFrags")) {
    diagnostics.attempt([&] { fragments.emplace_back(*record); });
  }
  diagnostics.fail_on_errors();
  reader_ = std::make_unique<Reader>(target, *this);
}

TermTable::~TermTable() = default;

const TermFacts& TermTable::operator[](const Record& record) const {
  if (const TermFacts* known = known_[record.index].load(std::memory_order_acquire)) return *known;
  const std::scoped_lock lock(reader_->mutex);
  return reader_->get(record);
}

const TypedSdNode& TermTable::sd_node(std::string_view name) const {
  return reader_->sd_node(name);
}

std::optional<Dag> TermTable::default_values(const Record& operand_type) const {
  return reader_->default_values(operand_type);
}

unsigned TermTable::result_count(const Instruction& instruction) const {
  const std::optional<std::uint16_t> count = result_counts_[instruction.record->index];
  return count ? *count : instruction.operands->output_count;
}

unsigned TermTable::first_overridable(const TermFacts& instruction) const {
  return std::max(result_count(*instruction.instruction),
                  instruction.instruction_types->first_trailing_default);
}

void TermTable::set_result_count(const Instruction& instruction, unsigned count) {
  result_counts_[instruction.record->index] = count;
}

}  // namespace tablewright
