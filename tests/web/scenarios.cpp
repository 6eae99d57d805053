#include "web/scenarios.h"

#include <connect4/session/attributes.h>

#include "web/rig.h"

namespace connect4 {
namespace {

constexpr std::string_view full_game = "211131416572345677654327654322345677654321";

struct Collector {
  std::vector<Scenario> all;

  void add(const std::string& name, const Rig& rig) { all.push_back({name, rig.state}); }
  void add(const std::string& name, Rig rig, const Event& event) {
    rig.disk = std::make_shared<std::string>(*rig.disk);
    rig.send(event);
    add(name, rig);
  }
  void add_answered(const std::string& name, const Rig& rig, Reply reply) {
    reply.id = rig.state.engine.for_screen.value().request.id;
    add(name, rig, reply);
  }
  void add_dialogs(const std::string& name, const Rig& rig, std::initializer_list<Dialog> dialogs) {
    for (const Dialog dialog : dialogs)
      add(name + " dialog " + std::to_string(static_cast<int>(dialog)), rig,
          Action(Verb::open_dialog, dialog));
  }
  void add_notices(const std::string& name, Rig rig) {
    add(name + " bad attribute", rig, event::BadAttribute{with_attribute({}, "opponent", "x").cause()});
    add(name + " bad position", rig, event::BadAttribute{with_attribute({}, "position", "33011").cause()});
    rig.state.notify(NoticeKind::saved_newer);
    add(name + " newer data", rig);
  }
};

void add_welcome(Collector& out) {
  Rig rig;
  out.add("welcome", rig);
  out.add("welcome for two", rig, Action(Verb::set_against_computer, false));
  out.add_notices("welcome", rig);
  out.add_dialogs("welcome", rig, {Dialog::menu});
  rig.act({Verb::open_dialog, Dialog::open_position});
  rig.send(event::Edit{"33011"});
  out.add("bad paste", rig, Action(Verb::load_draft));
}

void add_play(Collector& out) {
  Rig own(board_against(Opponent::human));
  own.drop("4");
  out.add("two players", own);
  out.add("no timers", own, Action(Verb::set_timers, false));
  Rig rig(board_against(Opponent::perfect), own.disk);
  for (Tally::Row& row : rig.state.tally.rows) row = {128, 28, 999, 88};
  rig.play_both("44");
  rig.state.match->clocks_ms = {3'599'000, 3'599'000};
  out.add("play", rig);
  out.add_notices("play", rig);
  out.add_dialogs(
      "play", rig,
      {Dialog::menu, Dialog::confirm_discard, Dialog::open_position, Dialog::results, Dialog::confirm_reset});
  out.add("share by hand", rig, event::LinkNotShared{"https://example.org/?pos=44"});
  rig.act(Verb::hint);
  out.add_answered("hint waits", rig, {.status = Status::waiting});
  for (int reason = 0; reason < 8; ++reason) {
    out.add_answered("hint " + std::to_string(reason), rig,
                     {.column = 3, .score = Score(-1), .reason = static_cast<Reason>(reason)});
  }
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

void add_analysis(Collector& out) {
  Rig rig(board_against(Opponent::human, "1525366"));
  rig.act(Verb::open_analysis);
  rig.act({Verb::show_threats, true});
  out.add("analysing", rig);
  out.add_answered("analysed", rig,
                   {.scores = {Score(1), Score(-1), Score(0), Score(17), Score(-17), Score(0), Score(1)}});
  out.add_notices("analysis", rig);
  out.add_dialogs("analysis", rig, {Dialog::play_from_here});
  out.add("analysed to the end", Rig(board_against(Opponent::human, full_game)), Action(Verb::open_analysis));
}

void add_review(Collector& out) {
  Rig rig(board_against(Opponent::human, full_game));
  rig.act(Verb::open_review);
  out.add("reviewing", rig);
  for (int index = 0; index < cell_count; ++index) {
    rig.answer({.status = Status::part,
                .judgement =
                    Judgement{index, static_cast<Verdict>(index % 3), Score((index % 3) - 2), Score(-1), 0}});
  }
  for (const int count : {0, 1, 2, 3, 42})
    out.add("review at " + std::to_string(count), rig, Action(Verb::seek, count));
}

void add_puzzles(Collector& out) {
  Rig rig;
  for (std::size_t index = 1; index < puzzles().size(); index += 2)
    rig.state.progress.add(to_text(puzzles()[index].record));
  rig.act(Verb::open_puzzles);
  out.add("daily puzzle", rig);
  rig.act({Verb::open_puzzle, puzzles().size() - 1});
  out.add_dialogs("puzzle", rig, {Dialog::puzzle_list});
  const int index = rig.state.puzzle.record.size();
  rig.act({Verb::drop, column_of(rig.state.puzzle.record.position().playable())});
  rig.wait(500);
  out.add("judging", rig);
  const int reply = column_of(rig.state.puzzle.record.position().playable());
  for (const int score : {1, 0, -1}) {
    out.add_answered(
        "refuted " + std::to_string(score), rig,
        {.column = reply, .judgement = Judgement{index, Verdict::mistake, Score(score), Score(2)}});
  }
}

}  // namespace

const std::vector<Scenario>& scenarios() {
  static const std::vector<Scenario> all = [] {
    Collector out;
    for (const auto add : {add_welcome, add_play, add_analysis, add_review, add_puzzles}) add(out);
    return out.all;
  }();
  return all;
}

}  // namespace connect4
