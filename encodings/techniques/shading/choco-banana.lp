#include "../lib/sized_rectangles.lp".

#program technique.

peeled(Cell) :- cell(Cell), not may(shaded(Cell)).
rectangle_wanted(cell(Cell), chocolate) :- printed(cell(Cell), _), sure(shaded(Cell)).
block_wants(cell(Cell), Size) :- printed(cell(Cell), Size), peeled(Cell).

% Small number (1): A block of one or two cells is a rectangle, so {Clue} lies in a shaded one: {so}.
so(shaded(Cell)) :- printed(Clue, 1..2), Clue = cell(Cell).

unlike_beside(cell(Cell), cell(Other), Cell, Other) :- printed(cell(Cell), Size), unsure(shaded(Cell)), adjacent(Cell, Other), printed(cell(Other), Unlike), Size != Unlike.

% Different numbers (1): {Clue} and {Rival} cannot share a block, so they differ in colour: {so}.
so(shaded(Cell)) :- unlike_beside(Clue, Rival, Cell, Other), peeled(Other).
so_not(shaded(Cell)) :- unlike_beside(Clue, Rival, Cell, Other), sure(shaded(Other)).
see(shaded(Other)) :- Rival = cell(Other).

% A block cannot hold two different numbers.
undecided_clue(cell(Cell), Size) :- printed(cell(Cell), Size), unsure(shaded(Cell)).
rectangle_tried(Rectangle) :- undecided_clue(Clue, _), clue_rectangle(Clue, Rectangle).
rectangle_barred(Rectangle, cell(Cell)) :- rectangle_tried(Rectangle), rectangle_cell(Rectangle, Cell), printed(cell(Cell), Size), not rectangle_size(Rectangle, Size).

% No rectangle fits (2): Shaded, {Clue} would lie in a rectangle of {Size} [cell|cells] that holds no different number. None fits, so {so}.
so_not(shaded(Cell)) :- undecided_clue(Clue, Size), Clue = cell(Cell), not rectangle_fits(Rectangle) : clue_rectangle(Clue, Rectangle).
see(Thing) :- clue_rectangle(Clue, Rectangle), rectangle_rests(Rectangle, Thing).

% A patch is the unshaded cells that are known to hang together, named by the first.
patch_from(Cell, Cell) :- peeled(Cell), not peeled(Other) : adjacent(Cell, Other), Other < Cell.
patch_from(First, Other) :- patch_from(First, Cell), adjacent(Cell, Other), Other > First, peeled(Other).
patch_overtaken(Cell) :- patch_from(First, Cell), First != Cell.
patch_cell(First, Cell) :- patch_from(First, Cell), not patch_overtaken(First).
patch_exit(First, Other) :- patch_cell(First, Cell), adjacent(Cell, Other), unsure(shaded(Other)).
patch_bends(First) :- patch_cell(First, Cell), elbow(_, Cell, One, Two, Fourth), peeled(One), peeled(Two), not peeled(Fourth).

% Must not stay a rectangle (2): The unshaded block at {First} is still a rectangle, and has only one way to grow. So {so}.
so_not(shaded(Cell)) :- patch_exit(First, Cell), not patch_bends(First), #count { Other : patch_exit(First, Other) } = 1.
see(Cell) :- patch_cell(First, Cell).
see(shaded(Wall)) :- patch_cell(First, Cell), adjacent(Cell, Wall).

% Walled in (2): Unshaded, {Cell} would be a block of one cell, which is a rectangle. So {so}.
so(shaded(Cell)) :- unsure(shaded(Cell)), sure(shaded(Other)) : adjacent(Cell, Other).
see(shaded(Other)) :- adjacent(Cell, Other).

% What a cell would join if it were not shaded.
would_join(Cell, Cell) :- unsure(shaded(Cell)).
would_join(Cell, Own) :- patch_exit(First, Cell), patch_cell(First, Own).
joins_clue(Cell, cell(Own), Size) :- would_join(Cell, Own), printed(cell(Own), Size).

% Two numbers in a block (2): Unshaded, {Cell} would put {Clue} and {Rival} in one block. So {so}.
so(shaded(Cell)) :- joins_clue(Cell, Clue, Size), joins_clue(Cell, Rival, Unlike), Size < Unlike.
see(shaded(Own)) :- would_join(Cell, Own).

% Too large unshaded (2): Unshaded, {Clue} would lie in a block of more than {Size} cells. So {so}.{~Own...}
so(shaded(Cell)) :- undecided_clue(Clue, Size), Clue = cell(Cell), #count { Other : would_join(Cell, Other) } > Size.
see(shaded(Own)) :- Clue = cell(Cell), would_join(Cell, Own).
