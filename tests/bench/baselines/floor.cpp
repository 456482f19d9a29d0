// The least that a broadcast can cost: one room, one frame built a move, and one send() a socket.
// It understands the load generator and no other client.
#include <unordered_map>
#include <vector>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/bench/load/fields.hpp"
#include "tests/bench/load/frame.hpp"

namespace taflhall::bench {
namespace {

class Floor {
 public:
  explicit Floor(std::size_t state_bytes) : state_bytes_(state_bytes) {}

  /// False once the peer has gone.
  bool serve(int socket) {
    std::array<char, 1024> chunk{};
    const auto size = recv(socket, chunk.data(), chunk.size(), 0);
    if (size <= 0) return false;
    std::string& unread = unread_[socket];
    std::string_view bytes = unread.append(chunk.data(), static_cast<std::size_t>(size));
    if (bytes.starts_with("G")) {
      if (!bytes.ends_with("\r\n\r\n")) return true;
      send_bytes(socket, "HTTP/1.1 101 Switching Protocols\r\n\r\n");
      bytes = {};
    }
    while (const auto frame = take_frame(bytes)) {
      std::string request(frame->payload);
      toggle_mask(request);
      answer(socket, request);
    }
    unread = std::string(bytes);
    return true;
  }

 private:
  static void send_bytes(int socket, std::string_view bytes) {
    send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  static std::string framed(std::string_view message) {
    std::string frame;
    append_frame(frame, Opcode::text, message, false);
    return frame;
  }

  [[nodiscard]] std::string state(int ply, std::string_view move) const {
    std::string text = fmt::format(
        R"({{"type":"state","game":"g","status":"playing","ply":{},"last":{{"move":"{}"}}}})", ply,
        move);
    if (text.size() < state_bytes_) text.resize(state_bytes_, ' ');
    return framed(text);
  }

  void broadcast(std::string_view frame) const {
    for (const int socket : room_) send_bytes(socket, frame);
  }

  void answer(int socket, std::string_view request) {
    const auto type = type_of(request);
    if (type == "move")
      return broadcast(
          state(number_field(request, R"("ply":)") + 1, text_field(request, R"("move":)")));
    if (type == "hello") return send_bytes(socket, framed(R"({"type":"welcome","token":"t"})"));
    room_.push_back(socket);
    send_bytes(socket, framed(R"({"type":"joined","game":"g"})"));
    if (type == "join") broadcast(state(0, ""));
    if (type == "watch") send_bytes(socket, state(0, ""));
  }

  std::size_t state_bytes_;
  std::vector<int> room_;
  std::unordered_map<int, std::string> unread_;
};

int listen_on_loopback() {
  const int listener = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  const int on = 1;
  setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);  // which accepted sockets inherit
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  checked(bind(listener, reinterpret_cast<sockaddr*>(&address), size), "bind");
  checked(listen(listener, SOMAXCONN), "listen");
  checked(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  fmt::print("listening on http://127.0.0.1:{}\n", ntohs(address.sin_port));
  std::fflush(stdout);
  return listener;
}

/// Until the first client leaves, which is the end of the run.
void serve_one_run(std::size_t state_bytes) {
  Floor floor(state_bytes);
  const int epoll = checked(epoll_create1(0), "epoll_create1");
  const auto watch = [epoll](int socket) {
    epoll_event interest{.events = EPOLLIN, .data = {.fd = socket}};
    checked(epoll_ctl(epoll, EPOLL_CTL_ADD, socket, &interest), "epoll_ctl");
  };
  const int listener = listen_on_loopback();
  watch(listener);
  for (epoll_event event{};;) {
    if (epoll_wait(epoll, &event, 1, -1) != 1) continue;
    if (event.data.fd == listener)
      watch(checked(accept(listener, nullptr, nullptr), "accept"));
    else if (!floor.serve(event.data.fd))
      return;
  }
}

}  // namespace
}  // namespace taflhall::bench

int main(int argc, char** argv) try {
  if (argc != 2) taflhall::bench::fail("Usage: floor STATE_BYTES");
  taflhall::bench::serve_one_run(std::stoul(argv[1]));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
