// What the two formats of -gen-runtime-libcalls share.
#pragma once

#include "base/code_writer.h"
#include "model/ir/libcalls.h"

namespace tablewright {
struct Job;
}

namespace tablewright::ir {

/// `enum Libcall`
void print_libcall_numbers(CodeWriter& out, const Libcalls& model);
/// `ImplToLibcall`
void print_provided_libcalls(CodeWriter& out, const Libcalls& model);
/// Opens the `if` for a library's systems, and sets its default calling convention.
void open_library(CodeWriter& out, const SystemLibrary& library);
/// The statement that gives the routine `Impl` the group's calling convention, if it has one.
void print_convention(CodeWriter& out, const SystemLibrary::Group& group);

/// Throws a `Failure` for what that release cannot hold.
void print_libcalls_21(CodeWriter& out, const Libcalls& model, const Job& job);

}  // namespace tablewright::ir
