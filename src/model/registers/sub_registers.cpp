// A definition lists only a register's direct parts, but everything inside it needs an index, and
// no two things the same one. Take
//
//     QQ0 = {qsub_0: Q0, qsub_1: Q1}
//     Q0  = {dsub_0: D0, dsub_1: D1}
//     Q1  = {dsub_0: D2, dsub_1: D3}
//
// The first pass goes from parts to wholes. QQ0 inherits dsub_0 and dsub_1 from Q0. That leaves D2
// and D3 unnamed, so they get the index that is written as the composition of qsub_1 with dsub_0 or
// dsub_1, or else a new one: qsub_1_then_dsub_0.
//
// The second pass finds registers that lie across parts. If there is a pair D1_D2, then QQ0
// contains it, under an index for dsub_1 and D2's index taken together.
//
// A target may have a thousand tuples of one kind, each the one before moved up by a register. The
// second pass works out the first few, and shifts the result along for the rest.
//
// New indices are numbered as they are made, so the order of both passes shows in generated code.
#include "model/registers/sub_registers.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

#include "model/target.h"

namespace tablewright {
namespace {

/// Where an index stands for the real ones among several parts. Later it stands for all or none.
constexpr Releases kPiecesOmitArtificial = until(kLlvm19);

[[noreturn]] void reject_twins(const Register& reg, const Register& twin) {
  fail(reg.origin()
           .error("twin-registers", "'{}' and '{}' have the same parts, so each contains the other",
                  reg.name, twin.name)
           .note(twin.origin().where, "if '{}' is only another name, make it an alias", twin.name));
}

bool is_shift_of(std::span<const SubRegister> subs, std::span<const SubRegister> before) {
  return std::ranges::equal(subs, before, [](SubRegister sub, SubRegister earlier) {
    return sub.index == earlier.index && sub.number == earlier.number + 1;
  });
}

/// Finds all sub-registers of each register and gives each an index, adding to `indices` where none
/// fits. The result is by register number.
class Namer {
 public:
  Namer(const Registers& registers, IndexTable& indices, Release release)
      : registers_(registers),
        indices_(indices),
        omits_artificial_(kPiecesOmitArtificial.has(release)),
        families_(registers.limit()),
        map_(registers),
        is_unnamed_(registers.limit()) {}

  std::vector<RegisterFamily> run() && {
    registers_.walk([this](const Register& reg) { read_parts(reg); },
                    [this](const Register& reg) { name_nested(reg); });
    prepare_spanning();
    bool was_routine = false;
    for (const Register& reg : registers_.all()) {
      if (!reg.covered_by_parts) {
        was_routine = false;
      } else if (was_routine && has_shifted_surroundings(reg.number)) {
        shift_from_previous(reg.number);
      } else {
        was_routine = name_spanning(reg);
      }
      note_shift(reg.number);
    }
    for (const Register& reg : registers_.all()) {
      if (!reg.artificial) mark_real_indices(families_[reg.number].subs);
    }
    return std::move(families_);
  }

 private:
  void read_parts(const Register& reg) {
    BitSet used;
    std::vector<SubRegister>& parts = families_[reg.number].parts;
    parts.reserve(reg.parts.size());
    for (const Register::Part& part : reg.parts) {
      const IndexNumber index = indices_.number_of(*part.index);
      if (used.contains(index)) {
        fail(reg.origin().error("repeated-index", "'{}' has two sub-registers at the index '{}'",
                                reg.name, part.index->name()));
      }
      used.insert(index);
      parts.push_back({index, part.number});
    }
    mark_real_indices(parts);
  }

  void mark_real_indices(std::span<const SubRegister> subs) {
    for (const SubRegister sub : subs) {
      bool& artificial = indices_[sub.index].artificial;
      if (artificial) artificial = registers_[sub.number].artificial;
    }
  }

