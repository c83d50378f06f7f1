#include "animgraph/messages.hpp"

#include <array>

#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("text and names are made safe to print", "[core]") {
  CHECK(Printable("é\\\n\x1b\xFF") == "é\\\\u000A\\u001B\\xFF");
  CHECK(QuoteName("a\tb") == "'a\\u0009b'");
  CHECK(SuggestName("wlak", std::array<std::string_view, 2>{"idle", "walk"}) == "; did you mean 'walk'?");
}

TEST_CASE("a report of your own is in the order of each file, without repeats", "[core]") {
  ReportBuilder builder;
  {
    const SourceText first{"one\r\té two\n", "first.txt"};
    const SourceText second{"three", "second.txt"};
    builder.Add(Severity::kError, DiagnosticCode::kScript, first.PlaceAt(first.text().find("two")), "late");
    builder.Add(Severity::kWarning, DiagnosticCode::kBadValue, second.PlaceAt(99), "at the end");
    builder.Add(Severity::kWarning, DiagnosticCode::kLimit, {}, "nowhere");
    for (int i = 0; i < 2; ++i) builder.Add(Severity::kWarning, DiagnosticCode::kSyntax, first.PlaceAt(0), "early");
  }
  const Report report = builder.Build();
  REQUIRE(Places(report) == Lines{"1:1 syntax", "2:4 script", "1:6 bad-value", "0:0 limit"});
  CHECK(report.diagnostics[1].ToString() == "first.txt:2:4: error: late [script]\n   é two\n     ^\n");
  CHECK(report.diagnostics[2].file == "second.txt");
}

TEST_CASE("a report of your own stops at the limit, for each severity", "[core]") {
  ReportBuilder builder;
  std::size_t added = 0;
  while (!builder.IsFull(Severity::kWarning))
    builder.Add(Severity::kWarning, DiagnosticCode::kBadValue, {}, std::to_string(++added));
  CHECK(added == kMaxDiagnostics + 1);
  CHECK_FALSE(builder.IsFull(Severity::kError));
  CHECK(Codes(builder.Build()).back() == "too-many-diagnostics");
}

TEST_CASE("UTF-16 becomes UTF-8 unchanged, up to half a pair or half a unit", "[core]") {
  const auto decode = [](std::u16string_view units, std::string_view tail = {}) {
    std::string bytes = "\xFE\xFF";
    for (const char16_t unit : units) bytes += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    return SourceText{bytes.append(tail), "t"};
  };
  using namespace std::string_view_literals;
  CHECK(decode(u"//a/./b\\..//\0é\uFEFF\uFFFF😀/"sv).text() == "//a/./b\\..//\0é\xEF\xBB\xBF\xEF\xBF\xBF😀/"sv);
  for (const SourceText& broken :
       {decode(u"a😀\xD800"), decode(u"a😀\xD800z"), decode(u"a😀\xDC00\xDC00"), decode(u"a😀", "z")}) {
    CHECK(Places(broken.report()) == Lines{"1:3 encoding"});
    CHECK(broken.text().empty());
  }
  CHECK(Places(decode(u"a\xD800", "\xDC").report()) == Lines{"1:2 encoding"});
}

}  // namespace animgraph::test
