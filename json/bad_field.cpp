#include "json/bad_field.hpp"

#include "text/text.hpp"

namespace taflhall::json {

BadField::BadField(words::Phrase phrase)
    : std::runtime_error(words::english(phrase)), phrase_(std::move(phrase)) {}

BadField::BadField(std::string_view key, std::string_view name)
    : BadField({std::string(key), {{"field", text::shortened(name)}}}) {}

}  // namespace taflhall::json
