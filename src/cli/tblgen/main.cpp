// `tablewright-tblgen`: runs one job, as `llvm-tblgen` does.
#include <cstdlib>
#include <string>
#include <vector>

#include "base/system/files.h"
#include "base/system/memory.h"
#include "cli/tblgen/tblgen.h"

int main(int argc, char** argv) {
  tablewright::start_heap_with_huge_pages();
  tablewright::handle_signals();
  tablewright::Tblgen tblgen(tablewright::standard_console());
  // Unlike a return, this destroys no local, and so leaves the records to the kernel.
  std::exit(tblgen.run(std::vector<std::string>(argv + 1, argv + argc)));
}
