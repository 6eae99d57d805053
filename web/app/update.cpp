#include <connect4/app/front_door.h>
#include <connect4/app/history.h>
#include <connect4/app/later_code.h>
#include <connect4/app/navigation.h>
#include <connect4/app/storage.h>
#include <connect4/app/update.h>
#include <connect4/app/waiting.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

// What an action does if neither the dialog nor the screen has a meaning of its own for it.
void perform_anywhere(State& state, const Action& action) {
  App& app = state.app;
  if (const auto* choice = action.as<Choose>()) {
    save_choice(app.library, app.attributes, *choice, app.date);
  } else if (const auto* share = action.as<Share>()) {
    app.link = app.text_to_share(share->place ? *share->place : state.screen().place(app));
    if (app.link.empty()) {
      app.notice = Message::embed_offer;
    } else {
      app.effects.share = app.link;
    }
  } else if (action.is<Restart>()) {
    app.next = Go{place_of(app.begin_game(app.opening(), app.settings.seats()))};
  } else if (action.is<Analyse>()) {
    app.next = Go{analysis_place(MoveTree(state.screen().reported_board(app)))};
  } else if (action.is<RetryEngine>()) {
    state.engine.retry();
  } else {
    navigate(state, action);
  }
}

void perform_next(State& state) {
  App& app = state.app;
  while (const Action action = std::exchange(app.next, {})) {
    Dialog* dialog = state.dialog();
    if (dialog != nullptr && dialog->update(app, action)) continue;
    if (!state.screen().update(app, action)) perform_anywhere(state, action);
  }
}

void handle(State& state, const Event& event);

struct Handler {
  State& state;
  App& app;

  void operator()(const Action& action) const {
    if (!action.is<Edit>()) app.notice.reset();
    if (state.started) app.next = action;
  }

  void operator()(const event::SetAttribute& attribute) const {
    const Attributes before = app.attributes;
    if (std::optional<Notice> objection = set_attribute(app.attributes, attribute.name, attribute.value)) {
      app.report_error(std::move(*objection));
    } else if (state.started) {
      follow_attributes(state, before);
    }
  }

  void operator()(const event::Start& start) const {
    app.ids = Random(start.entropy);
    app.random = Random(app.attributes.seed.value_or(~start.entropy));
    app.page_url = start.page_url;
    inherit(state, start.inherited);
    app.settings = settings_in_force(app.library, app.attributes);
    if (!restore_entry(state, start.entry)) show(state, first_place(app, start.returning));
    state.started = true;
  }

  void operator()(const event::PuzzlesLoaded& loaded) const {
    // The later code has come, since only the puzzle screen asks for them. So it is with the course.
    run_later_code([&] { app.puzzles = parse_puzzles(loaded.text); });
    app.puzzle_download = app.puzzles.empty() ? Download::failed : Download::done;
  }

  void operator()(const event::CourseLoaded& loaded) const {
    run_later_code([&] {
      // If the course in a new language fails to come, a lesson that is under way goes on in the old one.
      if (!loaded.text.empty()) app.course = Course(loaded.text);
    });
    app.course_download = app.course.lessons().empty() ? Download::failed : Download::done;
  }

  void operator()(const event::LanguageChanged& /*unused*/) const { app.course_download = Download::unasked; }

  void operator()(const event::LaterCode& code) const {
    if (code.download == Download::unasked) state.has_later_code = false;
    if (code.download == Download::failed) give_up_waiting(state);
    if (code.download != Download::done) return;
    for (const Event& held : end_waiting(state)) handle(state, held);
  }

  void operator()(const event::Resumed& resumed) const {
    if (Route route = parse_route(resumed.route); !route.empty()) follow(state, std::move(route));
  }

  void operator()(const Surroundings& surroundings) const { app.surroundings = surroundings; }
  void operator()(const event::Wake& /*unused*/) const {}
  void operator()(const event::Arrived& arrived) const { arrive(state, arrived.entry); }

  void operator()(const event::StoreOpened& opened) const { open_store(state, opened); }
  void operator()(const event::Stored& stored) const { take_records(state, stored); }
  void operator()(const event::StoreFailed& /*unused*/) const { note_store_failure(state); }
  void operator()(const event::BackupChosen& chosen) const { take_backup(state, chosen); }

  void operator()(const Reply& reply) const { state.engine.receive(reply, state.screen(), app); }
  void operator()(const event::Query& query) const {
    state.engine.ask(query.token, query.moves, app.effects);
  }
  void operator()(const event::EngineLost& /*unused*/) const { state.engine.lose(app.effects); }
  void operator()(const event::EngineFailed& failed) const {
    state.engine.fail({Message::bare_cause, {{"cause", failed.cause}}}, app.effects);
  }

  void operator()(const event::Invited& invited) const { arrive_by_invitation(state, invited.invitation); }
  // The later code has come, since these two are about a room that the online screen has opened.
  void operator()(const Letter& letter) const {
    run_later_code([&] { app.relays.receive(app, letter); });
  }
  void operator()(const ChannelReport& report) const {
    run_later_code([&] { app.relays.take_report(app, report); });
  }
  void operator()(const Notice& notice) const { app.notice = notice; }

  void operator()(const event::LinkCopied& /*unused*/) const {
    app.notice = app.page_url.empty() ? Message::moves_copied : Message::link_copied;
  }
  void operator()(const event::SheetClosed& /*unused*/) const {
    if (!app.link_is_invitation()) app.notice = Message::embed_offer;
  }
  void operator()(const event::LinkNotShared& /*unused*/) const {
    app.next = OpenDialog{ShareLinkDialog::name};
  }
};

void handle(State& state, const Event& event) {
  if (!wait_for_handler(state, event)) std::visit(Handler{state, state.app}, event);
  if (state.started) perform_next(state);
}

// Opening a dialog calls off the screen's search, and closing it asks again.
std::optional<Request> wanted_request(const State& state) {
  return state.any_dialog ? std::nullopt : state.screen().wanted_request(state.app);
}

void settle_screen(State& state) {
  App& app = state.app;
  app.covered = state.any_dialog || (state.engine.failure() && wanted_request(state));
  state.screen().settle(app);
}

}  // namespace

Effects update(State& state, const Event& event, Time time) {
  App& app = state.app;
  app.now_ms = std::max(time.now_ms, app.now_ms);
  app.date = time.date;
  const int screen_before = state.screen_number;
  handle(state, event);
  app.settings = settings_in_force(app.library, app.attributes);
  if (!state.started) return std::exchange(app.effects, {});

  // The rooms come first, since the screen shows what they have come to.
  if (app.relays.is_in_use()) run_later_code([&] { app.relays.sync(app); });
  settle_screen(state);
  state.engine.sync(wanted_request(state), app.effects);
  // A failed request covers the screen. If it is no longer wanted, as after another tab's move, the sync has
  // just cleared the failure, and the screen has to be settled again uncovered.
  if (app.covered && !state.any_dialog && !state.engine.failure()) {
    settle_screen(state);
    state.engine.sync(wanted_request(state), app.effects);
  }
  if (state.screen().needs_engine_soon()) state.engine.warm_up(app.effects);

  app.motion.follow(state.screen().board(), app.now_ms,
                    state.screen_number == screen_before && app.animates());
  sync_history(state);
  app.effects.writes = app.library.take_unwritten();
  return std::exchange(app.effects, {});
}

}  // namespace connect4
