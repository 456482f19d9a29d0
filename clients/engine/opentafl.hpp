#pragma once

#include <memory>

#include "clients/engine/settings.hpp"
#include "clients/engine/speaker.hpp"

namespace taflhall::engine {

/// The OpenTafl engine protocol, after its `hello`.
std::unique_ptr<Speaker> opentafl_speaker(const Settings& settings);

}  // namespace taflhall::engine
