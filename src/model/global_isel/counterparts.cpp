#include "model/global_isel/counterparts.h"

#include <algorithm>

#include "base/sort_distinct.h"
#include "model/instructions/instruction_set.h"
#include "model/record_queries.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Form = GenericOpcode::Form;

const Instruction& instruction_named(const Target& target, std::string_view name) {
  const Instruction* found = target.part<InstructionSet>().find(name);
  if (found == nullptr) {
    fail(target.records().start(), "missing-generic-instruction",
         "GlobalISel needs the instruction '{}', which llvm/Target/Target.td defines", name);
  }
  return *found;
}

/// Where a result can name the input of these two.
constexpr Releases kNamedFrameIndex = until(kLlvm19);
constexpr Releases kNamedBlockAddress = after(kLlvm22);

Form form_of(std::string_view name, Release release) {
  if (name == "G_FRAME_INDEX" && kNamedFrameIndex.has(release)) return Form::kNamedConstant;
  if (name == "G_BLOCK_ADDR" && kNamedBlockAddress.has(release)) return Form::kNamedConstant;
  if (name == "G_FPTOSI_SAT" || name == "G_FPTOUI_SAT") return Form::kSaturating;
  if (name == "G_CONSTANT" || name == "G_FCONSTANT" || name == "G_FRAME_INDEX") {
    return Form::kConstant;
  }
  if (name == "G_ICMP") return Form::kIntegerComparison;
  if (name == "G_FCMP") return Form::kFloatComparison;
  if (name.ends_with("_W_SIDE_EFFECTS")) name.remove_suffix(sizeof "_W_SIDE_EFFECTS" - 1);
  return name == "G_INTRINSIC" || name == "G_INTRINSIC_CONVERGENT" ? Form::kIntrinsic
                                                                   : Form::kPlain;
}

GenericOpcode read_opcode(const Instruction& instruction, const Target& target) {
  const Class* typed_operand = target.records().find_class("TypedOperand");
  GenericOpcode opcode{&instruction, form_of(instruction.name, target.release())};
  opcode.takes_any_content = bit_if_declared(*instruction.record, "GISelMatchGenericTypes");
  const OperandList& list = *instruction.operands;
  for (unsigned i = 0; i < list.operands.size(); ++i) {
    const Record& type = *list.operands[i].type;
    if (!type.is_a(typed_operand)) continue;
    if (i < list.output_count) {
      if (type.get_bit("IsPointer")) opcode.pointer_outputs.insert(i);
      continue;
    }
    if (type.get_bit("IsPointer")) opcode.pointer_inputs.insert(i - list.output_count);
    if (type.get_bit("IsImmediate")) opcode.immediate_inputs.insert(i - list.output_count);
  }
  return opcode;
}

std::unordered_map<const Record*, const Record*> by_equivalent(const RecordSet& records,
                                                               std::string_view class_name) {
  std::unordered_map<const Record*, const Record*> found;
  for (const Record* record : records.derived_from(class_name)) {
    found[&record->get_record("SelDAGEquivalent")] = record;
  }
  return found;
}

}  // namespace

Counterparts::Counterparts(const Target& target)
    : copy(instruction_named(target, "COPY")),
      implicit_def(instruction_named(target, "IMPLICIT_DEF")),
      constant(instruction_named(target, "G_CONSTANT")),
      build_vector(instruction_named(target, "G_BUILD_VECTOR")),
      truncating_build_vector(instruction_named(target, "G_BUILD_VECTOR_TRUNC")),
      complex_patterns_(by_equivalent(target.records(), "GIComplexPatternEquiv")),
      transforms_(by_equivalent(target.records(), "GISDNodeXFormEquiv")),
      flags_class_(target.records().find_class("GISelFlags")),
      ignores_copies_(target.records(), "GIIgnoreCopies"),
      zero_register_(target.records(), "GIZeroRegister"),
      renderer_(target.records(), "RendererFn") {
  const RecordSet& records = target.records();
  for (const Record* record : records.derived_from("GINodeEquiv")) {
    nodes_[&record->get_record("Node")] = read_node(*record, target);
  }
  for (const Record* record : records.derived_from("GIComplexOperandMatcher")) {
    matchers_.push_back({record->name(), record->get_string("MatcherFn")});
  }
  std::ranges::sort(matchers_, {}, &OperandMatcher::name);
  for (const Record* record : records.derived_from("GICustomOperandRenderer")) {
    renderers_.push_back(renderer_.get_string(*record));
  }
  sort_distinct(renderers_);
}

NodeCounterpart Counterparts::read_node(const Record& record, const Target& target) {
  const auto opcode = [&](const Record* named) -> const GenericOpcode* {
    if (named == nullptr) return nullptr;
    const Instruction* instruction = target.part<InstructionSet>().find(*named);
    if (instruction == nullptr) {
      fail(record.error("not-an-instruction", "'{}' is not an instruction", named->name()));
    }
    return &opcodes_.try_emplace(named, read_opcode(*instruction, target)).first->second;
  };
  using enum NodeCounterpart::Access;
  NodeCounterpart node{opcode(&record.get_record("I")),
                       opcode(record.get_optional_record("IfFloatingPoint")),
                       opcode(record.get_optional_record("IfConvergent")),
                       opcode(record.get_optional_record("IfSignExtend")),
                       opcode(record.get_optional_record("IfZeroExtend")),
                       opcode(record.find("IfFPExtend").as_record()),
                       opcode(record.find("IfFPTrunc").as_record()),
                       record.get_bit("CheckMMOIsAtomic") ? kAtomic : kAny};
  if (record.get_bit("CheckMMOIsNonAtomic")) node.access = kPlain;
  return node;
}

const NodeCounterpart* Counterparts::of_node(const Record& sd_node) const {
  const auto found = nodes_.find(&sd_node);
  return found != nodes_.end() ? &found->second : nullptr;
}

const Record* Counterparts::of_complex_pattern(const Record& pattern) const {
  const auto found = complex_patterns_.find(&pattern);
  return found != complex_patterns_.end() ? found->second : nullptr;
}

std::optional<std::string_view> Counterparts::renderer_of(const Record& transform) const {
  const auto found = transforms_.find(&transform);
  if (found == transforms_.end()) return std::nullopt;
  return renderer_.get_string(*found->second);
}

std::string_view Counterparts::comparison(const Record& code, Form form) {
  return code.get_string(form == Form::kFloatComparison ? "FCmpPredicate" : "ICmpPredicate");
}

const Record* Counterparts::zero_register(const Record& operand) const {
  return zero_register_.get_optional_record(operand);
}

std::optional<bool> Counterparts::ignores_copies(const Record& record) const {
  return record.is_a(flags_class_) ? ignores_copies_.get_optional_bit(record) : std::nullopt;
}

}  // namespace tablewright
