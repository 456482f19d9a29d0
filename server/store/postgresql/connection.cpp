#include "server/store/postgresql/connection.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include <poll.h>
#include <pwd.h>
#include <unistd.h>

namespace taflhall::store::postgresql {
namespace {

constexpr Oid bigint_type = 20;
constexpr Oid text_type = 25;

constexpr const char* session_settings = R"sql(
  -- A node that freezes while it is writing must not hold the others up for long.
  SET idle_in_transaction_session_timeout = '3s';
  SET lock_timeout = '4s';
  -- A statement must see what was committed while it waited its turn.
  SET default_transaction_isolation = 'read committed';
  -- Plans are made once, perhaps while the tables are still empty, and every query has an index.
  SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off;
  SET jit = off;
  -- Word of an immediate shutdown comes as a warning.
  SET client_min_messages = warning;
  SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
)sql";

[[noreturn]] void fail(std::string_view message) {
  message = message.substr(0, message.find('\n'));
  throw SqlError(std::string(message.empty() ? "the connection was lost" : message));
}

/// libpq's complaints quote the URL, or what it took for the host, port or name. With a "/" or an
/// "@" in the password, that would be a part of the password.
void check_url(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  bool is_sound = options && url.find_first_of(":=") != std::string::npos;
  for (const PQconninfoOption* option = options.get(); is_sound && option->keyword != nullptr;
       ++option) {
    const std::string_view key = option->keyword;
    const std::string_view value = option->val != nullptr ? option->val : "";
    if (key == "port") is_sound = value.find_first_not_of("0123456789,") == std::string_view::npos;
    if (key == "host" || key == "dbname") is_sound = value.find('@') == std::string_view::npos;
  }
  if (!is_sound)
    fail(
        "--database must be a URL, such as postgresql://user:password@host/name, with any / or @ "
        "in the password written as %2F or %40");
}

std::string_view state_of(const PGresult* result) {
  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  return state != nullptr ? state : "";
}

std::string home_folder() {
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
  std::array<char, 4096> strings{};
  passwd user{};
  passwd* found = nullptr;
  getpwuid_r(geteuid(), &user, strings.data(), strings.size(), &found);
  return found != nullptr ? found->pw_dir : "";
}

/// If libpq may not even look for a client certificate in the home folder, it gives up on TLS and
/// connects without. It does not mind one that is plainly not there.
const char* default_certificate() {
  const std::string usual = home_folder() + "/.postgresql/postgresql.crt";
  return access(usual.c_str(), F_OK) != 0 && errno == EACCES ? "/dev/null/none" : nullptr;
}

/// A keyword would win over libpq's own variable for it. A null one is ignored.
const char* unless_set(const char* variable, const char* value) {
  return std::getenv(variable) == nullptr ? value : nullptr;
}

PGconn* connect(const std::string& url) {
  check_url(url);
  // What comes before the URL is a default that it can override.
  const std::array keys{
      "connect_timeout", "fallback_application_name", "target_session_attrs",           "sslcert",
      "dbname",          "client_encoding",           static_cast<const char*>(nullptr)};
  const std::array values{"3",
                          "taflhall",
                          unless_set("PGTARGETSESSIONATTRS", "read-write"),
                          unless_set("PGSSLCERT", default_certificate()),
                          url.c_str(),
                          "UTF8",
                          static_cast<const char*>(nullptr)};
  return PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1);
}

std::string as_text(const Parameter& parameter) {
  if (const auto* integer = std::get_if<std::int64_t>(&parameter)) return std::to_string(*integer);
  const auto* view = std::get_if<std::string_view>(&parameter);
  std::string text(view != nullptr ? *view : "");
  // PostgreSQL's text cannot hold a NUL. None is ever stored, but one may be looked for.
  std::replace(text.begin(), text.end(), '\0', '\1');
  return text;
}

}  // namespace

