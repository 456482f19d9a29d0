#include "server/http/responses.hpp"

#include "protocol/json.hpp"

namespace taflhall::http {
namespace {

unsigned status_for(protocol::ErrorCode code) {
  switch (code) {
    case protocol::ErrorCode::account_required:
    case protocol::ErrorCode::members_only:
    case protocol::ErrorCode::forbidden: return 403;
    case protocol::ErrorCode::no_such_player:
    case protocol::ErrorCode::no_such_game:
    case protocol::ErrorCode::no_such_study:
    case protocol::ErrorCode::no_such_tournament: return 404;
    case protocol::ErrorCode::rate_limited: return 429;
    case protocol::ErrorCode::unavailable: return 503;
    default: return 400;
  }
}

net::HttpResponse uncached(unsigned status, std::string content_type, std::string line) {
  return {status,
          std::move(content_type),
          std::move(line) + '\n',
          {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}}};
}

}  // namespace

net::HttpResponse text_response(unsigned status, std::string_view line) {
  return uncached(status, "text/plain; charset=utf-8", std::string(line));
}

net::HttpResponse text_refusal(unsigned status, const words::Phrase& why) {
  return text_response(status, words::english(why));
}

net::HttpResponse json_response(unsigned status, std::string json) {
  return uncached(status, "application/json", std::move(json));
}

net::HttpResponse download(std::string content_type, const std::string& file_name,
                           std::string body) {
  net::HttpResponse response = uncached(200, std::move(content_type), "");
  response.body = std::move(body);
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + file_name + '"');
  return response;
}

net::HttpResponse refusal_at(std::string_view path, unsigned status, const words::Phrase& why) {
  if (path != "/api" && !path.starts_with("/api/")) return text_refusal(status, why);
  return json_response(status,
                       protocol::to_json(protocol::error(protocol::ErrorCode::bad_request, why)));
}

net::HttpResponse wrong_method(std::string_view path, const std::string& allowed) {
  auto response = refusal_at(path, 405, {"http.wrong_method", {{"methods", allowed}}});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

net::HttpResponse error_response(const protocol::Error& error) {
  return json_response(status_for(error.code), protocol::to_json(error));
}

}  // namespace taflhall::http
