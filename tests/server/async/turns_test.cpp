#include "server/async/turns.hpp"

#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

Task<> note_turn(Turns& turns, std::string client, std::string& served) {
  const auto turn = co_await turns.take(client).or_none();
  served += turn ? client : "!";
}

TEST_CASE("clients take turns, however many each asks for, and only so many may wait") {
  ManualLoop loop;
  Turns turns(loop.poster(), {.at_once = 1, .waiting_by_client = 3, .waiting = 5});
  std::string served;
  for (const char* client : {"a", "a", "a", "a", "a", "b", "c", "d"})
    detach(note_turn(turns, client, served));
  CHECK(served == "a!!");
  loop.run_until([&] { return served.size() == 8; });
  CHECK(served == "a!!bcaaa");
}

}  // namespace
}  // namespace taflhall::testing
