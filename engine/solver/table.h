// The transposition table. An entry holds a bound and the conditions of its proof, and answers for every
// position that meets them, so a match is never a matter of chance.
#pragma once

#include <connect4/solver/node.h>
#include <connect4/solver/proof.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace connect4::solving {

enum class Sharing : std::uint8_t { one_thread, many_threads };

// A bucket has four entries, and a header in an array apart. Most look-ups fail on the header alone, and
// that array is small enough to stay in the cache.
class Table {
 public:
  // A shared table may be used by several threads at once. Any other starts small and grows as it
  // fills, which keeps a short search in the cache.
  Table(std::size_t limit_bytes, Sharing sharing);

  bool is_shared() const { return is_shared_; }
  void clear();

  // A bound that tells whether the node's score is above `alpha`, and its proof. Otherwise `undecided`.
  [[gnu::always_inline]] int find(const Node& node, int alpha, Proof& proof) const {
    if (is_shared_) [[unlikely]]
      return find_shared(node, alpha, proof);
    const Place place = place_of(shape_of(node));
    return find_in(place.bucket, matches(headers_[place.bucket].tags, place.tag), node, alpha, proof);
  }

  // `bound` was found for `alpha`, in so many `nodes`. The cheapest entry of a bucket is the one to go.
  void store(const Node& node, int alpha, int bound, const Proof& proof, std::uint64_t nodes) {
    assert(nodes > 0);
    const Entry entry = Entry::of(shape_of(node), bound, bound > alpha, proof);
    const auto cost = static_cast<Bytes>(std::bit_width(nodes));
    if (is_shared_) [[unlikely]]
      return store_shared(entry, cost);
    store_unshared(entry, cost);
    if (--stores_before_growth_ == 0) [[unlikely]]
      grow();
  }

 private:
  static constexpr int ways = 4;
  // A byte for each entry of a bucket.
  using Bytes = std::uint32_t;
  static constexpr Bytes each_byte = 0x01010101;
  static constexpr Bytes top_bits = each_byte << 7;
  static constexpr Bytes lock_bit = Bytes{1} << 31;

  struct Header {
    // Eight bits of the hash, or 0 for an unused entry.
    Bytes tags;
    // The logarithm of the nodes that the proof took, or 0 for an unused entry. In a shared table the top
    // bit locks the bucket.
    Bytes costs;
  };

  struct alignas(32) Entry {
    // The node's shape, with a top byte of 1 for a lower bound.
    std::uint64_t shape_and_kind;
    Bitboard own;
    Lines blocked;
    // The rest of the proof, a byte for each column: 3 bits for the blocked vertical lines, and then
    // the flags. The top byte is the bound.
    std::uint64_t columns_and_bound;

    static Entry of(std::uint64_t shape, int bound, bool is_lower, const Proof& proof) {
      return {shape | std::uint64_t{is_lower} << 56, proof.own, proof.blocked.across,
              proof.blocked.vertical | proof.columns | static_cast<std::uint64_t>(bound) << 56};
    }

    std::uint64_t shape() const { return shape_and_kind << 8 >> 8; }
    int bound() const { return static_cast<int>(static_cast<std::int64_t>(columns_and_bound) >> 56); }
    Proof proof() const {
      constexpr Bitboard vertical_lines = four_starts(all_cells, 1);
      return {own, {blocked, columns_and_bound & vertical_lines}, columns_and_bound & Proof::all_flags};
    }
  };

  struct Place {
    std::size_t bucket;
    Bytes tag;
  };

  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  // What two positions must have in common to share an entry: a mark on top of each column, and in an early
  // position the mover's discs too. The top byte is zero.
  static std::uint64_t shape_of(const Node& node) {
    // Earlier proofs rely on nearly every disc, and too many have the same heights to fit in one bucket.
    constexpr int first_disc_without_colours = 14;
    return node.occupied() + bottom_row + (node.discs < first_disc_without_colours ? node.mover : 0);
  }

  // Scaling the hash, in place of masking it, lets the table have any size.
  Place place_of(std::uint64_t shape) const {
    const std::uint64_t scaled = std::uint64_t{hash_of(shape)} * bucket_count_;
    return {static_cast<std::size_t>(scaled >> 32), (static_cast<Bytes>(scaled) >> 24) | 1};
  }

  // The top bit of each byte of `tags` that equals `tag`.
  static Bytes matches(Bytes tags, Bytes tag) {
    const Bytes differences = tags ^ (tag * each_byte);
    return ~(((differences & ~top_bits) + ~top_bits) | differences) & top_bits;
  }

  [[gnu::always_inline]] int find_in(std::size_t bucket, Bytes candidates, const Node& node, int alpha,
                                     Proof& proof) const {
    if (candidates == 0) return undecided;
    for (; candidates != 0; candidates &= candidates - 1) {
      const Entry& entry = entries_[bucket * ways + std::countr_zero(candidates) / 8];
      // A bound above alpha answers only if it is a lower one, and any other only if it is an upper one.
      const bool is_above = entry.bound() > alpha;
      const Proof found = entry.proof();
      const std::uint64_t wrong_kind =
          entry.shape_and_kind ^ (shape_of(node) | std::uint64_t{is_above} << 56);
      const Bitboard prover = is_above ? node.mover : node.opponent;
      if (wrong_kind != 0 || !found.holds_for(prover, node.occupied() ^ prover)) continue;
      proof = found;
      return entry.bound();
    }
    return undecided;
  }

  static int cheapest_way(Bytes costs) {
    Bytes least = ~Bytes{0};
    for (Bytes way = 0; way < ways; ++way) {
      least = std::min(least, ((costs >> (8 * way)) & 0xff) * ways + way);
    }
    return static_cast<int>(least % ways);
  }

  // Returns the bucket's new header.
  Header put(Place place, Header header, const Entry& entry, Bytes cost) {
    const int way = cheapest_way(header.costs);
    entries_[place.bucket * ways + way] = entry;
    const Bytes others = ~(Bytes{0xff} << (8 * way));
    return {(header.tags & others) | place.tag << (8 * way), (header.costs & others) | cost << (8 * way)};
  }

  void store_unshared(const Entry& entry, Bytes cost) {
    const Place place = place_of(entry.shape());
    headers_[place.bucket] = put(place, headers_[place.bucket], entry, cost);
  }

  void resize(std::size_t bucket_count);
  void grow();
  Bytes lock(std::size_t bucket) const;
  int find_shared(const Node& node, int alpha, Proof& proof) const;
  void store_shared(const Entry& entry, Bytes cost);

  std::size_t bucket_limit_;
  std::size_t bucket_count_ = 0;
  std::int64_t stores_before_growth_ = 0;
  bool is_shared_;
  std::unique_ptr<Header[], Free> headers_;
  std::unique_ptr<Entry[]> entries_;
};

}  // namespace connect4::solving
