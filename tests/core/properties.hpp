#pragma once

#include <functional>
#include <random>
#include <sstream>

#include <doctest/doctest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace taflhall::core::test {

/// Checks `property` so many times, with the same random numbers in every run of the tests.
inline void check_seeded(int times, const std::function<void(std::mt19937&)>& property) {
  rc::detail::TestParams params;  // rc::check would take its seed from the environment
  params.seed = 793;
  params.maxSuccess = times;
  const auto check_once = [&] {
    std::mt19937 random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
    property(random);
  };
  rc::detail::TestListenerAdapter silent;
  const auto result =
      rc::detail::checkTestable(check_once, rc::detail::TestMetadata{}, params, silent);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  INFO(report.str());
  CHECK(result.is<rc::detail::SuccessResult>());
}

}  // namespace taflhall::core::test
