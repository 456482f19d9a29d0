#include "http_client/fetch.hpp"

#include "http_client/exchange.hpp"

namespace taflhall::http_client {

Outcome fetch(const Request& request) {
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr, curl_slist_free_all};
  Exchange exchange(request);
  if (!request.body) {  // a POST's are set with its body
    for (const std::string& header : request.headers)
      headers.reset(curl_slist_append(headers.release(), header.c_str()));
    curl_easy_setopt(exchange.handle(), CURLOPT_HTTPHEADER, headers.get());
  }
  return exchange.outcome(curl_easy_perform(exchange.handle()));
}

}  // namespace taflhall::http_client
