#pragma once

#include "server/game/views/values.hpp"
#include "server/sessions/session.hpp"

/// What a player may do on this site, and how they are told of it.
namespace taflhall::server {

bool may_watch(const store::Privileges& privileges, protocol::Access access);
bool may_play(const store::PlayerRecord& player, protocol::Access access);

/// For words that others would see outside a chat. Throws a Refusal.
void refuse_if_muted(const Actor& actor, Time now);

std::optional<std::string> role_view(store::Role role);

/// As protocol::Rights or protocol::OwnRights.
template <class View>
View rights_view(const store::Privileges& privileges, protocol::Access access) {
  // Membership means nothing to a client until the site is closed.
  View view{role_view(privileges.role),
            flag(privileges.is_member() && access == protocol::Access::members),
            flag(privileges.membership == store::Membership::applied)};
  if (privileges.muted_until_ms > 0) view.muted_until_ms = privileges.muted_until_ms;
  if (!privileges.blocked.empty()) view.blocked = privileges.blocked;
  return view;
}

/// Tells the connection of any difference, or closes it if it may no longer see what it follows.
void update_privileges(Session& session, store::Privileges privileges, protocol::Access access);

}  // namespace taflhall::server
