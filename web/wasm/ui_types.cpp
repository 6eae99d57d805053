// Declares the types of session/boundary.h to Embind, which makes their TypeScript.
#include <connect4/session/boundary.h>
#include <connect4/session/keyboard.h>

#include "later_bindings.h"
#include "lists.h"

namespace connect4 {
namespace {

using emscripten::register_optional;
using emscripten::register_type;
using emscripten::value_object;

void declare_inputs() {
  value_object<Environment>("Environment")
      .field("width", &Environment::width)
      .field("height", &Environment::height)
      .field("pixelRatio", &Environment::pixel_ratio)
      .field("dark", &Environment::dark)
      .field("hover", &Environment::hover)
      .field("plain", &Environment::plain)
      .field("reducedMotion", &Environment::reduced_motion)
      .field("visible", &Environment::visible)
      .field("day", &Environment::day);
  value_object<Key>("Key")
      .field("name", &Key::name)
      .field("shift", &Key::shift)
      .field("repeat", &Key::repeat)
      .field("inHostDialog", &Key::in_host_dialog);
  value_object<StoredRecord>("StoredRecord")
      .field("key", &StoredRecord::key)
      .field("text", &StoredRecord::text)
      .field("rank", &StoredRecord::rank);
}

void declare_parts_of_update() {
  value_object<MirrorNode>("MirrorNode")
      .field("id", &MirrorNode::id)
      .field("parent", &MirrorNode::parent)
      .field("role", &MirrorNode::role)
      .field("name", &MirrorNode::name)
      .field("label", &MirrorNode::label)
      .field("description", &MirrorNode::description)
      .field("x", &MirrorNode::x)
      .field("y", &MirrorNode::y)
      .field("width", &MirrorNode::width)
      .field("height", &MirrorNode::height)
      .field("fontSize", &MirrorNode::font_size)
      .field("on", &MirrorNode::on)
      .field("disabled", &MirrorNode::disabled)
      .field("skipTab", &MirrorNode::skip_tab)
      .field("readOnly", &MirrorNode::read_only)
      .field("slides", &MirrorNode::slides)
      .field("shortcut", &MirrorNode::shortcut)
      .field("value", &MirrorNode::value)
      .field("max", &MirrorNode::max);
  value_object<Tone>("Tone")
      .field("delayMs", &Tone::delay_ms)
      .field("lengthMs", &Tone::length_ms)
      .field("hz", &Tone::hz)
      .field("endHz", &Tone::end_hz)
      .field("gain", &Tone::gain)
      .field("isNoise", &Tone::is_noise)
      .field("vibrationMs", &Tone::vibration_ms);
  value_object<MoveReport>("MoveReport")
      .field("column", &MoveReport::column)
      .field("side", &MoveReport::side)
      .field("computer", &MoveReport::computer)
      .field("moves", &MoveReport::moves)
      .field("result", &MoveReport::result);
  value_object<HistoryStep>("HistoryStep")
      .field("distance", &HistoryStep::distance)
      .field("entry", &HistoryStep::entry)
      .field("query", &HistoryStep::query);
  value_object<Colours>("Colours")
      .field("ground", &Colours::ground)
      .field("field", &Colours::field)
      .field("ink", &Colours::ink);
  value_object<AnswerReport> answer("AnswerReport");
  answer.field("token", &AnswerReport::token).field("failure", &AnswerReport::failure);
  add_list<&AnswerReport::scores>(answer, "scores");
}

void declare_update() {
  value_object<Update> update("Update");
  add_list<&Update::nodes>(update, "nodes");
  add_list<&Update::announcements>(update, "announcements");
  add_list<&Update::tones>(update, "tones");
  add_list<&Update::engine_lines>(update, "engineLines");
  add_list<&Update::answers>(update, "answers");
  add_list<&Update::writes>(update, "writes");
  add_list<&Update::history>(update, "history");
  add_list<&Update::moved>(update, "moved");
  add_list<&Update::errors>(update, "errors");
  update.field("redraw", &Update::redraw)
      .field("focus", &Update::focus)
      .field("resetEngine", &Update::reset_engine)
      .field("loadEngineData", &Update::load_engine_data)
      .field("loadPuzzles", &Update::load_puzzles)
      .field("loadCourse", &Update::load_course)
      .field("share", &Update::share)
      .field("solved", &Update::solved)
      .field("helped", &Update::helped)
      .field("skipsSheet", &Update::skips_sheet)
      .field("hasOnlineWork", &Update::has_online_work)
      .field("hasEnded", &Update::has_ended)
      .field("title", &Update::title)
      .field("download", &Update::download)
      .field("chooseFile", &Update::choose_file)
      .field("copy", &Update::copy)
      .field("picturePx", &Update::picture_px)
      .field("wakeAtMs", &Update::wake_at_ms)
      .field("home", &Update::home)
      .field("moves", &Update::moves)
      .field("result", &Update::result)
      .field("awaitsEngine", &Update::awaits_engine)
      .field("awaitsLaterCode", &Update::awaits_later_code)
      .field("language", &Update::language)
      .field("idle", &Update::idle)
      .field("colours", &Update::colours);
}

}  // namespace

void declare_later_types() {
  register_type<List<Path>>("Path[]");
  value_object<Path>("Path")
      .field("data", &Path::data)
      .field("fill", &Path::fill)
      .field("stroke", &Path::stroke)
      .field("width", &Path::width);
  value_object<DiagramReport> diagram("DiagramReport");
  add_list<&DiagramReport::paths>(diagram, "paths");
  add_list<&DiagramReport::nodes>(diagram, "nodes");
  diagram.field("width", &DiagramReport::width)
      .field("height", &DiagramReport::height)
      .field("moves", &DiagramReport::moves)
      .field("result", &DiagramReport::result);
}

EMSCRIPTEN_BINDINGS(types) {
  register_optional<bool>();
  register_optional<int>();
  register_optional<double>();
  register_optional<std::string>();
  register_type<List<std::optional<int>>>("(number | undefined)[]");
  register_type<List<std::string>>("string[]");
  register_type<List<StoredRecord>>("StoredRecord[]");
  register_type<List<MirrorNode>>("MirrorNode[]");
  register_type<List<Tone>>("Tone[]");
  register_type<List<MoveReport>>("MoveReport[]");
  register_type<List<AnswerReport>>("AnswerReport[]");
  register_type<List<HistoryStep>>("HistoryStep[]");
  declare_inputs();
  declare_parts_of_update();
  declare_update();
}

}  // namespace connect4
