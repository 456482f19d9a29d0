#pragma once

#include <array>
#include <memory>
#include <stdexcept>
#include <system_error>

#include <curl/curl.h>
#include <openssl/ssl.h>

#include "http_client/fetch.hpp"

namespace taflhall::http_client {

/// OpenSSL's own choice of authorities heeds SSL_CERT_FILE and SSL_CERT_DIR. libcurl's does not.
inline CURLcode trust_the_system(CURL* /*curl*/, void* context, void* /*unused*/) {
  const int done = SSL_CTX_set_default_verify_paths(static_cast<SSL_CTX*>(context));
  return done == 1 ? CURLE_OK : CURLE_SSL_CACERT_BADFILE;
}

/// One request as libcurl holds it. The request must outlive it.
class Exchange {
 public:
  explicit Exchange(const Request& request) : request_(request) {
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PATH_AS_IS, 1L);
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_PROXY, "");
    set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(request.max_connect_time.count()));
    set(CURLOPT_TIMEOUT, static_cast<long>(request.max_time.count()));
    set(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
    set(CURLOPT_CAINFO, nullptr);
    set(CURLOPT_CAPATH, nullptr);
    set(CURLOPT_SSL_CTX_FUNCTION, &trust_the_system);
    set(CURLOPT_WRITEFUNCTION, &Exchange::receive);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_ERRORBUFFER, detail_.data());
    if (request.body) post(*request.body);
    for (const std::string& header : request.headers)
      headers_.reset(curl_slist_append(headers_.release(), header.c_str()));
    set(CURLOPT_HTTPHEADER, headers_.get());
  }

  [[nodiscard]] CURL* handle() const { return curl_.get(); }

  /// What came of it, once libcurl has ended it with `code`.
  Outcome outcome(CURLcode code) {
    const auto status = static_cast<unsigned>(info<long>(CURLINFO_RESPONSE_CODE));
    // A server may refuse a body and stop reading it, so even a failed write can have an answer.
    const bool is_answered = code == CURLE_OK || (code == CURLE_SEND_ERROR && status != 0);
    if (!is_answered) return tl::make_unexpected(reason_for(code));
    const char* type = info<const char*>(CURLINFO_CONTENT_TYPE);
    return Answer{status, type == nullptr ? "" : type, std::move(received_),
                  std::chrono::seconds(info<curl_off_t>(CURLINFO_RETRY_AFTER))};
  }

 private:
  void post(const std::string& body) {
    for (const char* header : {"Content-Type: application/octet-stream", "Expect:"})
      headers_.reset(curl_slist_append(headers_.release(), header));
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body.size()));
    set(CURLOPT_POSTFIELDS, body.data());
  }

  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* exchange) {
    auto& self = *static_cast<Exchange*>(exchange);
    if (self.received_.size() + count > self.request_.max_answer_bytes) return 0;
    self.received_.append(bytes, count);
    return count;
  }

  std::string reason_for(CURLcode code) const {
    switch (code) {
      case CURLE_COULDNT_RESOLVE_HOST: return "no such host was found";
      case CURLE_OPERATION_TIMEDOUT: return "it did not answer";
      case CURLE_WRITE_ERROR: return "its answer is too long";
      case CURLE_GOT_NOTHING:
      case CURLE_PARTIAL_FILE:
      case CURLE_SEND_ERROR:
      case CURLE_RECV_ERROR: return "it closed the connection";
      case CURLE_UNSUPPORTED_PROTOCOL:
      case CURLE_WEIRD_SERVER_REPLY: return "it does not speak HTTP";
      case CURLE_PEER_FAILED_VERIFICATION:
        return "its certificate was refused: " + certificate_fault();
      case CURLE_SSL_CONNECT_ERROR: return "TLS failed: " + std::string(detail_.data());
      default: break;
    }
    const auto error = static_cast<int>(info<long>(CURLINFO_OS_ERRNO));
    return error == 0 ? curl_easy_strerror(code) : std::generic_category().message(error);
  }

  /// libcurl compares the names itself, so OpenSSL has no verdict when they differ.
  std::string certificate_fault() const {
    const long verdict = info<long>(CURLINFO_SSL_VERIFYRESULT);
    const bool has_verdict = verdict != X509_V_OK && verdict != X509_V_ERR_UNSPECIFIED;
    return X509_verify_cert_error_string(has_verdict ? verdict : X509_V_ERR_HOSTNAME_MISMATCH);
  }

  template <class Value>
  void set(CURLoption option, Value value) {
    if (const CURLcode code = curl_easy_setopt(curl_.get(), option, value); code != CURLE_OK)
      throw std::runtime_error(std::string("cannot set up libcurl: ") + curl_easy_strerror(code));
  }

  template <class Value>
  Value info(CURLINFO what) const {
    Value value{};
    curl_easy_getinfo(curl_.get(), what, &value);
    return value;
  }

  const Request& request_;
  std::string received_;
  std::array<char, CURL_ERROR_SIZE> detail_{};
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr,
                                                                       curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), curl_easy_cleanup};
};

}  // namespace taflhall::http_client
