// The opcodes of a target's own selection DAG nodes, and the tables by which `SDNodeInfo` names and
// verifies them.
#include <algorithm>
#include <array>
#include <map>

#include "base/code_writer.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/tables/sequence_table.h"
#include "emit/tables/string_tables.h"
#include "model/patterns/terms/operators.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace node_info {
namespace {

constexpr Flag kScope{.name = "sdnode-namespace",
                      .help = "The namespace of the nodes to describe, in place of <Target>ISD"};
constexpr Flag kWarn{.name = "warn-on-skipped-nodes",
                     .help = "Say why a node is left out",
                     .kind = Flag::kSwitch,
                     .default_value = "true"};

/// A constraint can give a type for each mode. Before, it then gives none.
constexpr Releases kTypesByMode = after(kLlvm21);

/// Those that can be checked on a node. The others only guide the matching of patterns.
constexpr std::array kVerifiedProperties{NodeProperty::kHasChain, NodeProperty::kOutGlue,
                                         NodeProperty::kInGlue,   NodeProperty::kOptInGlue,
                                         NodeProperty::kVariadic, NodeProperty::kMemOperand};

/// Ascending modes, each with its `ValueType::number`.
using ModeTypes = std::vector<std::pair<unsigned, unsigned>>;

/// A `TypeConstraint` without its place. The order of the members is that of the table.
struct Constraint {
  std::int64_t subject = 0;
  TypeConstraint::Kind kind = TypeConstraint::Kind::kIsType;
  std::int64_t other = 0;
  ModeTypes types = {};

  bool depends_on_mode() const { return !types.empty() && types.back().first != kDefaultMode; }
  auto operator<=>(const Constraint&) const = default;
};

struct Opcode {
  std::string_view name;
  /// The first record that has it. The others agree on all that is printed.
  const TypedSdNode* node;
  /// Last first: lists often start alike, and the table can only share their ends.
  std::vector<Constraint> constraints;
};

struct Plan {
  std::string_view target;
  std::string scope;
  /// In bytewise order of name.
  std::vector<Opcode> opcodes = {};
};

using Nodes = std::vector<const TypedSdNode*>;

std::map<std::string_view, Nodes> nodes_by_name(const Job& job, std::string_view scope) {
  std::map<std::string_view, Nodes> named;
  for (const TypedSdNode& node : job.target.part<SdNodes>().all()) {
    const std::size_t colons = node.opcode.find("::");
    if (colons != std::string_view::npos && colons > 0 && colons + 2 < node.opcode.size()) {
      if (node.opcode.substr(0, colons) != scope) continue;
      named[node.opcode.substr(colons + 2)].push_back(&node);
    } else if (job.flags.is_on(kWarn)) {
      job.diagnostics.report(warning(node.record->where, "skipped-node",
                                     "'{}' is left out: its opcode '{}' is not 'Namespace::NAME'",
                                     node.record->name(), node.opcode));
    }
  }
  return named;
}

/// What two records of one opcode disagree on. Empty if one description serves both.
std::string_view difference(const TypedSdNode& a, const TypedSdNode& b) {
  if (a.result_count != b.result_count) return "the number of results";
  if (a.operand_count != b.operand_count) return "the number of operands";
  if (a.is_strict_fp != b.is_strict_fp) return "IsStrictFP";
  if (a.target_flags != b.target_flags) return "TSFlags";
  for (const NodeProperty property : kVerifiedProperties) {
    if (a.properties.has(property) != b.properties.has(property)) return name_of(property);
  }
  return {};
}

bool all_agree(const Nodes& nodes, const Job& job) {
  const TypedSdNode& first = *nodes.front();
  for (const TypedSdNode* other : nodes) {
    const std::string_view what = difference(first, *other);
    if (what.empty()) continue;
    if (job.flags.is_on(kWarn)) {
      job.diagnostics.report(warning(first.record->where, "skipped-node",
                                     "'{}' is left out: '{}' and '{}' disagree on {}", first.opcode,
                                     first.record->name(), other->record->name(), what)
                                 .note(other->record->where, "the other is here"));
    }
    return false;
  }
  return true;
}

std::vector<Constraint> constraints_of(const TypedSdNode& node) {
  std::vector<Constraint> constraints;
  for (const TypeConstraint& it : node.profile->constraints) {
    Constraint& added = constraints.emplace_back(it.subject, it.kind, it.other);
    for (const auto& [mode, type] : it.type.entries()) added.types.emplace_back(mode, type->number);
  }
  std::ranges::reverse(constraints);
  return constraints;
}

void check_ranges(const Opcode& opcode, const Target& target) {
  const FieldWidths& widths = target.widths();
  const Record& record = *opcode.node->record;
  widths.node_results.fit(opcode.node->result_count, record, "number of results");
  widths.node_operands.fit(opcode.node->operand_count, record, "number of operands");
  for (const Constraint& it : opcode.constraints) {
    for (const std::int64_t value : {it.subject, it.other}) {
      widths.node_value.fit(value, record, "number of a constrained value");
    }
    if (it.depends_on_mode() && kTypesByMode.has(target.release())) {
      widths.node_mode.fit(it.types.back().first, record, "ID of a mode");
    }
  }
}

Plan make_plan(const Job& job) {
  const std::string_view target = job.target.part<TargetDefinition>().name;
  Plan plan{target, !job.flags.has(kScope) ? fmt::format("{}ISD", target)
                                           : std::string(job.flags.text(kScope))};
  for (const auto& [name, nodes] : nodes_by_name(job, plan.scope)) {
    if (!all_agree(nodes, job)) continue;
    Opcode opcode{name, nodes.front(), constraints_of(*nodes.front())};
    // Records that differ only in their types describe an opcode whose types are not checked.
    const auto differs = [&](const auto* it) { return constraints_of(*it) != opcode.constraints; };
    if (std::any_of(nodes.begin() + 1, nodes.end(), differs)) opcode.constraints.clear();
    job.diagnostics.attempt([&] { check_ranges(opcode, job.target); });
    plan.opcodes.push_back(std::move(opcode));
  }
  return plan;
}

class Printer {
 public:
  Printer(const Plan& plan, const Job& job, CodeWriter& out)
      : plan_(plan),
        types_(job.target.part<ValueTypes>()),
        flags_(job.flags),
        release_(job.target.release()),
        out_(out) {}

