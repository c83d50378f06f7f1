// The controls that forms are made of.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "preview/workspace.hpp"

namespace animgraph::preview::forms {

struct Option {
  std::string text;
  std::string remark{};
};

using Options = std::vector<Option>;

// Whether a list also takes a name that it does not have.
enum class Others : std::uint8_t { kRefused, kTyped };

void Section(std::string_view title);

// The label of a row. The control that follows fills the rest of it.
void Caption(std::string_view label, std::string_view hint);

// These call `finish` when the field is left, if it was changed. `id` is also the name by which the workspace can ask
// for it to get the keys. An empty number is nothing.
void TextField(Workspace& workspace, const char* id, const std::string& value,
               std::function<void(const std::string&)> finish, const char* placeholder = "");
void NumberField(Workspace& workspace, const char* id, std::optional<double> value,
                 std::function<void(std::optional<double>)> finish, const char* placeholder = "");

// Gives the keys to the next item, if the workspace asks for that.
void TakeFocus(Workspace& workspace, std::string_view id);

// The inside of a pop-up: options that typing narrows down, and that Up, Down and Enter pick from. These give the one
// picked.
std::optional<std::string> PickFromList(Workspace& workspace, const Options& options, std::string_view current,
                                        Others others = Others::kRefused);

// Drop-down lists, behind a field and behind a button. Their options are only made while they are open.
std::optional<std::string> Picker(Workspace& workspace, const char* id, std::string_view current,
                                  const std::function<Options()>& options, Others others = Others::kRefused);
std::optional<std::string> PickerButton(Workspace& workspace, const char* label, std::string_view hint,
                                        const std::function<Options()>& options, Others others = Others::kRefused);

// Those that lie at that place of their file, or only those right there.
void ShowProblems(std::span<const Diagnostic> problems, std::string_view pointer, bool inside_too = true);

// Rows for the keys of one object, each with its problems below it. A value that is the default is not written.
class Keys {
 public:
  // Sets a key, or with no `json` removes it. The key may be a path, such as `rate/per`.
  using Writer = std::function<void(const std::string& key, const std::string& json)>;

  Keys(Workspace& workspace, const JsonValue& object);  // of the graph
  Keys(Workspace& workspace, const JsonValue& object, std::span<const Diagnostic> problems, Writer write)
      : workspace_(workspace), object_(object), problems_(problems), write_(std::move(write)) {}

  void Flag(const char* label, const char* hint, const char* key, bool usual = false) const;
  void Text(const char* label, const char* hint, const char* key) const;

  // `unset` says what it is without the key; if it is null, the key is required.
  void Number(const char* label, const char* hint, const char* key, const char* unset) const;
  void Word(const char* label, const char* hint, const char* key, const char* unset,
            const std::function<Options()>& options) const;

  // A list of names. Only in the graph.
  void Names(const char* label, const char* hint, const char* key, const std::function<Options()>& options) const;

  void Start(const char* unset) const;
  void Note() const { Text("Note", "For people; the game does not see it", "description"); }
  void Problems(std::string_view key) const;

  const JsonValue& operator[](std::string_view key) const { return object_.At('/' + std::string{key}); }
  void Write(const std::string& key, const std::string& json) const { write_(key, json); }

 private:
  Workspace& workspace_;
  const JsonValue& object_;
  std::span<const Diagnostic> problems_;
  Writer write_;
};

}  // namespace animgraph::preview::forms
