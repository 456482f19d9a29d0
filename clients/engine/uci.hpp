#pragma once

#include <memory>

#include "clients/engine/settings.hpp"
#include "clients/engine/speaker.hpp"

namespace taflhall::engine {

/// Whether it is a command of UCI, and so none of the OpenTafl engine protocol.
bool is_uci(const Command& command);

/// UCI, in TaflZero's dialect. It searches on a thread of its own, so that it can hear `stop`.
std::unique_ptr<Speaker> uci_speaker(const Settings& settings);

}  // namespace taflhall::engine
