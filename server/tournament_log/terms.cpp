#include "server/tournament_log/terms.hpp"

#include "server/tournament_log/limits.hpp"
#include "text/text.hpp"

namespace taflhall::server::tournament {
namespace {

constexpr int usually_advancing = 2;

logged::Format format_asked(protocol::TournamentFormat format) {
  if (format == protocol::TournamentFormat::swiss) return logged::Format::swiss;
  return format == protocol::TournamentFormat::knockout ? logged::Format::knockout
                                                        : logged::Format::round_robin;
}

logged::Admission admission_asked(std::optional<protocol::TournamentEntry> entry) {
  if (entry == protocol::TournamentEntry::link) return logged::Admission::link;
  return entry == protocol::TournamentEntry::invitation ? logged::Admission::invitation
                                                        : logged::Admission::open;
}

Refusable<std::string> cleaned(std::string_view text, std::string_view kind,
                               std::size_t max_length) {
  return text::clean_line(text, kind, max_length).map_error([](const words::Phrase& why) {
    return protocol::error(ErrorCode::bad_request, why);
  });
}

/// What does not belong to the format is passed over.
Decided add_shape(logged::Created& terms, const protocol::CreateTournament& request) {
  if (terms.format == logged::Format::swiss) {
    terms.rounds = request.rounds;
    return check_range("rounds", terms.rounds, 1, limits::rounds);
  }
  if (terms.format != logged::Format::round_robin || request.groups.value_or(1) == 1) return {};
  terms.groups = request.groups;
  terms.advancing = request.advancing.value_or(usually_advancing);
  return check_range("groups", terms.groups, 1, limits::groups).and_then([&] {
    return check_range("advancing", terms.advancing, 1, limits::at_one_table / *terms.groups);
  });
}

Decided check_setting(const logged::Created& terms, Time now) {
  if (!terms.is_over_the_board && !terms.clock)
    return refusal(ErrorCode::bad_request, {"error.tournament_needs_clock"});
  if (terms.is_over_the_board && terms.is_rated)
    return refusal(ErrorCode::bad_request, {"error.rated_over_the_board"});
  if (terms.starts_ms &&
      (*terms.starts_ms <= to_ms(now) || *terms.starts_ms > to_ms(now + limits::furthest_start)))
    return refusal(ErrorCode::bad_request, {"error.tournament_start_time"});
  return {};
}

}  // namespace

Refusable<logged::Created> check_terms(const protocol::CreateTournament& request,
                                       const stored::Created& game, Time now) {
  const auto name = cleaned(request.name, "name", limits::name_length);
  if (!name) return tl::make_unexpected(name.error());
  const auto description =
      clean_if_any(request.description, "description", limits::description_length);
  if (!description) return tl::make_unexpected(description.error());
  logged::Created terms{.name = *name,
                        .format = format_asked(request.format),
                        .variant = game.variant,
                        .rules = game.rules,
                        .clock = game.clock,
                        .is_rated = game.rated.value_or(false),
                        .admission = admission_asked(request.entry),
                        .is_over_the_board = request.over_the_board.value_or(false),
                        .organiser = game.player,
                        .starts_ms = request.starts_ms,
                        .description = *description};
  return add_shape(terms, request).and_then([&] { return check_setting(terms, now); }).map([&] {
    return terms;
  });
}

int capacity_of(const logged::Created& terms) {
  if (terms.format != logged::Format::round_robin) return limits::entrants;
  return std::min(limits::entrants, limits::at_one_table * terms.groups.value_or(1));
}

Refusable<std::optional<std::string>> clean_if_any(const std::optional<std::string>& text,
                                                   std::string_view kind, std::size_t max_length) {
  if (!text || text->find_first_not_of(' ') == std::string::npos) return std::nullopt;
  return cleaned(*text, kind, max_length);
}

Decided check_range(std::string_view field, std::optional<int> value, int least, int most) {
  if (!value || (*value >= least && *value <= most)) return {};
  return refusal(ErrorCode::bad_request,
                 {"error.out_of_range", {{"field", field}, {"least", least}, {"most", most}}});
}

}  // namespace taflhall::server::tournament
