#pragma once

#include <array>
#include <string_view>
#include <tuple>
#include <type_traits>

/// The vocabulary in which a struct's JSON form is stated once, for both reading and writing.
namespace taflhall::json {

template <class Struct, class Member>
struct Field {
  std::string_view name;
  Member Struct::*member;
  bool writes_null;
};

/// An optional member is left out when empty.
template <class Struct, class Member>
constexpr Field<Struct, Member> field(std::string_view name, Member Struct::*member) {
  return {name, member, false};
}

/// An optional member is written as null when empty.
template <class Struct, class Member>
constexpr Field<Struct, Member> nullable(std::string_view name, Member Struct::*member) {
  return {name, member, true};
}

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

/// Specialise with a tuple of fields. A struct with no members needs none.
template <class Struct>
inline constexpr auto fields_of = [] {
  static_assert(std::is_empty_v<Struct>, "specialise fields_of for this struct");
  return std::tuple{};
}();

/// Specialise with the enumerators' names, in order.
template <class Enum>
inline constexpr std::array<std::string_view, 0> names_of{};

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of<Enum>.at(static_cast<std::size_t>(value));
}

}  // namespace taflhall::json
