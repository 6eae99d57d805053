#include <connect4/app/front_door.h>
#include <connect4/app/later_code.h>
#include <connect4/app/navigation.h>
#include <connect4/app/storage.h>
#include <connect4/store/backup.h>
#include <connect4/store/format_1.h>

#include <utility>

namespace connect4 {
namespace {

Notice notice_of(const BackupOutcome& outcome) {
  switch (outcome.status) {
    case BackupStatus::too_large: return {Message::backup_too_large, {{"limit", backup_limit_mb}}};
    case BackupStatus::not_a_backup: return Message::backup_foreign;
    case BackupStatus::newer: return Message::backup_newer;
    case BackupStatus::cut_short: return Message::backup_cut_short;
    case BackupStatus::damaged: return Message::backup_damaged;
    case BackupStatus::merged: break;
  }
  if (outcome.game_count > 0) return {Message::backup_games_added, {{"count", outcome.game_count}}};
  return outcome.changed_count > 0 ? Message::backup_added : Message::backup_nothing_new;
}

void merge_waiting_backup(State& state) {
  if (!state.storage.backup || !state.app.library.is_complete) return;
  state.app.notice = notice_of(merge_backup(state.app.library, *state.storage.backup));
  state.storage.backup.reset();
}

// A record that cannot be read is left alone, and costs only itself.
void learn(Library& library, const std::vector<StoredRecord>& records) {
  for (const StoredRecord& record : records) {
    if (const std::optional<Fact> fact = parse_fact(record.key, record.text))
      library.learn(record.key, *fact);
  }
}

}  // namespace

void open_store(State& state, const event::StoreOpened& opened) {
  App& app = state.app;
  app.library = {};
  app.library.is_complete = opened.is_complete;
  state.storage = {.is_kept = opened.is_kept};
  learn(app.library, opened.records);
  // The later code has come if there is any such text, since the browser waits for it before handing that
  // over.
  const auto migrate = [&] { return migrate_format_1(app.library, opened.format_1, app.date); };
  if (!opened.format_1.empty() && !run_later_code(migrate)) app.notice = Message::saved_unreadable;
  if (!state.started) return;

  // Under a key with no game of its own, the one on the board goes on and is saved there.
  if (const Game* game = game_to_resume(app)) {
    const Place place = place_of(*game);
    state.trail.clear();
    // The old screen is dropped first, since `show` would save its game under the new key.
    state.any_screen = WelcomeScreen();
    show(state, place);
  }
}

void take_records(State& state, const event::Stored& stored) {
  learn(state.app.library, stored.records);
  state.app.library.is_complete = state.app.library.is_complete || stored.is_last;
  // The later code has come if a file is waiting: see `take_backup`.
  if (state.storage.backup) run_later_code([&] { merge_waiting_backup(state); });
}

void note_store_failure(State& state) {
  if (!std::exchange(state.storage.failure_told, true)) state.app.notice = Message::cannot_save;
}

void take_backup(State& state, const event::BackupChosen& chosen) {
  // The later code has come, since only My games offers to choose a file.
  run_later_code([&] {
    if (!chosen.text) state.app.notice = notice_of({BackupStatus::too_large});
    state.storage.backup = chosen.text;
    merge_waiting_backup(state);
  });
}

void inherit(State& state, std::string_view text) {
  App& app = state.app;
  if (text.empty()) return;
  run_later_code([&] {
    if (merge_backup(app.library, text).status == BackupStatus::not_a_backup)
      migrate_format_1(app.library, text, app.date);
  });
}

}  // namespace connect4
