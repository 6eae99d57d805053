#include "web/scenarios.h"

#include "web/rig.h"

namespace connect4 {
namespace {

const std::string full_game = "211131416572345677654327654322345677654321";

struct Collector {
  std::vector<Scenario> all;

  void add(const std::string& name, const Rig& rig) { all.push_back({name, rig.state}); }
  void add(const std::string& name, const Rig& rig, const Event& event) {
    Rig copy = rig.fork();
    copy.send(event);
    add(name, copy);
  }
  void add_answered(const std::string& name, const Rig& rig, Reply reply) {
    reply.id = rig.request().id;
    add(name, rig, reply);
  }
  void add_dialogs(const std::string& name, const Rig& rig, std::initializer_list<std::string_view> dialogs) {
    for (const std::string_view dialog : dialogs)
      add(name + " " + std::string(dialog), rig, Action(OpenDialog{dialog}));
  }
  void add_notices(const std::string& name, const Rig& rig) {
    add(name + " bad attribute", rig, event::SetAttribute{"opponent", "x"});
    add(name + " bad position", rig, event::SetAttribute{"position", "33011"});
    add(name + " cannot save", rig, event::StoreFailed{});
  }
};

void add_welcome(Collector& out) {
  Rig rig;
  out.add("welcome", rig);
  out.add("welcome for two", rig, Action(switch_to(Setting::computer, false)));
  out.add_notices("welcome", rig);
  out.add_dialogs("welcome", rig, {OptionsDialog::name});
  rig.open_tab(two_people).drop("4");
  rig.hear();
  out.add("welcome with a game", rig);
  rig.act(OpenDialog{OpenPositionDialog::name});
  rig.act(Edit{"33011"});
  out.add("bad paste", rig, Action(Confirm{}));
}

// With the widest totals and clocks.
Rig long_game() {
  Visit visit;
  Balance balance;
  for (const char* opponent : {"basic", "easy", "medium", "hard", "perfect", "1200", "auto", "human"})
    balance.rows.push_back({*parse_seat(opponent), {128, 28, 999, 88}});
  visit.profile->put(to_record("balance/old", balance));
  Rig rig(against("perfect"), visit);
  rig.play_both("44");
  Game game = rig.game();
  game.clocks_ms = {3'500'000, 3'500'000};
  visit.profile->put(to_record(key_of(game_prefix, game.id), game));
  rig.hear();
  return rig;
}

void add_play(Collector& out) {
  Rig pair(two_people);
  pair.drop("4");
  out.add("two players", pair);
  out.add("no timers", pair, Action(switch_to(Setting::timers, false)));
  Rig rig = long_game();
  out.add("play", rig);
  out.add_notices("play", rig);
  out.add_dialogs("play", rig,
                  {MenuDialog::name, OpenPositionDialog::name, ResetDialog::name, ShareLinkDialog::name});
  rig.act(AskHint{});
  out.add_answered("hint waits", rig, {.status = Status::waiting});
  for (int reason = 0; reason < 8; ++reason)
    out.add_answered("hint " + std::to_string(reason), rig,
                     {.column = 3, .score = Score(-1), .reason = static_cast<Reason>(reason)});
  rig.drop("1");
  out.add("thinking", rig);
  out.add("trouble", rig,
          event::EngineFailed{"the page's Content-Security-Policy does not allow blob: in worker-src"});
  rig.play_both("2121272");
  out.add("ending", rig);
  rig.wait(5000);
  out.add("banner", rig);
  out.add("banner with notice", rig, event::LinkCopied{});
}

void add_progress(Collector& out) {
  out.add("no results", Rig("mode=results"));
  out.add("welcome with a rating", Rig("opponent=1990"));
  out.add("welcome with Basic", Rig("opponent=basic"));
  Rig rig = long_game().open_tab(against("1990") + "&side=first");
  for (const char* game : {"1212121", "12121272", "1212"}) {
    rig.play_both(game);
    rig.wait(5000);
    out.add("rated game " + std::string(game), rig);
    rig.act(Restart{});
  }
  for (const char* query :
       {"mode=results", "mode=results&listed=1", "mode=opponents", "mode=opponents&listed=9"})
    out.add(query, rig.open_tab(query));
}

void add_links(Collector& out) {
  Rig rig("pos=4453&opponent=human");
  rig.drop("1");
  Rig again = rig.open_tab("pos=4453&opponent=human");
  // The offer may take room from the board, as a notice does.
  again.state.app.notice = Message::played_on_before;
  out.add("played on before", again);
}

void add_analysis(Collector& out) {
  const Rig rig("pos=1525366&mode=analysis&threats=on");
  out.add("analysing", rig);
  out.add_answered("analysed", rig,
                   {.scores = {Score(1), Score(-1), Score(0), Score(17), Score(-17), Score(0), Score(1)}});
  out.add_notices("analysis", rig);
  out.add_dialogs("analysis", rig, {PlayOnDialog::name});
  out.add("analysed to the end", Rig("mode=analysis&pos=" + full_game));
}

void add_review(Collector& out) {
  Rig rig("mode=review&pos=" + full_game);
  out.add("reviewing", rig);
  for (int index = 0; index < cell_count; ++index) {
    rig.answer({.status = Status::part,
                .judgement =
                    Judgement{index, static_cast<Verdict>(index % 3), Score((index % 3) - 2), Score(-1), 0}});
  }
  for (const int count : {0, 1, 2, 3, 42})
    out.add("review at " + std::to_string(count), rig, Action(Seek{count}));
}

void add_puzzles(Collector& out) {
  Rig rig("mode=puzzle");
  for (std::size_t index = 1; index < puzzles().size(); index += 2)
    rig.state.app.library.learn(key_of(attempt_prefix, std::to_string(index)),
                                Attempt{puzzles()[index].record});
  out.add("daily puzzle", rig);
  const Record start = puzzles().back().record;
  rig.act(GoInstead{puzzle_place(start)});
  out.add_dialogs("puzzle", rig, {PuzzleListDialog::name});
  rig.act(Drop{column_of(start.position().playable())});
  rig.wait(500);
  out.add("judging", rig);
  const int reply = column_of(rig.state.screen().board().position().playable());
  for (const int score : {1, 0, -1}) {
    out.add_answered(
        "refuted " + std::to_string(score), rig,
        {.column = reply, .judgement = Judgement{start.size(), Verdict::mistake, Score(score), Score(2)}});
  }
}

void add_games(Collector& out) {
  Rig rig("mode=games");
  out.add("no games", rig);
  for (int round = 0; round < 8; ++round) {
    rig.open_tab(two_people).drop(full_game);
    rig.open_tab("mode=analysis").drop("4453");
    rig.open_tab("pos=" + std::to_string(11 + round % 7) + "&opponent=2000").drop("4");
  }
  rig.hear();
  out.add("games", rig);
  out.add("game deleted", rig, Action(DeleteGame{rig.library().games(0, 1).at(0)->id}));
  out.add("newer backup", rig, event::BackupChosen{"connect-four backup 3"});
}

}  // namespace

const std::vector<Scenario>& scenarios() {
  static const std::vector<Scenario> all = [] {
    Collector out;
    for (const auto add :
         {add_welcome, add_play, add_progress, add_links, add_analysis, add_review, add_puzzles, add_games})
      add(out);
    return out.all;
  }();
  return all;
}

}  // namespace connect4
