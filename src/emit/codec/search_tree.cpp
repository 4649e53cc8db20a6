// Each node takes some bits of the start as an index. A row goes to every child that its fixed bits
// allow, so there is no going back, and a leaf has all the rows that can match. A row's whole mask
// is tested at the leaf, so a subtree depends only on its rows, and equal ones are shared.
//
// A level costs more in a mispredicted branch than in work. So the root is wide, and its bits need
// not be neighbours: on AArch64 it settles nine tenths of libc.
#include "emit/codec/search_tree.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "emit/tables/distinct.h"
#include "records/bits.h"

namespace tablewright::codec {
namespace {

constexpr unsigned kMostRootBits = 12;
constexpr unsigned kMostNodeBits = 8;
/// Trying so many rows in turn costs no more than another level.
constexpr std::size_t kShortList = 3;
/// What a child for each row is worth, in halvings of the rows that remain.
constexpr double kCostOfSize = 0.7;
/// The same for each run of the root's bits, which takes three operations to gather.
constexpr double kCostOfRun = 0.1;

/// Indices of rows, in the order in which they are tried.
using Group = std::vector<unsigned>;

class TreeGrower {
 public:
  TreeGrower(const Plan& plan, Simplifier& simplifier) : plan_(plan), simplifier_(simplifier) {
    for (const Row& row : plan.rows) rows_.push_back({plan.layouts[row.layout].mask, row.bits});
    lists_.add({0});
  }

  std::optional<SearchTree> grow(const Group& all) && {
    const std::uint64_t mask = root_bits(all);
    add_children(all, mask);
    SearchTree tree{simplifier_.gather(mask), std::move(nodes_), lists_.joined()};
    if (tree.nodes.size() > kMostNodes || tree.lists.size() > kMostListedRows) return std::nullopt;
    return tree;
  }

 private:
  /// Calls `visit` with each value of the bits `mask` that the row allows.
  template <typename Visit>
  static void each_child(BitPattern row, std::uint64_t mask, Visit visit) {
    const std::uint64_t fixed = compress(row.bits & row.mask, mask);
    each_subset(compress(~row.mask, mask), [&](std::uint64_t open) { visit(fixed | open); });
  }

  /// The mean of how often a row's rivals must yet be halved, once the bits `mask` are known.
  double cost_of(const Group& group, std::uint64_t mask) const {
    const auto share_of = [&](unsigned i) { return plan_.rows[i].weight; };
    double all_shares = 0;
    for (const unsigned i : group) all_shares += share_of(i);
    std::vector<std::pair<unsigned, double>> children(std::size_t{1} << std::popcount(mask));
    const auto count = static_cast<double>(group.size());
    for (const unsigned i : group) {
      const double weight = std::ldexp(share_of(i) / all_shares + 0.25 / count,
                                       -std::popcount(mask & ~rows_[i].mask));
      each_child(rows_[i], mask, [&](std::uint64_t child) {
        children[child].first += 1;
        children[child].second += weight;
      });
    }
    double cost = kCostOfSize * static_cast<double>(children.size()) / count;
    for (const auto& [rivals, weight] : children) cost += weight * std::log2(std::max(rivals, 1U));
    return cost;
  }

  std::uint64_t root_bits(const Group& all) const {
    std::uint64_t fixed = 0;
    for (const unsigned i : all) fixed |= rows_[i].mask;
    const unsigned most = std::min<unsigned>(kMostRootBits, std::bit_width(all.size()) + 1);
    std::uint64_t mask = 0;
    for (unsigned count = 0; count < most && mask != fixed; ++count) {
      std::pair<double, std::uint64_t> best{HUGE_VAL, 0};
      for (std::uint64_t rest = fixed & ~mask; rest != 0; rest &= rest - 1) {
        const std::uint64_t wider = mask | (rest & -rest);
        best = std::min(
            best, {cost_of(all, wider) + kCostOfRun * std::popcount(wider & ~(wider << 1)), wider});
      }
      mask = best.second;
    }
    return mask;
  }

