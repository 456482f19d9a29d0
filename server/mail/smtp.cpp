#include "server/mail/smtp.hpp"

#include <cstdlib>

#include <curl/curl.h>
#include <spdlog/spdlog.h>
#include <sys/socket.h>
#include <unistd.h>

namespace taflhall::server::mail {

/// One connection, for one letter.
class Smtp::Conversation {
 public:
  Conversation(Smtp& smtp, const Letter& letter)
      : smtp_(smtp), unsent_(to_mime(letter, smtp.sender_)) {
    recipients_.reset(curl_slist_append(nullptr, letter.to.c_str()));
    set(CURLOPT_URL, smtp.server_.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    set(CURLOPT_PROXY, "");
    set(CURLOPT_USE_SSL, long{smtp.server_.needs_tls ? CURLUSESSL_ALL : CURLUSESSL_NONE});
    set(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
    if (const char* authorities = std::getenv("SSL_CERT_FILE")) set(CURLOPT_CAINFO, authorities);
    set(CURLOPT_MAIL_FROM, smtp.sender_.address.c_str());
    set(CURLOPT_MAIL_RCPT, recipients_.get());
    set(CURLOPT_UPLOAD, 1L);
    set(CURLOPT_READFUNCTION, &Conversation::read);
    set(CURLOPT_READDATA, this);
    limit_waiting();
  }

  Delivery run() {
    code_ = curl_easy_perform(curl_.get());
    if (code_ == CURLE_OK) return Delivery::sent;
    curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &reply_);
    // A refused login or greeting is the operator's to mend, and no fault of this letter's.
    constexpr long login_required = 530;
    const bool is_about_letter = is_handed_over_ || code_ == CURLE_SEND_ERROR;
    if (reply_ >= 500 && reply_ != login_required && is_about_letter) return Delivery::refused;
    return is_handed_over_ && reply_ < 400 ? Delivery::unknown : Delivery::deferred;
  }

  /// Without the server's own words, which may repeat an address or a login.
  [[nodiscard]] std::string fault() const {
    if (code_ == CURLE_OK) return "";
    if (code_ == CURLE_USE_SSL_FAILED) return "the mail server offers no TLS";
    if (code_ == CURLE_LOGIN_DENIED) return "the mail server refused the login";
    if (reply_ >= 400) return fmt::format("the mail server answered {}", reply_);
    return curl_easy_strerror(code_);
  }

 private:
  void limit_waiting() {
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(max_wait.count()));
    set(CURLOPT_SERVER_RESPONSE_TIMEOUT, static_cast<long>(max_wait.count()));
    set(CURLOPT_TIMEOUT, static_cast<long>(max_time.count()));
    set(CURLOPT_FORBID_REUSE, 1L);  // so that QUIT comes under these limits too
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, &Conversation::should_stop);
    set(CURLOPT_XFERINFODATA, &smtp_);
    set(CURLOPT_SOCKOPTFUNCTION, &Conversation::note_socket);
    set(CURLOPT_SOCKOPTDATA, &smtp_);
    set(CURLOPT_CLOSESOCKETFUNCTION, &Conversation::close_socket);
    set(CURLOPT_CLOSESOCKETDATA, &smtp_);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    set(CURLOPT_QUICK_EXIT, 1L);  // waits for no name lookup that hangs
#endif
  }

  static std::size_t read(char* bytes, std::size_t /*one*/, std::size_t most, void* conversation) {
    auto& self = *static_cast<Conversation*>(conversation);
    const std::size_t count = self.unsent_.copy(bytes, most);
    self.unsent_.erase(0, count);
    self.is_handed_over_ = count == 0;
    return count;
  }

  static int should_stop(void* smtp, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return static_cast<Smtp*>(smtp)->is_stopping_ ? 1 : 0;
  }

  static int note_socket(void* owner, curl_socket_t socket, curlsocktype /*purpose*/) {
    auto& smtp = *static_cast<Smtp*>(owner);
    const std::lock_guard lock(smtp.mutex_);
    smtp.sockets_.insert(socket);
    return smtp.is_stopping_ ? CURL_SOCKOPT_ERROR : CURL_SOCKOPT_OK;
  }

  static int close_socket(void* owner, curl_socket_t socket) {
    auto& smtp = *static_cast<Smtp*>(owner);
    const std::lock_guard lock(smtp.mutex_);
    smtp.sockets_.erase(socket);
    return close(socket);
  }

  template <class Value>
  void set(CURLoption option, Value value) {
    if (const CURLcode code = curl_easy_setopt(curl_.get(), option, value); code != CURLE_OK)
      throw std::runtime_error(std::string("cannot set up libcurl: ") + curl_easy_strerror(code));
  }

  Smtp& smtp_;
  std::string unsent_;
  bool is_handed_over_ = false;
  CURLcode code_ = CURLE_OK;
  long reply_ = 0;  // the server's last
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients_{nullptr,
                                                                          curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), curl_easy_cleanup};
};

Smtp::Smtp(const Settings& settings, const Post& post)
    : server_(SmtpUrl::parse(settings.smtp_url).value()),
      sender_(Sender::parse(settings.mail_from).value()),
      thread_(post, 1) {}

Smtp::~Smtp() {
  // libcurl waits for some replies in a loop of its own, which only the socket's end cuts short.
  const std::lock_guard lock(mutex_);
  is_stopping_ = true;
  for (const int socket : sockets_) shutdown(socket, SHUT_RDWR);
}

Task<Delivery> Smtp::send(Letter letter) {
  return thread_.run([this, letter = std::move(letter)] { return deliver(letter); });
}

Delivery Smtp::deliver(const Letter& letter) {
  Conversation conversation(*this, letter);
  const Delivery delivery = conversation.run();
  const std::string fault = conversation.fault();
  if (is_stopping_) return delivery;
  if (delivery == Delivery::refused) {
    spdlog::warn("a mail was dropped: {}", fault);
  } else if (std::exchange(last_fault_, fault) != fault) {
    fault.empty() ? spdlog::info("mail is being sent again")
                  : spdlog::warn("cannot send mail, and will try again: {}", fault);
  }
  return delivery;
}

}  // namespace taflhall::server::mail
