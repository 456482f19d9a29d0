#include <cstdio>

#include "clients/cli/command_line/command_line.hpp"

namespace taflhall::cli {
namespace {

int run(const Invocation& invocation) {
  Console console(invocation.json);
  try {
    invocation.command(invocation.settings, console);
    return 0;
  } catch (const Failure& failure) {
    console.warn(std::string("taflhall: ") + failure.what());  // it may quote the server
    return 1;
  }
}

}  // namespace
}  // namespace taflhall::cli

int main(int argc, char** argv) {
  try {
    const auto invocation = taflhall::cli::read_command_line(argc, argv);
    return invocation ? taflhall::cli::run(*invocation) : invocation.error();
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "taflhall: %s\n", fault.what());
    return 1;
  }
}
