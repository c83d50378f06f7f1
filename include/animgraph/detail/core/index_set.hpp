// A set of small indexes.
#pragma once

#include <vector>

#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

class IndexSet {
 public:
  bool Contains(Index index) const { return index < bits_.size() && bits_[index]; }

  // False if it was there already.
  bool Insert(Index index) {
    if (Contains(index)) return false;
    if (index >= bits_.size()) bits_.resize(index + 1);
    bits_[index] = true;
    return true;
  }

 private:
  std::vector<bool> bits_;
};

}  // namespace animgraph::detail
