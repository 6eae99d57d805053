#include <connect4/solver/table.h>

#include <atomic>
#include <thread>
#include <utility>

namespace connect4::solving {

namespace {

constexpr std::size_t first_bucket_count = 1024;
constexpr std::size_t growth_factor = 4;

}  // namespace

// Neither array is written here, so the system supplies their pages only as they are used.
Table::Table(std::size_t limit_bytes, Sharing sharing)
    : bucket_limit_(limit_bytes / (sizeof(Header) + ways * sizeof(Entry))),
      is_shared_(sharing == Sharing::many_threads),
      headers_(static_cast<Header*>(std::calloc(bucket_limit_, sizeof(Header)))),
      entries_(new Entry[bucket_limit_ * ways]) {
  assert(bucket_limit_ > 0);
  if (!headers_) std::abort();
  clear();
}

void Table::clear() {
  std::fill_n(headers_.get(), bucket_count_, Header{});
  resize(is_shared_ ? bucket_limit_ : first_bucket_count);
}

void Table::resize(std::size_t bucket_count) {
  bucket_count_ = std::min(bucket_count, bucket_limit_);
  // Entries with one shape crowd into one bucket, so a table grows before it is full.
  stores_before_growth_ = bucket_count_ == bucket_limit_ ? -1 : 3 * static_cast<std::int64_t>(bucket_count_);
}

// A bucket's entries move to buckets of the same or a higher index, so going downwards overwrites none.
void Table::grow() {
  const std::size_t old_count = bucket_count_;
  resize(old_count * growth_factor);
  for (std::size_t bucket = old_count; bucket-- > 0;) {
    Bytes costs = std::exchange(headers_[bucket], {}).costs;
    // Within one bucket too, an entry moves to the same or an earlier way.
    for (const Entry* entry = &entries_[bucket * ways]; costs != 0; ++entry, costs >>= 8) {
      store_unshared(Entry(*entry), costs & 0xff);
    }
  }
}

// Returns the bucket's costs. Storing costs unlocks it.
Table::Bytes Table::lock(std::size_t bucket) const {
  const std::atomic_ref costs(headers_[bucket].costs);
  while (true) {
    const Bytes before = costs.fetch_or(lock_bit, std::memory_order_acquire);
    if ((before & lock_bit) == 0) return before;
    std::this_thread::yield();
  }
}

int Table::find_shared(const Node& node, int alpha, Proof& proof) const {
  const Place place = place_of(shape_of(node));
  Header& header = headers_[place.bucket];
  // An entry may be replaced before the lock is taken, but each is checked in full.
  const Bytes candidates = matches(std::atomic_ref(header.tags).load(std::memory_order_relaxed), place.tag);
  if (candidates == 0) return undecided;
  const Bytes costs = lock(place.bucket);
  const int bound = find_in(place.bucket, candidates, node, alpha, proof);
  std::atomic_ref(header.costs).store(costs, std::memory_order_release);
  return bound;
}

void Table::store_shared(const Entry& entry, Bytes cost) {
  const Place place = place_of(entry.shape());
  const std::atomic_ref tags(headers_[place.bucket].tags);
  const Bytes costs = lock(place.bucket);
  const Header header = put(place, {tags.load(std::memory_order_relaxed), costs}, entry, cost);
  tags.store(header.tags, std::memory_order_relaxed);
  std::atomic_ref(headers_[place.bucket].costs).store(header.costs, std::memory_order_release);
}

}  // namespace connect4::solving
