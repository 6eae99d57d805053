// The bounds proved so far. An entry holds its whole key, so a match is never a matter of chance.
#pragma once

#include <connect4/solver/key.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace connect4::solving {

struct Bounds {
  int lower = -beyond_any_score;
  int upper = beyond_any_score;
};

// Entries come in groups of four, and each group has one word of labels in an array apart. Most
// look-ups fail, and they read only that array, which is small enough to stay in the cache.
class Table {
 public:
  // A shared table may be used by several threads at once. Any other starts small and grows as it
  // fills, which keeps a short search in the cache.
  Table(std::size_t limit_bytes, bool is_shared);

  bool is_shared() const { return is_shared_; }
  void clear();

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&labels_[hash >> shift_]); }

  Bounds find(const Key& key, std::uint64_t hash) const {
    const std::size_t group = hash >> shift_;
    if (is_shared_) [[unlikely]]
      return find_shared(key, hash);
    return find_in(group, matches(labels_[group], hash), key);
  }

  // `nodes` is what the proof cost. The cheapest entry of a group is the one to go.
  void store(const Key& key, std::uint64_t hash, Bounds bounds, std::uint64_t nodes) {
    if (is_shared_) [[unlikely]]
      return store_shared(key, hash, bounds, nodes);
    std::uint64_t& labels = labels_[hash >> shift_];
    labels = store_in(labels, key, hash, bounds, nodes);
    if (--stores_before_growth_ == 0) [[unlikely]]
      grow();
  }

 private:
  // A label is 16 bits: 10 of the hash, then 5 for the logarithm of the cost, which is 0 only for an
  // unused entry. The top bit of the last label locks its group in a shared table.
  static constexpr int ways = 4;
  static constexpr int tag_bits = 10;
  static constexpr std::uint64_t each_label = 0x0001000100010001;
  static constexpr std::uint64_t tag_mask = (1 << tag_bits) - 1;
  static constexpr std::uint64_t cost_limit = 31;
  static constexpr std::uint64_t lock_bit = std::uint64_t{1} << 63;

  // The key's two words, with a bound in the top byte of each.
  struct Entry {
    std::uint64_t mover;
    std::uint64_t opponent;

    bool holds(const Key& key) const { return ((mover ^ key.mover) | (opponent ^ key.opponent)) << 8 == 0; }
    Key key() const { return {mover << 8 >> 8, opponent << 8 >> 8}; }
    Bounds bounds() const {
      return {static_cast<int>(static_cast<std::int64_t>(mover) >> 56),
              static_cast<int>(static_cast<std::int64_t>(opponent) >> 56)};
    }
  };

  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  // Never 0, so that it matches no unused entry.
  std::uint64_t tag_of(std::uint64_t hash) const {
    return std::max<std::uint64_t>((hash >> (shift_ - tag_bits)) & tag_mask, 1);
  }

  // One bit within each label that has this hash's tag.
  std::uint64_t matches(std::uint64_t labels, std::uint64_t hash) const {
    const std::uint64_t differences = (labels ^ (tag_of(hash) * each_label)) & (tag_mask * each_label);
    return ((each_label << tag_bits) - differences) & (each_label << tag_bits);
  }

  Bounds find_in(std::size_t group, std::uint64_t found, const Key& key) const {
    if (found == 0) return {};
    const Entry& entry = entries_[group * ways + std::countr_zero(found) / 16];
    return entry.holds(key) ? entry.bounds() : Bounds{};
  }

  static int cheapest_way(std::uint64_t labels) {
    std::uint64_t least = ~std::uint64_t{0};
    for (std::uint64_t way = 0; way < ways; ++way) {
      least = std::min(least, ((labels >> (16 * way)) & (cost_limit << tag_bits)) | way);
    }
    return static_cast<int>(least % ways);
  }

  // Returns the group's new labels. An entry with the same tag is replaced, so a group's tags differ.
  std::uint64_t store_in(std::uint64_t labels, const Key& key, std::uint64_t hash, Bounds bounds,
                         std::uint64_t nodes) {
    const std::uint64_t found = matches(labels, hash);
    const int way = found != 0 ? std::countr_zero(found) / 16 : cheapest_way(labels);
    Entry& entry = entries_[(hash >> shift_) * ways + way];
    std::uint64_t cost = std::min<std::uint64_t>(std::bit_width(nodes), cost_limit);
    if (found != 0 && entry.holds(key)) {
      bounds = {std::max(bounds.lower, entry.bounds().lower), std::min(bounds.upper, entry.bounds().upper)};
      cost = std::max(cost, (labels >> (16 * way + tag_bits)) & cost_limit);
    }
    entry = {key.mover | static_cast<std::uint64_t>(bounds.lower) << 56,
             key.opponent | static_cast<std::uint64_t>(bounds.upper) << 56};
    return (labels & ~(std::uint64_t{0xffff} << (16 * way))) | (cost << tag_bits | tag_of(hash))
                                                                   << (16 * way);
  }

  void resize(std::size_t group_count);
  void grow();
  std::uint64_t lock(std::size_t group) const;
  Bounds find_shared(const Key& key, std::uint64_t hash) const;
  void store_shared(const Key& key, std::uint64_t hash, Bounds bounds, std::uint64_t nodes);

  std::size_t group_limit_;
  std::size_t group_count_ = 0;
  int shift_ = 0;
  std::int64_t stores_before_growth_ = 0;
  bool is_shared_;
  std::unique_ptr<std::uint64_t[], Free> labels_;
  std::unique_ptr<Entry[]> entries_;
};

}  // namespace connect4::solving
