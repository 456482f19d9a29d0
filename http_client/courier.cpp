#include "http_client/courier.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "http_client/exchange.hpp"

namespace taflhall::http_client {

class Courier::Rounds {
 public:
  Rounds() {
    if (!multi_) throw std::runtime_error("cannot set up libcurl");
    curl_multi_setopt(multi_.get(), CURLMOPT_MAXCONNECTS, kept_connections);
    thread_ = std::thread([this] { serve(); });
  }

  ~Rounds() {
    is_stopping_ = true;
    curl_multi_wakeup(multi_.get());
    thread_.join();
    for (const auto& [handle, trip] : trips_) curl_multi_remove_handle(multi_.get(), handle);
  }

  void add(Errand errand) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(errand));
    curl_multi_wakeup(multi_.get());
  }

 private:
  static constexpr long kept_connections = 64;
  static constexpr int longest_sleep_ms = 60'000;

  struct Trip {
    explicit Trip(const Errand& errand) : report(errand.report), request(errand.prepare()) {}

    std::function<void(Outcome)> report;
    Request request;
    Exchange exchange{request};
  };

  void serve() {
    while (!is_stopping_) {
      for (const Errand& errand : take_waiting()) start(errand);
      int count = 0;
      curl_multi_perform(multi_.get(), &count);
      while (const CURLMsg* ended = curl_multi_info_read(multi_.get(), &count))
        end(ended->easy_handle, ended->data.result);
      curl_multi_poll(multi_.get(), nullptr, 0, longest_sleep_ms, nullptr);
    }
  }

  std::vector<Errand> take_waiting() {
    const std::lock_guard lock(mutex_);
    return std::exchange(waiting_, {});
  }

  void start(const Errand& errand) {
    try {
      auto trip = std::make_unique<Trip>(errand);
      CURL* handle = trip->exchange.handle();
#if CURL_AT_LEAST_VERSION(7, 87, 0)
      // Or else ending a request would wait here for its name to be looked up.
      curl_easy_setopt(handle, CURLOPT_QUICK_EXIT, 1L);
#endif
      if (const CURLMcode code = curl_multi_add_handle(multi_.get(), handle); code != CURLM_OK)
        throw std::runtime_error(curl_multi_strerror(code));
      trips_.emplace(handle, std::move(trip));
    } catch (const std::exception& failure) {
      errand.report(tl::make_unexpected(failure.what()));
    }
  }

  void end(CURL* handle, CURLcode code) {
    const auto trip = std::move(trips_.extract(handle).mapped());
    curl_multi_remove_handle(multi_.get(), handle);
    trip->report(trip->exchange.outcome(code));
  }

  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_{curl_multi_init(),
                                                               curl_multi_cleanup};
  std::map<CURL*, std::unique_ptr<Trip>> trips_;
  std::mutex mutex_;
  std::vector<Errand> waiting_;
  std::atomic<bool> is_stopping_ = false;
  std::thread thread_;
};

Courier::Courier() {
  // Unlike curl_easy_init, curl_multi_init does not see to this.
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  if (started != CURLE_OK) throw std::runtime_error("cannot set up libcurl");
  rounds_ = std::make_unique<Rounds>();
}

Courier::~Courier() = default;

void Courier::send(Errand errand) { rounds_->add(std::move(errand)); }

}  // namespace taflhall::http_client
