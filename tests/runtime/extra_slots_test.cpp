// No released key needs an extra slot, so these tests add some to a binding.
#include <array>

#include "animgraph/detail/persist/restorer.hpp"
#include "animgraph/detail/persist/save_reader.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr detail::ExtraKind kNarrowKind{.tag = 7, .save_version = 2, .words = 1};
constexpr detail::ExtraKind kWideKind{.tag = 9, .save_version = 3, .words = 2};
constexpr std::uint64_t kWideValue = 0x1122334455667788;

struct ExtrasRig : Rig {
  ExtrasRig() : Rig(kHeroGraph, kHeroBank) { system.Update(0.15); }

  auto& data() { return detail::Access::DataOf(world.animators[0]); }
  const detail::BindingData& binding() { return detail::Access::DataOf(manager)->BindingOf(data().core); }

  detail::ExtraSlot Add(const detail::ExtraKind& kind) {
    return {kind, const_cast<detail::BindingData&>(binding()).symbols.AddExtraSlot(kind)};
  }
  void Store(const detail::ExtraSlot& slot, std::uint64_t value) { detail::StoreExtra(data().room(), slot, value); }
  std::uint64_t Read(const detail::ExtraSlot& slot) { return detail::LoadExtra(data().room(), slot); }
  int SaveVersion() const { return static_cast<int>(system.Save(0)[detail::kSaveMagic.size()]); }
};

Lines CodesOfReading(std::span<const std::byte> saved, std::span<const detail::ExtraKind> known) {
  Report report;
  const detail::ParsedSave parsed{saved, report, known};
  return Codes(report);
}

}  // namespace

TEST_CASE("an extra slot shows in saves and checksums only away from its default", "[runtime]") {
  ExtrasRig rig;
  const std::vector<std::byte> plain = rig.system.Save(0);
  const std::uint64_t checksum = rig.system.Checksum(0);
  const detail::ExtraSlot narrow = rig.Add(kNarrowKind), wide = rig.Add(kWideKind);
  CHECK(rig.system.Save(0) == plain);
  CHECK(rig.system.Checksum(0) == checksum);
  CHECK(rig.SaveVersion() == 1);

  rig.Store(narrow, 5);
  CHECK(rig.system.Checksum(0) != checksum);
  CHECK(rig.SaveVersion() == 2);
  rig.Store(wide, kWideValue);
  CHECK(rig.SaveVersion() == 3);
  CHECK(rig.manager.IsValid(rig.world.animators[0]));

  REQUIRE(rig.system.Restore(0, plain).ok());
  CHECK(rig.system.Checksum(0) == checksum);
}

TEST_CASE("a restore carries extra slots by their tags", "[runtime]") {
  ExtrasRig from, to;
  from.Store(from.Add(kNarrowKind), 5);
  from.Store(from.Add(kWideKind), kWideValue);
  const detail::ExtraSlot wide = to.Add(kWideKind), narrow = to.Add(kNarrowKind);
  const std::vector<std::byte> saved = from.system.Save(0);
  Report report;
  const detail::ParsedSave parsed{saved, report, std::array{kNarrowKind, kWideKind}};
  REQUIRE(report.ok());
  detail::Restore(parsed.snapshot, to.binding(), to.data().ref(), {});
  CHECK(to.Read(narrow) == 5);
  CHECK(to.Read(wide) == kWideValue);

  REQUIRE(to.system.SetBank(0, "b").ok());
  CHECK(to.Read(wide) == kWideValue);
}

TEST_CASE("a reader refuses an extra slot that it does not know", "[runtime]") {
  ExtrasRig rig;
  rig.Store(rig.Add(kNarrowKind), 5);
  const std::vector<std::byte> saved = rig.system.Save(0);
  const Animator before = rig.world.animators[0];
  CHECK(Codes(rig.system.Restore(0, saved)) == Lines{std::string{ToString(DiagnosticCode::kNewerSave)}});
  CHECK(rig.world.animators[0] == before);
  CHECK(CodesOfReading(saved, std::array{kWideKind}) == Lines{std::string{ToString(DiagnosticCode::kDamagedSave)}});
  CHECK(CodesOfReading(saved, std::array{kNarrowKind}).empty());
}

}  // namespace animgraph::test
