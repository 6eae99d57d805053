#include "web/rig.h"

#include <connect4/store/fields.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <tuple>

namespace connect4 {

std::span<const unsigned char> puzzle_file();

namespace {

// One clock for every tab, which moves on with each event.
Date next_date() {
  static Date date = 1'800'000'000'000;
  return ++date;
}

template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

}  // namespace

std::string words_file(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(CONNECT4_WORDS_FOLDER "/" + name).rdbuf();
  return text.str();
}

Locale test_locale() {
  return {english(), [](Date /*date*/) { return std::string("May 28, 2027, 10:48 PM"); }};
}

Scene scene_of(const State& state, const Viewport& viewport, const TextMeasure& measure) {
  return compose(state, viewport, {}, test_locale(), measure);
}

std::string against(std::string_view opponent) { return "welcome=off&opponent=" + std::string(opponent); }

void Profile::put(const StoredRecord& ours) {
  const auto stored = records.find(ours.key);
  for (const StoredRecord& record :
       records_to_put(ours, stored != records.end() ? stored->second.text : "")) {
    records[record.key] = record;
    broadcasts.push_back(record);
  }
}

std::vector<StoredRecord> Profile::in_order() const {
  std::vector<StoredRecord> all;
  all.reserve(records.size());
  for (const auto& [key, record] : records) all.push_back(record);
  std::ranges::sort(all, {}, [](const StoredRecord& record) { return std::tie(record.rank, record.key); });
  return all;
}

Library Profile::library() const {
  Library library;
  for (const auto& [key, record] : records) {
    if (const std::optional<Fact> fact = parse_fact(key, record.text)) library.learn(key, *fact);
  }
  return library;
}

Rig::Rig(std::string_view query, const Visit& the_visit) : visit(the_visit), entries_{{std::string(query)}} {
  load(visit.returning);
}

Rig Rig::open_tab(std::string_view query) const {
  return Rig(query, {.profile = visit.profile, .page = visit.page});
}

Rig Rig::fork() const {
  Rig copy = *this;
  copy.visit.profile = std::make_shared<Profile>(*visit.profile);
  return copy;
}

void Rig::reload() {
  // What is still on its way is kept for the next visit to finish.
  if (visit.writes != Writes::failing) flush();
  unwritten.clear();
  load(true);
}

bool Rig::traverse(int distance) {
  const std::size_t target = entry_ + distance;
  if (target >= entries_.size()) return false;
  entry_ = target;
  send(event::Arrived{entries_[entry_].entry});
  return true;
}

void Rig::send(const Event& event) { carry_out(update(state, event, {now_ms, next_date()})); }

void Rig::drop(std::string_view columns) {
  for (const char column : columns) act(Drop{column - '1'});
}

void Rig::play_both(std::string_view columns) {
  for (const char column : columns) {
    if (state.screen().accepts_moves(state.app)) {
      act(Drop{column - '1'});
    } else {
      answer({.column = column - '1'});
      wait(500);
    }
  }
}

void Rig::answer(Reply reply) {
  reply.id = request().id;
  send(reply);
}

void Rig::wait(double length_ms) {
  const double end_ms = now_ms + length_ms;
  for (auto wake_ms = next_wake_ms(); wake_ms && *wake_ms <= end_ms; wake_ms = next_wake_ms()) {
    now_ms = std::max(now_ms, *wake_ms);
    send(event::Wake{});
  }
  now_ms = end_ms;
  send(event::Wake{});
}

void Rig::flush() {
  for (const auto& [key, record] : unwritten) visit.profile->put(record);
  unwritten.clear();
}

void Rig::hear() {
  const std::vector<StoredRecord>& all = visit.profile->broadcasts;
  const auto first = static_cast<std::ptrdiff_t>(std::exchange(heard_, all.size()));
  send(event::Stored{{all.begin() + first, all.end()}});
}

std::string Rig::share() {
  act(Share{});
  return log.share.value().substr(log.share->find('?') + 1);
}

std::array<int, 4> Rig::tally(std::string_view opponent) const {
  return library().tally().against(parse_seat(opponent).value()).counts;
}

std::string Rig::notice() const { return state.app.notice ? to_words(*state.app.notice, english()) : ""; }

void Rig::load(bool returning) {
  state = State();
  log.online = {};
  heard_ = visit.profile->broadcasts.size();
  const Entry entry = entries_[entry_];
  if (visit.page) set("page", "");
  for (const auto& [name, value] : split_fields(entry.query, "&")) set(std::string(name), std::string(value));
  send(visit.surroundings);
  send(event::StoreOpened{.records = visit.profile->in_order(), .format_1 = visit.profile->format_1});
  send(event::Start{.entropy = visit.entropy.value_or(next_date()),
                    .page_url = "https://example.org/",
                    .returning = returning,
                    .entry = entry.entry});
}

void Rig::carry_out(const Effects& effects) {
  append(log.requests, effects.requests);
  append(log.answers, effects.answers);
  append(log.writes, effects.writes);
  append(log.moves, effects.moves);
  append(log.errors, effects.errors);
  log.load_engine_data = log.load_engine_data || effects.load_engine_data;
  if (effects.online.has_channels) log.online.channels = effects.online.channels;
  if (effects.share) log.share = effects.share;
  if (effects.copy) log.copy = effects.copy;
  if (effects.solved) log.solved = effects.solved;
  if (effects.download) log.download = effects.download;

  for (const StoredRecord& record : effects.writes) unwritten[record.key] = record;
  if (visit.writes == Writes::at_once) flush();
  if (effects.history) take(*effects.history);
  if (visit.writes == Writes::failing && !effects.writes.empty()) send(event::StoreFailed{});
  if (effects.load_puzzles) send(event::PuzzlesLoaded{{puzzle_file().begin(), puzzle_file().end()}});
  if (effects.load_course) send(event::CourseLoaded{words_file("en-course.txt")});
}

void Rig::take(const HistoryStep& step) {
  if (step.distance < 0) {
    traverse(step.distance);
    return;
  }
  const Entry entry{step.query.value_or(address()), step.entry};
  entry_ += step.distance;
  if (step.distance > 0) entries_.resize(entry_ + 1);
  entries_[entry_] = entry;
}

}  // namespace connect4
