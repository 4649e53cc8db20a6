// A target has tens of thousands of instructions and thousands of `instregex` patterns, many with
// no literal prefix, such as "(V?)PADD(B|W)rr". Trying each pattern on each name is most of what a
// scheduling model could cost.
//
// So a pattern is read once, left to right, as a function on sets of trie nodes. The set is always
// the prefixes of names that the text read so far matches: a letter steps to children, `|` unites,
// and `*` repeats its atom until nothing new is reached. The names below the last set are the
// answer. The end of a word depends on the next letter too, so it leaves a mark on the node, which
// the next step obeys.
//
// `!match` and `!instances` use it too, because its work can be counted and limited. The C
// library's matcher takes exponential time on patterns as short as "(^|$)*" thirty times over.
#include "base/name_trie.h"

#include <absl/container/flat_hash_set.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <bitset>
#include <cwctype>
#include <functional>
#include <iterator>
#include <numeric>

#include "base/diagnostics.h"
#include "base/limits.h"

namespace tablewright {
namespace {

/// Ascending. A place is twice the index of a node, plus `kAtBoundary` or not.
using Places = std::vector<unsigned>;
/// A word must start or end here.
constexpr unsigned kAtBoundary = 1;
using Letters = std::bitset<256>;

/// RE_DUP_MAX of POSIX.
constexpr unsigned kMostRepeats = 255;
constexpr unsigned kUnbounded = ~0U;
/// Repetitions inside repetitions multiply the work. It is counted in nodes, and reading an atom
/// counts as several.
constexpr std::size_t kMostWork = std::size_t{1} << 26;
constexpr std::size_t kWorkPerAtom = 32;

bool is_in_word(char letter) { return absl::ascii_isalnum(letter) || letter == '_'; }

}  // namespace

class NameTrie::Walk {
 public:
  Walk(std::span<const Node> nodes, std::string_view pattern, Location where)
      : nodes_(nodes), pattern_(pattern), where_(where) {}

  Places run(bool anywhere) {
    Places reached = sequence(starts(anywhere));
    while (accept('|')) unite(reached, sequence(starts(anywhere)));
    if (at_ < pattern_.size()) reject("a ')' has no '('");
    // One more step, over any letter, loses no name and settles the marks.
    if (std::ranges::any_of(reached, [](unsigned place) { return (place & kAtBoundary) != 0; })) {
      return step(reached, [](char) { return true; });
    }
    return reached;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < pattern_.size() ? pattern_[at_ + ahead] : '\0';
  }
  bool is_digit(std::size_t ahead = 0) const { return peek(ahead) >= '0' && peek(ahead) <= '9'; }
  bool accept(char wanted) { return peek() == wanted && ++at_ != 0; }
  bool accept(std::string_view wanted) {
    return pattern_.substr(at_).starts_with(wanted) && (at_ += wanted.size()) != 0;
  }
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

  void unite(Places& places, const Places& more) {
    spend(places.size() + more.size());
    Places both;
    std::ranges::set_union(places, more, std::back_inserter(both));
    places = std::move(both);
  }

  Places starts(bool anywhere) {
    Places places(anywhere && peek() != '^' ? nodes_.size() : 1);
    spend(places.size());
    for (unsigned node = 0; node < places.size(); ++node) places[node] = 2 * node;
    return places;
  }

  Places group(const Places& from) {
    if (accept(')')) return from;
    if (++depth_ > limits::kSyntaxDepth) reject("it is nested too deep");
    Places reached;
    do {
      if (peek() == '|' || peek() == ')') reject("an alternative is empty; write (A)? for (A|)");
      unite(reached, sequence(from));
    } while (accept('|'));
    if (!accept(')')) reject("a '(' has no ')'");
    --depth_;
    return reached;
  }

  Places sequence(Places reached) {
    while (peek() != '\0' && peek() != '|' && peek() != ')') reached = repeated_atom(reached);
    return reached;
  }

