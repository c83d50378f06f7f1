#include "preview/editing/json_text.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/json_items.hpp"
#include "preview/editing/refusal.hpp"
#include "preview/editing/text_lines.hpp"

// NOLINTBEGIN(performance-unnecessary-value-param): a pointer may belong to the tree that the change replaces
namespace animgraph::editing {

using lines::kNowhere;
using tools::Concat;

JsonText::JsonText(std::string text) : text_(std::move(text)), root_(ScanJson(text_)) {}

void JsonText::Rescan() {
  root_ = ScanJson(text_);
  if (!root_) throw std::logic_error{"this change would break the file's syntax"};
}

std::string JsonText::Spelling(const JsonValue& value) const {
  return lines::Unindented(std::string_view{text_}.substr(value.value_start, value.end - value.value_start),
                           lines::Indent(text_, value.start));
}

std::string JsonText::OneIndent() const {
  for (const JsonValue& item : root_.items) {
    if (lines::IsFirst(text_, item.start)) return lines::Indent(text_, item.start);
  }
  return "  ";
}

std::string JsonText::Laid(std::string_view json, std::string_view indent) const {
  const std::string line_break = lines::Break(text_);
  std::string laid;
  for (std::size_t end = 0; (end = json.find('\n')) != kNowhere; json.remove_prefix(end + 1))
    laid += Concat(json.substr(0, end), line_break, json.substr(end + 1).starts_with('\n') ? "" : indent);
  return laid.append(json);
}

std::size_t JsonText::CommaAfter(const JsonValue& item) const {
  const std::size_t next = tools::SkipBlanksAndComments(text_, item.end);
  return text_[next] == ',' ? next : kNowhere;
}

// The offset after the comma or the bracket before it.
std::size_t JsonText::GapBefore(const JsonValue& parent, const JsonValue& item) const {
  return (&item == parent.items.data() ? parent.value_start : CommaAfter((&item)[-1])) + 1;
}

// Where they start, or else the item does.
std::size_t JsonText::CommentsAbove(const JsonValue& parent, const JsonValue& item) const {
  const std::size_t line_before = lines::EndAfterComments(text_, GapBefore(parent, item));
  return line_before == kNowhere ? item.start : text_.find_first_not_of(" \t\r\n", line_before);
}

// A new last line would also change the one before it, by a comma. A short key also reads better before a long list.
std::size_t JsonText::PlaceForKey(const JsonValue& object) const {
  for (std::size_t index = 1; index < object.items.size(); ++index) {
    const JsonValue& member = object.items[index];
    const bool is_last_line = index + 1 == object.items.size() && lines::IsFirst(text_, member.start);
    if (is_last_line || lines::End(text_, member.start) < member.end) return index;
  }
  return object.items.size();
}

bool JsonText::NeedsOwnLine(const JsonValue& parent, const JsonValue& neighbour, const Piece& piece) const {
  constexpr std::size_t kLongestLine = 130;
  const std::size_t line_end = lines::End(text_, neighbour.end);
  const bool shares_line = &neighbour != &parent.items.back() && (&neighbour)[1].start < line_end;
  const bool is_section = &parent == &root_ && piece.text.ends_with(']') && lines::End(text_, root_.start) < root_.end;
  return (lines::IsFirst(text_, neighbour.start) && !shares_line) || is_section || lines::AreSeveral(piece.text) ||
         !piece.comment.empty() ||
         (!shares_line && line_end - lines::Start(text_, neighbour.end) + piece.text.size() > kLongestLine &&
          piece.text.size() > 30);
}

void JsonText::PutFirst(const JsonValue& parent, const Piece& piece) {
  const std::size_t from = parent.value_start + 1;
  const std::string inside = text_.substr(from, parent.end - 1 - from);
  const bool is_section = ParentPointer(parent.pointer).empty() && piece.text.starts_with('{');
  std::string filled = parent.is_object() ? Concat(" ", piece.text, " ") : piece.text;
  if (is_section || !lines::IsBlank(inside) || lines::AreSeveral(piece.text) || !piece.comment.empty()) {
    const std::string indent = lines::Indent(text_, parent.start);
    filled = Concat(inside.substr(0, inside.find_last_not_of(" \t\r\n") + 1),
                    Laid('\n' + piece.text + piece.comment, indent + OneIndent()), Laid("\n", indent));
  }
  text_.replace(from, inside.size(), filled);
}

void JsonText::Put(const JsonValue& parent, std::size_t index, const Piece& piece) {
  if (parent.items.empty()) return PutFirst(parent, piece);
  const JsonValue& neighbour = parent.items[index > 0 ? index - 1 : 0];
  const bool own_line = NeedsOwnLine(parent, neighbour, piece);
  const auto starts_line = [this](const JsonValue& item) { return lines::IsFirst(text_, item.start); };
  const auto model = std::find_if(parent.items.begin(), parent.items.end(), starts_line);
  const std::string indent = model != parent.items.end() ? lines::Indent(text_, model->start)
                                                         : lines::Indent(text_, parent.start) + OneIndent();
  if (index == 0) {
    const std::size_t at = CommentsAbove(parent, neighbour);
    const bool breaks_first = own_line && !lines::IsFirst(text_, at);
    text_.insert(at,
                 Laid(Concat(breaks_first ? "\n" : "", piece.text, ",", piece.comment, own_line ? "\n" : " "), indent));
    return;
  }
  const std::size_t comma = CommaAfter(neighbour);
  const std::size_t after = comma == kNowhere ? neighbour.end : comma + 1;
  const std::size_t line_end = own_line ? lines::EndAfterComments(text_, after) : kNowhere;
  const bool breaks_after = line_end == kNowhere && !piece.comment.empty();
  text_.insert(line_end == kNowhere ? after : line_end,
               Laid(Concat(own_line ? "\n" : " ", piece.text, comma == kNowhere ? "" : ",", piece.comment,
                           breaks_after ? "\n" : ""),
                    indent));
  if (comma == kNowhere) text_.insert(neighbour.end, 1, ',');
}

void JsonText::Set(std::string pointer, const std::string& json, bool last) {
  const JsonValue& value = At(pointer);
  const JsonValue& parent = At(ParentPointer(pointer));
  if (!root_.is_object()) throw Refusal{"The file is not JSON; mend it in a text editor first"};
  if (value.kind != JsonValue::Kind::kAbsent) {
    text_.replace(value.value_start, value.end - value.value_start, Laid(json, lines::Indent(text_, value.start)));
    return Rescan();
  }
  if (parent.is_list()) throw Refusal{"That is no longer there"};
  const std::string member = tools::JsonString(LastKey(pointer)) + ": " + json;
  if (parent.is_object()) {
    Put(parent, last ? parent.items.size() : PlaceForKey(parent), {member});
    return Rescan();
  }
  Set(ParentPointer(pointer), "{}", last);
  Set(pointer, json, last);
}

void JsonText::SetUnless(std::string_view usual, std::string pointer, const std::string& json) {
  json == usual ? Remove(pointer) : Set(pointer, json);
}

std::string JsonText::Add(std::string list, std::size_t index, const Piece& piece) {
  if (!At(list).is_list()) Set(list, At(list).is_string() ? Concat("[", Spelling(At(list)), "]") : "[]");
  index = std::min(index, At(list).items.size());
  Put(At(list), index, piece);
  Rescan();
  return ChildPointer(list, index);
}

std::string JsonText::Insert(std::string list, const std::string& json, std::size_t index) {
  // As a whole, a new list can tell whether it fits the line.
  if (At(list) || ParentPointer(list).empty() || lines::AreSeveral(json)) return Add(list, index, {json});
  Set(list, Concat("[", json, "]"));
  return ChildPointer(list, 0);
}

void JsonText::EraseWithBlanks(std::size_t from, std::size_t to, std::size_t gap_start, bool has_comma) {
  const bool is_first = lines::IsFirst(text_, from);
  const bool is_last = lines::IsLast(text_, to);
  if (is_first && is_last) {
    from = lines::Start(text_, from);
    to = lines::End(text_, to) + lines::BreakAt(text_, lines::End(text_, to)).size();
  } else if (!has_comma && lines::IsBlank(std::string_view{text_}.substr(gap_start, from - gap_start))) {
    from = gap_start;
  } else if (is_last) {
    from = lines::SkipSpacesBack(text_, from);
  } else {
    to = lines::SkipSpaces(text_, to);
  }
  text_.erase(from, to - from);
}

JsonText::Piece JsonText::Cut(const std::string& pointer, bool with_comments) {
  const JsonValue& item = At(pointer);
  const JsonValue& parent = At(ParentPointer(pointer));
  const std::size_t gap_start = GapBefore(parent, item);
  const std::size_t comma = CommaAfter(item);
  const std::size_t from = with_comments ? CommentsAbove(parent, item) : item.start;
  Piece piece{lines::Unindented(std::string_view{text_}.substr(from, item.end - from), lines::Indent(text_, from))};
  if (comma != kNowhere) text_.erase(comma, 1);
  std::size_t to = item.end;
  if (const std::size_t line_end = lines::EndAfterComments(text_, to);
      with_comments && line_end != kNowhere && lines::IsFirst(text_, item.start)) {
    if (!lines::IsLast(text_, to)) piece.comment = lines::Unindented(text_.substr(to, line_end - to), "");
    to = line_end;
  }
  EraseWithBlanks(from, to, gap_start, comma != kNowhere);
  if (comma == kNowhere && parent.items.size() > 1) text_.erase(gap_start - 1, 1);
  Rescan();
  const JsonValue& left = At(ParentPointer(pointer));
  const std::size_t inside = left.end - left.value_start - 2;
  if (inside > 0 && lines::IsBlank(std::string_view{text_}.substr(left.value_start + 1, inside))) {
    text_.erase(left.value_start + 1, inside);
    Rescan();
  }
  return piece;
}

void JsonText::Remove(std::string pointer) {
  if (At(pointer).kind != JsonValue::Kind::kAbsent) Cut(pointer, false);
}

std::string JsonText::Move(std::string element, std::string list, std::size_t index) {
  const std::string old_list = ParentPointer(element);
  if (!At(old_list).is_list() || !At(element))
    throw Refusal{"That is not in a list, as it must be; mend the file in a text editor first"};
  const std::size_t old_index = LastIndex(element);
  if (list == old_list) {
    index = std::min(index, At(list).items.size());
    if (index > old_index) --index;
    if (index == old_index) return element;
  } else if (IsWithin(list, old_list)) {  // it lies in a sibling, which may move up
    const std::size_t rest = list.find('/', old_list.size() + 1);
    const std::size_t sibling = LastIndex(list.substr(0, rest));
    if (sibling > old_index) list = ChildPointer(old_list, sibling - 1) + (rest == kNowhere ? "" : list.substr(rest));
  }
  return Add(list, index, Cut(element, true));
}

void JsonText::RenameKey(std::string pointer, std::string_view key) {
  const JsonValue& member = At(pointer);
  std::size_t end = member.start + 1;
  while (text_[end] != '"') end += text_[end] == '\\' ? 2U : 1U;
  text_.replace(member.start, end + 1 - member.start, tools::JsonString(key));
  Rescan();
}

std::string JsonNumber(double number) { return tools::Rounded(number + 0.0, 12); }
std::string JsonFlag(bool flag) { return flag ? "true" : "false"; }

std::string JsonNames(std::span<const std::string> names) {
  tools::JsonItems items;
  for (const std::string& name : names) items.Add(tools::JsonString(name));
  return names.size() == 1 ? items.Joined("") : items.InlineList();
}

}  // namespace animgraph::editing
// NOLINTEND(performance-unnecessary-value-param)
