#include <connect4/app/later_code.h>
#include <connect4/app/update.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/protocol/lines.h>
#include <connect4/session/report.h>
#include <connect4/session/session.h>

#include <utility>

namespace connect4 {

Session::Session(const Locale& locale, std::string source_url) : locale_(locale) {
  viewport_.source_url = std::move(source_url);
}

void Session::dispatch(const Event& event) {
  composed_with_.reset();
  Effects effects = update(state_, event, time_);
  if (!effects.online.empty()) {
    online_work_.push_back(std::move(effects.online));
    update_.has_online_work = true;
  }
  add_effects(update_, std::move(effects), state_.app, locale_.words);
}

void Session::set_environment(const Environment& environment) {
  // A hidden box keeps the layout that it had.
  if (environment.width > 0 && environment.height > 0) {
    viewport_.width = environment.width;
    viewport_.height = environment.height;
    pixel_ratio_ = environment.pixel_ratio;
  }
  viewport_.dark = environment.dark;
  viewport_.hover = environment.hover;
  viewport_.plain = environment.plain;
  update_.redraw = true;
  dispatch(Surroundings{environment.reduced_motion, environment.visible, environment.day});
}

void Session::follow_language() {
  canvas_.use_letters_of(locale_.words);
  dispatch(event::LanguageChanged{});
}

void Session::receive(const std::string& line) {
  const Parsed<Reply> reply = parse_reply(line);
  dispatch(reply ? Event(*reply) : event::EngineLost{});
}

bool Session::play(const std::string& column) {
  const std::optional<int> index = parse_column(column);
  const Screen& screen = state_.screen();
  // The move is meant for a board that is not there yet.
  if (state_.waiting.route.place || state_.waiting.has_attribute()) return false;
  if (!index || !screen.accepts_moves(state_.app) || !screen.board().can_play(*index)) return false;
  // A lesson may still refuse it, and so may a study that is full.
  const int move_count = screen.board().size();
  dispatch(Action(Drop{*index}));
  return screen.board().size() > move_count;
}

void Session::activate(const std::string& id, int click_count) {
  // The second half of a double click is not meant for whatever the first half put under it.
  const bool same_target = std::exchange(last_clicked_, id) == id;
  if (click_count > 1 && !same_target) return;
  const Node* node = scene_.find(id);
  const Drop* drop = node != nullptr ? node->action.as<Drop>() : nullptr;
  if (scene_.skip && (node == nullptr || drop != nullptr || node->disabled)) {
    if (click_count <= 1) dispatch(scene_.skip);
  } else if (drop != nullptr) {
    // A column takes every click, so that a full one can say that it is.
    dispatch(Action(Drop{.column = drop->column, .by_pointer = click_count > 0}));
  } else if (id.empty()) {
    if (scene_.backdrop) dispatch(scene_.backdrop);
  } else if (node != nullptr && node->action && node->role != Role::slider && !node->disabled) {
    // After Delete, the next row moves up under the same id, and a double click must not delete that too.
    if (click_count <= 1 || !node->is_single) dispatch(node->action);
  }
}

void Session::note_focus(const std::string& id) {
  focus_ = id;
  const Node* node = scene_.find(id);
  if (const Drop* drop = node != nullptr ? node->action.as<Drop>() : nullptr)
    interaction_.column = drop->column;
}

void Session::edit(const std::string& id, const std::string& text) {
  const Node* node = scene_.find(id);
  if (node == nullptr) return;
  if (node->takes_text()) {
    dispatch(Action(Edit{text}));
    // If the change was refused, the scene is as it was but the real field is not. Sending the whole mirror
    // again puts the field's text back.
    mirror_.clear();
    update_.redraw = true;
  }
  if (const std::optional<int> value = parse_integer<int>(text); value && node->role == Role::slider)
    dispatch(Action(Seek{*value}));
}

bool Session::press_key(const Key& key) {
  const KeyMeaning meaning = read_key(scene_, scene_.find(focus_), interaction_.column, key);
  if (meaning.action) dispatch(meaning.action);
  if (meaning.focus.empty()) return meaning.used;
  move_focus(meaning.focus);
  // The browser may judge that focus need not be shown, and a resting mouse must not hide the choice.
  interaction_.focus_ring = meaning.focus;
  interaction_.hover.clear();
  return true;
}

Update Session::take_update() {
  if (state_.started) {
    if (composed_with_ != interaction_) refresh();
    const Screen& screen = state_.screen();
    const Record board = screen.reported_board(state_.app);
    update_.wake_at_ms = screen.next_wake_ms(state_.app);
    update_.home = scene_.home;
    update_.moves = to_text(board);
    update_.result = result_text(screen.result(state_.app));
    update_.title =
        locale_.words(state_.app.relays.awaits_player() ? Message::title_your_turn : Message::title);
    update_.awaits_engine = state_.engine.is_busy();
    update_.awaits_later_code = !state_.waiting.empty();
    update_.idle = screen.is_idle(state_.app) && !state_.any_dialog;
    update_.colours = colours_of(scene_.night);
  }
  update_.language = state_.app.settings.language;
  return std::exchange(update_, {});
}

Frame Session::draw_picture() {
  // Laid out as for a screen of half the size, so that lines and words keep their weight.
  constexpr float pixel_ratio = 2;
  constexpr float side = picture_side_px / pixel_ratio;
  // The later code has come, since only a dialog asks for a picture.
  return run_later_code([&] {
    const Viewport viewport{.width = side, .height = side, .dark = viewport_.dark};
    return paint(canvas_, compose_picture(state_, viewport, locale_, canvas_), pixel_ratio, time_.now_ms);
  });
}

DiagramReport Session::draw_diagram(std::span<const std::string> attributes, const Viewport& viewport,
                                    const Catalogue& words) const {
  const Diagram diagram = read_diagram(attributes);
  const Scene scene = compose_diagram(diagram, viewport, {words, locale_.date_text}, canvas_);
  return {.width = scene.width,
          .height = scene.height,
          .paths = paint_diagram(diagram, scene),
          .nodes = mirror_of(scene, viewport.plain),
          .moves = to_text(diagram.record),
          .result = result_text(result_of(diagram.record))};
}

void Session::move_focus(const std::string& id) {
  note_focus(id);
  update_.focus = id;
}

// When another screen or dialog comes on top, focus goes to its home. When a dialog closes, focus returns to
// where it was before that opened.
void Session::follow_layer(Scene& next) {
  next.entered_ms = scene_.entered_ms;
  if (next.layer == scene_.layer || scene_.layer.empty()) return;
  next.entered_ms = time_.now_ms;
  const bool back_from_dialog =
      next.layer == layer_under_dialog_ && next.find(focus_under_dialog_) != nullptr;
  const std::string target = back_from_dialog ? focus_under_dialog_ : next.home;
  if (!next.is_dialog) {
    layer_under_dialog_.clear();
  } else if (layer_under_dialog_.empty()) {
    layer_under_dialog_ = scene_.layer;
    focus_under_dialog_ = focus_;
  }
  move_focus(target);
}

void Session::refresh() {
  Scene next = compose(state_, viewport_, interaction_, locale_, canvas_);
  composed_with_ = interaction_;
  follow_layer(next);
  if (next.spoken != scene_.spoken && !next.spoken.empty()) update_.announcements.push_back(next.spoken);
  if (next.spoken_notice != scene_.spoken_notice && !next.spoken_notice.empty())
    update_.announcements.push_back(next.spoken_notice);
  update_.redraw = update_.redraw || next != scene_;
  scene_ = std::move(next);
  if (!update_.redraw) return;
  if (std::vector<MirrorNode> mirror = mirror_of(scene_, viewport_.plain); mirror != mirror_)
    update_.nodes = mirror_ = std::move(mirror);
}

}  // namespace connect4
