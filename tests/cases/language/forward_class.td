// A class may be used before it is defined, and its users then gain its parents.
class Tree;
class Link<Tree to> { Tree target = to; }
class Sapling : Tree;
def Early : Sapling;
class Plant;
class Tree : Plant { int height = 1; }
def Oak : Tree;
def Path : Link<Oak> { Plant plant = Early; }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Link<Tree Link:to = ?> {
// out:   Tree target = Link:to;
// out: }
// out: class Plant {
// out: }
// out: class Sapling {	// Plant Tree
// out: }
// out: class Tree {	// Plant
// out:   int height = 1;
// out: }
// out: ------------- Defs -----------------
// out: def Early {	// Plant Tree Sapling
// out: }
// out: def Oak {	// Plant Tree
// out:   int height = 1;
// out: }
// out: def Path {	// Link
// out:   Tree target = Oak;
// out:   Plant plant = Early;
// out: }
