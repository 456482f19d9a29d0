#include "tests/server/rig.hpp"

namespace taflhall::testing {

namespace {

TEST_CASE_FIXTURE(Table, "name keys from other Unicode tables are made again at start-up") {
  astrid.ask<protocol::Account>(protocol::Register{"Astrid", "long enough"});
  scratch.location.open(store::Access::write)
      ->run_script(
          "UPDATE players SET name_key = id; UPDATE meta SET value = 'older' WHERE name = "
          "'name_keys'");
  Rig restarted(scratch);
  CHECK(Visitor(restarted).ask<protocol::Error>(protocol::Hello{.name = "Astr1d"}).key ==
        "error.name_taken");
}

}  // namespace

}  // namespace taflhall::testing
