#include "server/hall/replies.hpp"

#include <fmt/format.h>

#include "protocol/text.hpp"

namespace taflhall::hall {

void with_named_player(const Services& services, const Call& call, const std::string& id_or_name,
                       std::function<void(const store::PlayerRecord&)> then) {
  services.store.players.find(
      id_or_name, protocol::name_key(id_or_name),
      when_stored(call, [call, id_or_name, then = std::move(then)](const auto& found) {
        if (found) return then(*found);
        call.refuse(ErrorCode::no_such_player, fmt::format("Nobody here has an account named {}.",
                                                           protocol::excerpt(id_or_name)));
      }));
}

}  // namespace taflhall::hall