  Places repeated_atom(const Places& from) {
    const std::size_t start = at_;
    Places frontier = atom(from);
    const auto [least, most] = bounds();
    if (pattern_[start] == '^' && at_ > start + 1) reject("a '^' cannot be repeated");
    if (most == 0) return from;
    const std::size_t end = at_;
    const auto once_more = [&] {
      at_ = start;
      return atom(frontier);
    };
    unsigned count = 1;
    for (; count < least; ++count) frontier = once_more();
    Places reached = frontier;
    if (least == 0) unite(reached, from);
    if (count < most) {
      absl::flat_hash_set<unsigned> seen(reached.begin(), reached.end());
      for (; count < most && !frontier.empty(); ++count) {
        frontier = once_more();
        std::erase_if(frontier, [&](unsigned place) { return !seen.insert(place).second; });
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

  Places atom(const Places& from) {
    spend(kWorkPerAtom + from.size());
    char letter = pattern_[at_++];
    switch (letter) {
      case '(':
        return group(from);
      case '^':
        return after(from, [](char it) { return it == 0; }, 0);
      case '$':
        return step(from, [](unsigned char it) { return it == 0; });
      case '.':
        return step(from, [](unsigned char it) { return it != 0; });
      case '[':
        if (accept("[:<:]]")) return after(from, std::not_fn(is_in_word), kAtBoundary);
        if (accept("[:>:]]")) return after(from, is_in_word, kAtBoundary);
        return step(from, [letters = brackets()](unsigned char it) { return letters[it]; });
      case '{':
        if (!is_digit()) break;
        [[fallthrough]];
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
    constexpr std::string_view kCollating = "collating elements are not supported";
    const bool is_negated = accept('^');
    Letters letters;
    do {
      if (peek() == '[' && peek(1) == ':') {
        letters |= named_letters();
        continue;
      }
      if (peek() == '[' && (peek(1) == '.' || peek(1) == '=')) reject(kCollating);
      const unsigned first = take(kUnclosed);
      const unsigned last = peek(1) != ']' && accept('-') ? take(kUnclosed) : first;
      if (last == '[' && last != first && (peek() == '.' || peek() == '=')) reject(kCollating);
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

  /// The places whose prefix ends in a wanted letter, each with `mark`.
  template <typename Wanted>
  Places after(const Places& from, Wanted is_wanted, unsigned mark) const {
    Places reached;
    for (const unsigned place : from) {
      if (is_wanted(nodes_[place / 2].last_letter)) reached.push_back(place | mark);
    }
    reached.erase(std::unique(reached.begin(), reached.end()), reached.end());
    return reached;
  }

  /// The children with a wanted letter. A leaf counts as its own child, so that "$$" is "$".
  template <typename Wanted>
  Places step(const Places& from, Wanted is_wanted) const {
    Places reached;
    for (const unsigned place : from) {
      const unsigned parent = place / 2;
      const bool is_leaf = nodes_[parent].letter == '\0';
      for (unsigned child = is_leaf ? parent : parent + 1; child < nodes_[parent].end;
           child = nodes_[child].end) {
        const char letter = nodes_[child].letter;
        if (!is_wanted(letter)) continue;
        if ((place & kAtBoundary) == 0 ||
            is_in_word(letter) != is_in_word(nodes_[parent].last_letter)) {
          reached.push_back(2 * child);
        }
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

NameTrie::NameTrie(std::span<const std::string_view> names) : nodes_{{'^', '\0', 1, 0}} {
  std::vector<unsigned> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](unsigned position) { return names[position]; });
  std::vector<unsigned> path{0};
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
      const char letter = i < name.size() ? name[i] : '\0';
      const char last_letter = i < name.size() ? letter : nodes_[path.back()].last_letter;
      path.push_back(static_cast<unsigned>(nodes_.size()));
      nodes_.push_back({letter, last_letter, 0, position});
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

std::vector<unsigned> NameTrie::names_below(std::span<const unsigned> places) const {
  std::vector<unsigned> positions;
  unsigned next = 0;
  for (const unsigned place : places) {
    const unsigned node = place / 2;
    for (next = std::max(next, node); next < nodes_[node].end; ++next) {
      if (nodes_[next].letter == '\0') positions.push_back(nodes_[next].name);
    }
  }
  std::ranges::sort(positions);
  return positions;
}

}  // namespace tablewright
