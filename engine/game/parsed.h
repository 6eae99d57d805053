// What every parser returns: a value, or the cause of its refusal in words for the person who typed it.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace connect4 {

struct Refusal {
  std::string cause;
};

template <typename Value>
class Parsed {
 public:
  Parsed(Value value) : value_(std::move(value)) {}
  Parsed(Refusal refusal) : cause_(std::move(refusal.cause)) {}

  explicit operator bool() const { return value_.has_value(); }
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return &*value_; }
  const std::string& cause() const { return cause_; }

 private:
  std::optional<Value> value_;
  std::string cause_;
};

}  // namespace connect4
