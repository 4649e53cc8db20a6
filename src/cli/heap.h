#pragma once

namespace tablewright {

/// Asks for huge pages at the start of `malloc`'s heap, where most runs fit. Page faults there
/// are a twentieth of reading a target. Only `main` may call it, since it sets `malloc`'s options.
void start_heap_with_huge_pages();

}  // namespace tablewright
