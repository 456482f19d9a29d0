#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>

/// The vocabulary in which a struct's JSON form is stated once, for both reading and writing.
namespace taflhall::json {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class Struct, class Member>
struct Field {
  std::string_view name;
  Member Struct::*member;
  bool writes_null = false;
  bool may_be_absent = is_a<Member, std::optional>;
  bool skips_unknown_kind = false;
};

/// An optional member is left out when empty.
template <class Struct, class Member>
constexpr Field<Struct, Member> field(std::string_view name, Member Struct::*member) {
  return {.name = name, .member = member};
}

/// An optional member is written as null when empty.
template <class Struct, class Member>
constexpr Field<Struct, Member> nullable(std::string_view name, Member Struct::*member) {
  return {.name = name, .member = member, .writes_null = true};
}

/// It is always written. When it is absent or null, the member keeps its initial value.
template <class Struct, class Member>
constexpr Field<Struct, Member> defaulted(std::string_view name, Member Struct::*member) {
  return {.name = name, .member = member, .may_be_absent = true};
}

/// For an optional variant: an object that is of none of its kinds reads as empty.
template <class Struct, class... Kinds>
constexpr auto if_known(Field<Struct, std::optional<std::variant<Kinds...>>> described) {
  described.skips_unknown_kind = true;
  return described;
}

template <class Struct, class Member>
struct Flattened {
  Member Struct::*member;
};

/// The fields of a variant's kind stand among the struct's own. An optional one is as `if_known`.
template <class Struct, class Member>
constexpr Flattened<Struct, Member> flattened(Member Struct::*member) {
  return {member};
}

/// Specialise with a tuple of fields. A struct with no members needs none.
template <class Struct>
inline constexpr auto fields_of = [] {
  static_assert(std::is_empty_v<Struct>, "specialise fields_of for this struct");
  return std::tuple{};
}();

/// A member that is a variant of structs has no tag: the fields that are present say which kind it
/// is. Specialise this with the key of a sentence for an object that is of no one kind.
template <class Variant>
inline constexpr auto refusal_of = std::string_view("request.unknown_kind");

/// Specialise with the enumerators' names, in order.
template <class Enum>
inline constexpr std::array<std::string_view, 0> names_of{};

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of<Enum>.at(static_cast<std::size_t>(value));
}

}  // namespace taflhall::json
