#pragma once

#include "tests/bench/load/fields.hpp"
#include "tests/bench/load/table.hpp"

namespace taflhall::bench {

/// A table that says what boardgame.io's client does, in Socket.IO's packets.
class BoardgameTable : public Table {
 public:
  BoardgameTable(Loop& loop, std::array<int, 2> ports, Script script, int match)
      : Table(loop, ports, std::move(script)), match_(match) {}

  void sit() override {
    expect_states();
    for (const int seat : {0, 1}) connect(seat, "/socket.io/?EIO=4&transport=websocket", "");
  }

 private:
  void send_move(int seat, int ply, std::string_view move) override {
    send(seat, fmt::format(R"(42/trivial,["update",{{"type":"MAKE_MOVE","payload":{{"type":"play",)"
                           R"("args":["{0}"],"playerID":"{1}"}}}},{2},"m{3}","{1}"])",
                           move, seat, ply, match_));
  }

  void handle(int seat, std::string_view packet) override {
    if (packet.starts_with(R"(42/trivial,["update")") ||
        packet.starts_with(R"(42/trivial,["sync")"))
      got_state(seat, number_field(packet, R"("_stateID":)"));
    else if (packet == "2")  // ping
      send(seat, "3");
    else if (packet.starts_with("0"))  // open
      send(seat, "40/trivial,");
    else if (packet.starts_with("40/trivial,"))  // in the game's namespace
      send(seat, fmt::format(R"(42/trivial,["sync","m{}","{}",null,2])", match_, seat));
    else if (!packet.starts_with(R"(42/trivial,["matchData")"))
      fail("a player got {}", packet);
  }

  int match_;
};

}  // namespace taflhall::bench
