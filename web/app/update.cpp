#include <connect4/app/actions.h>
#include <connect4/app/engine_link.h>
#include <connect4/app/opening.h>
#include <connect4/app/schedule.h>
#include <connect4/app/storage.h>
#include <connect4/app/update.h>

#include <utility>

namespace connect4 {
namespace {

struct Handler {
  State& state;
  Effects& effects;

  void operator()(const Action& action) const { perform(state, action, effects); }
  void operator()(const Attributes& attributes) const { reconfigure(state, attributes); }
  void operator()(const Surroundings& surroundings) const { state.surroundings = surroundings; }
  void operator()(const Reply& reply) const { receive(state, reply, effects); }
  void operator()(const Query& query) const { state.engine.queries.push_back(query); }
  void operator()(const event::Wake& /*unused*/) const {}
  void operator()(const event::BadAttribute& bad) const {
    state.notify(NoticeKind::bad_attribute, bad.cause);
  }
  void operator()(const event::Edit& edit) const { state.draft = edit.text; }
  void operator()(const event::Stored& stored) const { absorb(state, stored.text); }
  void operator()(const event::StoreFailed& /*unused*/) const { note_store_failure(state); }
  void operator()(const event::EngineLost& /*unused*/) const { engine_lost(state, effects); }
  void operator()(const event::EngineFailed& failed) const { engine_failed(state, failed.cause, effects); }
  void operator()(const event::LinkCopied& /*unused*/) const { state.notify(NoticeKind::link_copied); }

  void operator()(const event::LinkNotShared& unshared) const {
    state.dialog = Dialog::share_link;
    state.draft = unshared.link;
  }

  void operator()(const event::Start& start) const {
    state.random = Random(state.attributes.seed.value_or(start.entropy));
    restore(state, start.stored);
    open_visit(state);
    state.started = true;
  }

  void operator()(const event::Loaded& loaded) const {
    state.storage.loading = false;
    if (!std::exchange(state.storage.reopening, false)) return save_over(state, loaded.text, effects);
    restore(state, loaded.text);
    // Under a key with no game of its own, the one on the board goes on and is saved there.
    state.storage.synced = {};
    if (!state.storage.games.empty()) open_visit(state);
  }
};

}  // namespace

Effects update(State& state, const Event& event, double now_ms) {
  Effects effects;
  const Screen screen_before = state.started ? state.screen : Screen::welcome;
  pass_time(state, now_ms);
  std::visit(Handler{state, effects}, event);
  if (!state.started) return effects;

  make_due_move(state, effects);
  const bool animate =
      state.screen == screen_before && state.surroundings.visible && !state.surroundings.reduced_motion;
  state.motion.follow(state.shown_record(), state.now_ms, animate);
  sync_engine(state, effects);
  ask_to_save(state, effects);
  return effects;
}

}  // namespace connect4
