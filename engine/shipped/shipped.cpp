#include <connect4/shipped/shipped.h>

namespace connect4 {

Solver shipped_solver(SolverOptions options, BookUse book_use) {
  Solver solver(options);
  if (const auto weights = Weights::parse(weights_file())) solver.set_weights(*weights);
  if (book_use == BookUse::without_book) return solver;
  if (const auto book = Book::parse(book_file())) solver.set_book(*book);
  return solver;
}

}  // namespace connect4
