// The two tables in which one thread keeps what it proves.
#pragma once

#include <connect4/solver/branch.h>
#include <connect4/solver/table.h>

#include <cstddef>
#include <cstdint>

namespace connect4::solving {

// Late positions are many, cheap, and soon of no more use. They go to a small table of the thread's own,
// which stays in its cache, and leave the main table to the positions that are worth sharing.
class ThreadTables {
 public:
  static constexpr std::size_t late_table_bytes = 600 << 10;

  // Threads share a few more discs' worth, or each would prove the same endings.
  ThreadTables(Table& main, std::size_t late_bytes)
      : main_(main), late_(late_bytes, Sharing::one_thread), first_late_disc_(main.is_shared() ? 25 : 20) {}

  void clear_late() { late_.clear(); }

  [[gnu::always_inline]] int find(const Branch& branch, Proof& proof) const {
    return table_for(branch).find(branch.node, branch.alpha, proof);
  }
  void store(const Branch& branch, int bound, const Proof& proof, std::uint64_t nodes) {
    (is_late(branch) ? late_ : main_).store(branch.node, branch.alpha, bound, proof, nodes);
  }

 private:
  bool is_late(const Branch& branch) const { return branch.node.discs >= first_late_disc_; }
  const Table& table_for(const Branch& branch) const { return is_late(branch) ? late_ : main_; }

  Table& main_;
  Table late_;
  int first_late_disc_;
};

}  // namespace connect4::solving
