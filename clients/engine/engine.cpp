#include "clients/engine/engine.hpp"

#include <istream>

#include "clients/engine/opentafl.hpp"
#include "clients/engine/uci.hpp"

namespace taflhall::engine {

void converse(std::istream& input, const Settings& settings) {
  // An OpenTafl host says nothing until it hears this, and a UCI host ignores it.
  if (!settings.is_uci) say("hello");
  std::unique_ptr<Speaker> speaker;
  for (std::string line; std::getline(input, line);) {
    const Command command(line);
    if (command.size() == 0) continue;
    if (!speaker) {
      speaker =
          settings.is_uci || is_uci(command) ? uci_speaker(settings) : opentafl_speaker(settings);
    }
    try {
      if (!speaker->obey(command)) return;
    } catch (const std::runtime_error& failure) {
      speaker->complain(failure.what());
    }
  }
}

}  // namespace taflhall::engine
