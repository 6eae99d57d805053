#include <connect4/app/schedule.h>
#include <connect4/app/update.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/protocol/lines.h>
#include <connect4/session/attributes.h>
#include <connect4/session/keyboard.h>
#include <connect4/session/output.h>
#include <connect4/session/session.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace connect4 {
namespace {

// "12.5". The standard parsers of floating point would add a tenth to the download.
float parse_length(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  auto length = static_cast<float>(parse_integer<unsigned>(text.substr(0, point)).value_or(0));
  float place = 1;
  for (const char digit : text.substr(std::min(point + 1, text.size()), 6))
    length += (place /= 10) * static_cast<float>(digit - '0');
  return length;
}

bool is_idle(const State& state) {
  const Match* match = state.match_on_show();
  const bool between_games =
      match != nullptr ? !match->game.in_progress() && !state.in_ending() : state.screen == Screen::welcome;
  return between_games && state.dialog == Dialog::none;
}

}  // namespace

std::string Session::input(std::string_view name, std::string_view subject, std::string_view value,
                           double now_ms) {
  now_ms_ = now_ms;
  effects_ = {};
  effects_.array();
  const float ratio_before = pixel_ratio_;
  const bool used = route(name, subject, value);
  const bool changed = state_.started && refresh();

  Json json;
  json.object().flag("used", used).flag("redraw", changed || pixel_ratio_ != ratio_before);
  if (changed || name == "sense") {
    if (std::string mirror = mirror_json(scene_, viewport_.plain); mirror != mirror_)
      json.raw("nodes", mirror_ = std::move(mirror));
  }
  json.raw("effects", effects_.close().str());
  // Rounded up, since a wake that comes early finds nothing to do.
  const std::optional<double> wake_ms = state_.started ? next_wake_ms(state_) : std::nullopt;
  json.raw("wakeAtMs", wake_ms ? std::to_string(static_cast<long long>(std::ceil(*wake_ms))) : "null");
  json.text("home", scene_.home).flag("idle", is_idle(state_));
  json.flag("awaitsEngine", state_.engine.for_screen || state_.engine.for_query);
  write_result(json, state_.public_record());
  write_colours(json, scene_.night);
  return json.close().str();
}

bool Session::route(std::string_view name, std::string_view subject, std::string_view value) {
  const std::string text(value);
  if (name == "set") set_attribute(subject, value);
  if (name == "unset") set_attribute(subject, std::nullopt);
  if (name == "sense") sense(subject, value);
  if (name == "stored" && !state_.started) start_.stored = text;
  if (name == "start" && !state_.started) dispatch(std::exchange(start_, {}));
  if (name == "store-failed") dispatch(event::StoreFailed{});
  if (!state_.started) return false;

  if (name == "stored") dispatch(event::Stored{text});
  if (name == "merge") dispatch(event::Loaded{text});
  if (name == "wake") dispatch(event::Wake{});
  if (name == "reply") {
    const Parsed<Reply> reply = parse_reply(value);
    dispatch(reply ? Event(*reply) : event::EngineLost{});
  }
  if (name == "engine-lost") dispatch(event::EngineLost{});
  if (name == "engine-failed") dispatch(event::EngineFailed{text});
  if (name == "shared" && subject == "copied") dispatch(event::LinkCopied{});
  if (name == "shared" && subject == "failed") dispatch(event::LinkNotShared{text});
  if (name == "undo") dispatch(Action(Verb::undo));
  if (name == "new-game") dispatch(Action(Verb::rematch));
  if (name == "analyze") analyze(subject, value);
  return name == "play" ? play(value) : route_control(name, subject, value);
}

bool Session::route_control(std::string_view name, std::string_view subject, std::string_view value) {
  if (name == "activate") activate(subject, parse_integer<int>(value).value_or(0));
  if (name == "hover") attention_.hover = subject;
  if (name == "press") attention_.press = subject;
  if (name == "focus-ring") attention_.focus_ring = subject;
  if (name == "focus") note_focus(subject);
  if (name == "edit") edit(subject, value);
  return name == "key" && press_key(subject, value);
}

void Session::dispatch(const Event& event) {
  const bool had_failed = state_.engine.failure.has_value();
  for (const Effect& effect : update(state_, event, now_ms_)) write_effect(effects_, effect, state_);
  if (state_.engine.failure && !had_failed) write_error_event(effects_, *state_.engine.failure);
}

void Session::set_attribute(std::string_view name, std::optional<std::string_view> value) {
  const Parsed<Attributes> attributes = with_attribute(state_.attributes, name, value);
  if (attributes) return dispatch(*attributes);
  write_error_event(effects_, attributes.cause());
  dispatch(event::BadAttribute{attributes.cause()});
}

