#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/paint/theme.h>
#include <connect4/protocol/lines.h>
#include <connect4/session/report.h>

#include <array>
#include <utility>

namespace connect4 {
namespace {

constexpr std::array<std::string_view, 19> role_names = {
    "",       "group",   "toolbar", "dialog", "radiogroup", "radio", "button", "link", "field", "textarea",
    "slider", "heading", "text",    "note",   "nameplate",  "img",   "table",  "row",  "cell"};

MoveReport report_of(const Moved& moved) {
  const Record& record = moved.record;
  return {.column = record.last_column() + 1,
          .side = std::string(name_of(side_names, other(record.position().mover()))),
          .computer = moved.by_computer,
          .moves = to_text(record),
          .result = result_text(result_of(record))};
}

AnswerReport report_of(const Answer& answer, const Catalogue& words) {
  AnswerReport report{answer.token, {}, answer.failure ? to_words(*answer.failure, words) : ""};
  for (const std::optional<Score>& score : answer.scores)
    report.scores.push_back(score ? std::optional(score->value()) : std::nullopt);
  return report;
}

}  // namespace

std::vector<MirrorNode> mirror_of(const Scene& scene, bool plain) {
  std::vector<MirrorNode> mirror;
  const Node* board = scene.find("board");
  for (const Node& node : scene.nodes) {
    if (node.role == Role::none) continue;
    Rect rect = node.rect;
    // A visible button would hide its column's cells, so it keeps to the strip above them.
    if (plain && node.look == Look::column && board != nullptr) rect.h = board->rect.y - rect.y;
    mirror.push_back({.id = node.id,
                      .parent = node.parent,
                      .role = std::string(name_of(role_names, node.role)),
                      .name = node.name,
                      .label = node.label,
                      .description = node.description,
                      .x = rect.x,
                      .y = rect.y,
                      .width = rect.w,
                      .height = rect.h,
                      .font_size = node.style.size,
                      .on = node.focusable() ? node.on : std::nullopt,
                      .disabled = node.disabled,
                      .skip_tab = node.skip_tab,
                      .read_only = node.read_only,
                      .slides = node.look == Look::column,
                      .shortcut = node.shortcut,
                      .value = node.value,
                      .max = node.max});
  }
  return mirror;
}

void add_effects(Update& update, Effects effects, const App& app, const Catalogue& words) {
  update.reset_engine = update.reset_engine || effects.reset_engine;
  update.load_engine_data = update.load_engine_data || effects.load_engine_data;
  update.load_puzzles = update.load_puzzles || effects.load_puzzles;
  update.load_course = update.load_course || effects.load_course;
  update.choose_file = update.choose_file || effects.choose_file;
  update.has_ended = update.has_ended || effects.has_ended;
  if (effects.share) {
    update.share = std::move(effects.share);
    update.skips_sheet = effects.skips_sheet;
  }
  if (effects.copy) update.copy = std::move(effects.copy);
  if (effects.save_picture) update.picture_px = picture_side_px;
  if (effects.solved) {
    update.solved = std::move(effects.solved->lesson);
    update.helped = effects.solved->helped;
  }
  if (effects.download) update.download = std::move(effects.download);
  if (effects.history) update.history.push_back(*effects.history);
  for (const Request& request : effects.requests) update.engine_lines.push_back(to_line(request));
  for (const Answer& answer : effects.answers) update.answers.push_back(report_of(answer, words));
  for (StoredRecord& record : effects.writes) update.writes.push_back(std::move(record));
  for (const Notice& error : effects.errors) update.errors.push_back(to_words(error, words));
  for (const Moved& moved : effects.moves) {
    update.moved.push_back(report_of(moved));
    if (app.settings.sound) update.tones = move_sound(moved, app.surroundings.reduced_motion);
  }
}

std::string result_text(std::optional<Result> result) {
  return result ? std::string(name_of(result_names, *result)) : "";
}

Colours colours_of(bool night) {
  const Theme& theme = theme_for(night);
  return {theme.ground.at(0.5F).css(), theme.well.css(), theme.text.css()};
}

}  // namespace connect4
