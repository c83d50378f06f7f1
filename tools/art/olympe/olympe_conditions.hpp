// The parameters of an Olympe graph, and its lists of comparisons as our conditions.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "art/olympe/placed_json.hpp"

namespace animgraph::art {

class OlympeConditions {
 public:
  struct Parameter {
    SourcePlace place;
    std::string name;  // one that a condition can hold
    std::string type;
    std::string initial{};  // as JSON; empty for none
  };

  OlympeConditions(const PlacedJson& parameters, Translation& translation);

  // True if all of the list holds. Nothing, with a warning, if one of its comparisons never can.
  std::optional<std::string> Translate(const PlacedJson& conditions);

  // With those that conditions named without declaring them.
  const std::vector<Parameter>& parameters() const { return parameters_; }

 private:
  void Declare(const PlacedJson& name, std::string type, std::string initial);
  std::optional<std::string> Comparison(const PlacedJson& condition);

  Translation& translation_;
  std::vector<Parameter> parameters_;
  std::map<std::string, std::size_t> index_of_;  // by the name as written
};

}  // namespace animgraph::art
