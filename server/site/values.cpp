#include "server/site/values.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/notation/scan.hpp"
#include "core/variants/variants.hpp"
#include "protocol/fields.hpp"
#include "server/game/views/values.hpp"
#include "server/secrets/secrets.hpp"
#include "text/text.hpp"

namespace taflhall::server::site {
namespace {

using Cleaned = tl::expected<std::string, words::Phrase>;

constexpr std::size_t max_name_length = 60;
constexpr std::size_t max_welcome_length = 2000;
constexpr std::size_t max_welcome_lines = 40;

/// Its line breaks are kept, whichever kind they were.
Cleaned clean_welcome(std::string_view value) {
  std::string text(core::scan::trim(value, " \t\r\n"));
  std::erase(text, '\r');
  std::ranges::replace(text, '\t', ' ');
  if (std::cmp_greater_equal(std::ranges::count(text, '\n'), max_welcome_lines))
    return tl::make_unexpected(words::Phrase{"error.welcome_lines", {{"most", max_welcome_lines}}});
  std::string as_one_line = text;
  std::ranges::replace(as_one_line, '\n', ' ');
  return text::clean_line(as_one_line, "description", max_welcome_length)
      .map([&](const auto& /*line*/) { return text; });
}

Cleaned clean_accent(std::string_view value) {
  std::string colour(core::scan::trim(value, "# "));
  if (colour.size() != std::size("rrggbb") - 1 ||
      colour.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
    return tl::make_unexpected(words::Phrase{"error.bad_accent"});
  return fmt::format("#{:06x}", std::stoi(colour, nullptr, 16));
}

Cleaned clean_featured(std::string_view value) {
  std::vector<std::string> ids;
  for (const std::string_view id : core::scan::split(value, ", ")) {
    const auto rules = core::find_preset(id);
    if (!rules)
      return tl::make_unexpected(
          words::Phrase{"error.bad_featured", {{"text", text::shortened(id)}}});
    if (std::ranges::count(ids, rules->profile().id) == 0) ids.push_back(rules->profile().id);
  }
  return fmt::format("{}", fmt::join(ids, ","));
}

}  // namespace

Cleaned clean(std::string_view name, std::string_view value) {
  if (core::scan::trim(value, " \t\r\n").empty()) return "";
  if (name == "name") return text::clean_line(value, "name", max_name_length);
  if (name == "welcome") return clean_welcome(value);
  if (name == "accent") return clean_accent(value);
  return name == "featured" ? clean_featured(value) : std::string(value);
}

Values values_in(const protocol::SetSite& request) {
  Values values;
  if (request.name) values["name"] = *request.name;
  if (request.welcome) values["welcome"] = *request.welcome;
  if (request.accent) values["accent"] = *request.accent;
  if (request.featured) values["featured"] = fmt::format("{}", fmt::join(*request.featured, ","));
  if (request.access) values["access"] = json::name_of(*request.access);
  if (request.guest_chat) values["guest_chat"] = *request.guest_chat ? "on" : "off";
  return values;
}

tl::expected<Values, words::Phrase> logo_values(std::string_view content_type,
                                                std::string_view bytes) {
  if (bytes.empty()) return Values{{"logo", ""}, {"logo_type", ""}, {"logo_bytes", ""}};
  constexpr auto types =
      std::to_array<std::string_view>({"image/png", "image/jpeg", "image/webp", "image/svg+xml"});
  if (std::ranges::count(types, content_type) == 0)
    return tl::make_unexpected(words::Phrase{"error.logo_type"});
  if (bytes.size() > max_logo_bytes)
    return tl::make_unexpected(words::Phrase{"error.logo_size", {{"most", max_logo_bytes >> 10}}});
  return Values{{"logo", derived_id("logo", content_type, bytes)},
                {"logo_type", std::string(content_type)},
                {"logo_bytes", to_base64url(bytes)}};
}

template <class View>
View view_of(const Values& stored, const Values& fixed) {
  Values values = fixed;
  values.insert(stored.begin(), stored.end());
  View view{unless_empty(values["name"]), unless_empty(values["welcome"]),
            unless_empty(values["accent"])};
  if (!values["logo"].empty()) view.logo = "logo?v=" + values["logo"];
  for (const std::string_view id : core::scan::split(values["featured"], ","))
    view.featured.emplace_back(id);
  // A word that this version does not know closes the site, rather than opening it.
  view.access =
      values["access"] == "accounts" ? protocol::Access::accounts : protocol::Access::members;
  if (values["access"].empty() || values["access"] == "open") view.access = protocol::Access::open;
  view.guest_chat = values["guest_chat"] != "off";
  for (const auto& [name, value] : fixed) {
    if (!name.starts_with("logo_")) view.fixed.push_back(name);
  }
  return view;
}

template protocol::Site view_of(const Values&, const Values&);
template protocol::SiteFacts view_of(const Values&, const Values&);

}  // namespace taflhall::server::site
