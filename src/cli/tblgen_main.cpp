#include <csignal>
#include <cstdlib>
#include <string>
#include <vector>

#include "cli/tblgen.h"

int main(int argc, char** argv) {
  // A closed pipe or a file past its size limit then fails the write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  tablewright::Tblgen tblgen(tablewright::standard_console());
  // Unlike a return, this destroys no local, and so leaves the records to the kernel.
  std::exit(tblgen.run(std::vector<std::string>(argv + 1, argv + argc)));
}
