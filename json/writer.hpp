#pragma once

#include <charconv>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "json/describe.hpp"
#include "json/text_buffer.hpp"
#include "words/phrase.hpp"

namespace taflhall::json {

/// Writes described structs as JSON, straight into a string. Building an nlohmann value first cost
/// a third of a move. A test holds the two forms equal, byte for byte.
class Writer {
 public:
  template <class T>
  static std::string text_of(const T& value) {
    Writer writer;
    writer.write(value);
    return writer.text_.str();
  }

  /// An object of the held alternative's `type`, then what `add_more` adds, and then its fields.
  template <class Variant, class AddMore>
  static std::string tagged(const Variant& tagged, const AddMore& add_more) {
    Writer writer;
    writer.text_ += '{';
    std::visit(
        [&](const auto& value) {
          writer.member("type", value.type);
          add_more(writer);
          writer.members_of(value);
        },
        tagged);
    writer.close('}');
    return writer.text_.str();
  }

  /// `name` is one of ours, and needs no escaping.
  template <class T>
  void member(std::string_view name, const T& value) {
    text_ += '"';
    text_ += name;
    text_ += "\":";
    write(value);
    text_ += ',';
  }

  template <class Struct>
  void members_of(const Struct& value) {
    if constexpr (is_a<Struct, std::optional>) {
      if (value) members_of(*value);
    } else if constexpr (is_a<Struct, std::variant>) {
      std::visit([&](const auto& kind) { members_of(kind); }, value);
    } else {
      std::apply([&](const auto&... field) { (write_field(field, value.*field.member), ...); },
                 fields_of<Struct>);
    }
  }

 private:
  template <class Struct, class T>
  void write_field(const Field<Struct, T>& field, const T& value) {
    if constexpr (is_a<T, std::optional>) {
      if (!value && !field.writes_null) return;
    }
    member(field.name, value);
  }

  template <class Struct, class T>
  void write_field(const Flattened<Struct, T>& /*field*/, const T& value) {
    members_of(value);
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      text_ += value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
      std::array<char, 24> digits;
      text_ += std::string_view(
          digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    } else if constexpr (std::is_floating_point_v<T>) {
      write_fraction(value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      write_string(value);
    } else if constexpr (std::is_enum_v<T>) {
      write_string(name_of(value));
    } else if constexpr (is_a<T, std::optional>) {
      value ? write(*value) : void(text_ += "null");
    } else if constexpr (std::is_same_v<T, words::Args>) {
      write_args(value);
    } else if constexpr (is_a<T, std::vector>) {
      text_ += '[';
      for (const auto& item : value) {
        write(item);
        text_ += ',';
      }
      close(']');
    } else if constexpr (is_a<T, std::map>) {
      text_ += '{';
      for (const auto& [key, item] : value) {
        write_string(key);
        text_ += ':';
        write(item);
        text_ += ',';
      }
      close('}');
    } else {
      text_ += '{';
      members_of(value);
      close('}');
    }
  }

  void write_args(const words::Args& args);

  // These two leave all but the plain cases to nlohmann.
  void write_string(std::string_view text);
  void write_fraction(double number);

  void close(char bracket) {
    if (text_.back() == ',') text_.pop_back();
    text_ += bracket;
  }

  TextBuffer text_;
};

}  // namespace taflhall::json
