#include "server/main/process.hpp"

#include <csignal>
#include <cstdlib>

#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

namespace taflhall {

void restart_with_tuned_heap(char** argv) {
  // glibc takes the variable from a program with capabilities, which would then start for ever.
  if (std::getenv("GLIBC_TUNABLES") != nullptr || getauxval(AT_SECURE) != 0) return;
  constexpr const char* tunables = "glibc.malloc.hugetlb=1:glibc.malloc.tcache_count=128";
  if (setenv("GLIBC_TUNABLES", tunables, 0) != 0) return;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the kernel gives the program's path
  execv(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), argv);
}

void prepare_process() {
  // A closed socket or a file at its size limit is then a failed write, not the end.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  // Each connection is a file, and the usual soft limit is only 1,024.
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

}  // namespace taflhall
