#include <ostream>
#include <random>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "protocol/fields.hpp"
#include "protocol/json.hpp"

namespace taflhall::protocol {
namespace {

using namespace json;
using Output = nlohmann::ordered_json;

template <class T>
Output write(const T& value);

template <class Struct>
void write_fields(const Struct& value, Output& object) {
  [[maybe_unused]] const auto write_one = [&]<class Described>(const Described& field) {
    Output member = write(value.*field.member);
    if constexpr (is_a<Described, Flattened>) {
      if (!member.is_null()) object.update(member);
    } else if (field.writes_null || !member.is_null()) {
      object[std::string(field.name)] = std::move(member);
    }
  };
  std::apply([&](const auto&... field) { (write_one(field), ...); }, fields_of<Struct>);
}

template <class T>
Output write(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (std::is_enum_v<T>) {
    return name_of(value);
  } else if constexpr (is_a<T, std::optional>) {
    return value ? write(*value) : Output();
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit([](const auto& held) { return write(held); }, value);
  } else if constexpr (std::is_same_v<T, words::Phrase>) {
    return {{"key", value.key}, {"args", write(value.args)}};
  } else if constexpr (std::is_same_v<T, words::Args>) {
    Output object = Output::object();
    for (const auto& arg : value) object[arg.name] = write(arg.value);
    return object;
  } else if constexpr (is_a<T, std::vector>) {
    Output list = Output::array();
    for (const auto& item : value) list.push_back(write(item));
    return list;
  } else {
    Output object = Output::object();
    if constexpr (is_a<T, std::map>) {
      for (const auto& [key, item] : value) object[key] = write(item);
    } else {
      write_fields(value, object);
    }
    return object;
  }
}

/// Gives every member a random value, awkward text included.
template <class T>
void fill(T& value, std::mt19937_64& random) {
  if constexpr (std::is_same_v<T, bool>) {
    value = random() % 2 == 0;
  } else if constexpr (std::is_integral_v<T>) {
    const auto shift = random() % 64;
    value = static_cast<T>(random() >> shift);
  } else if constexpr (std::is_floating_point_v<T>) {
    value = static_cast<double>(random() % 3000) / 1000;
  } else if constexpr (std::is_same_v<T, std::string>) {
    constexpr std::array parts{"d1-d3", "/",    " ", ",", "\"",   "\\",  "\n",
                               "\x01",  "\x7F", "Þ", "😀", "\xFF", "\xC3"};
    while (random() % 3 != 0) value += parts[random() % parts.size()];
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(random() % names_of<T>.size());
  } else if constexpr (is_a<T, std::optional>) {
    if (random() % 2 == 0) fill(value.emplace(), random);
  } else if constexpr (std::is_same_v<T, TimeControl>) {
    if (random() % 2 == 0) value = PerMoveClock{};
    std::visit([&](auto& kind) { fill(kind, random); }, value);
  } else if constexpr (std::is_same_v<T, words::Args>) {
    std::string text;
    fill(text, random);
    if (random() % 2 == 0) value.emplace_back("count", random());
    if (random() % 2 == 0) value.emplace_back(text, text);
    if (random() % 2 == 0) value.emplace_back("why", words::Phrase{text, value});
  } else if constexpr (is_a<T, std::vector>) {
    while (random() % 2 == 0) fill(value.emplace_back(), random);
  } else if constexpr (is_a<T, std::map>) {
    for (std::string key; random() % 2 == 0; fill(value[key], random)) fill(key, random);
  } else {
    std::apply([&](const auto&... field) { (fill(value.*field.member, random), ...); },
               fields_of<T>);
  }
}

TEST_CASE_TEMPLATE("the direct writer's text is nlohmann's", Message, State, Welcome, Lobby, Review,
                   Ok, Error) {
  std::mt19937_64 random(11);
  for (int round = 0; round < 300; ++round) {
    Message message;
    fill(message, random);
    Output expected{{"type", Message::type}, {"re", round}};
    write_fields(message, expected);
    REQUIRE(to_json(Event(message), std::int64_t{round}) ==
            expected.dump(-1, ' ', false, Output::error_handler_t::replace));
  }
}

}  // namespace
}  // namespace taflhall::protocol
