#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

/// What `move` does under `options`: the refusal, the verdict, or the squares that it takes.
std::string effect_under(const std::string& options, std::string_view turn,
                         std::string_view picture, std::string_view move) {
  const auto rules = small_tafl(options);
  Game game(rules, drawn(*rules, turn, picture));
  if (auto sentence = refusal(*rules, game.position(), move); sentence != "legal") return sentence;
  std::string taken;
  for (const Square square : game.play(move_of(move)).captures) taken += " " + to_text(square);
  if (game.outcome()) return std::string(to_text(game.outcome()->reason));
  return taken.empty() ? "nothing" : "takes" + taken;
}

TEST_CASE("ka: the king as hammer and as anvil") {
  const auto under = [](const std::string& options, std::string_view move) {
    return effect_under(options, "defenders", R"(
        . . . . . . .
        . . . . . t T
        . . . . . . .
        . . . . . . .
        . . T . . . .
        . . . t K . .
        . . . . . . .)",
                        move);
  };
  CHECK(under("ka:y", "e2-e6") == "takes f6");
  CHECK(under("ka:h", "e2-e6") == "takes f6");
  CHECK(under("ka:a", "e2-e6") == "nothing");
  CHECK(under("ka:n", "e2-e6") == "nothing");
  CHECK(under("ka:y", "c3-c2") == "takes d2");
  CHECK(under("ka:h", "c3-c2") == "nothing");
  CHECK(under("ka:a", "c3-c2") == "takes d2");
  CHECK(under("ka:n", "c3-c2") == "nothing");
}

TEST_CASE("ks: two attackers in the open") {
  const auto under = [](const std::string& options) {
    return effect_under(options, "attackers", R"(
        . . . . . . .
        . . . . . T .
        . . t . . . .
        . . . . . . .
        . . . . . . .
        t K . . . . .
        . . . . . . .)",
                        "c5-c2");
  };
  CHECK(under("ks:s") == "nothing");
  CHECK(under("ks:m") == "nothing");
  CHECK(under("ks:c") == "king_captured");
  CHECK(under("ks:w") == "king_captured");
}

TEST_CASE("ks: two attackers beside the throne") {
  const auto under = [](const std::string& options, std::string_view move) {
    return effect_under(options, "attackers", R"(
        . . . . . . .
        . . . . . T .
        . . . . . . .
        . . . . . . .
        . . t K . . t
        t . . . . . .
        . . . . . . .)",
                        move);
  };
  CHECK(under("ks:c", "g3-e3") == "nothing");
  CHECK(under("ks:w", "g3-e3") == "king_captured");
  CHECK(under("ks:c", "a2-d2") == "nothing");
  CHECK(under("ks:w", "a2-d2") == "king_captured");
  CHECK(under("ks:w cenhe:tT", "a2-d2") == "nothing");
}

TEST_CASE("ks: three attackers on the edge") {
  const auto under = [](const std::string& options) {
    return effect_under(options, "attackers", R"(
        . . . . . . .
        . . . . . T .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        t . . . . . .
        . . t K t . .)",
                        "a2-d2");
  };
  CHECK(under("ks:s") == "nothing");
  CHECK(under("ks:m") == "king_captured");
}

TEST_CASE("esc, and the squares that the king may use") {
  const auto under = [](const std::string& options, std::string_view move) {
    return effect_under(options, "defenders", R"(
        . . . . . . .
        . . . . . t .
        . . . . . . .
        . K . . . . .
        . . . . . . .
        T . . . . . .
        . . . . . . .)",
                        move);
  };
  CHECK(under("esc:c", "b4-a4") == "nothing");
  CHECK(under("esc:e", "b4-a4") == "king_escaped");
  CHECK(under("cor:b6", "b4-b6") == "king_escaped");
  CHECK(under("esc:e cor:", "a2-a1") == "nothing");
  CHECK(under("cors:TK", "a2-a1") == "nothing");
  CHECK(under("", "b4-d4") == "nothing");
  CHECK(under("cenre:tT", "b4-d4") == "That piece may not stop on d4.");
  CHECK(under("cenre:tT", "b4-e4") == "That piece may not cross d4.");
  CHECK(under("cor:b2", "b4-b1") == "nothing");
  CHECK(under("cor:b2 corp:", "b4-b1") == "That piece may not cross b2.");
  CHECK(under("cor:b2 corre:", "b4-b2") == "That piece may not stop on b2.");
}

TEST_CASE("corh and cenhe: whom the empty squares are hostile to") {
  const auto under = [](const std::string& options, std::string_view move) {
    return effect_under(options, "attackers", R"(
        . . . . . . .
        . . . . . K .
        . . . . . . .
        . . . . . . .
        . . . T . . .
        . . t . . . .
        . T . . . . .)",
                        move);
  };
  CHECK(under("", "c2-c1") == "takes b1");
  CHECK(under("corh:tK", "c2-c1") == "nothing");
  CHECK(under("cor:", "c2-c1") == "nothing");
  CHECK(under("", "c2-d2") == "takes d3");
  CHECK(under("cenhe:tK", "c2-d2") == "nothing");
  CHECK(under("cen:", "c2-d2") == "nothing");
}

TEST_CASE("cenh: whom the throne is hostile to with the king on it") {
  const auto under = [](const std::string& options) {
    return effect_under(options, "attackers", R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . K . . .
        . . . T . . .
        t . . . . . .
        . . . . . . .)",
                        "a2-d2");
  };
  CHECK(under("") == "nothing");
  CHECK(under("cenh:tT") == "takes d3");
}

TEST_CASE("tfr: what the third occurrence does") {
  const auto under = [](const std::string& options) {
    Game game(small_tafl(options));
    play_all(game, "d1-c1 d5-c5 c1-d1 c5-d5 d1-c1 d5-c5 c1-d1 c5-d5");
    return game.outcome();
  };
  CHECK(under("tfr:d") == Outcome{std::nullopt, Reason::repetition});
  CHECK(under("tfr:w") == Outcome{Side::two, Reason::repetition});
  CHECK(under("tfr:l") == Outcome{Side::one, Reason::repetition});
  CHECK_FALSE(under("tfr:i").has_value());
}

TEST_CASE("atkf: who moves first") {
  CHECK(small_tafl("atkf:y")->profile().start.turn == Side::one);
  CHECK(small_tafl("atkf:n")->profile().start.turn == Side::two);
}

}  // namespace
}  // namespace taflhall::core::test
