// A square of bits in one flat array, a row after a row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "animgraph/detail/core/hints.hpp"
#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

ANIMGRAPH_DETAIL_INLINE bool BitAt(const std::uint64_t* row, Index column) {
  return (row[column / 64] >> (column % 64) & 1) != 0;
}

class BitMatrix {
 public:
  explicit BitMatrix(std::size_t size = 0) : row_words_((size + 63) / 64), words_(size * row_words_) {}

  void Set(Index row, Index column) { words_[row * row_words_ + column / 64] |= std::uint64_t{1} << (column % 64); }

  const std::uint64_t* Row(Index row) const { return words_.data() + row * row_words_; }

 private:
  std::size_t row_words_;
  std::vector<std::uint64_t> words_;
};

}  // namespace animgraph::detail
