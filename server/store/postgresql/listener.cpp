#include "server/store/postgresql/listener.hpp"

#include <sstream>
#include <utility>

#include "server/store/postgresql/connection.hpp"

namespace taflhall::store::postgresql {
namespace {

constexpr std::chrono::milliseconds listening_pause{100};
constexpr std::chrono::seconds liveness_period{3};

void read_hints(const std::string& notification, const std::string& own_node,
                std::vector<Hint>& hints) {
  std::istringstream words(notification);
  std::string word;
  if (words >> word && word == own_node) return;
  while (words >> word) {
    const auto colon = word.find(':', 1);
    if (colon != std::string::npos)
      hints.push_back(
          {static_cast<Hint::Kind>(word[0]), word.substr(1, colon - 1), word.substr(colon + 1)});
  }
}

}  // namespace

Listener::Listener(std::string url, std::string own_node, Hear hear)
    : url_(std::move(url)), own_node_(std::move(own_node)), hear_(std::move(hear)), thread_([this] {
        while (!is_stopping_) {
          try {
            listen();
          } catch (const SqlError&) {  // the writer logs an outage
            std::this_thread::sleep_for(3 * listening_pause);
          }
        }
      }) {}

Listener::~Listener() {
  is_stopping_ = true;
  thread_.join();
}

void Listener::listen() {
  Connection connection(url_);
  try {
    relay_hints(connection);
  } catch (const SqlError&) {
    if (connection.has_heard_farewell()) hear_({{Hint::Kind::farewell}});
    throw;
  }
}

void Listener::relay_hints(Connection& connection) {
  auto checked = std::chrono::steady_clock::time_point();
  std::vector<Hint> hints{{Hint::Kind::missed}};
  while (!is_stopping_) {
    // Saying it again is harmless, and shows whether the connection still works.
    if (const auto now = std::chrono::steady_clock::now(); now - checked > liveness_period) {
      checked = now;
      connection.send("LISTEN taflhall");
      connection.finish();
    }
    while (const auto notification = connection.next_notification())
      read_hints(*notification, own_node_, hints);
    if (!hints.empty()) hear_(std::exchange(hints, {}));
    const bool is_open = connection.receive(listening_pause);
    while (const auto notification = connection.next_notification())
      read_hints(*notification, own_node_, hints);
    if (!is_open || connection.has_heard_farewell()) throw SqlError("the connection was lost");
  }
}

}  // namespace taflhall::store::postgresql
