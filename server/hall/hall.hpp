#pragma once

#include "server/hall/account_desk.hpp"
#include "server/hall/analysis_desk.hpp"
#include "server/hall/archive.hpp"
#include "server/hall/chat_desk.hpp"
#include "server/hall/computer.hpp"
#include "server/hall/gallery.hpp"
#include "server/hall/lobby.hpp"
#include "server/hall/matchmaker.hpp"
#include "server/hall/neighbours.hpp"
#include "server/hall/offer_desk.hpp"

namespace taflhall::hall {

/// Every decision that the server makes, with no sockets and no SQL. It runs on one thread.
class Hall final : private Dispatcher, private RoomObserver {
 public:
  /// How often the owner should call `tick`.
  static constexpr Duration tick_period{100};

  explicit Hall(const Services& services);

  std::shared_ptr<LinkListener> connect(Link& link, std::string address);

  /// Does whatever the passing of time has made due.
  void tick();

  /// A game with its history, as a spectator sees it.
  void show_game(const std::string& game, std::function<void(Refusable<protocol::State>)> done);

  void list_games(store::GameIndex::PageRequest request,
                  std::function<void(Refusable<protocol::GamePage>)> done);

  Archive& archive() { return archive_; }

  [[nodiscard]] Metrics::Levels levels() const;

 private:
  void dispatch(const Call& call, const protocol::Request& request) override;
  void on_departure(Session& session) override;
  void on_change(const RoomState& state) override;
  void on_rematch(const RoomState& state) override { offer_desk_.follow_rematch(state); }
  void on_attendance(const std::string& game, const store::Attendance& here) override;

  const Services& services_;
  std::size_t session_count_ = 0;
  Roster roster_{services_};
  Timekeeper timekeeper_{services_};
  Rooms rooms_{services_, timekeeper_, *this};
  Door door_{services_, roster_, rooms_};
  Janitor janitor_{services_, roster_, rooms_};
  GameDesk game_desk_{services_, roster_, rooms_, janitor_};
  OfferDesk offer_desk_{services_, rooms_};
  ChatDesk chat_desk_{services_, rooms_};
  AccountDesk account_desk_{services_, roster_, rooms_, door_};
  Matchmaker matchmaker_{services_, roster_, game_desk_};
  Gallery gallery_{services_, roster_, rooms_};
  Archive archive_{services_, rooms_};
  Lobby lobby_{services_, roster_, rooms_};
  Computer computer_{services_, timekeeper_, rooms_};
  AnalysisDesk analysis_desk_{services_, rooms_};
  Usher usher_{services_, roster_, rooms_};
  std::optional<Neighbours> neighbours_;  // if the store is shared
};

}  // namespace taflhall::hall
