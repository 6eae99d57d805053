// One element's interface, as the browser sees it: it sets the time, gives an input, and takes the update.
#pragma once

#include <connect4/app/events.h>
#include <connect4/app/state.h>
#include <connect4/paint/painter.h>
#include <connect4/session/boundary.h>
#include <connect4/session/keyboard.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace connect4 {

class Session {
 public:
  // The catalogue must outlive it.
  Session(const Locale& locale, std::string source_url);

  void set_time(Time time) { time_ = time; }
  void dispatch(const Event& event);
  void set_environment(const Environment& environment);
  // The catalogue that the locale refers to has been replaced.
  void follow_language();
  // A line from the engine.
  void receive(const std::string& line);
  // The element's play(), with the column as text. Returns whether the move was taken.
  bool play(const std::string& column);

  // Each takes the id of a node, or nothing when there is none. `click_count` is 0 for a key's click.
  void activate(const std::string& id, int click_count);
  void hover(const std::string& id) { interaction_.hover = id; }
  void press(const std::string& id) { interaction_.press = id; }
  // From 0 to 1 across the one that is hovered or pressed.
  void point(float across) { interaction_.across = across; }
  void show_ring(const std::string& id) { interaction_.focus_ring = id; }
  void note_focus(const std::string& id);
  // A field's whole text, or a slider's value.
  void edit(const std::string& id, const std::string& text);
  // Returns whether it was used. If not, it is the browser's.
  bool press_key(const Key& key);

  Update take_update();
  // Apart from the rest, so that what describes it to the browser can be in the later code.
  std::vector<OnlineWork> take_online_work() { return std::exchange(online_work_, {}); }
  Frame draw(double now_ms) { return paint(canvas_, scene_, pixel_ratio_, now_ms); }
  Frame draw_picture();
  // It neither uses nor changes the game. `attributes` are as for read_diagram.
  DiagramReport draw_diagram(std::span<const std::string> attributes, const Viewport& viewport,
                             const Catalogue& words) const;

  const State& state() const { return state_; }
  const Scene& scene() const { return scene_; }

 private:
  void move_focus(const std::string& id);
  void refresh();
  void follow_layer(Scene& next);

  Locale locale_;
  State state_;
  Viewport viewport_;
  Interaction interaction_;
  float pixel_ratio_ = 1;
  Canvas canvas_;
  Scene scene_;
  // What the scene was composed with. Empty once an event may have changed the state.
  std::optional<Interaction> composed_with_;
  std::vector<MirrorNode> mirror_;

  std::string focus_;
  // Where focus was, and on which layer, before a dialog took it.
  std::string focus_under_dialog_;
  std::string layer_under_dialog_;
  std::string last_clicked_;

  Time time_;
  Update update_;
  std::vector<OnlineWork> online_work_;
};

}  // namespace connect4
