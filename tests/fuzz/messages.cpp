// The input is read as a request, as an event and as a name.
#include "protocol/json.hpp"
#include "tests/fuzz/harness.hpp"
#include "text/text.hpp"

namespace taflhall::fuzz {
namespace {

using namespace protocol;
using namespace text;

std::size_t count_characters(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

void check_printable(std::string_view text) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
  require(std::ranges::none_of(text, is_control), "text for people has no control characters");
  require(printable(text) == text, "text for people is printable as it is");
}

void check_refusal(const Error& error, const std::optional<RequestId>& id) {
  require(error.code == ErrorCode::bad_request, "a malformed frame is a bad_request");
  require(!error.message.empty() && error.message.size() < 300, "a refusal is short");
  check_printable(error.message);
  require(error.key && error.args, "a refusal has a key and args");
  for (const words::Arg& arg : error.args.value_or(words::Args{})) {
    if (const auto* text = std::get_if<std::string>(&arg.value)) check_printable(*text);
  }
  const auto reply = parse_event(to_json(Event(error), id));
  require(reply && *reply && (*reply)->re == id, "a refusal repeats the request's id");
}

void check_request(std::string_view frame) {
  const auto [id, request] = parse_request(frame);
  if (!request) return check_refusal(request.error(), id);
  const std::string written = to_json(*request, id);
  const auto again = parse_request(written);
  require(again.request && again.id == id, "a written request can be read, with its id");
  require(to_json(*again.request, id) == written, "a request survives being written and read");
}

void check_event(std::string_view frame) {
  const auto parsed = parse_event(frame);
  if (!parsed) return check_printable(parsed.error());
  if (!*parsed) return;
  const auto& [re, event] = **parsed;
  const std::string written = to_json(event, re);
  const auto again = parse_event(written);
  require(again && *again && (*again)->re == re, "a written event can be read, with its id");
  require(to_json((*again)->event, re) == written, "an event survives being written and read");
}

void check_name(std::string_view text) {
  const auto name = clean_name(text);
  if (!name) return check_printable(words::english(name.error()));
  check_printable(*name);
  require(!name->empty() && count_characters(*name) <= max_name_length, "a name's length fits");
  require(name->front() != ' ' && name->back() != ' ', "a name has no space around it");
  require(text.find(*name) != std::string_view::npos, "cleaning a name only trims it");
  require(clean_name(*name) == name, "a clean name stays as it is");
  const auto sent = parse_request(to_json(Request(Rename{*name}))).request;
  require(sent && std::get<Rename>(*sent).name == *name, "a name survives JSON");
}

void check_text(std::string_view text) {
  check_printable(printable(text));
  check_printable(excerpt(text));
  require(count_characters(excerpt(text)) <= 40, "an excerpt is short");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto input = as_text(data, size);
  check_request(input);
  check_event(input);
  check_name(input);
  check_text(input);
  return 0;
}

}  // namespace taflhall::fuzz
