// Drives the app as a browser would, with a clock, a storage and a record of what it asked for.
#pragma once

#include <connect4/app/schedule.h>
#include <connect4/app/update.h>
#include <connect4/game/notation.h>

#include <memory>
#include <string>
#include <vector>

namespace connect4 {

inline Record moves(std::string_view text) { return *parse_position(text); }

inline Attributes board_against(Opponent opponent, std::string_view position = "") {
  Attributes attributes;
  attributes.opponent = opponent;
  attributes.position = moves(position);
  attributes.welcome = false;
  attributes.storage_key = "game";
  return attributes;
}

struct Rig {
  using Disk = std::shared_ptr<std::string>;

  explicit Rig(const Attributes& attributes = {}, Disk shared_disk = std::make_shared<std::string>(),
               Surroundings surroundings = {}, std::uint64_t entropy = 1)
      : disk(std::move(shared_disk)) {
    send(attributes);
    send(surroundings);
    send(event::Start{entropy, *disk});
  }

  void send(const Event& event) {
    for (const Effect& effect : update(state, event, now_ms)) {
      log.push_back(effect);
      if (std::holds_alternative<effect::Load>(effect)) send(event::Loaded{*disk});
      if (std::holds_alternative<effect::SetAside>(effect)) set_aside = *disk;
      if (const auto* store = std::get_if<effect::Store>(&effect)) {
        if (disk_full) {
          send(event::StoreFailed{});
        } else {
          *disk = store->text;
        }
      }
    }
  }

  void act(Action action) { send(action); }
  void drop(std::string_view columns) {
    for (const char column : columns) act({Verb::drop, column - '1'});
  }

  // Wakes the app whenever it asks to be, as a browser's timer would.
  void wait(double length_ms) {
    const double end_ms = now_ms + length_ms;
    for (auto wake_ms = next_wake_ms(state); wake_ms && *wake_ms <= end_ms; wake_ms = next_wake_ms(state)) {
      now_ms = std::max(now_ms, *wake_ms);
      send(event::Wake{});
    }
    now_ms = end_ms;
    send(event::Wake{});
  }

  // To the request in flight.
  void answer(Reply reply) {
    reply.id = state.engine.for_screen.value().request.id;
    send(reply);
  }

  // Each human move is followed by the computer's, as given.
  void play_both(std::string_view columns) {
    for (const char column : columns) {
      if (state.accepts_moves()) {
        drop({&column, 1});
      } else {
        answer({.column = column - '1'});
        wait(500);
      }
    }
  }

  template <typename Kind>
  std::vector<Kind> effects() const {
    std::vector<Kind> found;
    for (const Effect& effect : log) {
      if (const auto* match = std::get_if<Kind>(&effect)) found.push_back(*match);
    }
    return found;
  }

  std::string shown() const { return to_text(state.shown_record()); }
  const Game& game() const { return state.match.value().game; }

  State state;
  double now_ms = 1000;
  Disk disk;
  bool disk_full = false;
  std::string set_aside;
  Effects log;
};

}  // namespace connect4
