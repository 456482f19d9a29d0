#include "server/sessions/topic.hpp"

#include "server/sessions/session.hpp"

namespace taflhall::server {

void Broadcast::add(Session& session) {
  if (session.subscribe(*this)) subscribers_.insert(&session);
}

void Broadcast::send(const SharedFrame& frame) const {
  for (Session* session : subscribers_) session->send_shared(frame);
}

}  // namespace taflhall::server
