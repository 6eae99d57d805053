// Drives the app as a browser's tab would: with a clock, a history, a store that other tabs share, and a
// record of all that it asked for.
#pragma once

#include <connect4/app/update.h>
#include <connect4/game/notation.h>
#include <connect4/view/view.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

inline Record moves(std::string_view text) { return *parse_position(text); }

// One that the build has made, such as "de.txt".
std::string words_file(const std::string& name);
// In English, with every date as wide as one can be.
Locale test_locale();
Scene scene_of(const State& state, const Viewport& viewport, const TextMeasure& measure);

// A query for a board that two people can play on at once.
inline const std::string two_people = "opponent=human&welcome=off";
// The same against the computer.
std::string against(std::string_view opponent);

// What one browser keeps under one storage key.
struct Profile {
  std::map<std::string, StoredRecord> records;
  std::string format_1;
  // Every record that was put, in order, for tabs to hear of.
  std::vector<StoredRecord> broadcasts;

  void put(const StoredRecord& ours);
  // From the lowest rank up.
  std::vector<StoredRecord> in_order() const;
  Library library() const;
};

enum class Writes : std::uint8_t { at_once, held, failing };

struct Visit {
  std::shared_ptr<Profile> profile = std::make_shared<Profile>();
  // If not, it is an element in somebody else's page, and the query stands for its attributes.
  bool page = true;
  bool returning = false;
  Surroundings surroundings{};
  // Tabs differ by default, as they would in a browser.
  std::optional<std::uint64_t> entropy{};
  Writes writes = Writes::at_once;
};

class Rig {
 public:
  explicit Rig(std::string_view query = "", const Visit& the_visit = {});

  // Another tab of the same browser.
  Rig open_tab(std::string_view query = "") const;
  // The same tab, in a browser of its own that holds the same.
  Rig fork() const;
  void reload();
  // Returns false if that would leave the site.
  bool traverse(int distance);
  bool back() { return traverse(-1); }
  bool forward() { return traverse(1); }

  void send(const Event& event);
  void act(const Action& action) { send(action); }
  void set(const std::string& name, const std::string& value) { send(event::SetAttribute{name, value}); }
  void drop(std::string_view columns);
  // Each person's move is dropped, and each of the computer's is given as the engine's answer.
  void play_both(std::string_view columns);
  // To the screen's request.
  void answer(Reply reply);
  // Wakes the app whenever it asks to be, as a browser's timer would.
  void wait(double length_ms);

  // Writes what is held or has failed.
  void flush();
  // Takes in the writes of every tab since the last time.
  void hear();

  template <typename Kind>
  const Kind& screen() const {
    return std::get<Kind>(state.any_screen);
  }
  const Game& game() const { return screen<PlayScreen>().game(); }
  std::string mode() const { return state.screen().place(state.app).mode; }
  std::string shown() const { return to_text(state.screen().board()); }
  const std::string& address() const { return entries_[entry_].query; }
  // The query of the link that Share offers.
  std::string share();
  const Request& request() const { return state.engine.for_screen().value().request; }
  const Library& library() const { return state.app.library; }
  std::array<int, 4> tally(std::string_view opponent) const;
  // Empty without one.
  std::string notice() const;
  std::optional<double> next_wake_ms() const { return state.screen().next_wake_ms(state.app); }

  Visit visit;
  State state;
  double now_ms = 1000;
  // Of every event so far, in one.
  Effects log;
  std::map<std::string, StoredRecord> unwritten;

 private:
  struct Entry {
    std::string query;
    std::string entry{};
  };

  void load(bool returning);
  void carry_out(const Effects& effects);
  void take(const HistoryStep& step);

  std::vector<Entry> entries_;
  std::size_t entry_ = 0;
  std::size_t heard_ = 0;
};

}  // namespace connect4
