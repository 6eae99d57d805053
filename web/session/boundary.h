// What passes between the browser and the interface. web/wasm/ui.cpp hands these very types to TypeScript.
#pragma once

#include <connect4/app/effects.h>
#include <connect4/paint/diagram_painter.h>
#include <connect4/session/sounds.h>

#include <optional>
#include <string>
#include <vector>

namespace connect4 {

inline constexpr int picture_side_px = 1080;

// The element's box in CSS pixels, and what the browser knows of the visitor.
struct Environment {
  float width = 640;
  float height = 560;
  float pixel_ratio = 1;
  bool dark = false;
  bool hover = false;
  // The mirror is showing itself.
  bool plain = false;
  bool reduced_motion = false;
  // On screen, in a tab that is shown.
  bool visible = true;
  // Local days since 1970.
  int day = 0;
};

// Parents come before their children, and siblings in reading and tab order.
struct MirrorNode {
  std::string id;
  // Empty at the top.
  std::string parent;
  // The name of a Role.
  std::string role;
  // The accessible name; for a heading, text or cell, its content.
  std::string name;
  // Shorter words to show in its place when the mirror shows itself.
  std::optional<std::string> label;
  std::string description;
  // From the element's corner, whatever the parent.
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
  float font_size = 0;
  // A radio's or a toggle's.
  std::optional<bool> on;
  bool disabled = false;
  // Focusable, but not a stop for Tab.
  bool skip_tab = false;
  bool read_only = false;
  // A finger may slide from it to its like, and presses the one where it lifts.
  bool slides = false;
  std::string shortcut;
  // A link's address, a field's text, or a slider's value from 0 to `max`, whose words are `description`.
  std::string value;
  int max = 0;

  bool operator==(const MirrorNode&) const = default;
};

struct MoveReport {
  // From 1.
  int column = 0;
  std::string side;
  bool computer = false;
  std::string moves;
  // Empty unless this move ended the game.
  std::string result;
};

struct AnswerReport {
  int token = 0;
  // Each is absent for a full column.
  std::vector<std::optional<int>> scores;
  // Empty on success.
  std::string failure;
};

// CSS colours of the theme in force.
struct Colours {
  std::string ground;
  std::string field;
  std::string ink;
};

// All of a diagram. Its nodes and paths are in the units of `width` and `height`.
struct DiagramReport {
  float width = 0;
  float height = 0;
  std::vector<Path> paths;
  std::vector<MirrorNode> nodes;
  std::string moves;
  std::string result;
};

// What has happened since the last one, and how things stand.
struct Update {
  // Empty if they have not changed. Patch the mirror before carrying out the rest.
  std::vector<MirrorNode> nodes;
  bool redraw = false;
  // The node to move focus to, but only if the element had focus before this update.
  std::optional<std::string> focus;
  std::vector<std::string> announcements;
  std::vector<Tone> tones;

  // These are as in Effects.
  bool reset_engine = false;
  std::vector<std::string> engine_lines;
  bool load_engine_data = false;
  std::vector<AnswerReport> answers;
  std::vector<StoredRecord> writes;
  std::vector<HistoryStep> history;
  bool load_puzzles = false;
  bool load_course = false;
  std::optional<std::string> share;
  bool skips_sheet = false;
  std::optional<std::string> download;
  bool choose_file = false;
  std::optional<std::string> copy;
  // The side of a picture to save, or 0.
  int picture_px = 0;
  // The later code's `take_online_work` has some.
  bool has_online_work = false;
  std::vector<MoveReport> moved;
  // The two parts of Solved.
  std::optional<std::string> solved;
  bool helped = false;
  bool has_ended = false;
  std::vector<std::string> errors;

  // When to call `wake`, on the clock of `now_ms`. It replaces any earlier wish.
  std::optional<double> wake_at_ms;
  // The node that gets focus when the element is focused as a whole.
  std::string home;
  std::string moves;
  std::string result;
  // A request is in flight, so a silent worker is a dead one.
  bool awaits_engine = false;
  // Something waits for the later part of the code.
  bool awaits_later_code = false;
  bool idle = false;
  // For the tab, which may be in the background.
  std::string title;
  // As in Settings.
  std::string language;
  Colours colours;
};

}  // namespace connect4
