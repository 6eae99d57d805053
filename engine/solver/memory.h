// Where one thread keeps what it proves.
#pragma once

#include <connect4/solver/branch.h>
#include <connect4/solver/table.h>

#include <cstddef>
#include <cstdint>

namespace connect4::solving {

// Late positions are many, cheap, and soon of no more use. They go to a small table of the thread's own,
// which stays in its cache, and leave the main table to the positions that are worth sharing.
class Memory {
 public:
  static constexpr std::size_t late_table_bytes = 1200 << 10;

  // Threads share a few more discs' worth, or each would prove the same endings.
  Memory(Table& main, std::size_t late_bytes)
      : main_(main), late_(late_bytes, false), first_late_disc_(main.is_shared() ? 25 : 22) {}

  void clear_late() { late_.clear(); }

  void prefetch(const Branch& branch) const { table_for(branch).prefetch(branch.hash); }
  Bounds find(const Branch& branch) const { return table_for(branch).find(branch.key, branch.hash); }
  void store(const Branch& branch, Bounds bounds, std::uint64_t nodes) {
    (is_late(branch) ? late_ : main_).store(branch.key, branch.hash, bounds, nodes);
  }

 private:
  bool is_late(const Branch& branch) const { return branch.node.discs >= first_late_disc_; }
  const Table& table_for(const Branch& branch) const { return is_late(branch) ? late_ : main_; }

  Table& main_;
  Table late_;
  int first_late_disc_;
};

}  // namespace connect4::solving
