#include <connect4/store/library.h>

#include <algorithm>
#include <cassert>
#include <iterator>

namespace connect4 {

const Fact* Library::find(std::string_view key) const {
  const auto found = facts_.find(key);
  return found != facts_.end() ? &found->second : nullptr;
}

bool Library::save(const std::string& key, const Fact& fact) {
  const bool changed = learn(key, fact);
  if (changed) unwritten_.insert(key);
  return changed;
}

bool Library::learn(const std::string& key, const Fact& fact) {
  const auto [place, is_new] = facts_.try_emplace(key, fact);
  if (!is_new) {
    // A screen saves its document after every event, and most leave it as it was.
    if (fact == place->second) return false;
    Fact both = merged(place->second, fact);
    // Our copy was played on after this deletion, and so stands. But the deletion has wiped the stored copy,
    // whose lines may now be in ours alone, so ours is written again.
    if (std::holds_alternative<Deletion>(fact) && std::holds_alternative<Game>(both)) unwritten_.insert(key);
    if (both == place->second) return false;
    count(key, place->second, -1);
    place->second = std::move(both);
  }
  count(key, place->second, 1);
  return true;
}

void Library::remove(const Game& game) { save(key_of(game_prefix, game.id), Deletion{game.revision + 1}); }

bool Library::restore(Game game) {
  if (const auto* deletion = find<Deletion>(game_prefix, game.id))
    game.revision = std::max(game.revision, deletion->revision);
  return save(key_of(game_prefix, game.id), game);
}

void Library::reset_results(Date now) {
  for (const auto& [key, fact] : facts_) {
    if (const auto* balance = std::get_if<Balance>(&fact)) {
      save(key, Balance{{}, std::max(now, balance->date + 1)});
    } else if (const auto* game = std::get_if<Game>(&fact);
               game != nullptr && (game->ending || game->left != 0)) {
      Game uncounted = *game;
      uncounted.counts = false;
      save(uncounted);
    }
  }
}

std::vector<StoredRecord> Library::take_unwritten() {
  std::vector<StoredRecord> records;
  records.reserve(unwritten_.size());
  for (const std::string& key : unwritten_) records.push_back(to_record(key, *find(key)));
  unwritten_.clear();
  return records;
}

const Progress& Library::progress() const {
  progress_.catch_up(rated_);
  return progress_;
}

std::vector<const Attempt*> Library::attempts() const {
  // Those of one date stay in the order of their keys, which is the same in every tab.
  std::multimap<Date, const Attempt*> by_date;
  for (auto next = facts_.lower_bound(attempt_prefix); by_date.size() < attempt_count(); ++next) {
    assert(next != facts_.end() && std::holds_alternative<Attempt>(next->second));
    const Attempt* attempt = std::get_if<Attempt>(&next->second);
    by_date.emplace(attempt->date, attempt);
  }
  std::vector<const Attempt*> all;
  all.reserve(by_date.size());
  for (const auto& [date, attempt] : by_date) all.push_back(attempt);
  return all;
}

std::vector<const Game*> Library::games(std::size_t first, std::size_t count) const {
  return games_in(games_, first, count);
}

std::vector<const Game*> Library::unfinished_games() const {
  return games_in(unfinished_, 0, unfinished_.size());
}

void Library::count(const std::string& key, const Fact& fact, int times) {
  if (const auto* game = std::get_if<Game>(&fact)) {
    const Listing entry{-game->changed, key};
    tally_.add(*game, times);
    const std::optional<RatedResult> rated = rated_result(*game);
    if (rated) progress_.forget_from(rated->date);
    if (times < 0) {
      games_.erase(entry);
      unfinished_.erase(entry);
      if (rated) rated_.erase(*rated);
    } else {
      if (rated) rated_.insert(*rated);
      games_.insert(entry);
      if (game->is_unfinished()) unfinished_.insert(entry);
    }
  } else if (const auto* balance = std::get_if<Balance>(&fact)) {
    for (const TallyRow& row : balance->rows) tally_.add(row, times);
  } else if (std::holds_alternative<Attempt>(fact)) {
    attempt_count_ += times;
  }
}

std::vector<const Game*> Library::games_in(const Index& index, std::size_t first, std::size_t count) const {
  std::vector<const Game*> games;
  auto entry = std::next(index.begin(), static_cast<std::ptrdiff_t>(std::min(first, index.size())));
  for (; entry != index.end() && games.size() < count; ++entry)
    games.push_back(std::get_if<Game>(find(entry->key)));
  return games;
}

}  // namespace connect4
