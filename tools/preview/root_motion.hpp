// How far the clips' `motion` has carried the character from the middle of the stage, in pixels of the art.
#pragma once

#include "animgraph/bank.hpp"
#include "animgraph/event_data.hpp"

namespace animgraph::preview {

class RootMotion {
 public:
  // Finds how far it may stray. `art` is the area that the frames cover.
  void Measure(const Bank& bank, const RectF& art);

  // Takes the data of a `motion` event. Past the leeway, it comes back in from the other side.
  void Add(const EventData& motion);
  void Reset() { offset_ = {}; }

  PointF& offset() { return offset_; }
  PointF leeway() const { return leeway_; }  // each way; 0 on an axis along which no clip moves

 private:
  PointF offset_{};
  PointF leeway_{};
};

}  // namespace animgraph::preview
