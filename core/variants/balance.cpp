#include "core/variants/balance.hpp"

#include <algorithm>
#include <array>

namespace taflhall::core {
namespace {

struct SelfPlayResults {
  std::string_view variant;
  int won_by_one;
  int won_by_two;
  int drawn;
};

// docs/engine.md gives the method.
constexpr auto self_play_results = std::to_array<SelfPlayResults>({
    {"hnefatafl", 5, 7, 8},
    {"fidchell", 0, 0, 20},
    {"fidchell-8", 0, 0, 20},
    {"fidchell-9", 0, 0, 20},
    {"fidchell-10", 0, 0, 20},
    {"fidchell-11", 0, 0, 20},
    {"fidchell-12", 0, 0, 20},
    {"fidchell-13", 0, 0, 20},
    {"fetlar", 4, 8, 8},
    {"copenhagen", 7, 12, 1},
    {"brandubh", 6, 14, 0},
    {"tablut", 8, 12, 0},
    {"tablut-attackers-first", 12, 8, 0},
    {"tablut-ashton", 16, 2, 2},
    {"tawlbwrdd", 13, 7, 0},
    {"tawlbwrdd-attackers-first", 13, 7, 0},
    {"sea-battle", 7, 13, 0},
    {"berserk", 4, 16, 0},
    {"magpie", 17, 3, 0},
    {"ard-ri", 19, 1, 0},
    {"alea-evangelii", 0, 20, 0},
});

}  // namespace

std::optional<Topic> balance_of(const Rules& rules) {
  const Profile& profile = rules.profile();
  const auto* found = std::ranges::find(self_play_results, profile.id, &SelfPlayResults::variant);
  if (found == self_play_results.end()) return std::nullopt;
  return Topic{{"guide.title.balance"},
               {"guide.balance",
                {{"games", found->won_by_one + found->won_by_two + found->drawn},
                 {"family", profile.family.name},
                 {"one", found->won_by_one},
                 {"two", found->won_by_two},
                 {"drawn", found->drawn}}}};
}

}  // namespace taflhall::core
