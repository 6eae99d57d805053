#include <connect4/app/opening.h>
#include <connect4/app/storage.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

constexpr std::size_t game_limit = 12;

// Holds this visit's game alone.
Saved snapshot(const State& state) {
  Saved saved{state.settings, settings_origin(state.attributes), state.tally, state.progress, {}};
  if (state.match) saved.games.push_back({state.storage.slot, state.match->game, state.match->clocks_ms});
  return saved;
}

// What cannot be read is reported, and is no reason to forget what this visit knows.
std::optional<Saved> read(State& state, std::string_view stored) {
  state.storage.locked = is_newer_format(stored);
  if (const Parsed<Saved> saved = parse_saved(stored)) return *saved;
  state.notify(state.storage.locked ? NoticeKind::saved_newer : NoticeKind::saved_unreadable);
  return std::nullopt;
}

void take_shared_parts(State& state, const Saved& theirs) {
  Storage& storage = state.storage;
  Tally tally = theirs.tally;
  tally.apply_change(storage.shared_tally, state.tally);
  state.tally = tally;
  storage.synced.tally = tally;
  storage.shared_tally = theirs.tally;
  for (const std::string& moves : theirs.progress.solved) {
    state.progress.add(moves);
    storage.synced.progress.add(moves);
  }
  storage.games = theirs.games;
}

bool same_game(const SavedGame* left, const SavedGame* right) {
  return left != nullptr && right != nullptr ? left->game == right->game : left == right;
}

// A tab that has only let its clock run must not replace a game that another tab has moved on.
void put_game(std::vector<SavedGame>& games, const Saved& ours, const Storage& storage) {
  const SavedGame* mine = find_game(ours.games, storage.slot);
  const SavedGame* before = find_game(storage.synced.games, storage.slot);
  const SavedGame* theirs = find_game(games, storage.slot);
  const bool ours_to_write = same_game(before, theirs) || (mine != nullptr && !same_game(mine, before));
  if (!ours_to_write && theirs != nullptr) return;

  std::erase_if(games, [&](const SavedGame& game) { return game.slot.same_place(storage.slot); });
  if (mine != nullptr) games.push_back(*mine);
  if (games.size() > game_limit) {
    games.erase(
        std::find_if(games.begin(), games.end() - 1, [](const SavedGame& game) { return game.slot.guest; }));
  }
}

}  // namespace

void restore(State& state, std::string_view stored) {
  const Saved saved = read(state, stored).value_or(Saved{});
  state.tally = state.storage.shared_tally = state.storage.tally_before_write = saved.tally;
  state.progress = saved.progress;
  state.storage.games = saved.games;
  if (!state.started || !stored.empty()) state.settings = saved.settings;
  // A choice that the player made under these very attributes outranks them.
  if (saved.settings_origin != settings_origin(state.attributes)) apply_to_settings(state, Attributes{});
}

void mark_synced(State& state) { state.storage.synced = snapshot(state); }

void absorb(State& state, std::string_view stored) {
  if (const Parsed<Saved> theirs = parse_saved(stored)) take_shared_parts(state, *theirs);
}

void ask_to_save(State& state, Effects& effects) {
  Storage& storage = state.storage;
  if (storage.loading || (storage.locked && !storage.reopening)) return;
  Saved ours = snapshot(state);
  // A ticking clock is saved when it stops, not every second.
  if (state.clock_running() && !storage.synced.games.empty()) {
    ours.games[0].clocks_ms = storage.synced.games[0].clocks_ms;
  }
  storage.loading = storage.reopening || ours != storage.synced;
  if (storage.loading) effects.emplace_back(effect::Load{});
}

void save_over(State& state, std::string_view stored, Effects& effects) {
  Storage& storage = state.storage;
  const std::optional<Saved> theirs = read(state, stored);
  if (storage.locked) return;
  if (!theirs) effects.emplace_back(effect::SetAside{});
  const bool trusted = theirs && !stored.empty();
  if (trusted) take_shared_parts(state, *theirs);

  const Saved ours = snapshot(state);
  Saved merged = ours;
  if (trusted && ours.settings == storage.synced.settings) {
    merged.settings = theirs->settings;
    merged.settings_origin = theirs->settings_origin;
  }
  put_game(storage.games, ours, storage);
  merged.games = storage.games;
  storage.synced = ours;
  storage.tally_before_write = std::exchange(storage.shared_tally, ours.tally);
  effects.emplace_back(effect::Store{to_text(merged)});
}

void note_store_failure(State& state) {
  Storage& storage = state.storage;
  storage.shared_tally = storage.tally_before_write;
  // The next change tries again; trying at once would never end.
  mark_synced(state);
  if (!std::exchange(storage.failed, true)) state.notify(NoticeKind::cannot_save);
}

}  // namespace connect4
