#include "server/disk_format/json.hpp"

#include <doctest/doctest.h>

namespace taflhall::testing {

namespace {

TEST_CASE("every kind of entry reads and writes as format 1 wrote it") {
  for (
      const std::string text : {
          R"({"type":"created","at":1,"play_ms":2,"variant":"fidchell","rules":"r","setup":{"position":"p","turn":"gold","hand":{"gold":1}},"private":true,"side":"one","player":{"id":"a","name":"A","registered":true,"rating":1500,"bot":true},"imported":"","clock":{"initial_ms":1000,"increment_ms":0},"rated":true,"invited":{"id":"b","name":"B"},"series":{"number":2,"score":{"gold":0.5}}})",
          R"({"type":"created","at":1,"variant":"v","rules":"r","private":false,"side":"two","player":{"id":"a","name":"A"},"clock":{"per_move_ms":5000}})",
          R"({"type":"seated","at":1,"side":"two","player":{"id":"c","name":"C","computer":3}})",
          R"({"type":"moved","at":1,"move":"d1-d3","refund_ms":40})",
          R"({"type":"ended","at":1,"winner":"one","reason":"timeout"})",
          R"({"type":"offered","at":1,"what":"takeback","side":"one"})",
          R"({"type":"declined","at":1,"what":"rematch"})",
          R"({"type":"taken_back","at":1,"ply":4})",
          R"({"type":"rematched","at":1,"game":"g"})",
          R"({"type":"rated","at":1,"one":8,"two":-8})",
      }) {
    CHECK(stored::to_json(stored::parse_log_entry(text).value()) == text);
  }
}

TEST_CASE("and what format 2 adds, as that wrote it") {
  for (const std::string text : {
           R"({"type":"taken_back","at":1,"ply":4,"drops_increments":true})",
           R"({"type":"resumed","at":1,"play_ms":2,"held_ms":3,"side":"one"})",
       }) {
    CHECK(stored::to_json(stored::parse_log_entry(text).value()) == text);
  }
}

TEST_CASE(
    "a card of format 1 is read, less the description that it held, and a damaged one left out") {
  const std::string start =
      R"({"game":"g","variant":"custom","status":"over","private":false,"players":{"attackers":{"id":"a","name":"A"},"defenders":null},"created_ms":1,"result":{"winner":null,"reason":"aborted"},"custom":{)";
  const auto cards = stored::parse_cards({"{}", start + R"("id":"custom","size":7,"rules":"r"}})"});
  REQUIRE(cards.size() == 1);
  CHECK(stored::to_json(cards.front()) == start + R"("rules":"r"}})");
}

}  // namespace

}  // namespace taflhall::testing
