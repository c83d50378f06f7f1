// A part of a paper doll, bound to the bank that an animator plays.
#pragma once

#include <cstdint>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"

namespace animgraph::detail {

struct PartSprites {
  std::uint64_t frame_numbering = 0;   // of the bank that it was made for
  std::vector<const Frame*> by_frame;  // of that bank; null where the part is not drawn

  // Any bank that numbers its frames alike will do, as a skin does.
  const Frame* At(const BankData& bank, Index frame) const {
    return bank.frame_numbering == frame_numbering && frame < by_frame.size() ? by_frame[frame] : nullptr;
  }
};

struct PartData {
  // Indexes of the manager's banks. After an unload of either, both are kNoIndex and there are no sprites.
  Index part = kNoIndex;
  Index bank = kNoIndex;
  PartSprites sprites{};
};

}  // namespace animgraph::detail
