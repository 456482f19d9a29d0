#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "json/bad_field.hpp"
#include "json/describe.hpp"
#include "text/text.hpp"

/// Reads described structs from JSON. It is slow to compile: include it from a source
/// file that does nothing else, never from a header.
namespace taflhall::json {

// Not ordered_json, which searches its keys one by one: a frame of many would take quadratic time.
using Input = nlohmann::json;

/// How deep sentences may lie within sentences.
inline constexpr int max_args_nesting = 8;

/// Passes over an arg of a sort that this version does not know.
words::Args read_args(const Input& json, std::string_view name);

std::string read_type(const Input& object);

const Input& required(const Input& object, std::string_view name);

/// Whether the member is there, and not null.
bool has(const Input& object, std::string_view name);

template <class T>
void read(const Input& json, std::string_view name, T& value);

template <class Struct>
void read_fields(const Input& object, Struct& value);

template <class Struct>
bool any_field(const auto& test) {
  return std::apply([&](const auto&... field) { return (test(field) || ...); }, fields_of<Struct>);
}

/// Whether the object has all that `Kind` needs, and nothing that only another of `Kinds` has.
template <class Kind, class... Kinds>
bool is_of_kind(const Input& object) {
  const auto is_lacking = [&](const auto& own) {
    return !own.may_be_absent && !has(object, own.name);
  };
  const auto is_foreign = [&](const auto& any) {
    return has(object, any.name) &&
           !any_field<Kind>([&](const auto& own) { return own.name == any.name; });
  };
  return !any_field<Kind>(is_lacking) && !(any_field<Kinds>(is_foreign) || ...);
}

/// Leaves `value` empty if the object is of none of the kinds.
template <class... Kinds>
void read_kind(const Input& object, std::optional<std::variant<Kinds...>>& value) {
  const auto try_kind = [&]<class Kind>(Kind kind) {
    if (value || !is_of_kind<Kind, Kinds...>(object)) return;
    read_fields(object, kind);
    value = std::move(kind);
  };
  (try_kind(Kinds{}), ...);
}

template <class... Kinds>
void read_kind(const Input& object, std::variant<Kinds...>& value) {
  std::optional<std::variant<Kinds...>> found;
  read_kind(object, found);
  if (!found) throw BadField({std::string(refusal_of<std::variant<Kinds...>>)});
  value = std::move(*found);
}

template <class Struct, class Member>
void read_field(const Input& object, const Field<Struct, Member>& field, Member& member) {
  if (!field.may_be_absent) return read(required(object, field.name), field.name, member);
  const auto found = object.find(field.name);
  if (found == object.end() || found->is_null()) return;
  if constexpr (requires { if_known(field); }) {
    if (field.skips_unknown_kind && found->is_object()) return read_kind(*found, member);
  }
  read(*found, field.name, member);
}

template <class Struct, class Member>
void read_field(const Input& object, const Flattened<Struct, Member>& /*field*/, Member& member) {
  read_kind(object, member);
}

template <class Struct>
void read_fields(const Input& object, Struct& value) {
  std::apply([&](const auto&... field) { (read_field(object, field, value.*field.member), ...); },
             fields_of<Struct>);
}

template <class Integer>
Integer read_integer(const Input& json, std::string_view name) {
  if (!json.is_number_integer()) throw BadField("request.expected_integer", name);
  const bool fits = json.is_number_unsigned() ? std::in_range<Integer>(json.get<std::uint64_t>())
                                              : std::in_range<Integer>(json.get<std::int64_t>());
  if (!fits) throw BadField("request.out_of_range", name);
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
  throw BadField(
      {"request.expected_choice", {{"field", text::shortened(name)}, {"choices", choices}}});
}

template <class T>
void read(const Input& json, std::string_view name, T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    if (!json.is_boolean()) throw BadField("request.expected_boolean", name);
    value = json.get<bool>();
  } else if constexpr (std::is_floating_point_v<T>) {
    if (!json.is_number()) throw BadField("request.expected_number", name);
    value = json.get<T>();
  } else if constexpr (std::is_integral_v<T>) {
    value = read_integer<T>(json, name);
  } else if constexpr (std::is_same_v<T, std::string>) {
    if (!json.is_string()) throw BadField("request.expected_string", name);
    value = json.get_ref<const std::string&>();
  } else if constexpr (std::is_enum_v<T>) {
    value = read_enum<T>(json, name);
  } else if constexpr (is_a<T, std::optional>) {
    if (!json.is_null()) read(json, name, value.emplace());
  } else if constexpr (std::is_same_v<T, words::Args>) {
    value = read_args(json, name);
  } else if constexpr (is_a<T, std::vector>) {
    if (!json.is_array()) throw BadField("request.expected_list", name);
    for (const auto& item : json) read(item, name, value.emplace_back());
  } else {
    if (!json.is_object()) throw BadField("request.expected_object", name);
    if constexpr (is_a<T, std::map>) {
      for (auto item = json.begin(); item != json.end(); ++item) {
        read(item.value(), item.key(), value[item.key()]);
      }
    } else if constexpr (is_a<T, std::variant>) {
      read_kind(json, value);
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

}  // namespace taflhall::json
