// What can happen to the game.
#pragma once

#include <connect4/app/app.h>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace connect4 {
namespace event {

// Without a value it is removed.
struct SetAttribute {
  std::string name;
  std::optional<std::string> value;
};

// The first records of a store, before the start or when the storage key has changed.
struct StoreOpened {
  std::vector<StoredRecord> records{};
  bool is_complete = true;
  // Whatever localStorage holds under the same name.
  std::string format_1{};
  // Without a storage key, nothing outlives the visit.
  bool is_kept = true;
};
// More of them, or some that this tab or another has just written.
struct Stored {
  std::vector<StoredRecord> records{};
  bool is_last = false;
};
struct StoreFailed {};
struct BackupChosen {
  // Empty for a file too large to read.
  std::optional<std::string> text;
};

struct Start {
  std::uint64_t entropy = 0;
  std::string page_url{};
  // The page was reloaded or returned to, as opposed to opened from a link.
  bool returning = false;
  // From the browser's history, or from the release that this one replaces.
  std::string entry{};
  // That release's data: a backup, or format 1. Reading it takes the later code.
  std::string inherited{};
};
// Back or Forward has reached this entry.
struct Arrived {
  std::string entry;
};
struct Wake {};

// The later part of the code: it is not there at first, and then comes or fails to.
struct LaterCode {
  Download download = Download::done;
};
// Where the player was waiting to go when this release replaced the last.
struct Resumed {
  std::string route;
};

// A call of the element's analyze().
struct Query {
  int token = 0;
  std::string moves;
};
// The worker died, and may be replaced a few times.
struct EngineLost {};
struct EngineFailed {
  std::string cause;
};

struct PuzzlesLoaded {
  // Empty if the download failed.
  std::string text;
};
struct CourseLoaded {
  // Likewise.
  std::string text;
};
// The address has changed to an invitation, which the browser does without loading the page again.
struct Invited {
  std::string invitation;
};
struct LanguageChanged {};
struct LinkCopied {};
struct LinkNotShared {};
// The system's share sheet.
struct SheetClosed {};

}  // namespace event

using Event = std::variant<Action, Surroundings, Reply, event::SetAttribute, event::StoreOpened,
                           event::Stored, event::StoreFailed, event::BackupChosen, event::Start,
                           event::Arrived, event::Wake, event::Query, event::EngineLost, event::EngineFailed,
                           event::PuzzlesLoaded, event::CourseLoaded, event::LanguageChanged,
                           event::LinkCopied, event::LinkNotShared, event::SheetClosed, event::LaterCode,
                           event::Resumed, event::Invited, Letter, ChannelReport, Notice>;

}  // namespace connect4
