#include "../lib/pieces.lp".

compass_name(Compass, words("the compass at", Compass)) :- compass(Compass).
side_name(1, "above it"; 2, "to its right"; 3, "below it"; 4, "to its left").

#program technique.

compass_piece(Compass, First) :- compass(Compass), piece(Compass, First).
own_cell(Compass, Cell) :- compass_piece(Compass, First), piece(Cell, First).
compass_gate(Compass, Other, Border) :- compass_piece(Compass, First), piece_gate(First, Other, Border).
compass_sees(Compass, cell(Compass)) :- printed(cell(Compass), _).
compass_sees(Compass, Border) :- compass_piece(Compass, First), piece_join(First, Border).
counts(Compass, Index, Count) :- printed(cell(Compass), List), list_entry(List, Index, Count), Count != hidden.
lacks(Compass, Index, Count - Cells) :- counts(Compass, Index, Count), Cells = #count { Cell : own_cell(Compass, Cell), beyond(Compass, Index, Cell) }.

% Two compasses (1): {~Compass} An area has only one compass, so {Name} takes no cell that belongs to another: {so}.
so(Border) :- compass_gate(Compass, Other, Border), compass_piece(_, Other), compass_name(Compass, Name).
see(Border) :- compass_piece(Compass, First), piece_join(First, Border).
see(Border) :- compass_gate(Compass, Other, _), compass_piece(_, Other), piece_join(Other, Border).

% No more cells (1): {~Compass} {Name} counts {Count} [cell|cells] {Side}, and any more would be too many. So {so}.
so(Border) :- lacks(Compass, Index, Lacking), compass_gate(Compass, Other, Border), #count { Cell : piece(Cell, Other), beyond(Compass, Index, Cell) } > Lacking,
    counts(Compass, Index, Count), side_name(Index, Side), compass_name(Compass, Name).
see(Thing) :- compass_sees(Compass, Thing).
see(Border) :- compass_gate(Compass, Other, _), piece_join(Other, Border).

% Only way out (1): {First} must belong to a compass, and has only one way out, so {so}.
so_not(Border) :- piece(First, First), not compass_piece(_, First), #count { Each : piece_gate(First, _, Each) } = 1, piece_gate(First, _, Border).
see(Border) :- piece_wall(First, Border).
see(Border) :- piece_join(First, Border).

% Only way to grow (1): {~Compass} {Name} needs more cells, and has only one way to grow, so {so}.
so_not(Border) :- lacks(Compass, _, Lacking), Lacking > 0, compass_gate(Compass, _, Border), #count { Each : compass_gate(Compass, _, Each) } = 1, compass_name(Compass, Name).
see(Thing) :- compass_sees(Compass, Thing).
see(Border) :- compass_piece(Compass, First), piece_wall(First, Border).

% A compass reaches a cell if each of its numbers allows some way there.
taken(Cell) :- own_cell(_, Cell).
free_step(Cell, Other) :- side_between(Cell, Other, Border), not sure(Border), not taken(Other).
spare(Compass, Index, Cell, Lacking) :- lacks(Compass, Index, Lacking), Lacking <= 12, own_cell(Compass, Cell).
spare(Compass, Index, Other, Left) :- spare(Compass, Index, Cell, Left), free_step(Cell, Other), not beyond(Compass, Index, Other), not closed_side(Compass, Other).
spare(Compass, Index, Other, Left-1) :- spare(Compass, Index, Cell, Left), Left > 0, free_step(Cell, Other), beyond(Compass, Index, Other), not closed_side(Compass, Other).
closed_side(Compass, Cell) :- lacks(Compass, Index, 0), beyond(Compass, Index, Cell).
reaches(Compass, Cell) :- own_cell(Compass, Cell).
reaches(Compass, Other) :- reaches(Compass, Cell), free_step(Cell, Other), spare(Compass, Index, Other, _) : lacks(Compass, Index, Lacking), Lacking <= 12.
sole_reach(Compass, Cell) :- reaches(Compass, Cell), not taken(Cell), #count { Each : reaches(Each, Cell) } = 1.
just_enough(Compass, Index) :- counts(Compass, Index, Count), Count = #count { Cell : reaches(Compass, Cell), beyond(Compass, Index, Cell) }.
needed(Compass, Index, Cell) :- just_enough(Compass, Index), reaches(Compass, Cell), beyond(Compass, Index, Cell).

