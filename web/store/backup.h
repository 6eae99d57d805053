// Everything in the library as one file, and such a file merged back in.
#pragma once

#include <connect4/store/library.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace connect4 {

// About 80,000 games.
inline constexpr int backup_limit_mb = 20;
inline constexpr std::size_t backup_limit_bytes = std::size_t{backup_limit_mb} * 1'000'000;

// A heading, a line for each record, and a checksum of those.
std::string to_backup(const Library& library);

enum class BackupStatus : std::uint8_t { merged, too_large, not_a_backup, newer, cut_short, damaged };

struct BackupOutcome {
  BackupStatus status = BackupStatus::merged;
  // How many records were new or newer, and how many of those were games or analyses.
  int changed_count = 0;
  int game_count = 0;
};

// All or nothing. It brings back games that have been deleted since, which is what a backup is for.
BackupOutcome merge_backup(Library& library, std::string_view text);

}  // namespace connect4
