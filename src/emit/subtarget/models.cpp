// Each model's `llvm::MCSchedModel`, with the tables of its resources and buffers, and the
// functions that resolve its variants.
#include <algorithm>

#include "base/code_writer.h"
#include "command/predicate_text.h"
#include "emit/cpp/literals.h"
#include "emit/subtarget/plan.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/scheduling/sched_classes.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

unsigned id_of(const Resource* resource) { return resource != nullptr ? resource->id : 0; }

void print_register_files(std::string_view model, std::span<const RegisterFile> files,
                          CodeWriter& out) {
  out.comment(
      "A register class, the physical registers that one takes, and if its moves are free.");
  out.open("static const llvm::MCRegisterCostEntry {}RegisterCosts[] =", model);
  for (const RegisterFile& file : files) {
    for (const RegisterFile::Cost& cost : file.costs) {
      out.line("{{{}RegClassID, {}, {:d}}},", enumerator_of(*cost.register_class), cost.registers,
               cost.eliminates_moves);
    }
  }
  out.close("};\n");

  out.comment(
      "Name, size, count and start of costs, free moves a cycle, and if only those of zero.");
  out.open("static const llvm::MCRegisterFileDesc {}RegisterFiles[] =", model);
  out.line(R"({"InvalidRegisterFile", 0, 0, 0, 0, 0},)");
  std::size_t start = 0;
  for (const RegisterFile& file : files) {
    out.line("{{{}, {}, {}, {}, {}, {:d}}},", string_literal(file.name), file.size,
             file.costs.size(), start, file.moves_eliminated_per_cycle,
             file.eliminates_only_zero_moves);
    start += file.costs.size();
  }
  out.close("};\n");
}

void print_buffers(std::string_view model, const ModelBuffers& buffers, CodeWriter& out) {
  const std::span<const RegisterFile> files = buffers.register_files;
  std::size_t costs = 0;
  for (const RegisterFile& file : files) costs += file.costs.size();
  if (costs != 0) print_register_files(model, files, out);

  out.open("static const llvm::MCExtraProcessorInfo {}ExtraInfo =", model);
  out.line("{}, // entries in the reorder buffer", buffers.reorder_buffer_size);
  out.line("{}, // retired in a cycle", buffers.retired_per_cycle);
  out.line(files.empty() ? "nullptr, 0,"
                         : fmt::format("{}RegisterFiles, {},", model, files.size() + 1));
  out.line(costs == 0 ? "nullptr, 0," : fmt::format("{}RegisterCosts, {},", model, costs));
  out.line("{}, // the load queue's resource", id_of(buffers.load_resource));
  out.line("{}, // the store queue's resource", id_of(buffers.store_resource));
  out.close("};\n");
}

void print_resources(std::string_view model, std::span<const Resource> resources, CodeWriter& out) {
  out.comment("The members of each group, once for each of their units.");
  out.open("static const unsigned {}ProcResourceSubUnits[] =", model);
  out.line("0,");
  for (const Resource& group : resources) {
    std::string ids;
    for (const Resource* member : group.members) {
      for (std::int64_t i = 0; i < member->units; ++i) ids += fmt::format("{}, ", member->id);
    }
    if (group.is_group) out.line("{}// {}", ids, comment_text(group.name));
  }
  out.close("};\n");

  out.comment("A resource's name, units, super-resource, buffer size and members.");
  out.open("static const llvm::MCProcResourceDesc {}ProcResources[] =", model);
  out.line(R"({"InvalidUnit", 0, 0, 0, 0},)");
  std::int64_t start = 1;
  for (const Resource& it : resources) {
    const std::int64_t members = it.is_group ? it.units : 0;
    out.line("{{{}, {}, {}, {}, {}}}, // {}", string_literal(it.name), it.units, id_of(it.super),
             it.buffer_size,
             members == 0 ? "nullptr" : fmt::format("{}ProcResourceSubUnits + {}", model, start),
             it.id);
    start += members;
  }
  out.close("};\n");
}

void print_tables_of(const SubtargetPlan& plan, const ProcessorModel& model, CodeWriter& out) {
  const ModelResources& resources = plan.resources.of(model);
  const ModelBuffers& buffers = plan.buffers.of(model);
  if (!buffers.is_empty()) print_buffers(model.name, buffers, out);
  if (resources.has_costs) print_resources(model.name, resources.resources, out);
}

