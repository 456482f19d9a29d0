#include "json/writer.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace taflhall::json {

template <>
inline constexpr auto fields_of<words::Phrase> =
    std::tuple{field("key", &words::Phrase::key), field("args", &words::Phrase::args)};

void Writer::write_args(const words::Args& args) {
  text_ += '{';
  for (const words::Arg& arg : args) {
    write_string(arg.name);
    text_ += ':';
    std::visit([&](const auto& value) { write(value); }, arg.value);
    text_ += ',';
  }
  close('}');
}

void Writer::write_string(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
  };
  if (!std::ranges::all_of(text, is_plain)) {
    text_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return;
  }
  text_ += '"';
  text_ += text;
  text_ += '"';
}

void Writer::write_fraction(double number) { text_ += nlohmann::json(number).dump(); }

}  // namespace taflhall::json
