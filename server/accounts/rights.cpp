#include "server/accounts/rights.hpp"

namespace taflhall::server {

bool may_watch(const store::Privileges& privileges, protocol::Access access) {
  return access != protocol::Access::members || privileges.is_member();
}

bool may_play(const store::PlayerRecord& player, protocol::Access access) {
  return access == protocol::Access::open ||
         (player.has_account() && may_watch(player.privileges, access));
}

void refuse_if_muted(const Actor& actor, Time now) {
  if (actor.session && actor.session->privileges().muted_until_ms > to_ms(now))
    throw Refusal(ErrorCode::muted, {"error.muted_elsewhere"});
}

std::optional<std::string> role_view(store::Role role) {
  if (role == store::Role::none) return std::nullopt;
  return role == store::Role::admin ? "admin" : "moderator";
}

void update_privileges(Session& session, store::Privileges privileges, protocol::Access access) {
  const auto frame_for = [access](const store::Privileges& any) {
    return protocol::to_json(rights_view<protocol::Rights>(any, access));
  };
  const bool is_shut_out =
      may_watch(session.privileges(), access) && !may_watch(privileges, access);
  const std::string frame = frame_for(privileges);
  if (frame != frame_for(session.privileges())) session.send(frame);
  session.set_privileges(std::move(privileges));
  if (is_shut_out) session.dismiss();
}

}  // namespace taflhall::server
