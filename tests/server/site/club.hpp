#pragma once

#include "server/accounts/account_table.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {

/// Olaf is the admin and Mira a moderator. Astrid has an account, and Bran is a guest.
struct Club {
  Club() {
    give_account(olaf, store::Role::admin);
    give_account(mira, store::Role::moderator);
    give_account(astrid, store::Role::none);
  }

  /// Straight into the store, which spares the tests a slow hash each.
  void give_account(Visitor& visitor, store::Role role,
                    store::Membership membership = store::Membership::member) {
    write([&](store::Sql& sql) {
      sql.perform("UPDATE players SET password = 'none' WHERE id = ?1", {visitor.id()});
      server::AccountTable::set_membership(sql, visitor.id(), membership);
      server::AccountTable::set_role(sql, visitor.id(), role);
    });
    rig.pass(std::chrono::seconds(3));
  }

  void write(const std::function<void(store::Sql&)>& work) {
    rig.loop.await(rig.store.database.write(work));
  }

  void set_access(protocol::Access access) {
    olaf.ask<protocol::Site>(protocol::SetSite{.access = access});
    rig.pass({});
  }

  protocol::StaffPlayer moderate(Visitor& officer, const Visitor& player,
                                 protocol::Measure measure) {
    auto after = officer.ask<protocol::Moderated>(protocol::Moderate{player.id(), measure}).player;
    rig.pass({});
    return after;
  }

  /// Astrid has the attackers, against Bran.
  std::string start_game(protocol::Create create = {"hnefatafl"}) {
    create.side = "attackers";
    std::string game = astrid.ask<protocol::Joined>(create).game;
    bran.ask<protocol::Joined>(protocol::Join{game});
    return game;
  }

  /// As whoever has the token, if there is one.
  net::HttpResponse get(const std::string& path, const std::string& query = "",
                        const std::string& token = "") {
    const auto match = rig.app.routes.find(path).value();
    http::Request request{{.address = "club"}, std::string(match.wildcard), http::Query(query)};
    if (!token.empty()) request.headers["authorization"] = "Bearer " + token;
    return rig.loop.await(rig.app.routes.answer(*match.route, request));
  }

  ScratchStore scratch;
  Rig rig{scratch};
  Visitor olaf{rig, "Olaf"};
  Visitor mira{rig, "Mira"};
  Visitor astrid{rig, "Astrid"};
  Visitor bran{rig, "Bran"};
};

}  // namespace taflhall::testing
