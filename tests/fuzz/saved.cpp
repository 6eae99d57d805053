// Whatever is read from a backup, a record or the first release's text is written back as a backup that
// reads the same.
#include <connect4/store/backup.h>
#include <connect4/store/format_1.h>

#include "checks.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace connect4;
  const std::string_view text(data, size);
  Library library;
  if (merge_backup(library, text).status != BackupStatus::merged) require(library.facts().empty());
  migrate_format_1(library, text, 1);
  // No fuzzer would find a backup's checksum, so records are also tried by themselves.
  for (const std::string_view prefix : {game_prefix, attempt_prefix, balance_prefix, room_prefix}) {
    const std::string key = key_of(prefix, "a");
    if (const std::optional<Fact> fact = parse_fact(key, text)) library.learn(key, *fact);
  }
  Library again;
  require(merge_backup(again, to_backup(library)).status == BackupStatus::merged);
  require(to_backup(again) == to_backup(library));
  return 0;
}
