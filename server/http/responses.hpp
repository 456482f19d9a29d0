#pragma once

#include "protocol/messages.hpp"
#include "server/net/application.hpp"

namespace taflhall::http {

net::HttpResponse text_response(unsigned status, std::string_view line);
net::HttpResponse text_refusal(unsigned status, const words::Phrase& why);
net::HttpResponse json_response(unsigned status, std::string json);
/// The name must be one of ours, since it is not escaped.
net::HttpResponse download(std::string content_type, const std::string& file_name,
                           std::string body);

/// Under /api it has the body of an `error`, and elsewhere it is a line of text.
net::HttpResponse refusal_at(std::string_view path, unsigned status, const words::Phrase& why);
net::HttpResponse wrong_method(std::string_view path, const std::string& allowed);

/// The same `error` as on the WebSocket, under the HTTP status that fits its code.
net::HttpResponse error_response(const protocol::Error& error);

}  // namespace taflhall::http
