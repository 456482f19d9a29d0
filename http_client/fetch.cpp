#include "http_client/fetch.hpp"

#include "http_client/exchange.hpp"

namespace taflhall::http_client {

Outcome fetch(const Request& request) {
  Exchange exchange(request);
  return exchange.outcome(curl_easy_perform(exchange.handle()));
}

}  // namespace taflhall::http_client
