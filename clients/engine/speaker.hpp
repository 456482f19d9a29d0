#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "core/notation/fault.hpp"

/// What the two protocols share. A command that cannot be carried out throws a runtime_error.
namespace taflhall::engine {

/// The words of a line, which must outlive it.
class Command {
 public:
  explicit Command(std::string_view line);

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] std::string_view name() const { return words_.front(); }
  [[nodiscard]] std::string_view word(std::size_t place) const;
  /// The word at `place` and all that follows it.
  [[nodiscard]] std::string_view rest(std::size_t place) const;
  [[nodiscard]] std::int64_t number(std::size_t place, std::int64_t least, std::int64_t most) const;

 private:
  std::vector<std::string_view> words_;
};

/// The engine's end of one protocol.
class Speaker {
 public:
  virtual ~Speaker() = default;

  /// False once it has been told to leave.
  virtual bool obey(const Command& command) = 0;
  virtual void complain(std::string_view reason) = 0;
};

/// Any thread may call it.
void say(std::string_view line);

template <class T>
T checked(core::Checked<T> value) {
  if (!value) throw std::runtime_error(words::english(value.error().phrase));
  if constexpr (!std::is_void_v<T>) return std::move(*value);
}

}  // namespace taflhall::engine
