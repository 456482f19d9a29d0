#include "server/push/pushes.hpp"

#include "server/push/encryption.hpp"
#include "server/push/exchange.hpp"
#include "server/push/subscriptions.hpp"
#include "server/secrets/secrets.hpp"
#include "server/sessions/session.hpp"

namespace taflhall::server {
namespace {

/// The service worker has no catalogue.
protocol::Notice with_translation(store::Sql& sql, const NewNotice& made) {
  protocol::Notice notice = made.notice;
  const auto player = store::Players::select(sql, made.player);
  if (!player) return notice;
  if (auto text = words::translated({notice.key, notice.args}, player->language))
    notice.translation = {player->language, std::move(*text)};
  return notice;
}

}  // namespace

Pushes::Pushes(Services& services, Notices& notices) : services_(services) {
  services.operations.add(this, &Pushes::tell_key);
  services.operations.add(this, &Pushes::subscribe);
  services.operations.add(this, &Pushes::unsubscribe);
  notices.on_storing.listen([secret = services.store.database.secret(), wake = sender_.waker()](
                                store::Sql& sql, const NewNotice& made) {
    if (made.is_following || !made.wants_push) return;
    const auto message = [&] {
      return push::message_for(with_translation(sql, made), made.player, secret);
    };
    if (push::queue::add(sql, made.player, message)) wake();
  });
}

Task<protocol::PushKey> Pushes::tell_key(const Actor& /*actor*/,
                                         const protocol::GetPushKey& /*request*/) {
  protocol::PushKey reply;
  if (!services_.settings.push_origins.empty()) reply.key = sender_.public_key();
  co_return reply;
}

Task<protocol::Ok> Pushes::subscribe(const Actor& actor, const protocol::PushSubscribe& request) {
  const auto& origins = services_.settings.push_origins;
  if (origins.empty()) throw Refusal(ErrorCode::bad_request, {"error.push_is_off"});
  const auto destination = push::find_destination(request.endpoint, origins);
  if (!destination) throw Refusal(ErrorCode::bad_request, {"error.push_origin"});
  const auto recipient = push::Recipient::read(request.p256dh, request.auth);
  if (!recipient) throw Refusal(ErrorCode::bad_request, {"error.push_keys"});

  const push::Subscription subscription{actor.player.id,
                                        actor.session ? actor.session->token_hash() : "",
                                        request.endpoint,
                                        to_base64url(recipient->key.point()),
                                        to_base64url(recipient->secret),
                                        destination->service};
  // A browser says it again on each visit, which should cost no write.
  const auto find = [subscription](store::Sql& sql) {
    return push::subscriptions::has(sql, subscription);
  };
  const bool is_known = co_await services_.store.database.read(find);
  if (is_known) co_return {};

  new_subscriptions_.spend(actor.player.id);
  const auto add = [subscription, now = services_.wall()](store::Sql& sql) {
    return push::subscriptions::add(sql, subscription, now);
  };
  const bool was_added = co_await services_.store.database.write(add);
  if (!was_added) throw Refusal(ErrorCode::bad_token, {"error.push_signed_out"});
  co_return {};
}

Task<protocol::Ok> Pushes::unsubscribe(const Actor& actor,
                                       const protocol::PushUnsubscribe& request) {
  const auto remove = [player = actor.player.id, endpoint = request.endpoint](store::Sql& sql) {
    push::subscriptions::remove(sql, player, endpoint);
  };
  co_await services_.store.database.write(remove);
  co_return {};
}

}  // namespace taflhall::server
