#pragma once

#include <cstdlib>
#include <deque>

#include <doctest/doctest.h>

#include "server/app/app.hpp"
#include "server/migrations/migrations.hpp"

namespace taflhall::testing {

/// An empty store: a SQLite file or, if TAFLHALL_TEST_POSTGRESQL is the URL of a server, a database
/// on that. So these tests are the contract that both stores meet.
class ScratchStore {
 public:
  ScratchStore() {
    std::string pattern = std::filesystem::temp_directory_path() / "taflhall-test-XXXXXX";
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    path_ = pattern;
    location.file = path_ / "test.sqlite3";
    if (!server_) return;
    run_on_server("CREATE DATABASE \"" + name() + '"');
    location.url = std::string(server_) + "?dbname=" + name();
  }
  ~ScratchStore() {
    std::filesystem::remove_all(path_);
    // Left to the end, they are gigabytes that a busy disk takes minutes to delete.
    if (server_) CHECK_NOTHROW(run_on_server("DROP DATABASE \"" + name() + "\" WITH (FORCE)"));
  }

  store::Location location;

 private:
  [[nodiscard]] std::string name() const { return path_.filename(); }

  void run_on_server(const std::string& statement) const {
    store::Location{{}, server_}.open(store::Access::write)->run_script(statement);
  }

  const char* server_ = std::getenv("TAFLHALL_TEST_POSTGRESQL");
  std::filesystem::path path_;
};

/// Stands in for the network thread: posted tasks run only when the test asks.
class ManualLoop {
 public:
  Post poster() {
    return [this](std::function<void()> task) {
      const std::lock_guard lock(mutex_);
      tasks_.push_back(std::move(task));
      posted_.notify_one();
    };
  }

