// A field for a condition, with completion, and with its errors as it is typed.
#pragma once

#include <functional>
#include <string>

#include "preview/forms/fields.hpp"

namespace animgraph::preview::forms {

// `owner` is the pointer of the object that has the condition. `set` writes it into the graph's text.
void ConditionField(Workspace& workspace, const std::string& owner,
                    const std::function<void(JsonText&, const std::string&)>& set);

}  // namespace animgraph::preview::forms
