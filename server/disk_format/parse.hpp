#pragma once

#include <tl/expected.hpp>

#include "json/codec.hpp"

/// Reading what was stored. An error says how it is damaged, for the server's log.
namespace taflhall::stored {

template <class Struct>
tl::expected<Struct, std::string> parse_struct(std::string_view text) {
  try {
    Struct value;
    json::read_fields(json::Input::parse(text), value);
    return value;
  } catch (const std::exception& failure) {
    return tl::make_unexpected(failure.what());
  }
}

/// For a log's entry, whose `event` is the kind that its type names.
template <class Entry>
tl::expected<Entry, std::string> parse_tagged(std::string_view text) {
  try {
    const auto object = json::Input::parse(text);
    auto event = json::read_tagged<decltype(Entry::event)>(object, json::read_type(object));
    if (!event) return tl::make_unexpected("its type is unknown");
    Entry entry{.event = std::move(*event)};
    json::read_fields(object, entry);
    return entry;
  } catch (const std::exception& failure) {
    return tl::make_unexpected(failure.what());
  }
}

}  // namespace taflhall::stored