  void run_until(const std::function<bool()>& is_done) {
    while (!is_done()) {
      std::unique_lock lock(mutex_);
      REQUIRE(posted_.wait_for(lock, std::chrono::seconds(30), [&] { return !tasks_.empty(); }));
      const auto task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
  }

  /// The task's value, or whatever it throws.
  template <class Awaitable>
  auto await(Awaitable task) {
    run_until([&] { return task.await_ready(); });
    return task.await_resume();
  }

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> tasks_;
};

inline const store::Location& migrated(const ScratchStore& scratch) {
  store::migrate(scratch.location);
  return scratch.location;
}

/// The whole server but its sockets, on a real database, with a clock that moves only when told to.
struct Rig {
  static constexpr Time first_day{std::chrono::days(20'000)};

  explicit Rig(const ScratchStore& scratch, Time start = first_day, server::Settings settings = {})
      : store(migrated(scratch), loop.poster()), now(start), first_settings(std::move(settings)) {}

  /// Lets time pass, and waits for whatever that sets off in the store.
  void pass(Duration duration) {
    now += duration;
    app.tick();
    const auto nothing = [](store::Sql& /*sql*/) {};
    for (int round = 0; round < 4; ++round) {
      loop.await(store.database.read(nothing));
      loop.await(store.database.write(nothing).or_none());  // it may share a failing batch
    }
  }

  /// Asks with no connection.
  Task<protocol::Event> run(server::Actor actor, protocol::Request request) const {
    const auto reply = std::make_shared<Promise<protocol::Event>>();
    services.operations.run(std::move(actor), std::move(request),
                            [reply](const protocol::Event& event) { reply->fulfil(event); });
    return reply->task();
  }

  ManualLoop loop;
  store::Store store;
  Time now;
  server::Settings first_settings;
  std::string address = "club";  // where the next visitor comes from
  Duration wall_ahead{};         // of `now`
  Duration missed{};             // add to it for a stall
  Metrics metrics;
  server::Services services{store,
                            metrics,
                            [this] { return now; },
                            loop.poster(),
                            first_settings,
                            [this] { return now + wall_ahead + missed; },
                            [this] { return missed; }};
  server::App app{services};
};

/// One connection to a rig.
class Visitor final : public Link {
 public:
  /// One who has not said hello.
  explicit Visitor(Rig& rig)
      : rig_(rig), listener_(rig.app.connections.accept(*this, rig.address)) {}
  Visitor(Rig& rig, const protocol::Hello& hello) : Visitor(rig) {
    welcome_ = ask<protocol::Welcome>(hello);
  }
  Visitor(Rig& rig, const std::string& name) : Visitor(rig, protocol::Hello{.name = name}) {}
  ~Visitor() { listener_->on_closed(); }

  [[nodiscard]] protocol::Hello returning() const { return {.token = welcome_.token}; }

  [[nodiscard]] const std::string& id() const { return welcome_.player.id; }

  void tell(const protocol::Request& request) { write(protocol::to_json(request)); }

  protocol::Event reply_to(const protocol::Request& request) {
    reply_.reset();
    write(protocol::to_json(request, "asked"));
    rig_.loop.run_until([&] { return reply_.has_value(); });
    return *reply_;
  }

  /// Sends the request and returns its reply, which must be a `Reply`.
  template <class Reply>
  Reply ask(const protocol::Request& request) {
    const protocol::Event reply = reply_to(request);
    INFO(protocol::to_json(reply));
    REQUIRE(std::holds_alternative<Reply>(reply));
    return std::get<Reply>(reply);
  }

  template <class Event>
  [[nodiscard]] std::vector<Event> heard() const {
    std::vector<Event> found;
    for (const auto& event : events_) {
      if (const auto* match = std::get_if<Event>(&event)) found.push_back(*match);
    }
    return found;
  }

  /// Waits for the latest event of its kind to be one that `is_wanted`.
  template <class Event, class Test>
  Event await(const Test& is_wanted) {
    rig_.loop.run_until([&] {
      const auto events = heard<Event>();
      return !events.empty() && is_wanted(events.back());
    });
    return heard<Event>().back();
  }

  Duration lag{};
  bool is_dismissed = false;
  bool may_be_paused = false;  // one who waits for each reply never is

 private:
  void write(const std::string& frame) {
    is_writing_long_frame_ = frame.size() > server::Session::light_frame_bytes;
    listener_->on_text(frame);
  }

  void send(std::string_view frame) override {
    auto parsed = protocol::parse_event(frame).value().value();
    if (parsed.re) {
      reply_ = std::move(parsed.event);
    } else {
      events_.push_back(std::move(parsed.event));
    }
  }
  void pause_reading() override { REQUIRE((may_be_paused || is_writing_long_frame_)); }
  void resume_reading() override {}
  void lift_hello_deadline() override {}
  void dismiss() override { is_dismissed = true; }
  void measure_round_trip() override {}
  [[nodiscard]] Duration round_trip() const override { return lag; }

  Rig& rig_;
  std::shared_ptr<LinkListener> listener_;
  std::optional<protocol::Event> reply_;
  std::vector<protocol::Event> events_;
  protocol::Welcome welcome_;
  bool is_writing_long_frame_ = false;
};

/// Astrid has side one and Bran side two.
struct Table {
  explicit Table(const protocol::Create& create = {"hnefatafl", "attackers"})
      : game(astrid.ask<protocol::Joined>(create).game) {
    bran.ask<protocol::Joined>(protocol::Join{game});
  }

  [[nodiscard]] protocol::State state() const { return bran.heard<protocol::State>().back(); }

  /// Plays each move for whoever has the turn.
  void play(std::initializer_list<const char*> moves) {
    for (const char* move : moves) {
      const protocol::State now = state();
      Visitor& mover = now.players.at(now.turn)->name == "Astrid" ? astrid : bran;
      mover.ask<protocol::Ok>(protocol::Move{game, now.ply, move, now.epoch});
    }
  }

  ScratchStore scratch;
  Rig rig{scratch};
  Visitor astrid{rig, "Astrid"};
  Visitor bran{rig, "Bran"};
  std::string game;
};

}  // namespace taflhall::testing
