#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/paint/theme.h>
#include <connect4/protocol/lines.h>
#include <connect4/session/output.h>
#include <connect4/session/sounds.h>

#include <array>

namespace connect4 {
namespace {

constexpr std::array<std::string_view, 14> role_names = {"",       "group", "dialog", "radiogroup", "radio",
                                                         "button", "link",  "field",  "slider",     "heading",
                                                         "text",   "table", "row",    "cell"};

void write_node(Json& json, const Node& node, Rect rect) {
  json.object()
      .text("id", node.id)
      .text("parent", node.parent)
      .text("role", name_of(role_names, node.role))
      .text("name", node.name);
  json.array("rect").number("", rect.x).number("", rect.y).number("", rect.w).number("", rect.h).close();
  json.number("fontSize", node.style.size);
  if (node.label) json.text("label", *node.label);
  if (!node.description.empty()) json.text("description", node.description);
  if (node.on && node.focusable()) json.flag(node.role == Role::radio ? "checked" : "pressed", *node.on);
  if (node.disabled) json.flag("disabled", true);
  if (node.skip_tab) json.flag("skipTab", true);
  if (!node.shortcut.empty()) json.text("shortcut", node.shortcut);
  if (node.role >= Role::link && node.role <= Role::slider) json.text("value", node.value);
  if (node.role == Role::slider) json.number("max", node.max);
  json.close();
}

void write_colour(Json& json, std::string_view key, Colour colour) {
  const std::uint32_t packed = colour.packed();
  const auto part = [&](int shift) { return std::to_string((packed >> shift) & 0xff); };
  json.text(key, "rgb(" + part(0) + " " + part(8) + " " + part(16) + ")");
}

struct EffectWriter {
  Json& json;
  const State& state;

  Json& begin(std::string_view kind) const { return json.object().text("kind", kind); }
  Json& begin_event(std::string_view name) const {
    return begin("event").text("name", name).object("detail");
  }

  void sound(const std::vector<Tone>& tones) const {
    if (!state.settings.sound) return;
    begin("sound").array("tones");
    for (const Tone& tone : tones) {
      json.object().number("delayMs", tone.delay_ms).number("lengthMs", tone.length_ms).number("hz", tone.hz);
      json.number("endHz", tone.end_hz).number("gain", tone.gain).close();
    }
    json.close().close();
  }

  void operator()(const Request& request) const { write_text_effect(json, "engine", to_line(request)); }
  void operator()(const effect::ResetEngine& /*unused*/) const { begin("engine-reset").close(); }
  void operator()(const effect::Load& /*unused*/) const { begin("load").close(); }
  void operator()(const effect::Store& store) const { write_text_effect(json, "store", store.text); }
  void operator()(const effect::SetAside& /*unused*/) const {
    write_text_effect(json, "set-aside", ".unreadable");
  }

  void operator()(const effect::Moved& moved) const {
    begin_event("move").raw("column", column_text(moved.record.last_column()));
    json.text("side", name_of(side_names, other(moved.record.position().mover())))
        .flag("computer", moved.by_computer);
    json.text("moves", to_text(moved.record)).close().close();
    sound(move_sound(moved.record, state.surroundings.reduced_motion));
  }

  void operator()(const effect::GameOver& over) const {
    write_result(begin_event("gameover"), over.record);
    json.close().close();
  }

  void operator()(const effect::Share& share) const {
    begin("share").text("text", "pos=" + to_text(share.record) + (share.two_people ? "&opponent=human" : ""));
    json.text("title", "Connect Four").close();
  }

  void operator()(const effect::Answer& answer) const {
    begin(answer.cause.empty() ? "resolve" : "reject")
        .text("token", answer.token)
        .text("text", answer.cause)
        .array("value");
    for (const std::optional<Score>& score : answer.scores)
      json.raw("", score ? std::to_string(score->value()) : "null");
    json.close().close();
  }
};

}  // namespace

std::string mirror_json(const Scene& scene, bool plain) {
  Json json;
  json.array();
  const Node* board = scene.find("board");
  for (const Node& node : scene.nodes) {
    if (node.role == Role::none) continue;
    Rect rect = node.rect;
    // A visible button would hide its column's cells, so it keeps to the strip above them.
    if (plain && node.look == Look::column && board != nullptr) rect.h = board->rect.y - rect.y;
    write_node(json, node, rect);
  }
  return json.close().str();
}

void write_effect(Json& json, const Effect& effect, const State& state) {
  std::visit(EffectWriter{json, state}, effect);
}

void write_text_effect(Json& json, std::string_view kind, std::string_view text) {
  json.object().text("kind", kind).text("text", text).close();
}

void write_error_event(Json& json, std::string_view message) {
  json.object()
      .text("kind", "event")
      .text("name", "error")
      .object("detail")
      .text("message", message)
      .close()
      .close();
}

void write_result(Json& json, const Record& record) {
  json.text("moves", to_text(record));
  const std::optional<Side> winner = record.winner();
  if (record.is_over()) {
    json.text("result", winner ? name_of(side_names, *winner) : "draw");
  } else {
    json.raw("result", "null");
  }
}

void write_colours(Json& json, bool night) {
  const Theme& theme = theme_for(night);
  json.object("colors");
  write_colour(json, "ground", theme.ground.top);
  write_colour(json, "field", theme.well);
  write_colour(json, "ink", theme.text);
  json.close();
}

}  // namespace connect4
