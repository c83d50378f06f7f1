// The lists into which the update sorts a block of animators.
#pragma once

#include <array>
#include <cstddef>

#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

inline constexpr std::size_t kBlockSize = 256;

// Indexes into a block, in ascending order.
class IndexList {
 public:
  using Storage = std::array<Index, kBlockSize + 1>;

  explicit IndexList(Storage& storage) : first_(storage.data()), end_(first_) {}

  // The store is unconditional; only the count depends on `keep`, which is 0 or 1.
  ANIMGRAPH_DETAIL_INLINE void AppendIf(std::size_t keep, Index index) {
    *end_ = index;
    end_ += keep;
  }

  // An empty list in the same storage, for filtering in place.
  IndexList Emptied() const {
    IndexList list = *this;
    list.end_ = first_;
    return list;
  }

  std::size_t size() const { return static_cast<std::size_t>(end_ - first_); }
  const Index* begin() const { return first_; }
  const Index* end() const { return end_; }

 private:
  Index* first_;
  Index* end_;
};

}  // namespace animgraph::detail
