#pragma once

#include "server/hall/rooms.hpp"

namespace taflhall::hall {

/// The game as an .otg file.
std::string export_record(const RoomState& state);

/// Games as records, in and out.
class Archive {
 public:
  static constexpr std::size_t max_games_an_import = 100;
  static constexpr Rate imported_games_by_address{300, std::chrono::seconds(10)};

  struct Upload {
    std::string_view bytes;
    std::optional<std::string_view> variant;
    std::string address;
  };

  Archive(const Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  void export_game(const std::string& game, std::function<void(Refusable<std::string>)> done);

  /// Makes each game in the upload a private, finished game. The same record gives the same game.
  void import_games(const Upload& upload,
                    std::function<void(Refusable<protocol::ImportReport>)> done);

 private:
  const Services& services_;
  Rooms& rooms_;
  Allowances imports_{imported_games_by_address};
};

}  // namespace taflhall::hall
