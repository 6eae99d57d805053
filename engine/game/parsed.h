// What every parser returns: a value, or why it was refused.
#pragma once

#include <connect4/game/refusal.h>

#include <optional>
#include <string>
#include <utility>

namespace connect4 {

template <typename Value>
class Parsed {
 public:
  Parsed(Value value) : value_(std::move(value)) {}
  Parsed(Refusal refusal) : refusal_(std::move(refusal)) {}

  explicit operator bool() const { return value_.has_value(); }
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return &*value_; }
  // Only if there is no value.
  const Refusal& refusal() const { return refusal_; }
  // The refusal in English, or nothing if there is a value.
  std::string cause() const { return value_ ? std::string() : to_english(refusal_); }

 private:
  std::optional<Value> value_;
  Refusal refusal_;
};

}  // namespace connect4
