#include "clients/cli/command_line.hpp"

int main(int argc, char** argv) {
  using namespace taflhall::cli;
  const auto invocation = read_command_line(argc, argv);
  if (!invocation) return invocation.error();
  Console console(invocation->json);
  try {
    Session session(invocation->settings, console);
    invocation->command(session, console);
    return 0;
  } catch (const std::exception& failure) {
    console.warn(std::string("taflhall: ") + failure.what());
    return 1;
  }
}
