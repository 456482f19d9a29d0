#include "server/disk_format/study.hpp"

#include "json/writer.hpp"
#include "server/disk_format/fields.hpp"
#include "server/disk_format/parse.hpp"

namespace taflhall::json {

namespace studied = stored::study;

template <>
inline constexpr auto fields_of<studied::Tag> =
    std::tuple{field("name", &studied::Tag::name), field("value", &studied::Tag::value)};
template <>
inline constexpr auto fields_of<studied::Shape> =
    std::tuple{field("from", &studied::Shape::from), field("to", &studied::Shape::to),
               field("brush", &studied::Shape::brush)};
template <>
inline constexpr auto fields_of<studied::Step> = std::tuple{
    field("side", &studied::Step::side), field("move", &studied::Step::move),
    field("captures", &studied::Step::captures), field("continues", &studied::Step::continues)};
template <>
inline constexpr auto fields_of<studied::Position> = std::tuple{
    field("number", &studied::Position::number),   field("parent", &studied::Position::parent),
    field("step", &studied::Position::step),       field("changed", &studied::Position::changed),
    field("comment", &studied::Position::comment), field("mark", &studied::Position::mark),
    field("shapes", &studied::Position::shapes)};
template <>
inline constexpr auto fields_of<studied::Chapter> =
    std::tuple{field("variant", &studied::Chapter::variant),
               field("rules", &studied::Chapter::rules),
               field("start", &studied::Chapter::start),
               field("tags", &studied::Chapter::tags),
               field("positions", &studied::Chapter::positions),
               field("last_number", &studied::Chapter::last_number),
               field("reshaped", &studied::Chapter::reshaped),
               field("ending", &studied::Chapter::ending),
               field("ended_at", &studied::Chapter::ended_at)};

}  // namespace taflhall::json

namespace taflhall::stored::study {

std::string to_json(const Chapter& chapter) { return json::Writer::text_of(chapter); }

tl::expected<Chapter, std::string> parse_chapter(std::string_view text) {
  return parse_struct<Chapter>(text);
}

}  // namespace taflhall::stored::study
