// The names that a form can offer.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "preview/forms/fields.hpp"

namespace animgraph::preview::forms {

// States, groups and junctions.
Options Targets(const Workspace& workspace);

// For `from` and `except`: states and groups, and patterns for the prefixes that states share.
Options SourceNames(const Workspace& workspace);

// The bank's clips as a state names them, first with `{direction}` and the like for those that come in all its values.
Options ClipPatterns(const Workspace& workspace);

// What a state that plays such a clip may be called.
std::string StateNameFor(std::string pattern);

// The clip that it stands for with the first direction and values.
std::string FirstClipOf(const Workspace& workspace, std::string pattern);

// Each with its type as its remark: the declared ones or, if there is no such list, those that the last good graph
// reads.
Options Parameters(const Workspace& workspace);
Options NumberParameters(const Workspace& workspace);

// Adds a parameter, and with the first also those that were only implied. Its name goes by `selection.parameter`.
void Declare(Workspace& workspace, const std::string& name, ParameterType type);

}  // namespace animgraph::preview::forms
