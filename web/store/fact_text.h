// Facts as the records that the browser's database holds. Every released form must go on loading.
#pragma once

#include <connect4/store/fact.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

inline constexpr int format_version = 2;

struct StoredRecord {
  std::string key{};
  // One line: the version, and then fields.
  std::string text{};
  // Records load from the lowest rank up, and the first screen waits for the first few alone.
  double rank = 0;

  bool operator==(const StoredRecord&) const = default;
};

std::string to_text(const Fact& fact);
// Empty if it is damaged, or of a kind or version that this release does not know.
std::optional<Fact> parse_fact(std::string_view key, std::string_view text);

StoredRecord to_record(std::string_view key, const Fact& fact);

// What to put in the database to write `ours` where it holds `stored_text`: the two merged, or if the stored
// one cannot be read, ours and a copy of that one under another key.
std::vector<StoredRecord> records_to_put(const StoredRecord& ours, std::string_view stored_text);

}  // namespace connect4
