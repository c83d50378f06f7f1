#include "art/atlases/xml_file.hpp"

#include <charconv>
#include <cmath>

#include "common/text.hpp"

namespace animgraph::art {

XmlFile::XmlFile(const SourceText& source, Translation& translation) : source_(source), translation_(translation) {
  if (!translation.HasRoomForXml(source)) return;
  buffer_ = source.text();
  const pugi::xml_parse_result result =
      document_.load_buffer_inplace(buffer_.data(), buffer_.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result) {
    root_ = document_.document_element();
    return;
  }
  const auto offset = static_cast<std::size_t>(result.offset);
  const bool at_end = source.text().find_first_not_of(" \t\r\n", offset + 1) == std::string_view::npos;
  translation.Error(DiagnosticCode::kSyntax, source.PlaceAt(offset),
                    at_end ? "the XML ends too soon; the file is cut short, or a tag or a quote is not closed"
                           : "the XML is damaged here: " + tools::LowerCase(result.description()));
}

SourcePlace XmlFile::PlaceOfName(const char* name) const {
  return source_.PlaceAt(*name == '\0' ? 0 : static_cast<std::size_t>(name - buffer_.data()));
}

SourcePlace XmlFile::PlaceOf(pugi::xml_node element, const char* attribute) const {
  const pugi::xml_attribute found = element.attribute(attribute);
  return found ? PlaceOfName(found.name()) : PlaceOf(element);
}

std::optional<double> XmlFile::Number(pugi::xml_node element, const char* attribute, double most) const {
  const std::string_view text = tools::Trimmed(element.attribute(attribute).value());
  if (text.empty()) return std::nullopt;
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc{} && end == text.data() + text.size() && std::fabs(number) <= most) return number;
  translation_.Error(DiagnosticCode::kBadValue, PlaceOf(element, attribute),
                     tools::Concat(QuoteName(attribute), " must be a number of at most ", tools::Rounded(most, 15),
                                   ", but is ", QuoteName(text)));
  return std::nullopt;
}

}  // namespace animgraph::art
