#pragma once

#include "core/engine/review.hpp"
#include "protocol/messages.hpp"

/// How what the search finds is shown to clients.
namespace taflhall::server {

protocol::Analysis analysis_view(const core::Game& game);
protocol::Evaluation evaluation_view(const core::Game& game, const core::search::Finding& finding);
protocol::Review review_view(const std::string& id, const core::search::Review& review);
protocol::Error too_busy_to_analyse();

}  // namespace taflhall::server
