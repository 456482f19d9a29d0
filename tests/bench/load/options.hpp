#pragma once

#include <map>
#include <span>
#include <string>

#include "tests/bench/load/failure.hpp"

namespace taflhall::bench {

/// Arguments of the form NAME=NUMBER.
class Options {
 public:
  explicit Options(std::span<char*> arguments) {
    for (const std::string argument : arguments) {
      const auto equals = argument.find('=');
      if (equals == std::string::npos) fail("{} is not NAME=NUMBER", argument);
      values_[argument.substr(0, equals)] = std::stoi(argument.substr(equals + 1));
    }
  }

  [[nodiscard]] int get(const std::string& name) const {
    if (!values_.contains(name)) fail("{}=NUMBER is missing", name);
    return values_.at(name);
  }

  [[nodiscard]] int get(const std::string& name, int otherwise) const {
    return values_.contains(name) ? values_.at(name) : otherwise;
  }

 private:
  std::map<std::string, int> values_;
};

}  // namespace taflhall::bench
