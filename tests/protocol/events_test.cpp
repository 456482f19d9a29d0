#include <ostream>

#include <doctest/doctest.h>

#include "protocol/json.hpp"

namespace taflhall::protocol {
namespace {

/// The event as it is written again after reading, "ignored", or the reason that it is malformed.
std::string reread_event(std::string_view frame) {
  const auto parsed = parse_event(frame);
  if (!parsed) return parsed.error();
  return *parsed ? to_json((*parsed)->event, (*parsed)->re) : "ignored";
}

std::string card_json(const std::string& status) {
  return R"({"game":"g","variant":"fidchell","status":")" + status +
         R"(","private":false,"players":{"gold":{"id":"p","name":"Medb"},"silver":null},)"
         R"("created_ms":1700000000000,"result":null,)"
         R"("board":{"position":"/7/","turn":"gold","ply":0,"last":null}})";
}

TEST_CASE("every event survives being read and written") {
  const std::string played = R"({"side":"gold","move":"d4","captures":["c4"]})";
  const std::string setup = R"({"position":"/7/","turn":"gold"})";
  const std::string state =
      R"({"type":"state","game":"g","seq":4,"variant":"fidchell","status":"over","ply":3,)"
      R"("epoch":1,"turn":"gold","position":"/7/",)";
  const std::string variant = R"({"id":"v","name":"V","family":"tafl","size":7,"sides":["a","b"],)"
                              R"("pieces":[{"symbol":"K","name":"king","side":"b"}],)"
                              R"("special":{"corners":["a1"],"throne":["d4"]},"start":)" +
                              setup + R"(,"summary":"S.","rules":"dim:7"})";
  const std::vector<std::string> frames{
      R"({"type":"error","re":"a","code":"illegal_move","message":"No."})",
      R"({"type":"welcome","player":{"id":"p","name":"Medb"},"token":"t","variants":[)" + variant +
          R"(],"games":["g"],"loopback":true,"chat":true})",
      R"({"type":"chat","game":"g","line":2,"from":{"id":"p","name":"Medb","registered":true},)"
      R"("text":"Hi","channel":"spectators","recent":true})",
      R"({"type":"error","code":"illegal_move","message":"No.","key":"a.b","args":)"
      R"({"count":-2,"square":"d4","why":[{"key":"c.d","args":{"side":"gold"}}]}})",
      state + R"("last":null,"players":{},"clock":{"initial_ms":5,"increment_ms":0,)"
              R"("remaining_ms":{},"running":"gold"},"result":null})",
      state + R"("last":null,"players":{},"clock":{"per_move_ms":5,"remaining_ms":{},)"
              R"("running":null,"abort_ms":3},"result":null})",
      R"({"type":"tv","game":null})",
      R"({"type":"joined","game":"g","side":null})",
      R"({"type":"ok","re":7})",
      R"({"type":"pong"})",
      state + R"("last":null,"players":{},"clock":null,"result":null})",
      state + R"("hand":{"gold":5},"last":)" + played +
          R"(,"players":{},"clock":{"remaining_ms":{"gold":9},"running":null},)"
          R"("result":{"winner":null,"reason":"repetition"},"verdict":"Draw.",)"
          R"("private":true,"start":)" +
          setup + R"(,"history":[)" + played + R"(],"legal":["d4"],"fatal":[]})",
      R"({"type":"presence","game":"g","online":{"gold":true},"spectators":2})",
      R"({"type":"lobby","totals":{"open":1,"live":0,"online":3},"open":[)" + card_json("waiting") +
          R"(],"live":[]})",
      R"({"type":"games","games":[)" + card_json("playing") + "]}",
      R"({"type":"rules","variant":"v","topics":[{"title":"T","text":"X.","example":)"
      R"({"position":"/7/","played":)" +
          played + R"(}}],"description":)" + variant + "}",
  };
  for (const std::string& frame : frames) CHECK(reread_event(frame) == frame);
}

TEST_CASE("a client tolerates what a later server may add") {
  CHECK(reread_event(R"({"type":"fanfare","tune":3})") == "ignored");
  CHECK(reread_event(R"({"type":"ok","later":[1]})") == R"({"type":"ok"})");
  CHECK(reread_event(R"({"type":"error","code":"later","message":"No."})") ==
        R"({"type":"error","code":"other","message":"No."})");
}

TEST_CASE("a later kind of clock still shows its times") {
  const auto state = [](const std::string& control) {
    return R"({"type":"state","game":"g","seq":4,"variant":"v","status":"playing","ply":3,)"
           R"("epoch":0,"turn":"gold","position":"/7/","last":null,"players":{},"clock":{)" +
           control + R"("remaining_ms":{"gold":9},"running":"gold"},"result":null})";
  };
  CHECK(reread_event(state(R"("periods":3,)")) == state(""));
  CHECK(reread_event(state(R"("initial_ms":9,"per_move_ms":9,)")) == state(""));

  const std::string card = card_json("waiting").substr(1);
  CHECK(reread_event(R"({"type":"challenge","card":{"clock":{"periods":3},)" + card + "}") ==
        R"({"type":"challenge","card":{)" + card + "}");
}

TEST_CASE("args nest eight deep, and one of a later sort is passed over") {
  const auto refusal = [](const std::string& args) {
    return R"({"type":"error","code":"banned","message":"No.","key":"k","args":)" + args + "}";
  };
  const auto nested = [&](int levels) {
    std::string opening;
    std::string closing;
    for (int level = 1; level < levels; ++level) {
      opening += R"({"why":[{"key":"k","args":)";
      closing += "}]}";
    }
    return refusal(opening + "{}" + closing);
  };
  CHECK(reread_event(nested(8)) == nested(8));
  CHECK(reread_event(nested(9)) == "JSON may nest 8 levels at most.");
  CHECK(reread_event(nested(20'000)) == "JSON may nest 8 levels at most.");
  CHECK(reread_event(refusal(R"({"a":1.5,"b":2,"c":null})")) == refusal(R"({"b":2})"));
  CHECK(reread_event(refusal(R"({"a":[{"args":{}}]})")) == R"("key" is missing.)");
}

TEST_CASE("a malformed event says what is wrong") {
  CHECK(reread_event("[]") == "The frame is not a JSON object.");
  CHECK(reread_event(R"({"type":"joined"})") == R"("game" is missing.)");
  CHECK(reread_event(R"({"type":"ok","re":[]})") == R"("re" must be an integer or a string.)");
  CHECK(reread_event(R"({"type":"games","games":{}})") == R"("games" must be a list.)");
  CHECK(reread_event(R"({"type":"games","games":[)" + card_json("paused") + "]}") ==
        R"("status" must be one of waiting, playing, over.)");
}

TEST_CASE("bytes that are not UTF-8 are replaced on the way out") {
  CHECK(to_json(Event{Joined{"\xff", "gold"}}) ==
        "{\"type\":\"joined\",\"game\":\"\uFFFD\",\"side\":\"gold\"}");
}

TEST_CASE("statuses and error codes have their names on the wire") {
  CHECK(to_text(ErrorCode::stale_ply) == "stale_ply");
  CHECK(to_text(ErrorCode::other) == "other");
  CHECK(parse_status(to_text(Status::playing)) == Status::playing);
  CHECK_FALSE(parse_status("paused").has_value());
}

}  // namespace
}  // namespace taflhall::protocol
