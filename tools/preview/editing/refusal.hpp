// How an edit says no.
#pragma once

#include <stdexcept>

namespace animgraph::editing {

// Its text is a sentence for the designer. The project undoes whatever the edit had done by then.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace animgraph::editing
