// What reading a text gives, before anything is compiled.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail {

struct ReadResult {
  std::variant<std::monostate, GraphDefinition, BankDefinition> definition{};  // empty if too little could be read
  bool is_ours = false;                                                        // a graph or a bank, not an export
  std::vector<std::string> likely_imports{};  // the paths that a text which is not JSON seems to name
  bool is_foreign = false;                    // it has errors, and was plainly never meant as ours or as an export
  std::string advice_if_id_is_taken{};
};

}  // namespace animgraph::detail