  void print() {
    write_banner(out_, fmt::format("The selection DAG nodes of {}.", plan_.target));
    print_enumeration();
    const Section section(out_, "GET_SDNODE_DESC");
    const Namespace llvm(out_, "llvm");
    const std::vector<std::size_t> names = print_names();
    if (kTypesByMode.has(release_)) print_types_by_mode();
    const ConstraintTable constraints = print_constraints();
    out_.comment("Results, operands, properties, flags, TSFlags, name, first constraint, count.");
    out_.open("static const SDNodeDesc {}SDNodeDescs[] =", plan_.target);
    for (std::size_t i = 0; i < names.size(); ++i) {
      print_description(plan_.opcodes[i], names[i], constraints);
    }
    out_.close("};\n");
    out_.line("static const SDNodeInfo {}GenSDNodeInfo(", plan_.target);
    out_.line("    {1}, {0}SDNodeDescs, {0}SDNodeNames, {2}{0}SDTypeConstraints);", plan_.target,
              names.size(),
              kTypesByMode.has(release_) ? fmt::format("{}VTByHwModeTable, ", plan_.target) : "");
  }

 private:
  using ConstraintTable = SequenceTable<std::span<const Constraint>>;

  void print_enumeration() const {
    const Section section(out_, "GET_SDNODE_ENUM");
    const Namespace scope(out_, "llvm::" + plan_.scope);
    std::string end = "ISD::BUILTIN_OP_END";
    if (!plan_.opcodes.empty()) {
      out_.open("enum GenNodeType : unsigned");
      out_.line("{} = {},", plan_.opcodes.front().name, end);
      for (const Opcode& it : std::span(plan_.opcodes).subspan(1)) out_.line("{},", it.name);
      out_.close("};\n");
      end = fmt::format("{} + 1", plan_.opcodes.back().name);
    }
    out_.line("static constexpr unsigned GENERATED_OPCODE_END = {};", end);
  }

