// A parsed XML file that knows where each of its parts is written.
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "art/translation.hpp"

namespace animgraph::art {

// Its faults go to the translation.
class XmlFile {
 public:
  XmlFile(const SourceText& source, Translation& translation);

  // Null after an error.
  pugi::xml_node root() const { return root_; }

  SourcePlace PlaceOf(pugi::xml_node element) const { return PlaceOfName(element.name()); }

  // The element's, if it lacks that attribute.
  SourcePlace PlaceOf(pugi::xml_node element, const char* attribute) const;

  // Nothing if the attribute is absent or empty, and with an error if it is no number within `most` of 0.
  std::optional<double> Number(pugi::xml_node element, const char* attribute, double most) const;

 private:
  SourcePlace PlaceOfName(const char* name) const;

  const SourceText& source_;
  Translation& translation_;
  std::string buffer_;  // parsed in place, so the address of a name tells its offset
  pugi::xml_document document_;
  pugi::xml_node root_;
};

}  // namespace animgraph::art
