#include <connect4/app/study_edits.h>
#include <connect4/game/notation_study.h>

#include <algorithm>
#include <cassert>

namespace connect4 {
namespace {

void put_comment(Game& game, const Record& move, std::string_view escaped, Date now) {
  game.comments.put({move, game.comments.next_date(move, now), escaped});
}

}  // namespace

Study study_of(const Game& game) {
  Study study{.lines = {game.moves.lines().begin(), game.moves.lines().end()}};
  // The whole main line may have been deleted.
  if (study.lines.size() > 1 && study.lines[0].empty()) study.lines.erase(study.lines.begin());
  for (const std::string_view item : game.comments.items()) {
    const Note note = to_note(item);
    if (!note.text.empty()) study.comments.push_back({note.move, unescape_comment(note.text)});
  }
  return study;
}

void set_study(Game& game, const Study& study, const Record& shown) {
  game.moves = MoveTree(study.lines, shown);
  for (const auto& [move, text] : study.comments) put_comment(game, move, escape_comment(text), game.began);
}

std::string comment_on(const Game& game, const Record& move) {
  const std::optional<Note> note = game.comments.find(move);
  return note ? unescape_comment(note->text) : "";
}

std::optional<Refusal> set_comment(Game& game, const Record& move, std::string_view text, Date now) {
  assert(!move.empty() && game.moves.contains(move));
  const std::string before = comment_on(game, move);
  const std::string tidy = tidy_comment(text);
  if (tidy == before) return std::nullopt;
  Game changed = game;
  put_comment(changed, move, escape_comment(tidy), now);
  // Two copies may have merged into more than the limit, and there must be a way back under it.
  std::optional<Refusal> refusal = check_comments(study_of(changed).comments);
  if (refusal && (tidy.size() > before.size() || refusal->cause == Cause::comment_too_long)) return refusal;
  game = std::move(changed);
  game.mark_changed(now);
  return std::nullopt;
}

std::optional<Refusal> play_in_study(Game& game, int column, AtMainEnd at_main_end, Date now) {
  MoveTree tree = game.moves;
  const Record move = game.record().after(column);
  const bool extends = at_main_end == AtMainEnd::extend || game.record().empty();
  if (extends && game.record() == tree.lines()[0]) {
    tree.make_main(move);
  } else {
    tree.add_side_line(move);
  }
  if (tree.lines().size() > game.moves.lines().size()) {
    if (auto refusal = check_line_count(tree.lines().size())) return refusal;
  }
  tree.go_to(move);
  game.moves = std::move(tree);
  game.mark_changed(now);
  return std::nullopt;
}

std::vector<Record> moves_after(const MoveTree& tree, const Record& record) {
  std::vector<Record> moves;
  for (const Record& line : tree.lines()) {
    if (line.size() <= record.size() || !line.starts_with(record)) continue;
    const Record move = record.after(line[record.size()]);
    if (std::ranges::count(moves, move) == 0) moves.push_back(move);
  }
  return moves;
}

std::optional<Record> side_line_start(const MoveTree& tree) {
  const Record& line = tree.line();
  if (&line == tree.lines().data()) return std::nullopt;
  int shared = 0;
  for (const Record& earlier : std::span(tree.lines().data(), &line))
    shared = std::max(shared, shared_move_count(earlier, line));
  return line.prefix(shared + 1);
}

DeletedLines delete_from(Game& game, const Record& move, Date now) {
  DeletedLines deleted{.had_main_line = game.moves.lines()[0].starts_with(move), .shown = game.record()};
  for (const Record& line : game.moves.lines()) {
    if (line.starts_with(move)) deleted.lines.push_back(line);
  }
  for (const std::string_view item : game.comments.items()) {
    if (const Note comment = to_note(item); comment.move.starts_with(move)) deleted.comments.put(comment);
  }
  assert(!deleted.lines.empty() && deleted.shown.starts_with(move));
  game.cut({move, game.cuts.next_date(move, now)});
  if (game.moves.lines().size() > 1 && game.moves.lines()[0].empty())
    game.moves.make_main(Record(game.moves.lines()[1]));
  game.mark_changed(now);
  return deleted;
}

void restore(Game& game, const DeletedLines& deleted, Date now) {
  if (deleted.had_main_line) game.moves.make_main(deleted.lines[0]);
  for (const Record& line : deleted.lines) game.moves.add_side_line(line);
  game.comments.take_in(deleted.comments);
  game.moves.go_to(deleted.shown);
  game.mark_changed(now);
}

}  // namespace connect4
