// A target has tens of thousands of instructions and thousands of `instregex` patterns, many with
// no literal prefix, such as "(V?)PADD(B|W)rr". Trying each pattern on each name is most of what a
// scheduling model could cost.
//
// So a pattern is read once, left to right, as a function on sets of trie nodes. The set is always
// the prefixes of names that the text read so far matches: a letter steps to children, `|` unites,
// and `*` repeats its atom until nothing new is reached. The names below the last set are the
// answer.
//
// `!match` and `!instances` use it too, because its work can be counted and limited. The C
// library's matcher takes exponential time on patterns as short as "(^|$)*" thirty times over.
#include "base/name_trie.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <bitset>
#include <cwctype>
#include <iterator>
#include <numeric>

#include "base/diagnostics.h"
#include "base/limits.h"

namespace tablewright {
namespace {

/// Ascending indexes of nodes.
using Nodes = std::vector<unsigned>;
using Letters = std::bitset<256>;

/// RE_DUP_MAX of POSIX.
constexpr unsigned kMostRepeats = 255;
constexpr unsigned kUnbounded = ~0U;
/// Repetitions inside repetitions multiply the work. It is counted in nodes, and reading an atom
/// counts as several.
constexpr std::size_t kMostWork = std::size_t{1} << 26;
constexpr std::size_t kWorkPerAtom = 32;

}  // namespace

class NameTrie::Walk {
 public:
  Walk(std::span<const Node> nodes, std::string_view pattern, Location where)
      : nodes_(nodes), pattern_(pattern), where_(where) {}

  Nodes run(bool anywhere) {
    Nodes reached = sequence(starts(anywhere));
    while (accept('|')) {
      // Once a pattern has its own anchor it gets no other, so the B of "^A|B" may come anywhere
      // in a name. subtarget/instregex.td pins this.
      unite(reached, sequence(starts(anywhere || pattern_.starts_with('^'))));
    }
    if (at_ < pattern_.size()) reject("a ')' has no '('");
    return reached;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < pattern_.size() ? pattern_[at_ + ahead] : '\0';
  }
  bool is_digit(std::size_t ahead = 0) const { return peek(ahead) >= '0' && peek(ahead) <= '9'; }
  bool accept(char wanted) { return peek() == wanted && ++at_ != 0; }
  unsigned char take(std::string_view if_missing) {
    if (peek() == '\0') reject(if_missing);
    return pattern_[at_++];
  }
  [[noreturn]] void reject(std::string_view problem) const {
    constexpr std::size_t kMostShown = 200;
    fail(where_, "bad-regex", "cannot match \"{}{}\": {}", pattern_.substr(0, kMostShown),
         pattern_.size() > kMostShown ? "..." : "", problem);
  }

  void spend(std::size_t work) {
    work_ += work;
    if (work_ > kMostWork) {
      fail(where_, "too-large", "matching a regular expression takes more than {} steps",
           kMostWork);
    }
  }

  void unite(Nodes& nodes, const Nodes& more) {
    spend(nodes.size() + more.size());
    Nodes both;
    std::ranges::set_union(nodes, more, std::back_inserter(both));
    nodes = std::move(both);
  }