void print_members_of(const SubtargetPlan& plan, const ProcessorModel& model, CodeWriter& out) {
  const ModelResources& resources = plan.resources.of(model);
  const ModelBuffers& buffers = plan.buffers.of(model);
  for (const auto& [field, value] : model.settings) {
    out.line(value ? fmt::format("{}, // {}", *value, field)
                   : fmt::format("MCSchedModel::Default{},", field));
  }
  out.line("{}, // schedules again after register allocation", model.schedules_after_allocation);
  out.line("{}, // is complete", model.is_complete);
  out.line("{}, // tracks resources by intervals", model.uses_intervals);
  out.line("{}, // processor ID", model.index);
  if (resources.has_costs) {
    out.line("{0}ProcResources, {0}SchedClasses, {1}, {2},", model.name,
             resources.resources.size() + 1, plan.classes.all().size());
  } else {
    out.line("nullptr, nullptr, 0, 0, // no resources or classes");
  }
  if (kPoolsClassNames.has(plan.release))
    out.line("DBGVAL_OR_NULLPTR(&{}SchedClassNames),", plan.target);
  out.line("{}, // itineraries", model.has_itineraries ? model.itineraries->name() : "nullptr");
  out.line("{} // buffers", buffers.is_empty() ? "nullptr" : "&" + model.name + "ExtraInfo,");
}

void print_named_models(const SubtargetPlan& plan, CodeWriter& out) {
  for (const ProcessorModel& model : plan.processors.models()) {
    print_tables_of(plan, model, out);
    out.open("static const llvm::MCSchedModel {} =", model.name);
    print_members_of(plan, model, out);
    out.close("};\n");
  }
}

void print_model_array(const SubtargetPlan& plan, CodeWriter& out) {
  for (const ProcessorModel& model : plan.processors.models()) print_tables_of(plan, model, out);
  out.open("extern const llvm::MCSchedModel {}SchedModels[] =", plan.target);
  for (const ProcessorModel& model : plan.processors.models()) {
    out.comment(model.name);
    out.open();
    print_members_of(plan, model, out);
    out.close("},");
  }
  out.close("};\n");
}

constexpr ByRelease<decltype(&print_model_array)> kPrintModels{{kLlvm22, print_named_models},
                                                               {kNewestLlvm, print_model_array}};

// The functions that choose among a class's variants while the compiler runs. The one for an
// `MCInst` leaves out the transitions that need a `MachineInstr`.

class ResolverPrinter {
 public:
  ResolverPrinter(const SubtargetPlan& plan, InstrForm form, CodeWriter& out)
      : plan_(plan),
        form_(form),
        conditions_(plan.predicates, {plan.target, form, true, plan.release},
                    is_mc() ? "STI." : "this->"),
        out_(out) {}

  void print() {
    std::vector<const SchedClass*> variants;
    for (const SchedClass& it : plan_.classes.all()) {
      if (std::ranges::any_of(it.transitions, [&](const auto& next) { return can_test(next); })) {
        variants.push_back(&it);
      }
    }
    if (!variants.empty()) {
      out_.open("switch (SchedClass)");
      for (const SchedClass* it : variants) print_case(*it);
      out_.close("};");
    }
    out_.line(is_mc() ? "return 0; // No variant could be chosen."
                      : R"(report_fatal_error("Expected a variant SchedClass");)");
  }

 private:
  bool is_mc() const { return form_ == InstrForm::kMCInst; }

  bool can_test(const SchedTransition& transition) const {
    return !is_mc() || std::ranges::none_of(transition.conditions, &SchedCondition::has_code);
  }

  void print_case(const SchedClass& from) {
    out_.line("case {}: // {}", from.index, class_label(from.name));
    out_.indent();
    for (const ProcessorModel& model : plan_.processors.models()) {
      const std::span<const SchedTransition> transitions = from.transitions_on(model);
      if (transitions.empty()) continue;
      out_.line("if ({} == {}) {{ // {}", is_mc() ? "CPUID" : "SchedModel->getProcessorID()",
                model.index, comment_text(model.name));
      out_.indent();
      for (const SchedTransition& it : transitions) {
        if (can_test(it)) print_transition(it);
      }
      out_.close();
    }
    if (from.is_inferred()) out_.line("return {};", from.index);
    out_.line("break;");
    out_.outdent();
  }

  void print_transition(const SchedTransition& transition) {
    std::vector<const SchedCondition*> tests = transition.conditions;
    std::erase_if(tests, [](const SchedCondition* it) { return it->is_default; });
    std::string text;
    for (const SchedCondition* test : tests) {
      text.append(text.empty() ? "if (" : "\n    && ")
          .append(conditions_.expression(*test, tests.size() > 1));
    }
    if (!tests.empty()) out_.lines(text + ")");
    out_.line("{}return {}; // {}", tests.empty() ? "" : "  ", transition.to,
              class_label(plan_.classes.all()[transition.to].name));
  }

  const SubtargetPlan& plan_;
  InstrForm form_;
  SchedConditionPrinter conditions_;
  CodeWriter& out_;
};

}  // namespace

void print_models(const SubtargetPlan& plan, CodeWriter& out) {
  kPrintModels[plan.release](plan, out);
}

void print_resolver_body(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  if (form == InstrForm::kMachineInstr) {
    for (const std::string_view statements : plan.condition_prologue) out.lines(statements);
  }
  ResolverPrinter(plan, form, out).print();
}

}  // namespace tablewright
