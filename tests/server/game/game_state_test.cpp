#include <random>

#include <doctest/doctest.h>

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "protocol/json.hpp"
#include "server/disk_format/json.hpp"
#include "server/game/decide.hpp"
#include "server/game/views/state_views.hpp"

namespace taflhall::server {
namespace {

using stored::Created;
using stored::LogEntry;
using stored::parse_log_entry;

/// A room with no store: what it decides is applied at once, and kept as the store would keep it.
struct PureRoom {
  explicit PureRoom(Created created) {
    created.player = {"p1", "Astrid"};
    obey(command::Open{{created}});
    obey(command::Sit{{"p2", "Bran"}});
  }

  void obey(const Command& command) {
    const auto entries = decide(state, command, {Time(Duration(state.seq))}).value();
    for (const LogEntry& entry : entries) {
      REQUIRE(server::apply(state, entry).has_value());
      log.push_back(to_json(entry));
    }
  }

  void play(const std::string& move) {
    obey(command::Play{state.seats[state.game->position().turn]->id, state.game->ply(), {}, move});
  }

  [[nodiscard]] GameState replayed() const {
    GameState loaded;
    for (const auto& text : log)
      REQUIRE(server::apply(loaded, parse_log_entry(text).value()).has_value());
    return loaded;
  }

  GameState state;
  std::vector<std::string> log;
};

std::string shown(const GameState& state) {
  protocol::State view = state_view(state, {});
  add_history(view, state);
  add_legal_moves(view, state);
  return protocol::to_json(view);
}

TEST_CASE("replaying the log of a random game gives the same state") {
  std::mt19937 random(20261225);
  for (const auto& rules : core::presets()) {
    for (const int length : {0, 7, 40, core::move_limit}) {
      CAPTURE(rules->profile().id);
      PureRoom room({rules->profile().id, rules->rules_string()});
      while (!room.state.outcome && room.state.game->ply() < length) {
        const auto moves = room.state.game->legal_moves();
        room.play(core::to_text(moves[random() % moves.size()]));
      }
      CHECK(room.state.outcome.has_value() == room.state.game->outcome().has_value());
      CHECK(shown(room.replayed()) == shown(room.state));
    }
  }
}

TEST_CASE("a game opens under the rules that it was played by, not today's preset") {
  PureRoom room({"hnefatafl", "dim:5 name:Hnefatafl esc:e atkf:n start:/1t3/5/2K2/5/3t1/"});
  room.play("c3-c5");
  const GameState loaded = room.replayed();
  CHECK(loaded.game->profile().size() == 5);
  CHECK(state_view(loaded, {}).result->reason == "king_escaped");
}

TEST_CASE("legal moves written in place give the frame that the usual writer does") {
  for (const auto& rules : core::presets()) {
    server::GameState room{.game = core::Game(rules)};
    for (core::Game& game = *room.game; !game.outcome() && game.ply() < 40;
         game.play(game.legal_moves()[game.ply() % game.legal_moves().size()])) {
      protocol::State view = server::state_view(room, {});
      const std::string in_place = server::with_legal_moves(protocol::to_json(view), room);
      server::add_legal_moves(view, room);
      // The order of the fields may differ.
      const auto read = protocol::parse_event(in_place).value().value();
      REQUIRE(protocol::to_json(std::get<protocol::State>(read.event)) == protocol::to_json(view));
    }
  }
}

}  // namespace
}  // namespace taflhall::server