  /// Neighbouring bits, whose ends each tell two rows apart, so that every child has fewer rows.
  std::uint64_t node_bits(const Group& group) const {
    std::uint64_t ones = 0;
    std::uint64_t zeros = 0;
    for (const unsigned i : group) {
      ones |= rows_[i].mask & rows_[i].bits;
      zeros |= rows_[i].mask & ~rows_[i].bits;
    }
    std::pair<double, std::uint64_t> best{HUGE_VAL, 0};
    for (std::uint64_t lows = ones & zeros; lows != 0; lows &= lows - 1) {
      const unsigned low = std::countr_zero(lows);
      for (unsigned width = 1; width <= kMostNodeBits; ++width) {
        if ((lows >> low >> (width - 1) & 1) == 0) continue;
        const std::uint64_t mask = low_bits(width) << low;
        best = std::min(best, {cost_of(group, mask), mask});
      }
    }
    return best.second;
  }

  unsigned add_children(const Group& group, std::uint64_t mask) {
    std::vector<Group> children(std::size_t{1} << std::popcount(mask));
    for (const unsigned i : group) {
      each_child(rows_[i], mask, [&](std::uint64_t child) { children[child].push_back(i); });
    }
    const std::size_t first = nodes_.size();
    nodes_.resize(first + children.size());
    for (std::size_t i = 0; i < children.size() && nodes_.size() <= kMostNodes; ++i) {
      const SearchTree::Node child = node_for(children[i]);
      nodes_[first + i] = child;
    }
    return first;
  }

  /// Whether the later row refuses all words of the earlier, as `c.mv` refuses those of `c.jr`.
  bool may_overtake(unsigned later, unsigned earlier) {
    const BitPattern other = rows_[earlier];
    if (!other.meets(rows_[later])) return true;
    meanings::Formulas& formulas = simplifier_.formulas();
    const Layout& layout = plan_.layouts[plan_.rows[later].layout];
    const unsigned shift = plan_.place_in_start(layout.size);
    const Formula open = formulas.apply(Op::kAnd, simplifier_.word(),
                                        static_cast<std::int64_t>(~(other.mask >> shift)));
    const Formula word = formulas.apply(
        Op::kOr, open, static_cast<std::int64_t>((other.bits & other.mask) >> shift));
    return simplifier_.substitute(layout.accepts, word) == Formula::kZero;
  }

  Group likeliest_first(Group group) {
    for (std::size_t next = 1; next < group.size(); ++next) {
      for (std::size_t i = next; i > 0; --i) {
        if (plan_.rows[group[i]].weight <= plan_.rows[group[i - 1]].weight ||
            !may_overtake(group[i], group[i - 1])) {
          break;
        }
        std::swap(group[i], group[i - 1]);
      }
    }
    return group;
  }

  SearchTree::Node node_for(const Group& group) {
    if (group.empty()) return {};
    if (const auto known = known_.find(group); known != known_.end()) return known->second;
    SearchTree::Node node;
    if (const std::uint64_t mask = group.size() > kShortList ? node_bits(group) : 0; mask != 0) {
      node.lsb = std::countr_zero(mask);
      node.width = std::popcount(mask);
      node.next = add_children(group, mask);
    } else {
      Group list = likeliest_first(group);
      node.next = list.front();
      list.erase(list.begin());
      list.push_back(0);
      node.rest = lists_.add(list);
    }
    return known_[group] = node;
  }

  const Plan& plan_;
  Simplifier& simplifier_;
  std::vector<BitPattern> rows_;
  std::vector<SearchTree::Node> nodes_;
  ListPool<unsigned> lists_;
  std::map<Group, SearchTree::Node> known_;
};

}  // namespace

std::optional<SearchTree> build_search_tree(const Plan& plan, std::span<const unsigned> order,
                                            Simplifier& simplifier) {
  return TreeGrower(plan, simplifier).grow({order.begin(), order.end()});
}

}  // namespace tablewright::codec
