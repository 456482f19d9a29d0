#include "server/site/api.hpp"

#include <charconv>

#include <fmt/format.h>

#include "server/site/responses.hpp"

namespace taflhall::site {
namespace {

constexpr std::int64_t default_page_size = 50;
constexpr std::int64_t max_page_size = 100;

std::optional<std::int64_t> parse_positive(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole = error == std::errc{} && end == text.data() + text.size();
  return is_whole && number > 0 ? std::optional(number) : std::nullopt;
}

hall::Refusable<store::GameIndex::PageRequest> parse_page_request(const Target& target) {
  const auto bad = [](std::string why) {
    return hall::refusal(protocol::ErrorCode::bad_request, std::move(why));
  };
  store::GameIndex::PageRequest request{.limit = default_page_size};
  if (const auto status = target.parameter("status")) {
    if (!protocol::parse_status(*status))
      return bad("\"status\" must be waiting, playing or over.");
    request.status = *status;
  }
  if (const auto text = target.parameter("limit")) {
    const auto limit = parse_positive(*text);
    if (!limit) return bad(fmt::format("\"limit\" must be a number from 1 to {}.", max_page_size));
    request.limit = std::min(*limit, max_page_size);
  }
  if (const auto text = target.parameter("before")) {
    const auto before = parse_positive(*text);
    if (!before) return bad(R"("before" must be the "next" of an earlier page.)");
    request.before = *before;
  }
  return request;
}

auto respond_in_json(net::Respond respond) {
  return [respond = std::move(respond)](const auto& answer) {
    respond(answer ? json_response(200, protocol::to_json(*answer))
                   : error_response(answer.error()));
  };
}

}  // namespace

void list_games(hall::Hall& hall, const Target& target, net::Respond respond) {
  auto request = parse_page_request(target);
  if (!request) return respond(error_response(request.error()));
  hall.list_games(std::move(*request), respond_in_json(std::move(respond)));
}

void show_game(hall::Hall& hall, std::string_view game, net::Respond respond) {
  constexpr std::string_view extension = ".otg";
  if (!game.ends_with(extension))
    return hall.show_game(std::string(game), respond_in_json(std::move(respond)));
  const std::string id(game.substr(0, game.size() - extension.size()));
  hall.archive().export_game(
      id, [id, respond = std::move(respond)](const hall::Refusable<std::string>& record) {
        if (!record) return respond(error_response(record.error()));
        net::HttpResponse response = text_response(200, "");
        response.body = *record;
        response.headers.emplace_back("Content-Disposition",
                                      fmt::format("attachment; filename=\"{}.otg\"", id));
        respond(std::move(response));
      });
}

void import_games(hall::Hall& hall, const hall::Archive::Upload& upload, net::Respond respond) {
  hall.archive().import_games(upload, [respond = std::move(respond)](
                                          const hall::Refusable<protocol::ImportReport>& report) {
    respond(report ? json_response(report->games.empty() ? 422 : 200, protocol::to_json(*report))
                   : error_response(report.error()));
  });
}

}  // namespace taflhall::site
