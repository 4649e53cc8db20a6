// In LLVM 21 a system has at most one routine for each libcall, and those without a library of
// their own get the defaults.
#include <algorithm>
#include <set>

#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/ir/libcalls.h"
#include "records/record.h"

namespace tablewright::ir {
namespace {

using Routines = std::vector<const LibcallRoutine*>;

[[noreturn]] void refuse_rivals(const Record& where, const LibcallRoutine& first,
                                const LibcallRoutine& second, std::string_view role) {
  fail(where.error("rival-libcall-routines",
                   "'{}' and '{}' are both {} for '{}', but LLVM 21 has room for only one",
                   first.record->name(), second.record->name(), role,
                   first.provides->record->name()));
}

void check_rivals(const Libcalls& model) {
  for (const SystemLibrary& library : model.libraries) {
    for (const SystemLibrary::Group& group : library.groups) {
      const auto rival = std::ranges::adjacent_find(group.routines, {}, &LibcallRoutine::provides);
      if (rival == group.routines.end()) continue;
      refuse_rivals(*library.record, *rival[0], *rival[1], "listed on the same terms");
    }
  }
}

/// By libcall. Null for one that has none.
Routines default_routines(const Libcalls& model) {
  Routines defaults(model.libcalls.size());
  for (const LibcallRoutine& it : model.routines) {
    if (!it.is_default) continue;
    const LibcallRoutine* rival = std::exchange(defaults[it.provides - model.libcalls.data()], &it);
    if (rival != nullptr) refuse_rivals(*it.record, *rival, it, "the default");
  }
  return defaults;
}

void print_enumerations_21(CodeWriter& out, const Libcalls& model) {
  const Section section(out, "GET_RUNTIME_LIBCALL_ENUM", Section::Undef::kNever);
  const Namespace llvm(out, "llvm");
  const Namespace space(out, "RTLIB");
  print_libcall_numbers(out, model);
  out.open("enum LibcallImpl : unsigned short");
  out.line("Unsupported = 0,");
  for (const LibcallRoutine& it : model.routines)
    out.line("{} = {},", it.record->name(), it.number);
  out.line("NumLibcallImpls = {}", model.routines.size() + 1);
  out.close("};");
}

void print_symbols_21(CodeWriter& out, const Libcalls& model, const Routines& defaults) {
  const Section section(out, "GET_INIT_RUNTIME_LIBCALL_NAMES", Section::Undef::kNever);
  out.open(
      "const RTLIB::LibcallImpl llvm::RTLIB::RuntimeLibcallsInfo::"
      "DefaultLibcallImpls[RTLIB::UNKNOWN_LIBCALL + 1] =");
  for (const LibcallRoutine* it : defaults) {
    out.line("RTLIB::{},", it != nullptr ? it->record->name() : "Unsupported");
  }
  out.line("RTLIB::Unsupported");
  out.close("};");
  out.open(
      "const char *const llvm::RTLIB::RuntimeLibcallsInfo::"
      "LibCallImplNames[RTLIB::NumLibcallImpls] =");
  out.line("nullptr,");
  for (const LibcallRoutine& it : model.routines) out.line("{},", string_literal(it.symbol));
  out.close("};");
  print_provided_libcalls(out, model);
}

void print_groups_21(CodeWriter& out, const SystemLibrary& library) {
  // Groups that need no test share one scope, where their arrays must differ in name.
  std::set<std::string> in_scope;
  for (const auto& group : library.groups) {
    std::string array = "LibraryCalls";
    if (!group.condition.name.empty()) (array += '_') += group.condition.name;
    if (!group.condition.code.empty()) {
      out.open("if ({})", group.condition.code);
    } else if (!in_scope.insert(array).second) {
      (array += '_') += group.convention.name;
    }
    out.open("static const LibcallImplPair {}[] =", array);
    for (const LibcallRoutine* it : group.routines) {
      out.line("{{RTLIB::{}, RTLIB::{}}},", it->provides->enumerator, it->record->name());
    }
    out.close("};");
    out.open("for (const auto [Func, Impl] : {})", array);
    out.line("setLibcallImpl(Func, Impl);");
    print_convention(out, group);
    out.close();
    if (!group.condition.code.empty()) out.close();
  }
}

void print_libraries_21(CodeWriter& out, const Libcalls& model) {
  const Section section(out, "GET_SET_TARGET_RUNTIME_LIBCALL_SETS", Section::Undef::kNever);
  out.line("void llvm::RTLIB::RuntimeLibcallsInfo::setTargetRuntimeLibcallSets(");
  out.open("    const llvm::Triple &TT, FloatABI::ABIType FloatABI)");
  out.line("struct LibcallImplPair { RTLIB::Libcall Func; RTLIB::LibcallImpl Impl; };");
  for (const SystemLibrary& library : model.libraries) {
    open_library(out, library);
    print_groups_21(out, library);
    out.line("return;");
    out.close("}\n");
  }
  out.line("initDefaultLibCallImpls();");
  out.close();
}

}  // namespace

void print_libcalls_21(CodeWriter& out, const Libcalls& model, const Job& /*job*/) {
  check_rivals(model);
  const Routines defaults = default_routines(model);
  print_enumerations_21(out, model);
  print_symbols_21(out, model, defaults);
  print_libraries_21(out, model);
}

}  // namespace tablewright::ir
