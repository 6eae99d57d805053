// The interface's entry point. Each element has an instance of its own, so one session is enough.
#include <connect4/app/history.h>
#include <connect4/app/later_code.h>
#include <connect4/app/waiting.h>
#include <connect4/session/session.h>
#include <connect4/store/backup.h>
#include <emscripten/emscripten.h>

#include "later_bindings.h"
#include "lists.h"
#include "online.h"
#include "renderer.h"

// clang-format off
EM_JS_DEPS(ui, "$GL,$Emval");

EM_JS(void, use_context, (emscripten::EM_VAL handle), {
  const context = Emval.toValue(handle);
  if (GL.currentContext) GL.contexts[GL.currentContext.handle] = null;
  GL.makeContextCurrent(context ? GL.registerContext(context, {majorVersion : 2}) : 0);
});
// clang-format on

namespace connect4 {
namespace {

using emscripten::function;
using emscripten::val;
using Text = const std::string&;
using Records = List<StoredRecord>;

EMSCRIPTEN_DECLARE_VAL_TYPE(Context);
EMSCRIPTEN_DECLARE_VAL_TYPE(DateFormat);

struct Instance {
  explicit Instance(DateFormat format);

  Catalogue words;
  DateFormat date_format;
  Session session;
  Renderer renderer;
  bool attached = false;
};

// Never destroyed: the module is dropped whole, and destructors would only add to the download.
Instance* instance = nullptr;

std::string date_text(Date date) {
  return instance->date_format(static_cast<double>(date)).as<std::string>();
}

Instance::Instance(DateFormat format)
    : date_format(std::move(format)), session({words, date_text}, CONNECT4_SOURCE_URL) {}

void send(const Event& event) { session().dispatch(event); }

// Null lets go of the last context, lost or not.
void attach(Context context) {
  if (instance->attached) instance->renderer.detach();
  use_context(context.as_handle());
  instance->attached = !context.isNull();
  if (instance->attached) instance->renderer.attach();
}

// Returns whether something is still moving, so that another frame is wanted.
bool draw(double now_ms) {
  const Frame frame = session().draw(now_ms);
  instance->renderer.render(*frame.draw_data);
  return frame.moving;
}

// Each diagram has its own language, though most often that of the last one. Without one it has this
// instance's.
const Catalogue& diagram_words(Text catalogue) {
  static auto* const last = new std::pair<std::string, Catalogue>();
  if (catalogue.empty()) return instance->words;
  if (catalogue != last->first) *last = {catalogue, Catalogue(catalogue)};
  return last->second;
}

void declare_life() {
  emscripten::register_type<Context>("WebGL2RenderingContext | null");
  emscripten::register_type<DateFormat>("(date: number) => string");
  function(
      "create(formatDate)", +[](DateFormat format) {
        instance = new Instance(std::move(format));
        send(event::LaterCode{Download::unasked});
      });
  // It must come before any other input.
  function(
      "useCatalogue(text)", +[](Text text) {
        instance->words = Catalogue(text);
        session().follow_language();
      });
  function(
      "setTime(nowMs, date)",
      +[](double now_ms, double date) { session().set_time({now_ms, static_cast<Date>(date)}); });
  function(
      "start(entropy, pageUrl, returning, entry, inherited)",
      +[](double entropy, Text page_url, bool returning, Text entry, Text inherited) {
        send(event::Start{static_cast<std::uint64_t>(entropy), page_url, returning, entry, inherited});
      });
  function("takeUpdate", +[] { return session().take_update(); });
  function(
      "setEnvironment(environment)",
      +[](const Environment& environment) { session().set_environment(environment); });
  function("wake", +[] { send(event::Wake{}); });
  function("attach(context)", &attach);
  function("draw(nowMs)", &draw);
}

void declare_controls() {
  function(
      "activate(id, clickCount)", +[](Text id, int click_count) { session().activate(id, click_count); });
  function("hover(id)", +[](Text id) { session().hover(id); });
  function("press(id)", +[](Text id) { session().press(id); });
  function("point(across)", +[](float across) { session().point(across); });
  function("showRing(id)", +[](Text id) { session().show_ring(id); });
  function("noteFocus(id)", +[](Text id) { session().note_focus(id); });
  function("edit(id, text)", +[](Text id, Text text) { session().edit(id, text); });
  function("pressKey(key)", +[](const Key& key) { return session().press_key(key); });
}

void declare_members() {
  function(
      "setAttribute(name, value)", +[](Text name, Text value) { send(event::SetAttribute{name, value}); });
  function("removeAttribute(name)", +[](Text name) { send(event::SetAttribute{name, {}}); });
  function("play(column)", +[](Text column) { return session().play(column); });
  function("undo", +[] { send(Action(Undo{})); });
  function("newGame", +[] { send(Action(Restart{})); });
  function("analyze(token, moves)", +[](int token, Text moves) { send(event::Query{token, moves}); });
}

void declare_storage() {
  function(
      "openStore(records, isComplete, format1, isKept)",
      +[](Records records, bool is_complete, Text format_1, bool is_kept) {
        send(event::StoreOpened{records.items(), is_complete, format_1, is_kept});
      });
  function(
      "takeRecords(records, isLast)",
      +[](Records records, bool is_last) { send(event::Stored{records.items(), is_last}); });
  function("storeFailed", +[] { send(event::StoreFailed{}); });
  function(
      "recordsToPut(ours, storedText)",
      +[](const StoredRecord& ours, Text stored_text) { return Records(records_to_put(ours, stored_text)); });
  function("backup", +[] { return to_backup(session().state().app.library); });
  function("historyEntry", +[] { return history_entry(session().state()); });
  function("arriveByInvitation(text)", +[](Text text) { send(event::Invited{text}); });
  function("arrive(entry)", +[](Text entry) { send(event::Arrived{entry}); });
}

void declare_later_code() {
  function("startsLater(entry)", +[](Text entry) { return starts_later(session().state(), entry); });
  function("declareLaterBindings", +[] { run_later_code([] { declare_later_bindings(); }); });
  function("laterCodeCame", +[] { send(event::LaterCode{Download::done}); });
  function("laterCodeFailed", +[] { send(event::LaterCode{Download::failed}); });
  function("waitingRoute", +[] { return to_text(session().state().waiting.route); });
  function("resume(route)", +[](Text route) { send(event::Resumed{route}); });
}

void declare_outcomes() {
  function("receive(line)", +[](Text line) { session().receive(line); });
  function("engineLost", +[] { send(event::EngineLost{}); });
  function("engineFailed(cause)", +[](Text cause) { send(event::EngineFailed{cause}); });
  function(
      "onlineFailed(cause)", +[](Text cause) {
        send(Action(TakeKeys{}));
        send(Notice(Message::online_not_loaded, {{"cause", cause}}));
      });
  function("catalogueFailed", +[] { send(Notice(Message::later_failed)); });
  function("linkCopied", +[] { send(event::LinkCopied{}); });
  function("sheetClosed", +[] { send(event::SheetClosed{}); });
  function("linkNotShared", +[] { send(event::LinkNotShared{}); });
}

// Only a later screen or a dialog asks for these.
void declare_files() {
  function("drawPicture", +[] { instance->renderer.render(*session().draw_picture().draw_data); });
  function("backupLimitBytes", +[] { return static_cast<int>(backup_limit_bytes); });
  function("takeBackup(text)", +[](Text text) { send(event::BackupChosen{text}); });
  function("refuseBackup", +[] { send(event::BackupChosen{}); });
  function("takePuzzles(text)", +[](Text text) { send(event::PuzzlesLoaded{text}); });
  function("takeCourse(text)", +[](Text text) { send(event::CourseLoaded{text}); });
  function("exportEnded(hasWorked)", +[](bool has_worked) { send(Action(ExportEnded{has_worked})); });
}

}  // namespace

Session& session() { return instance->session; }

void declare_later_bindings() {
  declare_later_types();
  declare_online();
  declare_files();
  function(
      "diagramObjection(name, value, catalogue)", +[](Text name, Text value, Text catalogue) {
        const std::optional<Notice> objection = diagram_objection(name, value);
        return objection ? to_words(*objection, diagram_words(catalogue)) : "";
      });
  function(
      "drawDiagram(attributes, dark, catalogue)",
      +[](List<std::string> attributes, bool dark, Text catalogue) {
        return session().draw_diagram(attributes.items(), {.dark = dark}, diagram_words(catalogue));
      });
}

EMSCRIPTEN_BINDINGS(ui) {
  declare_life();
  declare_controls();
  declare_members();
  declare_storage();
  declare_later_code();
  declare_outcomes();
}

}  // namespace connect4