void Session::sense(std::string_view fact, std::string_view value) {
  const bool on = value == "1";
  Surroundings surroundings = state_.surroundings;
  if (const std::vector<std::string_view> size = split(value); fact == "size" && size.size() == 3) {
    viewport_.width = parse_length(size[0]);
    viewport_.height = parse_length(size[1]);
    pixel_ratio_ = parse_length(size[2]);
  }
  if (fact == "dark") viewport_.dark = on;
  if (fact == "hover") viewport_.hover = on;
  if (fact == "plain") viewport_.plain = on;
  if (fact == "entropy") start_.entropy = parse_integer<std::uint64_t>(value).value_or(0);
  if (fact == "reduced-motion") surroundings.reduced_motion = on;
  if (fact == "visible") surroundings.visible = on;
  if (fact == "returning") surroundings.returning = on;
  if (fact == "day") surroundings.day = parse_integer<int>(value).value_or(0);
  dispatch(surroundings);
}

void Session::activate(std::string_view id, int click_count) {
  // The second half of a double click is not meant for whatever the first half put under it.
  const bool same_target = std::exchange(last_clicked_, id) == id;
  if (click_count > 1 && !same_target) return;
  const Node* node = scene_.find(id);
  const bool column = node != nullptr && node->look == Look::column;
  if (state_.in_ending() && state_.unobstructed() && (node == nullptr || column || node->disabled)) {
    if (click_count <= 1) dispatch(Action(Verb::skip_ending));
    return;
  }
  // A column takes every click, so that a full one can say that it is.
  if (node == nullptr || !node->action || node->role == Role::slider || (node->disabled && !column)) return;
  dispatch(column && click_count > 0 ? Action(Verb::click_column, node->action->value) : *node->action);
}

void Session::edit(std::string_view id, std::string_view text) {
  const Node* node = scene_.find(id);
  if (node == nullptr) return;
  if (node->role == Role::field) dispatch(event::Edit{std::string(text)});
  if (node->role == Role::slider && node->action)
    dispatch(Action(node->action->verb, parse_integer<int>(text).value_or(0)));
}

bool Session::press_key(std::string_view name, std::string_view modifiers) {
  const auto has = [&](std::string_view word) { return modifiers.find(word) != std::string_view::npos; };
  const KeyMeaning meaning =
      read_key(state_, scene_, scene_.find(focus_), attention_.column, {name, has("shift"), has("repeat")});
  if (meaning.action) dispatch(*meaning.action);
  if (meaning.focus.empty()) return meaning.used;
  move_focus(meaning.focus);
  // The browser may judge that focus need not be shown, and a resting mouse must not hide the choice.
  attention_.focus_ring = meaning.focus;
  attention_.hover.clear();
  return true;
}

bool Session::play(std::string_view column) {
  const std::optional<int> index = parse_column(column);
  const bool taken = index && state_.accepts_moves() && state_.shown_record().can_play(*index);
  if (taken) dispatch(Action(Verb::drop, *index));
  return taken;
}

void Session::analyze(std::string_view token, std::string_view moves) {
  const Parsed<Record> record = parse_position(moves);
  if (record && !record->is_over()) return dispatch(Query{std::string(token), *record});
  const std::string cause =
      record ? "the game ended at move " + std::to_string(record->size()) : record.cause();
  write_effect(effects_, effect::Answer{std::string(token), {}, cause}, state_);
}

void Session::note_focus(std::string_view id) {
  focus_ = id;
  const Node* node = scene_.find(id);
  if (node != nullptr && node->look == Look::column && node->action) attention_.column = node->action->value;
}

void Session::move_focus(const std::string& id) {
  note_focus(id);
  write_text_effect(effects_, "focus", id);
}

void Session::follow_layer(Scene& next) {
  next.entered_ms = scene_.entered_ms;
  if (next.layer == scene_.layer || scene_.layer.empty()) return;
  next.entered_ms = now_ms_;
  const bool back_from_dialog =
      next.layer == layer_under_dialog_ && next.find(focus_under_dialog_) != nullptr;
  const std::string target = back_from_dialog ? focus_under_dialog_ : next.home;
  if (state_.unobstructed()) {
    layer_under_dialog_.clear();
  } else if (layer_under_dialog_.empty()) {
    layer_under_dialog_ = scene_.layer;
    focus_under_dialog_ = focus_;
  }
  move_focus(target);
}

bool Session::refresh() {
  Scene next = compose(state_, viewport_, attention_, canvas_);
  follow_layer(next);
  if (next.spoken != scene_.spoken && !next.spoken.empty())
    write_text_effect(effects_, "announce", next.spoken);
  if (next.spoken_notice != scene_.spoken_notice && !next.spoken_notice.empty())
    write_text_effect(effects_, "announce", next.spoken_notice);
  const bool changed = next != scene_;
  scene_ = std::move(next);
  return changed;
}

}  // namespace connect4
