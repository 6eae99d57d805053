// One element's interface, as the browser sees it: inputs go in as text, and updates come out as JSON.
// web/host/bridge.ts describes both.
#pragma once

#include <connect4/paint/painter.h>
#include <connect4/session/json.h>

#include <string>
#include <string_view>

namespace connect4 {

class Session {
 public:
  explicit Session(std::string_view source_url) { viewport_.source_url = source_url; }

  std::string input(std::string_view name, std::string_view subject, std::string_view value, double now_ms);
  Frame draw(double now_ms) { return paint(canvas_, scene_, pixel_ratio_, now_ms); }

  Canvas& canvas() { return canvas_; }
  const State& state() const { return state_; }
  const Scene& scene() const { return scene_; }

 private:
  // Each returns whether the input was used.
  bool route(std::string_view name, std::string_view subject, std::string_view value);
  bool route_control(std::string_view name, std::string_view subject, std::string_view value);
  bool press_key(std::string_view name, std::string_view modifiers);
  bool play(std::string_view column);

  void dispatch(const Event& event);
  void set_attribute(std::string_view name, std::optional<std::string_view> value);
  void sense(std::string_view fact, std::string_view value);
  void activate(std::string_view id, int click_count);
  void edit(std::string_view id, std::string_view text);
  void analyze(std::string_view token, std::string_view moves);
  void note_focus(std::string_view id);
  void move_focus(const std::string& id);

  // Composes the scene anew, and returns whether its picture changed.
  bool refresh();
  void follow_layer(Scene& next);

  State state_;
  Viewport viewport_;
  Attention attention_;
  float pixel_ratio_ = 1;
  Canvas canvas_;
  Scene scene_;
  std::string mirror_;

  // What "start" will need.
  event::Start start_;
  std::string focus_;
  // Where focus was, and on which layer, before a dialog took it.
  std::string focus_under_dialog_;
  std::string layer_under_dialog_;
  std::string last_clicked_;

  // Of the input in hand.
  double now_ms_ = 0;
  Json effects_;
};

}  // namespace connect4
