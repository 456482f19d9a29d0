#pragma once

#include <map>

#include <tl/expected.hpp>

#include "protocol/messages.hpp"
#include "words/phrase.hpp"

/// The site's settings as text, by the names of their fields. That is how a flag gives them, and
/// how they are stored. An empty one is the default.
namespace taflhall::server::site {

using Values = std::map<std::string, std::string, std::less<>>;

inline constexpr std::size_t max_logo_bytes = std::size_t{256} << 10;

/// The value as it is kept, or why it will not do.
tl::expected<std::string, words::Phrase> clean(std::string_view name, std::string_view value);

/// What a request would set, not yet cleaned.
Values values_in(const protocol::SetSite& request);

/// "logo" is the picture's hash, "logo_type" its type, and "logo_bytes" itself, in base 64. No
/// bytes is no logo.
tl::expected<Values, words::Phrase> logo_values(std::string_view content_type,
                                                std::string_view bytes);

/// As protocol::Site or protocol::SiteFacts. What is `fixed` wins.
template <class View>
View view_of(const Values& stored, const Values& fixed);

}  // namespace taflhall::server::site
