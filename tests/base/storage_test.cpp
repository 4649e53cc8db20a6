// The arena, symbols and whole files.
#include <gmock/gmock.h>

#include <cstring>
#include <filesystem>
#include <system_error>

#include "base/arena.h"
#include "base/intern_table.h"
#include "base/symbols.h"
#include "base/system/files.h"
#include "base/system/memory.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;

TEST(Arena, KeepsObjectsAlignedAndInPlaceAsItGrows) {
  Arena arena;
  std::vector<std::string_view> pieces;
  for (std::size_t size = 1; size < 3 * kHugePageBytes; size = size * 3 + 1) {
    void* piece = arena.allocate(size);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(piece) % Arena::kAlignment, 0U);
    std::memset(piece, static_cast<int>(pieces.size()), size);
    pieces.emplace_back(static_cast<const char*>(piece), size);
  }
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    EXPECT_EQ(pieces[i].find_first_not_of(static_cast<char>(i)), std::string_view::npos) << i;
  }
}

TEST(Arena, ReusesItsBlockOnceCleared) {
  Arena arena;
  const void* first = arena.allocate(16);
  arena.clear();
  EXPECT_EQ(arena.allocate(16), first);
}

TEST(InternTable, TellsApartEntriesOfOneHash) {
  InternTable table;
  const auto is = [](std::uint32_t wanted) {
    return [=](std::uint32_t id) { return id == wanted; };
  };
  for (std::uint32_t id = 1; id <= 2000; ++id) table.intern(id % 7, is(id), [=] { return id; });
  for (std::uint32_t id = 1; id <= 2000; ++id) ASSERT_EQ(table.find(id % 7, is(id)), id);
  EXPECT_EQ(table.find(0, is(7007)), 0U);
}

TEST(SymbolTable, GivesOneSymbolToEachText) {
  SymbolTable symbols;
  const Symbol empty = symbols.intern("");
  for (int i = 0; i < 5000; ++i) symbols.intern(std::to_string(i));
  EXPECT_NE(empty, Symbol::kNone);
  EXPECT_EQ(symbols.intern(""), empty);
  EXPECT_EQ(symbols[symbols.find("17")], "17");
  EXPECT_EQ(symbols.find("5000"), Symbol::kNone);
}

TEST(SymbolTable, GivesOneSymbolToAnAnonymousNameHoweverItIsMade) {
  SymbolTable symbols;
  for (const std::uint32_t number : {0U, 7U, 4194303U, 4194304U, 4294967295U}) {
    const std::string name = "anonymous_" + std::to_string(number);
    EXPECT_EQ(symbols.find(name), Symbol::kNone);
    const Symbol symbol = symbols.anonymous(number);
    EXPECT_EQ(symbols[symbol], name);
    EXPECT_EQ(symbols.intern(name), symbol);
    EXPECT_EQ(symbols.find(name), symbol);
  }
  for (const char* text : {"anonymous_", "anonymous_07", "anonymous_7x", "anonymous_4294967303"}) {
    EXPECT_EQ(symbols[symbols.intern(text)], text);
  }
}

TEST(Region, GrowsInPlaceUpToItsSize) {
  Region region(2 * kHugePageBytes);
  region.start()[region.extend(8)] = std::byte{7};
  EXPECT_EQ(region.extend(kHugePageBytes), 8U);
  region.start()[kHugePageBytes + 7] = std::byte{1};
  EXPECT_EQ(region.start()[0], std::byte{7});
  EXPECT_THROW(region.extend(kHugePageBytes), std::bad_alloc);
  region.shorten(8);
  EXPECT_THROW(region.extend(8), std::bad_alloc);
}

TEST(Files, AreReadUpToALimit) {
  const TempFolder folder;
  const std::string path = folder.write("file", "12345");
  EXPECT_EQ(read_file(path, 5), "12345");
  EXPECT_THROW(read_file(path, 4), std::system_error);
  EXPECT_THROW(read_file("/dev/zero", 1000), std::system_error);
  EXPECT_THROW(read_file(folder.path()), std::system_error);
}

TEST(Files, AreComparedToTheirLastByte) {
  const TempFolder folder;
  const std::string text(300'000, 'a');
  const std::string path = folder.write("file", text + 'b');
  EXPECT_TRUE(file_holds(path, text + 'b'));
  EXPECT_FALSE(file_holds(path, text + 'a'));
  EXPECT_FALSE(file_holds(path, text));
  EXPECT_TRUE(file_holds(folder.write("empty", ""), ""));
}

TEST(Files, KeepTheirLinksAndPermissionsWhenReplaced) {
  const TempFolder folder;
  fs::permissions(folder.write("real", "old"), fs::perms::owner_all);
  fs::create_symlink("real", folder.path("link"));
  FileReplacement replacement;
  replacement.add(folder.path("link"), "new");
  replacement.commit();
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_TRUE(fs::is_symlink(folder.path("link")));
  EXPECT_EQ(fs::status(folder.path("real")).permissions(), fs::perms::owner_all);
  EXPECT_THAT(folder.names(), testing::ElementsAre("link", "real"));
}

TEST(Files, AreAllPutBackIfOneCannotTakeItsPlace) {
  const TempFolder folder;
  FileReplacement replacement;
  replacement.add(folder.write("kept", "old"), "new");
  replacement.add(folder.path("fresh"), "new");
  replacement.add(folder.path("blocked"), "new");
  replacement.add(folder.path("last"), "new");
  folder.write("blocked/inside", "");
  EXPECT_THROW(replacement.commit(), fs::filesystem_error);
  EXPECT_EQ(folder.read("kept"), "old");
  EXPECT_THAT(folder.names(), testing::ElementsAre("blocked", "kept"));
}

TEST(Files, AreComparedWithAText) {
  const TempFolder folder;
  EXPECT_TRUE(file_holds(folder.write("file", "same"), "same"));
  EXPECT_FALSE(file_holds(folder.path("file"), "sane"));
  EXPECT_FALSE(file_holds(folder.path("absent"), ""));
}

}  // namespace
}  // namespace tablewright::test
