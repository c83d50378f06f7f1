// How the library reaches the private parts of its public types.
#pragma once

namespace animgraph::detail {

struct Access {
  template <class T>
  static constexpr auto& DataOf(T& object) {
    return object.data_;
  }

  template <class T, class... Data>
  static constexpr T Make(Data&&... data) {
    return T{static_cast<Data&&>(data)...};
  }
};

}  // namespace animgraph::detail
