#include "emit/global_isel/table/low_level_type.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "model/value_types.h"

namespace tablewright::gisel {
namespace {

using Content = LowLevelType::Content;

/// Later, `LLT::vector` is given the type of a lane.
constexpr Releases kVectorsTakeBits = until(kLlvm22);

struct FloatFormat {
  Content content;
  std::uint32_t bits;
  /// In an enumerator of the table, and in `LLT::FpSemantics`.
  std::string_view name;
  std::string_view semantics;
};

constexpr auto kFloatFormats = std::to_array<FloatFormat>({
    {Content::kFloat, 16, "f16", "IEEEhalf"},
    {Content::kFloat, 32, "f32", "IEEEsingle"},
    {Content::kFloat, 64, "f64", "IEEEdouble"},
    {Content::kFloat, 80, "x86fp80", "x87DoubleExtended"},
    {Content::kFloat, 128, "f128", "IEEEquad"},
    {Content::kBrainFloat, 16, "bf16", "BFloat"},
    {Content::kDoubleDouble, 128, "ppcf128", "PPCDoubleDouble"},
});

const FloatFormat* format_of(const LowLevelType& type) {
  const auto* found = std::ranges::find_if(kFloatFormats, [&](const FloatFormat& it) {
    return it.content == type.content && it.bits == type.lane_bits;
  });
  return found != kFloatFormats.end() ? found : nullptr;
}

Content content_of(const ValueTypeTraits& type) {
  if (!type.is_float) return Content::kInteger;
  if (type.name.ends_with("bf16")) return Content::kBrainFloat;
  return type.name.ends_with("ppcf128") ? Content::kDoubleDouble : Content::kFloat;
}

std::string lane_name(const LowLevelType& type) {
  if (const FloatFormat* format = format_of(type)) return std::string(format->name);
  return fmt::format("{}{}", type.content == Content::kInteger ? 'i' : 's', type.lane_bits);
}

std::string lane_constructor(const LowLevelType& type) {
  if (const FloatFormat* format = format_of(type)) {
    return fmt::format(
        "LLT(LLT::Kind::FLOAT, ElementCount::getFixed(0), {}, LLT::FpSemantics::S_{})",
        type.lane_bits, format->semantics);
  }
  if (type.content == Content::kAny) return fmt::format("LLT::scalar({})", type.lane_bits);
  return fmt::format("LLT(LLT::Kind::INTEGER, ElementCount::getFixed(0), {})", type.lane_bits);
}

bool has_fewer_lanes(const LowLevelType& a, const LowLevelType& b) {
  const auto key = [](const LowLevelType& it) {
    return std::tuple(it.kind, it.address_space, it.lanes, it.lane_bits);
  };
  return key(a) < key(b);
}

/// The order of the words that hold them in LLVM.
bool has_narrower_lanes(const LowLevelType& a, const LowLevelType& b) {
  const auto key = [](const LowLevelType& it) {
    return std::tuple(it.is_vector(), it.kind == LowLevelType::Kind::kPointer,
                      std::min(it.content, Content::kFloat), it.lane_bits, it.address_space,
                      it.content, it.lanes, it.kind);
  };
  return key(a) < key(b);
}

constexpr ByRelease<bool (*)(const LowLevelType&, const LowLevelType&)> kTypeOrder{
    {kLlvm22, has_fewer_lanes}, {kNewestLlvm, has_narrower_lanes}};

}  // namespace

std::optional<LowLevelType> LowLevelType::of(const ValueTypeTraits& type, bool is_extended) {
  const std::int64_t lanes = type.is_vector ? type.element_count : 1;
  if (lanes < 1 || lanes > UINT16_MAX || type.size < 0 || type.size > UINT32_MAX) return {};
  LowLevelType result{.kind = lanes > 1 ? Kind::kVector : Kind::kScalar,
                      .content = is_extended ? content_of(type) : Content::kAny,
                      .lanes = static_cast<std::uint32_t>(lanes),
                      .lane_bits = static_cast<std::uint32_t>(type.size / lanes)};
  if (type.is_vector && type.is_scalable) result.kind = Kind::kScalableVector;
  if (!result.is_vector() && !type.is_integer && !type.is_float) return {};
  if (result.content >= Content::kFloat && format_of(result) == nullptr) return {};
  return result;
}

std::string LowLevelType::enumerator() const {
  if (kind == Kind::kScalar) return "GILLT_" + lane_name(*this);
  if (kind == Kind::kPointer) return fmt::format("GILLT_p{}s{}", address_space, lane_bits);
  return fmt::format("GILLT_{}v{}{}", kind == Kind::kVector ? "" : "nx", lanes, lane_name(*this));
}

std::string LowLevelType::constructor(Release release) const {
  if (kind == Kind::kScalar) return lane_constructor(*this);
  if (kind == Kind::kPointer) return fmt::format("LLT::pointer({}, {})", address_space, lane_bits);
  return fmt::format(
      "LLT::vector(ElementCount::get{}({}), {})", kind == Kind::kVector ? "Fixed" : "Scalable",
      lanes, kVectorsTakeBits.has(release) ? std::to_string(lane_bits) : lane_constructor(*this));
}

void sort_types(std::vector<LowLevelType>& types, Release release) {
  std::ranges::sort(types, kTypeOrder[release]);
}

}  // namespace tablewright::gisel
