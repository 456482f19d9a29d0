#include "json/bad_field.hpp"

#include "text/text.hpp"

namespace taflhall::json {
namespace {

words::Phrase about_field(std::string_view key, std::string_view name, words::Args args) {
  args.emplace(args.begin(), "field", shown(name));
  return {std::string(key), std::move(args)};
}

}  // namespace

BadField::BadField(words::Phrase phrase)
    : std::runtime_error(words::english(phrase)), phrase_(std::move(phrase)) {}

BadField::BadField(std::string_view key, std::string_view name, words::Args more)
    : BadField(about_field(key, name, std::move(more))) {}

std::string shown(std::string_view text) {
  const std::string quoted = text::excerpt(text);
  return quoted.substr(1, quoted.size() - 2);
}

}  // namespace taflhall::json
