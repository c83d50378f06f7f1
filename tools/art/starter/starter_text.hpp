// The text of a new character's first graph and bank.
#pragma once

#include <string>

#include "art/starter/directions.hpp"

namespace animgraph::art {

// A state for each animation, of which there must be one. The default is one called idle, else one that loops. It leads
// to every other, and each of those back to it.
std::string StarterGraph(const std::string& id, Repertoire repertoire);

// It imports the export at `import`, relative to the bank, and has an entry to fill in for each of its clips.
std::string ImportingBank(const std::string& id, const std::string& import, const BankDefinition& exported,
                          const Repertoire& repertoire);

}  // namespace animgraph::art
