#include "server/disk_format/news.hpp"

#include "json/writer.hpp"
#include "server/disk_format/fields.hpp"
#include "server/disk_format/parse.hpp"

namespace taflhall::json {

template <>
inline constexpr auto fields_of<stored::News> =
    std::tuple{field("players", &stored::News::players),
               field("present", &stored::News::present),
               field("actor", &stored::News::actor),
               field("invited", &stored::News::invited),
               field("variant_name", &stored::News::variant_name),
               field("clock", &stored::News::clock),
               field("was_waiting", &stored::News::was_waiting),
               field("is_rematch", &stored::News::is_rematch),
               field("to_move", &stored::News::to_move),
               field("deadline_ms", &stored::News::deadline_ms),
               field("turn_ms", &stored::News::turn_ms),
               field("away_until_ms", &stored::News::away_until_ms),
               field("move", &stored::News::move),
               field("offer", &stored::News::offer),
               field("ending", &stored::News::ending),
               field("rematch", &stored::News::rematch),
               field("fixture", &stored::News::fixture),
               field("plies", &stored::News::plies),
               field("movers", &stored::News::movers)};
template <>
inline constexpr auto fields_of<stored::Said> =
    std::tuple{field("key", &stored::Said::key), field("args", &stored::Said::args)};

}  // namespace taflhall::json

namespace taflhall::stored {

namespace {

template <class Struct>
std::optional<Struct> parse_if_sound(std::string_view text) {
  auto parsed = parse_struct<Struct>(text);
  return parsed ? std::optional(std::move(*parsed)) : std::nullopt;
}

}  // namespace

std::string to_json(const News& news) { return json::Writer::text_of(news); }

std::optional<News> parse_news(std::string_view text) { return parse_if_sound<News>(text); }

std::string to_json(const Said& said) { return json::Writer::text_of(said); }

std::optional<Said> parse_said(std::string_view text) { return parse_if_sound<Said>(text); }

}  // namespace taflhall::stored
