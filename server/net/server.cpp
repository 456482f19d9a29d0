#include "server/net/server.hpp"

#include <spdlog/spdlog.h>

#include "server/net/connection.hpp"

namespace taflhall::net {
namespace {

using namespace std::chrono_literals;

constexpr auto deadline_check_period = 250ms;
constexpr auto accept_retry_delay = 100ms;
constexpr auto shutdown_grace = 2s;
constexpr auto shutdown_poll_period = 10ms;

std::string advice_for(ErrorCode error) {
  if (error == asio::error::address_in_use)
    return "the port is in use. Stop what holds it, or choose another with --port";
  if (error == asio::error::access_denied)
    return "permission denied. Choose a --port of 1024 or more";
  return error.message() + ". --host must be an address of this machine, such as 0.0.0.0";
}

Acceptor listen_on(asio::io_context& context, const Settings& settings) {
  try {
    const auto found =
        asio::ip::tcp::resolver(context).resolve(settings.host, std::to_string(settings.port));
    return {context, found.begin()->endpoint(), /*reuse_addr=*/true};
  } catch (const boost::system::system_error& failure) {
    throw std::runtime_error(fmt::format("cannot listen on {}:{}: {}.", settings.host,
                                         settings.port, advice_for(failure.code())));
  }
}

}  // namespace

class Server::Listener {
 public:
  Listener(Loop& loop, const Settings& settings)
      : shared_{settings, BroadcastQueue(loop.context().get_executor()),
                FlushList<GatheringStream>(loop.context().get_executor())},
        acceptor_(listen_on(loop.context(), settings)),
        endpoint_(acceptor_.local_endpoint()),
        pause_(loop.context()) {
    loop.every(deadline_check_period, [this] {
      if (!unchecked_.empty() || !acceptor_.is_open()) return;
      if (shared_.application->is_cut_off()) {
        for (Connection& connection : shared_.connections) connection.send_elsewhere();
      }
      unchecked_.swap(shared_.connections);
      check_some_deadlines();
    });
  }

  ~Listener() {
    shared_.connections.splice(shared_.connections.end(), unchecked_);
    for (Connection& connection : shared_.connections) connection.drop();
  }

  [[nodiscard]] const asio::ip::tcp::endpoint& endpoint() const { return endpoint_; }

  void serve(Application& application) {
    shared_.application = &application;
    accept();
  }

  void shut_down(std::function<void()> done) {
    ErrorCode ignored;
    acceptor_.close(ignored);
    shared_.connections.splice(shared_.connections.end(), unchecked_);
    await_departures(SteadyClock::now() + shutdown_grace, std::move(done));
  }

 private:
  /// A few at a time, since going through thousands at once would hold up moves.
  void check_some_deadlines() {
    constexpr int checks_at_a_time = 200;
    const auto now = SteadyClock::now();
    for (int checked = 0; checked < checks_at_a_time && !unchecked_.empty(); ++checked) {
      shared_.connections.splice(shared_.connections.end(), unchecked_, unchecked_.begin());
      shared_.connections.back().check_deadlines(now);
    }
    if (!unchecked_.empty())
      asio::post(acceptor_.get_executor(), [this] { check_some_deadlines(); });
  }

  void accept() {
    acceptor_.async_accept([this](ErrorCode error, Socket socket) {
      if (!acceptor_.is_open()) return;
      if (error) return retry_accept(error);
      is_failing_ = false;
      admit(std::move(socket));
      accept();
    });
  }

  void admit(Socket socket) {
    ErrorCode gone;
    std::string peer = socket.remote_endpoint(gone).address().to_string();
    Permit permit = gone ? nullptr : shared_.application->admit_socket(peer);
    if (!permit) return;
    socket.set_option(asio::ip::tcp::no_delay(true), gone);
    serve_http(shared_, {std::move(socket), std::move(peer), {std::move(permit)}});
  }

  /// Out of file descriptors, accept fails at once every time; without a pause that would spin.
  void retry_accept(ErrorCode error) {
    if (!std::exchange(is_failing_, true))
      spdlog::warn("cannot accept connections: {}", error.message());
    pause_.expires_after(accept_retry_delay);
    pause_.async_wait([this](ErrorCode cancelled) {
      if (!cancelled) accept();
    });
  }

  void await_departures(SteadyClock::time_point deadline, std::function<void()> done) {
    if (shared_.connections.empty() || SteadyClock::now() >= deadline) return done();
    for (Connection& connection : shared_.connections) connection.go_away();
    pause_.expires_after(shutdown_poll_period);
    pause_.async_wait([this, deadline, done = std::move(done)](ErrorCode /*error*/) mutable {
      await_departures(deadline, std::move(done));
    });
  }

  Shared shared_;
  decltype(Shared::connections) unchecked_;  // taken out for a round of check_some_deadlines
  Acceptor acceptor_;
  asio::ip::tcp::endpoint endpoint_;
  Timer pause_;
  bool is_failing_ = false;
};

Server::Server(Loop& loop, const Settings& settings)
    : listener_(std::make_unique<Listener>(loop, settings)) {}

Server::~Server() = default;

std::string Server::url() const {
  const auto address = listener_->endpoint().address();
  const auto host = address.is_v6() ? "[" + address.to_string() + "]" : address.to_string();
  return fmt::format("http://{}:{}", host, listener_->endpoint().port());
}

bool Server::is_loopback() const { return listener_->endpoint().address().is_loopback(); }

void Server::serve(Application& application) { listener_->serve(application); }

void Server::shut_down(std::function<void()> done) { listener_->shut_down(std::move(done)); }

}  // namespace taflhall::net