  void name_nested(const Register& reg) {
    RegisterFamily& family = families_[reg.number];
    if (family.parts.empty()) return;
    map_.load(family);
    family.has_disjoint_parts = family.parts.size() > 1;
    std::vector<IndexNumber> routes;
    routes.reserve(family.parts.size());
    for (const SubRegister part : family.parts) {
      routes.push_back(part.index);
      family.has_disjoint_parts |= families_[part.number].has_disjoint_parts;
      inherit(families_[part.number].subs);
    }
    name_by_known_compositions(routes);
    name_by_longest_routes(routes);
    family.subs = map_.entries();

    map_.load(family);
    for (const SubRegister sub : family.subs) {
      check_only_name(reg, sub);
      if (!reg.covered_by_parts) indices_[sub.index].only_in_covered = false;
    }
    for (const SubRegister part : family.parts) note_pieces(part);
  }

  void inherit(std::span<const SubRegister> subs) {
    for (const SubRegister sub : subs) {
      if (map_.at(sub.index) == kNoRegister) {
        map_.set(sub);
      } else if (!is_unnamed_[sub.number]) {
        is_unnamed_[sub.number] = true;
        ++unnamed_count_;
      }
    }
  }

  /// False if it is not waiting for a name.
  bool take_unnamed(RegisterNumber number) {
    if (!is_unnamed_[number]) return false;
    is_unnamed_[number] = false;
    --unnamed_count_;
    return true;
  }

  /// Each register that gets a name is a further route to those inside it.
  void name_by_known_compositions(std::vector<IndexNumber>& routes) {
    for (std::size_t i = 0; i < routes.size() && unnamed_count_ > 0; ++i) {
      const SubRegisterIndex& route = indices_[routes[i]];
      for (const SubRegister inner : families_[map_.at(route.number)].subs) {
        const IndexNumber name = route.then(inner.index);
        if (name != kNoIndex && map_.at(name) == kNoRegister && take_unnamed(inner.number)) {
          map_.set({name, inner.number});
          routes.push_back(name);
        }
      }
    }
  }

  /// A name from the innermost route suits more registers: one that has dsub_2 may lack qsub_1.
  void name_by_longest_routes(std::span<const IndexNumber> routes) {
    for (auto route = routes.rbegin(); route != routes.rend() && unnamed_count_ > 0; ++route) {
      for (const SubRegister inner : families_[map_.at(*route)].subs) {
        if (!take_unnamed(inner.number)) continue;
        const IndexNumber known = indices_[*route].then(inner.index);
        map_.set({known != kNoIndex ? known : indices_.add_composite(*route, inner.index),
                  inner.number});
      }
    }
    if (std::exchange(unnamed_count_, 0) > 0) is_unnamed_.assign(is_unnamed_.size(), false);
  }

  void check_only_name(const Register& reg, SubRegister sub) const {
    const IndexNumber other = map_.index_of(sub.number);
    if (other == sub.index) return;
    fail(reg.origin().error("two-indices", "'{}' contains '{}' twice: as '{}' and as '{}'",
                            reg.name, registers_[sub.number].name, indices_[other].name,
                            indices_[sub.index].name));
  }

  /// The index of a part that is no more than its own parts stands for theirs taken together, so
  /// the second pass need not invent one for that.
  void note_pieces(SubRegister part) {
    const Register& reg = registers_[part.number];
    if (!reg.covered_by_parts || reg.artificial || !indices_[part.index].pieces.empty()) return;
    if (omits_artificial_ && reg.parts.size() < 2) return;
    std::vector<IndexNumber> pieces;
    for (const SubRegister inner : families_[part.number].parts) {
      if (omits_artificial_ && indices_[inner.index].artificial) continue;
      pieces.push_back(map_.index_of(inner.number));
      if (indices_[inner.index].artificial || pieces.back() == kNoIndex) return;
    }
    indices_[part.index].pieces = std::move(pieces);
  }

  void prepare_spanning() {
    indices_.flatten_pieces();
    for (const SubRegisterIndex& index : indices_.all()) {
      if (!index.pieces.empty()) by_pieces_.try_emplace(index.pieces, index.number);
    }
    starting_with_.resize(registers_.limit());
    for (const Register& reg : registers_.all()) {
      if (reg.covered_by_parts && reg.parts.size() > 1) {
        starting_with_[reg.parts.front().number].push_back(reg.number);
      }
      note_shift(reg.number);
    }
    const auto follows = [&](RegisterNumber number, RegisterNumber earlier) {
      return number == earlier + 1 && families_[number].is_shifted;
    };
    starts_shifted_.resize(registers_.limit());
    for (const Register& reg : registers_.all()) {
      starts_shifted_[reg.number] =
          std::ranges::equal(starting_with_[reg.number], starting_with_[reg.number - 1], follows);
    }
  }

