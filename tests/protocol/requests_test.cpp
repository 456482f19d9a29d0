#include <ostream>

#include <doctest/doctest.h>

#include "protocol/json.hpp"

namespace taflhall::protocol {
namespace {

/// The request as it is written again after reading, or the reason that it was refused.
std::string reread_request(std::string_view frame) {
  const ParsedRequest parsed = parse_request(frame);
  if (parsed.request) return to_json(*parsed.request, parsed.id);
  CHECK(parsed.request.error().code == ErrorCode::bad_request);
  return parsed.request.error().message;
}

std::string nested_ping(std::size_t levels) {
  return R"({"type":"ping","id":7,"x":)" + std::string(levels - 1, '[') +
         std::string(levels - 1, ']') + "}";
}

TEST_CASE("every request survives being read and written") {
  for (const std::string frame : {
           R"({"type":"hello","protocol":1})",
           R"({"type":"hello","protocol":1,"name":"Þóra","token":"t"})",
           R"({"type":"rename","name":"\"Medb\""})",
           R"({"type":"create","variant":"hnefatafl"})",
           R"({"type":"create","variant":"fidchell","side":"gold","private":true,"setup":)"
           R"({"position":"/7/","turn":"gold","hand":{"gold":1,"silver":2}},"key":"k"})",
           R"({"type":"seek","variant":"v","clock":{"initial_ms":1000,"increment_ms":0}})",
           R"({"type":"seek","variant":"v","clock":{"per_move_ms":1000}})",
           R"({"type":"join","game":"g"})",
           R"({"type":"watch","game":"g"})",
           R"({"type":"leave","game":"g"})",
           R"({"type":"move","game":"g","ply":3,"move":"d1-d3","epoch":2})",
           R"({"type":"resign","game":"g"})",
           R"({"type":"lobby","subscribe":false})",
           R"({"type":"games"})",
           R"({"type":"rules","variant":"fidchell"})",
           R"({"type":"ping"})",
       }) {
    CHECK(reread_request(frame) == frame);
  }
}

TEST_CASE("an id is any string or 64-bit integer") {
  for (const std::string id : {"0", "-9223372036854775808", "18446744073709551615", R"("7")"}) {
    const std::string frame = R"({"type":"ping","id":)" + id + "}";
    CHECK(reread_request(frame) == frame);
  }
}

TEST_CASE("the id survives a bad request") {
  for (const std::string& frame :
       std::vector<std::string>{R"({"id":7})", R"({"id":7,"type":"dance"})",
                                R"({"id":7,"type":"join"})", nested_ping(17)}) {
    CAPTURE(frame);
    const ParsedRequest parsed = parse_request(frame);
    CHECK_FALSE(parsed.request.has_value());
    CHECK(parsed.id == RequestId{std::int64_t{7}});
  }
}

TEST_CASE("a bad field is named") {
  const auto move_at = [](const std::string& ply) {
    return reread_request(R"({"type":"move","game":"g","move":"d4","ply":)" + ply + "}");
  };
  const auto create = [](const std::string& rest) {
    return reread_request(R"({"type":"create","variant":"v",)" + rest + "}");
  };
  CHECK(reread_request("{}") == R"("type" is missing.)");
  CHECK(reread_request(R"({"type":1})") == R"("type" must be a string.)");
  CHECK(reread_request(R"({"type":"dance"})") == R"(There is no request "dance".)");
  CHECK(reread_request(R"({"type":"ping","id":1.5})") == R"("id" must be an integer or a string.)");
  CHECK(reread_request(R"({"type":"join"})") == R"("game" is missing.)");
  CHECK(reread_request(R"({"type":"join","game":null})") == R"("game" must be a string.)");
  CHECK(move_at("1.5") == R"("ply" must be a whole number.)");
  CHECK(move_at(R"("1")") == R"("ply" must be a whole number.)");
  CHECK(move_at("9223372036854775808") == R"("ply" is out of range.)");
  CHECK(create(R"("private":1)") == R"("private" must be true or false.)");
  CHECK(create(R"("setup":[])") == R"("setup" must be an object.)");
  CHECK(create(R"("setup":{"position":""})") == R"("turn" is missing.)");
  CHECK(create(R"("setup":{"position":"","turn":"","hand":{"gold":4294967296}})") ==
        R"("gold" is out of range.)");
}

TEST_CASE("a refusal has a key, and args that are fit to print") {
  const auto refusal_to = [](std::string_view frame) {
    return to_json(Event(parse_request(frame).request.error()));
  };
  CHECK(refusal_to(R"({"type":"join"})") ==
        R"({"type":"error","code":"bad_request","message":"\"game\" is missing.",)"
        R"("key":"request.missing_field","args":{"field":"game"}})");
  CHECK(refusal_to("[]").ends_with(R"("key":"request.not_an_object","args":{}})"));
  CHECK(refusal_to(R"({"type":"{a}\u001b"})").ends_with("\"args\":{\"type\":\"{a}\uFFFD\"}}"));
  CHECK(refusal_to(R"({"type":")" + std::string(5000, 'x') + R"("})").size() < 300);
}

TEST_CASE("a clock is of exactly one kind") {
  const auto seek = [](const std::string& clock) {
    return R"({"type":"seek","variant":"v","clock":)" + clock + "}";
  };
  for (const std::string clock :
       {"{}", R"({"increment_ms":0})", R"({"increment_ms":0,"per_move_ms":1000})",
        R"({"initial_ms":1000,"increment_ms":0,"per_move_ms":1000})", R"({"periods":3})"}) {
    CAPTURE(clock);
    CHECK(reread_request(seek(clock)) ==
          R"(A clock has either "initial_ms" and "increment_ms", or "per_move_ms".)");
  }
  const std::string plain = seek(R"({"initial_ms":1000,"increment_ms":0})");
  CHECK(reread_request(seek(R"({"initial_ms":1000})")) == plain);
  CHECK(reread_request(seek(R"({"initial_ms":1000,"increment_ms":null,"per_move_ms":null})")) ==
        plain);
  CHECK(reread_request(seek(R"({"initial_ms":"1"})")) == R"("initial_ms" must be a whole number.)");
  CHECK(reread_request(seek("5")) == R"("clock" must be an object.)");
}

TEST_CASE("a frame must be one JSON object") {
  const std::string ping = R"({"type":"ping"})";
  for (const std::string& frame : std::vector<std::string>{
           "", "ping", "[]", "null", "{", ping + ping, ping + '\0' + "x", "{\"type\":\"\xff\"}"}) {
    CAPTURE(frame);
    CHECK(reread_request(frame) == R"(Send one JSON object a frame, as in {"type":"ping"}.)");
  }
}

TEST_CASE("JSON nests 16 levels and no more") {
  CHECK(reread_request(nested_ping(16)) == R"({"type":"ping","id":7})");
  CHECK(reread_request(nested_ping(17)) == "JSON may nest 16 levels at most.");
  CHECK(reread_request(nested_ping(max_frame_bytes / 2)) == "JSON may nest 16 levels at most.");
}

TEST_CASE("unknown fields and null options in a request are ignored") {
  CHECK(reread_request(R"({"type":"lobby","id":null,"subscribe":null,"later":{"a":[1]}})") ==
        R"({"type":"lobby"})");
}

}  // namespace
}  // namespace taflhall::protocol
