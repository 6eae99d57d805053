// The fields in which a reply carries its answer, such as "column=4 judgement=7,best,18,18,1".
#pragma once

#include <connect4/protocol/messages.h>

#include <string>
#include <string_view>

namespace connect4 {

void add_field(std::string& line, std::string_view name, std::string_view value);
void add_answer_fields(std::string& line, const Reply& reply);

// Returns whether the field is known and its value could be read.
bool read_answer_field(Reply& reply, std::string_view name, std::string_view value);

// Returns whether there was a value to assign.
template <typename Value>
bool assign(Value& field, const auto& parsed) {
  if (parsed) field = *parsed;
  return static_cast<bool>(parsed);
}

}  // namespace connect4