Connection::Connection(const std::string& url) : handle_(connect(url), PQfinish) {
  check(PQstatus(handle_.get()) == CONNECTION_OK);
  const auto hear_notice = [](void* has_heard_farewell, const PGresult* notice) {
    // admin_shutdown and crash_shutdown
    if (state_of(notice) == "57P01" || state_of(notice) == "57P02")
      *static_cast<bool*>(has_heard_farewell) = true;
  };
  PQsetNoticeReceiver(handle_.get(), hear_notice, &has_heard_farewell_);
  const char* reported = PQparameterStatus(handle_.get(), "server_encoding");
  const std::string_view encoding = reported != nullptr ? reported : "";
  if (encoding != "UTF8" && encoding != "SQL_ASCII")
    fail("its encoding must be UTF8, since names may be in any script");
  run_script(session_settings);
  check(PQsetnonblocking(handle_.get(), 1) == 0);
}

void Connection::send(const char* statement, Parameters parameters) {
  const int count = static_cast<int>(parameters.size());
  std::vector<std::string> texts;
  std::vector<const char*> values;
  std::vector<Oid> types;
  texts.reserve(count);
  for (const Parameter& parameter : parameters) {
    const std::string& text = texts.emplace_back(as_text(parameter));
    values.push_back(std::holds_alternative<std::nullptr_t>(parameter) ? nullptr : text.c_str());
    types.push_back(std::holds_alternative<std::int64_t>(parameter) ? bigint_type : text_type);
  }

  std::string& name = prepared_[statement];
  if (name.empty()) {
    name = "s" + std::to_string(prepared_.size());
    std::string text = statement;
    std::replace(text.begin(), text.end(), '?', '$');
    check(PQsendPrepare(handle_.get(), name.c_str(), text.c_str(), count, types.data()) == 1);
  }
  check(PQsendQueryPrepared(handle_.get(), name.c_str(), count, values.data(), nullptr, nullptr,
                            0) == 1);
}

Result Connection::finish() {
  check(PQpipelineSync(handle_.get()) == 1);
  Result last(nullptr, PQclear);
  for (;;) {
    Result result = next_result();
    if (!result) continue;  // the end of one statement's results
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_PIPELINE_SYNC) return last;
    // data_corrupted and index_corrupted
    if (state_of(result.get()) == "XX001" || state_of(result.get()) == "XX002")
      throw CorruptionError(PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY));
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK)
      fail(PQresultErrorMessage(result.get()));
    last = std::move(result);
  }
}

Result Connection::next_result() {
  for (;;) {
    const int unsent = PQflush(handle_.get());
    check(unsent >= 0 && PQstatus(handle_.get()) == CONNECTION_OK);
    if (PQisBusy(handle_.get()) == 0) return {PQgetResult(handle_.get()), PQclear};
    if (!await_socket(unsent > 0 ? POLLIN | POLLOUT : POLLIN, longest_silence))
      fail("the database does not answer");
    check(PQconsumeInput(handle_.get()) == 1);
  }
}

void Connection::run_script(const std::string& script) {
  if (PQpipelineStatus(handle_.get()) != PQ_PIPELINE_OFF) finish();
  check(PQexitPipelineMode(handle_.get()) == 1);
  const Result result(PQexec(handle_.get(), script.c_str()), PQclear);
  check(PQresultStatus(result.get()) != PGRES_FATAL_ERROR &&
        PQenterPipelineMode(handle_.get()) == 1);
}

bool Connection::receive(std::chrono::milliseconds wait) {
  // Twice, since the end of the stream may be behind the database's last words.
  return !await_socket(POLLIN, wait) ||
         (PQconsumeInput(handle_.get()) == 1 && PQconsumeInput(handle_.get()) == 1);
}

std::optional<std::string> Connection::next_notification() {
  const std::unique_ptr<PGnotify, decltype(&PQfreemem)> notification(PQnotifies(handle_.get()),
                                                                     PQfreemem);
  return notification ? std::optional<std::string>(notification->extra) : std::nullopt;
}

void Connection::check(bool succeeded) const {
  if (!succeeded) fail(PQerrorMessage(handle_.get()));
}

bool Connection::await_socket(short events, std::chrono::milliseconds wait) const {
  pollfd watched{PQsocket(handle_.get()), events, 0};
  return poll(&watched, 1, static_cast<int>(wait.count())) != 0;
}

}  // namespace taflhall::store::postgresql
