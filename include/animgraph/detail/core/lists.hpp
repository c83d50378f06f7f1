// Many short lists in one flat array.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

template <class T>
class Lists {
 public:
  // Adds to the list being built.
  void Append(const T& item) { items_.push_back(item); }

  // Ends the list being built and gives its index.
  Index Close() {
    starts_.push_back(CountOf(items_));
    return CountOf(starts_) - 2;
  }

  std::span<const T> operator[](std::size_t list) const {
    return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
  }

  // Of all the lists.
  std::span<const T> items() const { return items_; }

 private:
  std::vector<T> items_;
  std::vector<Index> starts_{0};
};

}  // namespace animgraph::detail
