#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "json/describe.hpp"
#include "text/text.hpp"

/// Reads described structs from JSON. It is slow to compile: include it from a source
/// file that does nothing else, never from a header.
namespace taflhall::json {

// Not ordered_json, which searches its keys one by one: a frame of many would take quadratic time.
using Input = nlohmann::json;

struct BadField : std::runtime_error {
  BadField(std::string_view name, std::string_view fault)
      : std::runtime_error(text::excerpt(name) + " " + std::string(fault) + ".") {}
};

template <class T>
void read(const Input& json, std::string_view name, T& value);

template <class Struct>
void read_fields(const Input& object, Struct& value) {
  [[maybe_unused]] const auto read_one = [&](const auto& field) {
    auto& member = value.*field.member;
    if (const auto found = object.find(field.name); found != object.end()) {
      read(*found, field.name, member);
    } else if (!is_a<std::decay_t<decltype(member)>, std::optional>) {
      throw BadField(field.name, "is missing");
    }
  };
  std::apply([&](const auto&... field) { (read_one(field), ...); }, fields_of<Struct>);
}

template <class Integer>
Integer read_integer(const Input& json, std::string_view name) {
  if (!json.is_number_integer()) throw BadField(name, "must be a whole number");
  const bool fits = json.is_number_unsigned() ? std::in_range<Integer>(json.get<std::uint64_t>())
                                              : std::in_range<Integer>(json.get<std::int64_t>());
  if (!fits) throw BadField(name, "is out of range");
  return json.get<Integer>();
}

/// An enum with an `other` takes that for any name it does not know.
template <class Enum>
Enum read_enum(const Input& json, std::string_view name) {
  std::string text;
  read(json, name, text);
  const auto& names = names_of<Enum>;
  const auto found = std::find(names.begin(), names.end(), text);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  if constexpr (requires { Enum::other; }) return Enum::other;
  std::string choices;
  for (const auto choice : names) choices.append(choices.empty() ? "" : ", ").append(choice);
  throw BadField(name, "must be one of " + choices);
}

template <class T>
void read(const Input& json, std::string_view name, T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    if (!json.is_boolean()) throw BadField(name, "must be true or false");
    value = json.get<bool>();
  } else if constexpr (std::is_floating_point_v<T>) {
    if (!json.is_number()) throw BadField(name, "must be a number");
    value = json.get<T>();
  } else if constexpr (std::is_integral_v<T>) {
    value = read_integer<T>(json, name);
  } else if constexpr (std::is_same_v<T, std::string>) {
    if (!json.is_string()) throw BadField(name, "must be a string");
    value = json.get_ref<const std::string&>();
  } else if constexpr (std::is_enum_v<T>) {
    value = read_enum<T>(json, name);
  } else if constexpr (is_a<T, std::optional>) {
    if (!json.is_null()) read(json, name, value.emplace());
  } else if constexpr (is_a<T, std::vector>) {
    if (!json.is_array()) throw BadField(name, "must be a list");
    for (const auto& item : json) read(item, name, value.emplace_back());
  } else {
    if (!json.is_object()) throw BadField(name, "must be an object");
    if constexpr (is_a<T, std::map>) {
      for (auto item = json.begin(); item != json.end(); ++item) {
        read(item.value(), item.key(), value[item.key()]);
      }
    } else {
      read_fields(json, value);
    }
  }
}

/// The alternative that `type` names, or nullopt if there is none.
template <class Variant, std::size_t index = 0>
std::optional<Variant> read_tagged(const Input& object, std::string_view type) {
  if constexpr (index == std::variant_size_v<Variant>) {
    return std::nullopt;
  } else {
    using Alternative = std::variant_alternative_t<index, Variant>;
    if (type != Alternative::type) return read_tagged<Variant, index + 1>(object, type);
    Alternative value;
    read_fields(object, value);
    return Variant(std::move(value));
  }
}

inline std::string read_type(const Input& object) {
  const auto found = object.find("type");
  if (found == object.end()) throw BadField("type", "is missing");
  std::string type;
  read(*found, "type", type);
  return type;
}

}  // namespace taflhall::json
