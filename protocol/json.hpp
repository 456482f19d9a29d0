#pragma once

#include <tl/expected.hpp>

#include "protocol/error.hpp"
#include "protocol/messages.hpp"

namespace taflhall::protocol {

inline constexpr std::size_t max_frame_bytes = std::size_t{64} * 1024;
inline constexpr int max_nesting = 16;

/// The id survives a bad request whenever it could be read, so that the refusal can repeat it.
struct ParsedRequest {
  std::optional<RequestId> id;
  tl::expected<Request, Error> request;
};

struct ParsedEvent {
  std::optional<RequestId> re;
  Event event;
};

ParsedRequest parse_request(std::string_view frame);

/// Nullopt for a type this version does not know, which clients ignore; an error if malformed.
tl::expected<std::optional<ParsedEvent>, std::string> parse_event(std::string_view frame);

std::string to_json(const Request& request, const std::optional<RequestId>& id = {});
std::string to_json(const Event& event, const std::optional<RequestId>& re = {});
std::string to_json(const ExploredPosition& position);
std::string to_json(const GamePage& page);
std::string to_json(const Annotations& annotations);
std::string to_json(const StudyImport& imported);
std::string to_json(const ImportReport& report);
std::optional<ImportReport> parse_import_report(std::string_view body);

/// `text` as a JSON string, quotation marks included.
std::string json_string(std::string_view text);

std::string_view to_text(ErrorCode code);
std::string_view to_text(Proposal proposal);
std::string_view to_text(Status status);
std::optional<Status> parse_status(std::string_view text);

}  // namespace taflhall::protocol
