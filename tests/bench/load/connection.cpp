#include "tests/bench/load/connection.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/bench/load/frame.hpp"

namespace taflhall::bench {
namespace {

constexpr std::chrono::seconds patience{120};

sockaddr_in loopback_address(std::uint32_t offset, int port) {
  return {.sin_family = AF_INET,
          .sin_port = htons(static_cast<std::uint16_t>(port)),
          .sin_addr = {htonl(INADDR_LOOPBACK + offset)}};
}

int start_connecting(int port) {
  // Finding a free port gets slow long before one address runs out of them.
  constexpr std::uint32_t source_addresses = 16;
  const int fd = checked(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), "socket");
  const int on = 1;
  setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  setsockopt(fd, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &on, sizeof on);
  const sockaddr_in from = loopback_address(static_cast<std::uint32_t>(fd) % source_addresses, 0);
  const sockaddr_in to = loopback_address(0, port);
  checked(bind(fd, reinterpret_cast<const sockaddr*>(&from), sizeof from), "bind");
  const int result = connect(fd, reinterpret_cast<const sockaddr*>(&to), sizeof to);
  if (errno != EINPROGRESS) checked(result, "connect");
  return fd;
}

}  // namespace

Loop::Loop() : epoll_(checked(epoll_create1(0), "epoll_create1")), scratch_(1 << 16, '\0') {}

Loop::~Loop() { close(epoll_); }

void Loop::turn(Time limit) {
  std::array<epoll_event, 64> events{};
  const auto collect = [&] { return epoll_wait(epoll_, events.data(), events.size(), 0); };
  int count = collect();
  if (count == 0) {
    // epoll_wait's own timeout is in whole milliseconds, too coarse to pace moves with.
    const std::chrono::nanoseconds left = std::max(limit - Clock::now(), Clock::duration{});
    const timespec timeout{left.count() / std::nano::den, left.count() % std::nano::den};
    pollfd readable{.fd = epoll_, .events = POLLIN};
    if (ppoll(&readable, 1, &timeout, nullptr) > 0) count = collect();
  }
  for (int i = 0; i < count; ++i) {
    auto& connection = *static_cast<Connection*>(events[i].data.ptr);
    if ((events[i].events & EPOLLOUT) != 0) connection.flush();
    if (events[i].events != EPOLLOUT) connection.receive();
  }
}

void Loop::run_until(const std::function<bool()>& done) {
  const Time limit = Clock::now() + patience;
  while (!done()) {
    if (Clock::now() > limit) fail("still waiting for the server after {} s", patience.count());
    turn(limit);
  }
}

void Loop::run_for(Clock::duration length) {
  for (const Time end = Clock::now() + length; Clock::now() < end;) turn(end);
}

Connection::Connection(Loop& loop, int port, std::string_view path, std::string greeting,
                       Handler handler)
    : loop_(loop),
      socket_(start_connecting(port)),
      greeting_(std::move(greeting)),
      handler_(std::move(handler)),
      unsent_(fmt::format("GET {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nUpgrade: websocket\r\n"
                          "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                          "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n",
                          path, port)) {
  epoll_event interest{.events = EPOLLIN, .data = {.ptr = this}};
  checked(epoll_ctl(loop_.epoll_, EPOLL_CTL_ADD, socket_, &interest), "epoll_ctl");
  flush();
}

Connection::~Connection() { close(socket_); }

void Connection::send(std::string_view message) {
  append_frame(unsent_, Opcode::text, message, true);
  flush();
}

void Connection::flush() {
  const auto sent = ::send(socket_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  if (sent < 0 && errno != EAGAIN) fail("a connection was dropped: {}", std::strerror(errno));
  if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
  if (blocked_ == !unsent_.empty()) return;
  blocked_ = !blocked_;
  epoll_event interest{.events = blocked_ ? EPOLLIN | EPOLLOUT : EPOLLIN, .data = {.ptr = this}};
  checked(epoll_ctl(loop_.epoll_, EPOLL_CTL_MOD, socket_, &interest), "epoll_ctl");
}

void Connection::receive() {
  const auto size = recv(socket_, loop_.scratch_.data(), loop_.scratch_.size(), 0);
  if (size < 0 && errno == EAGAIN) return;
  if (size <= 0) fail("a connection was dropped: {}", size < 0 ? std::strerror(errno) : "closed");
  std::string_view bytes(loop_.scratch_.data(), static_cast<std::size_t>(size));
  if (!unread_.empty()) bytes = unread_.append(bytes);
  consume(bytes);
  unread_ = std::string(bytes);
}

void Connection::consume(std::string_view& bytes) {
  if (!upgraded_) {
    const auto end = bytes.find("\r\n\r\n");
    if (end == std::string_view::npos) return;
    if (!bytes.starts_with("HTTP/1.1 101")) fail("the upgrade was refused: {}", bytes);
    bytes.remove_prefix(end + 4);
    upgraded_ = true;
    if (!greeting_.empty()) send(greeting_);
  }
  while (const auto frame = take_frame(bytes)) {
    if (frame->opcode == Opcode::text) {
      handler_(frame->payload);
    } else if (frame->opcode == Opcode::ping) {
      append_frame(unsent_, Opcode::pong, frame->payload, true);
      flush();
    } else {
      fail("unexpected frame {:#x}: {}", static_cast<int>(frame->opcode), frame->payload);
    }
  }
}

}  // namespace taflhall::bench
