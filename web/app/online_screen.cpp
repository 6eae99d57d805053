#include <connect4/app/online_screen.h>
#include <connect4/app/own_name.h>

#include <utility>

namespace connect4 {

OnlineScreen::OnlineScreen(App& app, const Place& place)
    : link_(parse_link(place.invitation)), asked_game_(place.game ? place.game->id : "") {
  if (place.game) room_ = room_of(*place.game);
  if (link_) room_ = room_id(link_->invitation);
  if (const Room* stored = find_room(app, room_)) arrive(app, *stored);
}

Place OnlineScreen::place(const App& /*app*/) const {
  Place place = link_ ? online_place(*link_) : Place{.mode = std::string(mode)};
  // So that Back finds the same round, or finds that it has been deleted.
  if (agreement_ && agreement_->party) place.game = game_;
  return place;
}

bool OnlineScreen::update(App& app, const Action& action) {
  if (const auto* dropped = action.as<Drop>()) {
    if (accepts_moves(app) && app.check_room(board(), dropped->column))
      app.relays.act(app, room_, entry_for(dropped->column));
  } else if (const auto* perform = action.as<Perform>()) {
    if (allows(perform->deed)) app.relays.act(app, room_, entry_for(*agreement_->party, perform->deed));
    app.next = CloseDialog{};
  } else if (action.is<Undo>()) {
    app.next = Perform{Deed::takeback};
  } else if (action.is<Restart>() && allows(Deed::rematch)) {
    app.next = Perform{Deed::rematch};
  } else if (const auto* edit = action.as<Edit>()) {
    choose_name(app, edit->text);
  } else if (action.is<Join>() && link_ && !is_joining_) {
    is_joining_ = app.effects.online.make_keys = true;
  } else if (const auto* keys = action.as<TakeKeys>()) {
    if (std::exchange(is_joining_, false) && !keys->secret.empty())
      app.relays.enter(app, link_->invitation, *keys);
  } else if (action.is<Watch>() && link_) {
    keep_room(app, link_->invitation);
  } else if (action.is<CopyInvitation>() || action.is<Share>()) {
    app.effects.share = app.link = link_to_send(app);
    app.effects.skips_sheet = action.is<CopyInvitation>();
  } else if (action.is<SkipEnding>()) {
    app.motion.skip_ending(app.now_ms);
  } else if (action.is<Analyse>() && agreement_ && game_.is_unfinished()) {
    app.notice = Message::online_no_coach;
  } else {
    return false;
  }
  return true;
}

void OnlineScreen::settle(App& app) {
  const Room* stored = find_room(app, room_);
  if (stored == nullptr) return agreement_.reset();
  if (!agreement_) return arrive(app, *stored);
  const Agreement earlier = std::exchange(*agreement_, Agreement(*stored));
  const Delivery delivery = std::exchange(delivery_, report(app).delivery);
  // A notice lies over the caption, so it is dropped when the caption has something new to say.
  const bool is_copied = app.notice && app.notice->message == Message::link_copied;
  if (earlier.guest != agreement_->guest || earlier.match.log() != agreement_->match.log() ||
      (is_copied && delivery != delivery_))
    app.notice.reset();
  link_ = link_of(*stored, *agreement_);
  const int last = agreement_->match.last_round_index();
  const Game before =
      std::exchange(game_, game_of(room_, *agreement_, std::min(earlier_round_.value_or(last), last)));
  report_changes(app, before);
}

std::optional<double> OnlineScreen::next_wake_ms(const App& app) const {
  return in_ending(app) ? std::optional(app.motion.ending_over_ms()) : std::nullopt;
}

bool OnlineScreen::accepts_moves(const App& app) const {
  return !app.covered && agreement_ && !earlier_round_ && agreement_->is_own_turn();
}

bool OnlineScreen::is_idle(const App& app) const {
  return !agreement_ || (game_.result() && !in_ending(app));
}

OnlinePhase OnlineScreen::phase(const App& app) const {
  if (agreement_) return OnlinePhase::in_room;
  if (!app.library.is_complete) return OnlinePhase::loading;
  if (!link_) return OnlinePhase::broken;
  return is_joining_ ? OnlinePhase::joining : OnlinePhase::invited;
}

bool OnlineScreen::allows(Deed deed) const {
  return agreement_ && agreement_->party && !agreement_->guest.empty() && !earlier_round_ &&
         agreement_->allows(entry_for(*agreement_->party, deed));
}

bool OnlineScreen::has_news(const App& app) const {
  const std::optional<Claim> claim = outgoing_claim(room(app), *agreement_);
  return claim && room(app).confirmed_length(*agreement_->party, *claim) < claim->log.size();
}

std::string OnlineScreen::link_to_send(const App& app) const {
  if (!link_) return "";
  Link link = *link_;
  if (const ChannelReport now = report(app); agreement_ && now.delivery != Delivery::sent && has_news(app))
    link.parcel = now.parcel;
  return app.link_to(online_place(link));
}

void OnlineScreen::arrive(App& app, const Room& room) {
  agreement_.emplace(room);
  const int last = agreement_->match.last_round_index();
  for (int round = 0; round < last; ++round) {
    if (round_id(room_, round) == asked_game_) earlier_round_ = round;
  }
  game_ = game_of(room_, *agreement_, earlier_round_.value_or(last));
  // Opening the link again brings back a game that was deleted.
  if (agreement_->party && app.library.find<Deletion>(game_prefix, game_.id) != nullptr) {
    game_.began = game_.changed = app.date;
    app.library.restore(game_);
  }
  app.relays.open(app, room_, link_ ? link_->parcel : "");
  link_ = link_of(room, *agreement_);
}

void OnlineScreen::report_changes(App& app, const Game& before) const {
  const Record& now = board();
  if (game_.id != before.id) {
    if (app.animates()) app.motion.spill(app.now_ms);
  } else if (is_one_move_after(now, before.record())) {
    const bool is_friends = agreement_->party && now.position().mover() == game_.seats.side();
    app.effects.moves.push_back({.record = now, .against_player = is_friends});
  } else {
    app.effects.has_ended = game_.result() && !before.result();
  }
}

}  // namespace connect4
