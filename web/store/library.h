// This tab's copy of everything stored, the totals derived from it, and what has yet to be written.
#pragma once

#include <connect4/store/fact_text.h>
#include <connect4/store/progress.h>

#include <compare>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

class Library {
 public:
  using Facts = std::map<std::string, Fact, std::less<>>;

  // Every stored record has been read. Until then there are settings, and the latest games.
  bool is_complete = true;

  const Facts& facts() const { return facts_; }

  template <typename Kind>
  const Kind* find(std::string_view prefix, std::string_view name) const {
    return std::get_if<Kind>(find(key_of(prefix, name)));
  }
  const Fact* find(std::string_view key) const;

  // Each merges a fact with the one under its key, and returns whether that changed anything. What is saved
  // will be written; what is learnt has been already, by this tab or another.
  bool save(const std::string& key, const Fact& fact);
  bool learn(const std::string& key, const Fact& fact);

  void save(const Game& game) { save(key_of(game_prefix, game.id), game); }
  void remove(const Game& game);
  // Saves the game even if it has been deleted.
  bool restore(Game game);
  // No result so far counts any more. The games stay.
  void reset_results(Date now);

  // What has been saved since the last call.
  std::vector<StoredRecord> take_unwritten();

  const Tally& tally() const { return tally_; }
  // Of the games that have been read so far.
  const Progress& progress() const;
  // Oldest first.
  std::vector<const Attempt*> attempts() const;
  std::size_t attempt_count() const { return static_cast<std::size_t>(attempt_count_); }

  // Games and analyses.
  std::size_t game_count() const { return games_.size(); }
  // Newest first.
  std::vector<const Game*> games(std::size_t first, std::size_t count) const;
  std::vector<const Game*> unfinished_games() const;

 private:
  // They sort newest first.
  struct Listing {
    Date negated_date = 0;
    std::string key;

    auto operator<=>(const Listing&) const = default;
  };
  using Index = std::set<Listing>;

  // Keeps up the totals and the indexes. `times` is 1 as a fact comes and -1 as it goes.
  void count(const std::string& key, const Fact& fact, int times);
  std::vector<const Game*> games_in(const Index& index, std::size_t first, std::size_t count) const;

  Facts facts_;
  std::set<std::string> unwritten_;

  // These follow from the facts, and are kept up with them so that no screen walks through every game.
  Tally tally_;
  Index games_;
  Index unfinished_;
  int attempt_count_ = 0;
  std::set<RatedResult> rated_;
  // Brought up to date when it is next asked for.
  mutable Progress progress_;
};

}  // namespace connect4
