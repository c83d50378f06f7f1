// A sort that keeps equal items in their order.
#pragma once

#include <iterator>
#include <list>
#include <vector>

namespace animgraph::detail {

// In place of std::stable_sort, which makes clang 19 warn of a deprecated call inside libstdc++ 12.
template <class T, class Less>
void StableSort(std::vector<T>& items, Less less) {
  std::list<T> sorted(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
  sorted.sort(less);
  items.assign(std::make_move_iterator(sorted.begin()), std::make_move_iterator(sorted.end()));
}

}  // namespace animgraph::detail