  /// Gives their offsets.
  std::vector<std::size_t> print_names() const {
    StringPool pool;
    std::vector<std::size_t> offsets;
    offsets.reserve(plan_.opcodes.size());
    for (const Opcode& it : plan_.opcodes) offsets.push_back(pool.add(it.node->opcode));
    pool.print(out_, fmt::format("{}SDNodeNames", plan_.target), flags_, release_);
    return offsets;
  }

  void print_types_by_mode() {
    for (const Opcode& opcode : plan_.opcodes) {
      for (const Constraint& it : opcode.constraints) {
        if (it.depends_on_mode()) mode_offsets_.try_emplace(it.types);
      }
    }
    out_.open("static const VTByHwModePair {}VTByHwModeTable[] =", plan_.target);
    std::size_t count = 0;
    for (auto& [types, offset] : mode_offsets_) {
      offset = count;
      for (const auto& [mode, type] : types) {
        out_.line("/* {} */ {{{}, MVT::{}}},", count++, mode, types_[type].name);
      }
    }
    if (count == 0) out_.line("/* C++ has no empty arrays */ {0, MVT::INVALID_SIMPLE_VALUE_TYPE}");
    out_.close("};\n");
  }

  /// Under `kTypesByMode`, a count of modes and an offset, or else 0 and a type.
  std::string type_of(const Constraint& it) const {
    const std::string_view name = it.types.empty() || it.depends_on_mode()
                                      ? "INVALID_SIMPLE_VALUE_TYPE"
                                      : types_[it.types.front().second].name;
    if (!kTypesByMode.has(release_)) return fmt::format("MVT::{}", name);
    if (it.depends_on_mode()) {
      return fmt::format("{}, {}", it.types.size(), mode_offsets_.at(it.types));
    }
    return fmt::format("0, MVT::{}", name);
  }

  ConstraintTable print_constraints() const {
    std::vector<std::span<const Constraint>> lists;
    for (const Opcode& it : plan_.opcodes) {
      if (!it.constraints.empty()) lists.emplace_back(it.constraints);
    }
    ConstraintTable table(std::move(lists), std::nullopt);
    write_table(out_,
                fmt::format("static const SDTypeConstraint {}SDTypeConstraints[]", plan_.target),
                table, [&](std::string& line, const Constraint& it) {
                  line += fmt::format("{{{}, {}, {}, {}}}", class_name_of(it.kind), it.subject,
                                      it.other, type_of(it));
                });
    return table;
  }

  void print_description(const Opcode& opcode, std::size_t name,
                         const ConstraintTable& constraints) const {
    const TypedSdNode& node = *opcode.node;
    std::string properties = "0";
    for (const NodeProperty property : kVerifiedProperties) {
      if (node.properties.has(property)) properties.append("|1<<").append(name_of(property));
    }
    out_.line("{{{}, {}, {}, {}, {}, {}, {}, {}}}, // {}", node.result_count, node.operand_count,
              properties, node.is_strict_fp ? "0|1<<SDNFIsStrictFP" : "0", node.target_flags, name,
              opcode.constraints.empty() ? 0 : constraints.offset_of(opcode.constraints),
              opcode.constraints.size(), comment_text(opcode.name));
  }

  const Plan& plan_;
  const ValueTypes& types_;
  const FlagValues& flags_;
  Release release_;
  CodeWriter& out_;
  std::map<ModeTypes, std::size_t> mode_offsets_;
};

Output generate(const Job& job) {
  const Plan plan = make_plan(job);
  CodeWriter out;
  Printer(plan, job, out).print();
  return {out.take()};
}

}  // namespace
}  // namespace node_info

extern const Action kGenSdNodeInfo{
    .name = "gen-sd-node-info",
    .help = "Generate the opcodes and descriptions of selection DAG nodes",
    .run = node_info::generate,
    .flags = {&node_info::kScope, &node_info::kWarn},
    .releases = after(kLlvm19)};

}  // namespace tablewright
