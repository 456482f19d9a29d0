#pragma once

#include "clients/cli/commands/commands.hpp"

/// A game as the command line describes it, in the server's terms.
namespace taflhall::cli {

/// The variant's own start, if the options give no position.
protocol::Setup setup_for(const SetupOptions& options, const protocol::Variant& variant);

protocol::Create create_request(Session& session, const NewGameOptions& options);

}  // namespace taflhall::cli
