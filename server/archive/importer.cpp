#include "server/archive/importer.hpp"

#include "server/archive/upload_reader.hpp"
#include "server/game/setup.hpp"

namespace taflhall::server {

Task<protocol::ImportReport> Importer::import_games(const Actor& actor, const Upload& upload) {
  HeavyWork& work = services_.work;
  quota_.spend(actor.address);
  Turns::Turn turn;
  if (upload.bytes.size() > small_upload_bytes)
    turn = co_await HeavyWork::turn_or_refusal(large_uploads_.take(actor.address));

  const auto decode = [&] {
    return std::make_unique<UploadReader>(
        upload.bytes, upload.variant ? require(find_variant(*upload.variant)) : nullptr,
        max_games_an_import);
  };
  const std::unique_ptr<UploadReader> reader = co_await work.run(actor.address, decode);
  const auto read_some = [&] { return reader->read_some(); };
  for (bool has_more = true; has_more;) has_more = co_await work.run(actor.address, read_some);

  const std::size_t games = reader->games_left();
  if (games == 0) throw Refusal(ErrorCode::bad_request, {"error.import_has_no_game"});
  if (games > max_games_an_import)
    throw Refusal(ErrorCode::bad_request,
                  {"error.import_too_large", {{"most", max_games_an_import}}});
  for (std::size_t paid = 1; paid < games; ++paid) quota_.spend(actor.address);

  protocol::ImportReport report;
  const std::string secret = services_.store.database.secret();
  const std::int64_t at_ms = to_ms(services_.wall());
  const auto take_some = [&] { return reader->take_some(secret, at_ms, report); };
  while (reader->games_left() > 0) {
    auto appends = co_await work.carry_on(actor.address, take_some);
    co_await store_games(actor, std::move(appends));
  }
  co_return report;
}

/// A conflict means that the game is there already, so an append that failed is safe to repeat.
Task<> Importer::store_games(const Actor& actor, std::vector<store::GameLog::Append> appends) {
  const Turns::Turn turn = co_await HeavyWork::turn_or_refusal(writes_.take(actor.address));
  store::GameLog& log = services_.store.log;
  std::vector<Task<store::Appended>> writing;
  writing.reserve(appends.size());
  for (const auto& append : appends) writing.push_back(log.append(append));
  std::vector<std::size_t> failed;
  for (std::size_t n = 0; n < writing.size(); ++n) {
    const auto appended = co_await std::move(writing[n]).or_none();
    if (!appended) failed.push_back(n);
  }
  for (const std::size_t n : failed) co_await log.append(std::move(appends[n]));
}

}  // namespace taflhall::server