% Only one compass reaches (3): {~Compass} Borders and numbers keep all but {Name} from {Cell...}, so {so}.
so_not(Border) :- sole_reach(Compass, Cell), side_between(Cell, Other, Border), own_cell(Compass, Other), compass_name(Compass, Name).
so_not(Border) :- sole_reach(Compass, Cell), side_between(Cell, Other, Border), sole_reach(Compass, Other), compass_name(Compass, Name).
see(grid).

% Just enough room (3): {~Compass} {Name} can reach only {Count} [cell|cells] {Side}, and needs {Cell...}. So {so}.
so_not(Border) :- needed(Compass, Index, Cell), side_between(Cell, Other, Border), 1 <= #count { own : own_cell(Compass, Other); needed : needed(Compass, Index, Other) },
    counts(Compass, Index, Count), side_name(Index, Side), compass_name(Compass, Name).
see(grid).

% Out of reach (3): {~Compass} The numbers of {Name} let it reach no farther, so {so}.
so(Border) :- own_cell(Compass, Cell), side_between(Cell, Other, Border), not reaches(Compass, Other), compass_name(Compass, Name).
see(grid).

near_cell(Compass, Gate) :- own_cell(Compass, Cell), free_step(Cell, Gate), reaches(Compass, Gate).
reaches_round(Compass, Gate, Cell) :- near_cell(Compass, Gate), own_cell(Compass, Cell).
reaches_round(Compass, Gate, Other) :- reaches_round(Compass, Gate, Cell), free_step(Cell, Other), reaches(Compass, Other), Other != Gate.
gate_for(Compass, Gate, Index) :- near_cell(Compass, Gate), counts(Compass, Index, Count), #count { Cell : reaches_round(Compass, Gate, Cell), beyond(Compass, Index, Cell) } < Count.

% Needed cell (3): {~Compass} Without {Gate}, {Name} could not reach {Count} [cell|cells] {Side}. So {so}.
so_not(Border) :- gate_for(Compass, Gate, Index), side_between(Gate, Cell, Border), own_cell(Compass, Cell), counts(Compass, Index, Count), side_name(Index, Side), compass_name(Compass, Name).
see(grid).

% No common compass (4): No compass can reach both {Cell} and {Other...or}, so {so}.
so(Border) :- side_between(Cell, Other, Border), Cell < Other, not reaches(Compass, Other) : reaches(Compass, Cell).
see(grid).

% Way to a far cell (4): {~Compass} Only {Name} can reach {Far...}, and only by way of {Gate}. So {so}.
so_not(Border) :- near_cell(Compass, Gate), sole_reach(Compass, Far), not reaches_round(Compass, Gate, Far), side_between(Gate, Cell, Border), own_cell(Compass, Cell), compass_name(Compass, Name).
see(grid).

% Needed by another (4): {~Compass} {Name} needs every cell {Side} that it can reach, so no other area takes {Cell...}: {so}.
so(Border) :- needed(Compass, Index, Cell), side_between(Cell, Other, Border), not reaches(Compass, Other), side_name(Index, Side), compass_name(Compass, Name).
see(grid).

% All taken (4): {~Compass} Only {Name} can reach {Cell...}, which [makes|make] up its {Count} {Side}. So {so}.
so(Border) :- lacks(Compass, Index, Lacking), Lacking > 0, Lacking = #count { Each : sole_reach(Compass, Each), beyond(Compass, Index, Each) },
    sole_reach(Compass, Cell), beyond(Compass, Index, Cell), own_cell(Compass, Own), free_step(Own, Other), side_between(Own, Other, Border), beyond(Compass, Index, Other),
    not sole_reach(Compass, Other), counts(Compass, Index, Count), side_name(Index, Side), compass_name(Compass, Name).
see(grid).
