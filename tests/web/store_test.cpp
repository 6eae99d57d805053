// The stored formats, old and new, and the backup file.
#include <connect4/store/backup.h>
#include <connect4/store/format_1.h>
#include <gtest/gtest.h>

#include <span>

#include "web/rig.h"

namespace connect4 {

std::span<const unsigned char> saved_version_1();
std::span<const unsigned char> backup_version_2();

namespace {

std::string version_1() { return {saved_version_1().begin(), saved_version_1().end()}; }
std::string version_2() { return {backup_version_2().begin(), backup_version_2().end()}; }

Visit with_format_1(const std::string& text, Writes writes = Writes::at_once) {
  Visit visit{.writes = writes};
  visit.profile->format_1 = text;
  return visit;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

// Both fixtures hold this.
void expect_the_fixture(const Rig& rig) {
  const Settings& settings = rig.state.app.settings;
  EXPECT_EQ(settings.seats(), Seats({Level::hard}, Side::second));
  EXPECT_EQ(settings.theme, ThemeChoice::night);
  EXPECT_TRUE(!settings.timers && settings.sound && !settings.key_hints);
  EXPECT_EQ(rig.tally("medium"), (std::array{3, 1, 2, 0}));
  EXPECT_EQ(rig.tally("human"), (std::array{0, 0, 1, 4}));
  EXPECT_TRUE(puzzle_mark(rig.library().attempts(), moves("1122")) == PuzzleMark::clean &&
              puzzle_mark(rig.library().attempts(), moves("445566")) == PuzzleMark::clean);
  EXPECT_EQ(rig.shown(), "44536");
  EXPECT_EQ(rig.game().moves.line(), moves("445363"));
  EXPECT_TRUE(rig.game().helped && rig.game().person_to_move());
  EXPECT_EQ(rig.game().clocks_ms, (std::array{1200, 3400}));
  ASSERT_EQ(rig.library().game_count(), 2);
  const Game& guest = *rig.library().games(1, 1).at(0);
  EXPECT_EQ(guest.record(), moves("44531"));
  EXPECT_EQ(guest.given_count, 4);
  EXPECT_EQ(guest.clocks_ms, (std::array{0, 700}));
}

TEST(FormatOne, OpensWhole) {
  const Rig rig("", with_format_1(version_1()));
  expect_the_fixture(rig);
  EXPECT_EQ(rig.notice(), "");
}

TEST(FormatOne, CutOffAfterAnyWriteLosesNothingAndDoublesNothing) {
  const std::vector<StoredRecord> writes = Rig("", with_format_1(version_1())).log.writes;
  // A tab writes all that it has in one transaction, and the mark that says it is done with them.
  for (std::size_t count = 0; count < writes.size(); ++count) {
    const Visit visit = with_format_1(version_1());
    for (const StoredRecord& record : std::span(writes).first(count)) {
      if (!record.key.starts_with(local_prefix)) visit.profile->put(record);
    }
    expect_the_fixture(Rig("", visit));
    expect_the_fixture(Rig("", visit));
  }
}

TEST(FormatOne, MigratedByTwoTabsAtOnceEndsAsIfByOne) {
  const Visit visit = with_format_1(version_1(), Writes::held);
  Rig one("", visit);
  Rig two("", visit);
  one.flush();
  two.flush();
  expect_the_fixture(one.open_tab());
}

TEST(FormatOne, IsNotBroughtBackOnceDeletedOrPlayedOn) {
  Rig rig("", with_format_1(version_1()));
  rig.drop("1");
  rig.act(Go{games_place()});
  rig.act(DeleteGame{rig.library().games(1, 1).at(0)->id});
  const Rig later = rig.open_tab();
  EXPECT_EQ(later.shown(), "445361");
  EXPECT_EQ(later.library().game_count(), 1);
}

TEST(FormatOne, PlayedOnInAnOldTabReplacesItsTotals) {
  const Rig rig("", with_format_1(version_1()));
  rig.visit.profile->format_1 = replaced(version_1(), "medium 3", "medium 4");
  EXPECT_EQ(rig.open_tab().tally("medium"), (std::array{4, 1, 2, 0}));
}

TEST(FormatOne, ADamagedLineCostsOnlyItselfAndAnotherProjectsTextNothing) {
  const Rig damaged("", with_format_1(replaced(version_1(), "medium 3", "medium x")));
  EXPECT_EQ(damaged.notice(), english()(Message::saved_unreadable));
  EXPECT_EQ(damaged.shown(), "44536");
  const Rig foreign("", with_format_1("{not ours"));
  EXPECT_EQ(foreign.notice(), "");
  EXPECT_TRUE(foreign.log.writes.empty());
}

TEST(FormatTwo, OpensWhole) {
  Rig rig("mode=games");
  rig.send(event::BackupChosen{version_2()});
  EXPECT_EQ(rig.notice(), "Added 2 games.");
  expect_the_fixture(rig.open_tab());
}

TEST(Records, OneThatCannotBeReadIsLeftAloneAndCostsOnlyItself) {
  Rig rig(two_people);
  rig.drop("44");
  const StoredRecord damaged{"game/a", "2 lines=48"};
  const StoredRecord newer{"setting/theme", "3 who knows"};
  for (const StoredRecord& record : {damaged, newer}) rig.visit.profile->records[record.key] = record;
  Rig later = rig.open_tab();
  EXPECT_EQ(later.shown(), "44");
  later.act(Choose{Setting::theme, "night"});
  const std::vector<StoredRecord> stored = rig.visit.profile->in_order();
  EXPECT_EQ(std::ranges::count(stored, damaged), 1);
  EXPECT_EQ(std::ranges::count(stored, newer.text, &StoredRecord::text), 1);
}

TEST(Records, PutWhatTheFrontDoorNeedsFirst) {
  Rig rig(two_people);
  rig.drop("44");
  const std::string own = key_of(game_prefix, rig.game().id);
  for (const char* query : {"pos=1&opponent=human", "pos=121212&opponent=human", "mode=analysis"})
    rig.open_tab(query).drop("1");
  rig.act(switch_to(Setting::sound, true));
  EXPECT_EQ(rig.visit.profile->in_order().at(0).key, "setting/sound");
  EXPECT_EQ(rig.visit.profile->in_order().at(1).key, own);
}

TEST(Backup, CarriesEverythingAndTheSameFileTwiceChangesNothing) {
  Rig here("mode=games", with_format_1(version_1()));
  here.act(SaveBackup{});
  Rig there("mode=games");
  there.send(event::BackupChosen{here.log.download});
  expect_the_fixture(there.open_tab());
  there.log = {};
  there.send(event::BackupChosen{here.log.download});
  EXPECT_EQ(there.notice(), english()(Message::backup_nothing_new));
  EXPECT_TRUE(there.log.writes.empty());
}

TEST(Backup, AnOldOneUndoesNoLaterMove) {
  Rig rig(two_people);
  rig.drop("44");
  const std::string backup = to_backup(rig.library());
  rig.drop("55");
  rig.send(event::BackupChosen{backup});
  EXPECT_EQ(rig.shown(), "4455");
}

TEST(Backup, SurvivesAnEditorsLineEndingsAndSpaces) {
  std::string text;
  for (const char letter : version_2()) text += letter == '\n' ? " \r\n" : std::string(1, letter);
  Library library;
  EXPECT_EQ(merge_backup(library, "\n" + text + "\n").game_count, 2);
}

TEST(Backup, ABadOneIsRefusedWithItsCauseAndChangesNothing) {
  const std::string whole = version_2();
  for (const auto& [text, status] :
       {std::pair{whole + std::string(backup_limit_bytes, ' '), BackupStatus::too_large},
        {"", BackupStatus::not_a_backup},
        {"4453\n", BackupStatus::not_a_backup},
        {replaced(whole, "backup 2", "backup 3"), BackupStatus::newer},
        {whole.substr(0, whole.size() / 2), BackupStatus::cut_short},
        {replaced(whole, "445363", "445362"), BackupStatus::damaged},
        {replaced(whole, "445363", "445368"), BackupStatus::damaged}}) {
    Library library;
    EXPECT_EQ(merge_backup(library, text).status, status);
    EXPECT_TRUE(library.facts().empty());
  }
}

}  // namespace
}  // namespace connect4
