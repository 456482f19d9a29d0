#pragma once

#include <boost/intrusive/list.hpp>

#include "server/net/asio_types.hpp"
#include "server/net/broadcast_queue.hpp"
#include "server/net/flush_list.hpp"
#include "server/net/server.hpp"

namespace taflhall::net {

/// A connection is kept alive by its own pending operations. The server only lists them, and goes
/// down the list to enforce deadlines, which costs less than a timer each.
class Connection : public boost::intrusive::list_base_hook<
                       boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
 public:
  virtual void check_deadlines(SteadyClock::time_point now) = 0;

  /// Closes politely, because the server is stopping.
  virtual void go_away() = 0;

  /// Has a client that would stay connect again, in the hope of another server.
  virtual void send_elsewhere() {}

  /// Closes the socket at once.
  virtual void drop() = 0;

 protected:
  ~Connection() = default;
};

class GatheringStream;

/// What all of a server's connections share.
struct Shared {
  Settings settings;
  BroadcastQueue broadcasts;
  FlushList<GatheringStream> flushes;
  Application* application = nullptr;
  boost::intrusive::list<Connection, boost::intrusive::constant_time_size<false>> connections;
};

/// An accepted socket, with the permits that are held for it.
struct Arrival {
  Socket socket;
  std::string peer;
  std::vector<Permit> permits;
};

void serve_http(Shared& shared, Arrival arrival);

}  // namespace taflhall::net