  void note_shift(RegisterNumber number) {
    RegisterFamily& family = families_[number];
    const RegisterFamily& before = families_[number - 1];
    family.is_shifted =
        is_shift_of(family.parts, before.parts) && is_shift_of(family.subs, before.subs);
  }

  /// Whether `name_spanning` would meet all that it met for the previous register, one number on.
  /// This register's `is_shifted` is still that of its lists from before the spanning.
  bool has_shifted_surroundings(RegisterNumber number) const {
    const std::vector<SubRegister>& met = families_[number - 1].subs;
    return families_[number].is_shifted && std::ranges::all_of(met, [&](SubRegister sub) {
             const RegisterNumber next = sub.number + 1;
             return next < registers_.limit() && starts_shifted_[next] &&
                    families_[next].is_shifted;
           });
  }

  void shift_from_previous(RegisterNumber number) {
    for (SubRegister& sub : families_[number].subs = families_[number - 1].subs) ++sub.number;
  }

  /// Whether it was routine: all the compositions that it came across were known.
  bool name_spanning(const Register& reg) {
    RegisterFamily& family = families_[reg.number];
    map_.load(family);
    std::vector<SubRegister> found = family.subs;
    for (std::size_t i = 0; i < found.size(); ++i) {
      for (const RegisterNumber candidate : starting_with_[found[i].number]) {
        if (candidate == reg.number || map_.index_of(candidate) != kNoIndex) continue;
        const IndexNumber name = index_for_parts(families_[candidate].parts);
        if (name == kNoIndex || map_.at(name) != kNoRegister) continue;
        found.push_back({name, candidate});
        map_.set(found.back());
      }
    }
    bool is_routine = true;
    for (const SubRegister added : std::span(found).subspan(family.subs.size())) {
      for (const SubRegister inner : families_[added.number].subs) {
        const IndexNumber direct = map_.index_of(inner.number);
        if (inner.number == reg.number) reject_twins(reg, registers_[added.number]);
        if (direct == kNoIndex) reject_unnamed(reg, registers_[inner.number]);
        if (indices_[added.index].then(inner.index) == direct && indices_[direct].is_placed)
          continue;
        indices_.add_composition(added.index, inner.index, direct);
        is_routine = false;
      }
    }
    family.subs = map_.entries();
    return is_routine;
  }

  /// `kNoIndex` unless the current register contains them all.
  IndexNumber index_for_parts(std::span<const SubRegister> parts) {
    // Most candidates run past the end of the register, so start at theirs.
    const auto is_inside = [&](SubRegister part) { return map_.index_of(part.number) != kNoIndex; };
    if (!std::all_of(parts.rbegin(), parts.rend(), is_inside)) return kNoIndex;
    pieces_.clear();
    for (const SubRegister part : parts) {
      const SubRegisterIndex& index = indices_[map_.index_of(part.number)];
      if (index.pieces.empty()) pieces_.push_back(index.number);
      for (const IndexNumber piece : index.pieces) pieces_.push_back(piece);
    }
    IndexNumber& name = by_pieces_[pieces_];
    if (name == kNoIndex) name = indices_.add_concatenation(pieces_);
    return name;
  }

  const Registers& registers_;
  IndexTable& indices_;
  const bool omits_artificial_;
  std::vector<RegisterFamily> families_;

  /// Of the register at hand.
  SubRegisterMap map_;
  std::vector<bool> is_unnamed_;
  std::size_t unnamed_count_ = 0;
  std::vector<IndexNumber> pieces_;

