// name.hpp with no other header of the library.
#include <animgraph/name.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "check.hpp"
#include "records.hpp"

namespace release::name_alone {
using animgraph::HashedName;
using animgraph::Name;
using namespace animgraph::literals;

constexpr HashedName kWalk{"walk"};
static_assert(kWalk == "walk"_name && kWalk != "run"_name && kWalk == "walk" && "run" != kWalk);
static_assert(std::is_same_v<decltype(kWalk.key()), std::uint64_t> && kWalk.key() == "walk"_name.key());
static_assert(std::is_trivially_copyable_v<HashedName> && !std::is_convertible_v<std::string_view, HashedName>);
static_assert(Name<HashedName> && Name<const char*> && Name<std::string> && Name<std::string_view> && !Name<int>);

// Saves hold the keys of strings.
RELEASE_TEST(KeysNeverChange) {
  const auto key_of = [](const std::string& text) { return Hex(HashedName{text}.key()); };
  CHECK_TEXT(key_of(""), "0000000000000000");
  CHECK_TEXT(key_of("a"), "0100000000000061");
  CHECK_TEXT(key_of("low"), "0300000000776f6c");
  CHECK_TEXT(key_of("walk"), "040000006b6c6177");
  CHECK_TEXT(key_of("stagger"), "0772656767617473");
  CHECK_TEXT(key_of("standing"), "e1ada4813348fdc7");
  CHECK_TEXT(key_of("input.attack"), "fe8873e47b9083b0");
  CHECK_TEXT(key_of("a_name_of_more_than_thirty_two_letters"), "cd876592ec81d064");
  CHECK_TEXT(key_of("\xc3\xa9p\xc3\xa9\x65"), "060065a9c370a9c3");
  CHECK_TEXT(key_of("walk"), Hex(kWalk.key()));
}

}  // namespace release::name_alone
