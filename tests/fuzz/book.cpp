// Any file is refused or is a book of possible scores.
#include <connect4/solver/book.h>

#include "checksummed.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace connect4;
  const auto check = [size](const Parsed<Book>& book) {
    if (!book) return require_plain(book.cause());
    Position position;
    for (std::size_t step = 0; step <= Book::max_disc_count; ++step) {
      const Score score = book->find(position).value_or(Score());
      require(score >= Score(-Score::limit) && score <= Score(Score::limit));
      position = position.after(static_cast<int>((size + step) % column_count));
    }
  };
  check(Book::parse({data, size}));
  check(Book::parse(packed_like(Book::to_bytes({}), {data, size})));
  return 0;
}