  /// By first part, the registers that are no more than several parts.
  std::vector<std::vector<RegisterNumber>> starting_with_;
  /// Whether that list is the previous register's, one number on, and all in it are shifted.
  std::vector<bool> starts_shifted_;
  absl::flat_hash_map<std::vector<IndexNumber>, IndexNumber> by_pieces_;
};

}  // namespace

RegisterNumber RegisterFamily::at(IndexNumber index) const {
  const auto found = std::ranges::lower_bound(subs, index, {}, &SubRegister::index);
  return found != subs.end() && found->index == index ? found->number : kNoRegister;
}

SubRegisters::SubRegisters(const Target& target)
    : indices_(target),
      families_(Namer(target.part<Registers>(), indices_, target.release()).run()) {}

/// Visits a register's sub-registers before the register itself.
class SuperRegisters::Linker {
 public:
  explicit Linker(SuperRegisters& result) : result_(result), linked_(result.supers_.size()) {}

  void link(RegisterNumber number) {
    if (linked_[number]) return;
    linked_[number] = true;
    const std::vector<SubRegister>& subs = result_.families_[number].subs;
    for (const SubRegister sub : subs) {
      if (!linked_[sub.number]) link(sub.number);
    }
    outline_.resize(2 * subs.size());
    for (auto next = outline_.begin(); const SubRegister sub : subs) {
      result_.supers_[sub.number].push_back(number);
      *next++ = sub.index;
      *next++ = result_.shapes_[sub.number];
    }
    result_.shapes_[number] = shapes_.try_emplace(outline_, shapes_.size()).first->second;
  }

 private:
  SuperRegisters& result_;
  std::vector<bool> linked_;
  std::vector<unsigned> outline_;
  absl::flat_hash_map<std::vector<unsigned>, unsigned> shapes_;
};

SuperRegisters::SuperRegisters(const Target& target)
    : registers_(target.part<Registers>()),
      families_(target.part<SubRegisters>()),
      supers_(registers_.limit()),
      shapes_(registers_.limit()) {
  std::vector<unsigned> counts(registers_.limit());
  for (const Register& reg : registers_.all()) {
    for (const SubRegister sub : families_[reg.number].subs) ++counts[sub.number];
  }
  for (const Register& reg : registers_.all()) supers_[reg.number].reserve(counts[reg.number]);
  Linker linker(*this);
  for (const Register& reg : registers_.all()) linker.link(reg.number);
}

BitSet SuperRegisters::covered_by(std::span<const RegisterNumber> registers) const {
  BitSet covered;
  std::vector<RegisterNumber> pending;
  const auto add = [&](RegisterNumber number) {
    if (covered.contains(number)) return;
    covered.insert(number);
    pending.push_back(number);
  };
  for (const RegisterNumber number : registers) {
    add(number);
    for (const SubRegister sub : families_[number].subs) add(sub.number);
  }
  std::vector<unsigned> covered_subs(registers_.limit());
  while (!pending.empty()) {
    const std::span<const RegisterNumber> supers = of(pending.back());
    pending.pop_back();
    for (const RegisterNumber super : supers) {
      const bool has_all = ++covered_subs[super] == families_[super].subs.size();
      if (has_all && registers_[super].covered_by_parts) add(super);
    }
  }
  return covered;
}

void SubRegisterMap::load(const RegisterFamily& family) {
  for (const IndexNumber index : used_indices_) registers_[index] = kNoRegister;
  for (const RegisterNumber number : named_) indices_[number] = kNoIndex;
  used_indices_.clear();
  named_.clear();
  for (const SubRegister part : family.parts) set(part);
  for (const SubRegister sub : family.subs) set(sub);
}

void SubRegisterMap::set(SubRegister sub) {
  if (sub.index >= registers_.size()) registers_.resize(sub.index + 1);
  registers_[sub.index] = sub.number;
  used_indices_.insert(sub.index);
  if (indices_[sub.number] == kNoIndex) {
    indices_[sub.number] = sub.index;
    named_.push_back(sub.number);
  }
}

std::vector<SubRegister> SubRegisterMap::entries() const {
  std::vector<SubRegister> subs;
  subs.reserve(named_.size());
  for (const IndexNumber index : used_indices_) subs.push_back({index, registers_[index]});
  return subs;
}

void reject_unnamed(const Register& whole, const Register& sub) {
  fail(whole.origin().error("unnamed-sub-register",
                            "'{}' lies within '{}', but no index leads to it", sub.name,
                            whole.name));
}

}  // namespace tablewright
