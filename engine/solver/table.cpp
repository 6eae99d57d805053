#include <connect4/solver/table.h>

#include <array>
#include <thread>
#include <utility>

namespace connect4::solving {

namespace {

constexpr std::size_t first_group_count = 256;
constexpr std::size_t growth_factor = 4;

}  // namespace

// Neither array is written here, so the system supplies their pages only as they are used.
Table::Table(std::size_t limit_bytes, bool is_shared)
    : group_limit_(std::bit_floor(limit_bytes / (sizeof(std::uint64_t) + ways * sizeof(Entry)))),
      is_shared_(is_shared),
      labels_(static_cast<std::uint64_t*>(std::calloc(group_limit_, sizeof(std::uint64_t)))),
      entries_(new Entry[group_limit_ * ways]) {
  if (!labels_) std::abort();
  clear();
}

void Table::clear() {
  std::fill_n(labels_.get(), group_count_, 0);
  resize(is_shared_ ? group_limit_ : first_group_count);
}

void Table::resize(std::size_t group_count) {
  group_count_ = std::min(group_count, group_limit_);
  shift_ = 64 - std::countr_zero(group_count_);
  stores_before_growth_ =
      group_count_ == group_limit_ ? -1 : static_cast<std::int64_t>(group_count_ * ways / 2);
}

// A group's entries move to groups of the same or a higher index, so going downwards overwrites none.
void Table::grow() {
  const std::size_t old_count = group_count_;
  resize(old_count * growth_factor);
  for (std::size_t group = old_count; group-- > 0;) {
    const std::uint64_t old_labels = std::exchange(labels_[group], 0);
    std::array<Entry, ways> moving{};
    std::copy_n(&entries_[group * ways], ways, moving.begin());
    for (int way = 0; way < ways; ++way) {
      const std::uint64_t cost = (old_labels >> (16 * way + tag_bits)) & cost_limit;
      if (cost == 0) continue;
      const Key key = moving[way].key();
      std::uint64_t& labels = labels_[key.hash() >> shift_];
      labels = store_in(labels, key, key.hash(), moving[way].bounds(), std::uint64_t{1} << (cost - 1));
    }
  }
}

// Returns the group's labels. Storing labels unlocks it.
std::uint64_t Table::lock(std::size_t group) const {
  const std::atomic_ref labels(labels_[group]);
  while (true) {
    const std::uint64_t before = labels.fetch_or(lock_bit, std::memory_order_acquire);
    if ((before & lock_bit) == 0) return before;
    std::this_thread::yield();
  }
}

Bounds Table::find_shared(const Key& key, std::uint64_t hash) const {
  const std::size_t group = hash >> shift_;
  const std::atomic_ref labels(labels_[group]);
  if (matches(labels.load(std::memory_order_relaxed), hash) == 0) return {};
  const std::uint64_t held = lock(group);
  const Bounds bounds = find_in(group, matches(held, hash), key);
  labels.store(held, std::memory_order_release);
  return bounds;
}

void Table::store_shared(const Key& key, std::uint64_t hash, Bounds bounds, std::uint64_t nodes) {
  const std::size_t group = hash >> shift_;
  const std::uint64_t labels = store_in(lock(group), key, hash, bounds, nodes);
  std::atomic_ref(labels_[group]).store(labels, std::memory_order_release);
}

}  // namespace connect4::solving