  Nodes starts(bool anywhere) {
    Nodes nodes(anywhere && peek() != '^' ? nodes_.size() : 1);
    spend(nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
  }

  Nodes group(const Nodes& from) {
    if (accept(')')) return from;
    if (++depth_ > limits::kSyntaxDepth) reject("it is nested too deep");
    Nodes reached;
    do {
      if (peek() == '|' || peek() == ')') reject("an alternative is empty; write (A)? for (A|)");
      unite(reached, sequence(from));
    } while (accept('|'));
    if (!accept(')')) reject("a '(' has no ')'");
    --depth_;
    return reached;
  }

  Nodes sequence(Nodes reached) {
    while (peek() != '\0' && peek() != '|' && peek() != ')') reached = repeated_atom(reached);
    return reached;
  }

  Nodes repeated_atom(const Nodes& from) {
    const std::size_t start = at_;
    Nodes frontier = atom(from);
    const auto [least, most] = bounds();
    if (most == 0) return from;
    const std::size_t end = at_;
    const auto once_more = [&] {
      at_ = start;
      return atom(frontier);
    };
    unsigned count = 1;
    for (; count < least; ++count) frontier = once_more();
    Nodes reached = frontier;
    if (least == 0) unite(reached, from);
    if (count < most) {
      absl::flat_hash_set<unsigned> seen(reached.begin(), reached.end());
      for (; count < most && !frontier.empty(); ++count) {
        frontier = once_more();
        std::erase_if(frontier, [&](unsigned node) { return !seen.insert(node).second; });
        reached.insert(reached.end(), frontier.begin(), frontier.end());
      }
      std::ranges::sort(reached);
    }
    at_ = end;
    return reached;
  }

  std::pair<unsigned, unsigned> bounds() {
    if (accept('?')) return {0, 1};
    if (accept('*')) return {0, kUnbounded};
    if (accept('+')) return {1, kUnbounded};
    if (!is_digit(1) || !accept('{')) return {1, 1};
    const unsigned least = number();
    unsigned most = least;
    if (accept(',')) most = is_digit() ? number() : kUnbounded;
    if (!accept('}') || most < least) reject("a count must be {n}, {n,} or {least,most}");
    return {least, most};
  }

  unsigned number() {
    unsigned value = 0;
    while (is_digit()) {
      value = value * 10 + (pattern_[at_++] - '0');
      if (value > kMostRepeats) reject("a count is above 255");
    }
    return value;
  }

  Nodes atom(const Nodes& from) {
    spend(kWorkPerAtom + from.size());
    char letter = pattern_[at_++];
    switch (letter) {
      case '(':
        return group(from);
      case '^':
        return !from.empty() && from.front() == 0 ? Nodes{0} : Nodes{};
      case '$':
        return step(from, [](unsigned char it) { return it == 0; });
      case '.':
        return step(from, [](unsigned char it) { return it != 0; });
      case '[':
        return step(from, [letters = brackets()](unsigned char it) { return letters[it]; });
      case '?':
      case '*':
      case '+':
        reject("a repetition has nothing to repeat");
      case '\\':
        if (is_digit() && peek() != '0') reject("back-references are not supported");
        letter = take("it ends in a backslash");
        break;
      default:
        break;
    }
    return step(from, [letter](char it) { return it == letter; });
  }

  /// What follows a '['.
  Letters brackets() {
    constexpr std::string_view kUnclosed = "a '[' has no ']'";
    const bool is_negated = accept('^');
    Letters letters;
    do {
      if (peek() == '[' && peek(1) == ':') {
        letters |= named_letters();
        continue;
      }
      if (peek() == '[' && (peek(1) == '.' || peek(1) == '=')) {
        reject("collating elements are not supported");
      }
      const unsigned first = take(kUnclosed);
      const unsigned last = peek(1) != ']' && accept('-') ? take(kUnclosed) : first;
      if (last < first) reject("a range runs backwards");
      for (unsigned letter = first; letter <= last; ++letter) letters.set(letter);
    } while (!accept(']'));
    return (is_negated ? ~letters : letters).reset(0);
  }

  /// Such as "[:digit:]".
  Letters named_letters() {
    const std::size_t end = pattern_.find(":]", at_ + 2);
    const std::wctype_t kind =
        std::wctype(std::string(pattern_.substr(at_ + 2, end - at_ - 2)).c_str());
    if (end == std::string_view::npos || kind == 0) reject("it names an unknown class of letters");
    at_ = end + 2;
    Letters letters;
    for (unsigned letter = 1; letter < 128; ++letter) {
      letters[letter] = std::iswctype(letter, kind) != 0;
    }
    return letters;
  }

  /// The children with a wanted letter. A leaf counts as its own child, so that "$$" is "$".
  template <typename Wanted>
  Nodes step(const Nodes& from, Wanted is_wanted) const {
    Nodes reached;
    for (const unsigned parent : from) {
      const bool is_leaf = nodes_[parent].letter == '\0';
      for (unsigned child = is_leaf ? parent : parent + 1; child < nodes_[parent].end;
           child = nodes_[child].end) {
        if (is_wanted(nodes_[child].letter)) reached.push_back(child);
      }
    }
    std::ranges::sort(reached);
    reached.erase(std::unique(reached.begin(), reached.end()), reached.end());
    return reached;
  }

  std::span<const Node> nodes_;
  std::string_view pattern_;
  Location where_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::size_t work_ = 0;
};

NameTrie::NameTrie(std::span<const std::string_view> names) : nodes_{{'^', 1, 0}} {
  std::vector<unsigned> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](unsigned position) { return names[position]; });
  Nodes path{0};
  const auto close_down_to = [&](std::size_t depth) {
    for (; path.size() > depth; path.pop_back()) {
      nodes_[path.back()].end = static_cast<unsigned>(nodes_.size());
    }
  };
  std::string_view previous;
  for (const unsigned position : order) {
    const std::string_view name = names[position];
    const std::size_t shared = std::ranges::mismatch(name, previous).in1 - name.begin();
    close_down_to(shared + 1);
    for (std::size_t i = shared; i <= name.size(); ++i) {
      path.push_back(static_cast<unsigned>(nodes_.size()));
      nodes_.push_back({i < name.size() ? name[i] : '\0', 0, position});
    }
    previous = name;
  }
  close_down_to(0);
}

std::vector<unsigned> NameTrie::starting_with(std::string_view pattern, Location where) const {
  return names_below(Walk(nodes_, pattern, where).run(false));
}

std::vector<unsigned> NameTrie::containing(std::string_view pattern, Location where) const {
  return names_below(Walk(nodes_, pattern, where).run(true));
}

std::vector<unsigned> NameTrie::names_below(std::span<const unsigned> prefixes) const {
  std::vector<unsigned> positions;
  unsigned next = 0;
  for (const unsigned node : prefixes) {
    for (next = std::max(next, node); next < nodes_[node].end; ++next) {
      if (nodes_[next].letter == '\0') positions.push_back(nodes_[next].name);
    }
  }
  std::ranges::sort(positions);
  return positions;
}

}  // namespace tablewright
