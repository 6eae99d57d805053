// The file holds no keys. Every way to stack a few discs has a number, and the scores are listed in the
// order of those numbers, one byte each. Other bytes say how many numbers to skip.
#include <connect4/solver/book.h>
#include <connect4/solver/data_file.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace connect4 {
namespace {

constexpr solving::FileFormat format{"C4B1", Book::limit_bytes, Cause::book_damaged, Cause::book_too_large};

// A byte below `first_digit` is a score plus the limit. Any other is a digit of the length of the gap
// before the next score, the highest digit first.
constexpr std::uint32_t first_digit = 2 * Score::limit + 1;
constexpr std::uint32_t digit_base = 256 - first_digit;
constexpr int score_bits = 6;

constexpr int shape_bits = Book::max_disc_count + column_count;
constexpr auto binomials = [] {
  std::array<std::array<std::uint32_t, shape_bits + 1>, shape_bits + 1> table{};
  for (int total = 0; total <= shape_bits; ++total) {
    table[total][0] = 1;
    for (int chosen = 1; chosen <= total; ++chosen) {
      table[total][chosen] = table[total - 1][chosen - 1] + table[total - 1][chosen];
    }
  }
  return table;
}();

constexpr std::uint32_t colouring_count(int discs) { return binomials[discs][discs / 2]; }

constexpr std::uint32_t first_number(int discs) {
  std::uint32_t number = 0;
  for (int fewer = 0; fewer < discs; ++fewer) {
    number += binomials[fewer + column_count - 1][fewer] * colouring_count(fewer);
  }
  return number;
}

constexpr std::uint32_t number_limit = first_number(Book::max_disc_count + 1);
static_assert(number_limit < 1U << (32 - score_bits));

// Going through the discs column by column, it ranks two choices in the combinatorial number system:
// which places are discs in a row of discs and column ends, and which of the discs are the mover's.
std::uint32_t number_as_it_stands(const Position& position) {
  std::uint32_t shape = 0;
  std::uint32_t colouring = 0;
  int discs = 0;
  int movers_discs = 0;
  for (Bitboard rest = position.occupied(); rest != 0; rest &= rest - 1, ++discs) {
    shape += binomials[discs + column_of(rest)][discs + 1];
    if ((rest & -rest & position.mover_discs()) != 0) colouring += binomials[discs][++movers_discs];
  }
  return first_number(discs) + shape * colouring_count(discs) + colouring;
}

std::uint32_t number_of(const Position& position) {
  return std::min(number_as_it_stands(position), number_as_it_stands(position.mirror()));
}

void append_gap(std::uint32_t gap, std::vector<std::uint8_t>& bytes) {
  if (gap == 0) return;
  append_gap(gap / digit_base, bytes);
  bytes.push_back(static_cast<std::uint8_t>(first_digit + gap % digit_base));
}

}  // namespace

Parsed<Book> Book::parse(std::span<const std::uint8_t> bytes) {
  const auto contents = unpack_file(format, bytes);
  if (!contents) return contents.refusal();
  Slots slots;
  slots.reserve(contents->size());
  std::uint32_t number = 0;
  std::uint32_t gap = 0;
  for (const std::uint8_t byte : *contents) {
    if (byte >= first_digit) gap = gap * digit_base + (byte - first_digit);
    if (number + gap >= number_limit) return format.damaged();
    if (byte >= first_digit) continue;
    number += std::exchange(gap, 0);
    slots.push_back(number++ << score_bits | byte);
  }
  return Book(std::move(slots));
}

std::vector<std::uint8_t> Book::to_bytes(std::span<const Entry> entries) {
  return Book(Slots()).to_bytes_with(entries);
}

std::vector<std::uint8_t> Book::to_bytes_with(std::span<const Entry> entries) const {
  Slots slots = *slots_;
  for (const Entry& entry : entries) {
    assert(entry.position.disc_count() <= max_disc_count);
    slots.push_back(number_of(entry.position) << score_bits |
                    static_cast<std::uint32_t>(entry.score.value() + Score::limit));
  }
  std::ranges::sort(slots);
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());

  std::vector<std::uint8_t> contents;
  std::uint32_t next_number = 0;
  for (const std::uint32_t slot : slots) {
    append_gap((slot >> score_bits) - next_number, contents);
    contents.push_back(static_cast<std::uint8_t>(slot % (1 << score_bits)));
    next_number = (slot >> score_bits) + 1;
  }
  return solving::pack_file(format.letters, contents);
}

std::optional<Score> Book::find(const Position& position) const {
  if (position.disc_count() > max_disc_count) return std::nullopt;
  const std::uint32_t number = number_of(position);
  const auto slot = std::ranges::lower_bound(*slots_, number << score_bits);
  if (slot == slots_->end() || *slot >> score_bits != number) return std::nullopt;
  return Score(static_cast<int>(*slot % (1 << score_bits)) - Score::limit);
}

// A position scores no better for the player who moved into it than the one he moved from.
Score Book::lower_bound(const Position& position) const {
  Score lower(-Score::limit);
  const Bitboard top_discs = position.opponent_discs() & ~(position.occupied() >> 1);
  for (Bitboard rest = top_discs; rest != 0; rest &= rest - 1) {
    const Bitboard disc = rest & -rest;
    const auto score = find({position.opponent_discs() ^ disc, position.occupied() ^ disc});
    if (score) lower = std::max(lower, -*score);
  }
  return lower;
}

}  // namespace connect4
