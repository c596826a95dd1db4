#include "../../lib/corners.lp".

% The diagonal of a cell that ends at a clue, and the one that avoids it.
slash_choice(at(corners, Corner), Cell, value(Cell, Slash), value(Cell, Across)) :-
    given(at(corners, Corner), _), slash_joins(Cell, Slash, Corner, _), cell(Cell), slash(Across), Across != Slash.
clues_beside(Clue, Other) :- slash_choice(Clue, Cell, Ends, _), slash_choice(Other, Cell, _, Ends), Clue < Other,
    #count { Both : slash_choice(Clue, Both, _, _), slash_choice(Other, Both, _, _) } = 2.

#program technique.

% Every cell (0): Every cell has a diagonal.
so_not(empty(Cell)) :- unsure(empty(Cell)).

slash_open(Clue, Cell, Ends, Avoids) :- printed(Clue, _), slash_choice(Clue, Cell, Ends, Avoids), not sure(Ends), not sure(Avoids).
slashes_lacking(Clue, Count - Has) :- slash_open(Clue, _, _, _), printed(Clue, Count), Has = #count { Ends : slash_choice(Clue, _, Ends, _), sure(Ends) }.

% Zero (1): No diagonal may end at {Clue}, so {so}.
so(Avoids) :- printed(Clue, 0), slash_open(Clue, _, _, Avoids).

% Full number (1): {Clue} already has {~Count}[its diagonal|its diagonals], in {Cell...}. The others avoid it, so {so}.
so(Avoids) :- slashes_lacking(Clue, 0), printed(Clue, Count), Count > 0, slash_open(Clue, _, _, Avoids).
see(Cell) :- slash_choice(Clue, Cell, Ends, _), sure(Ends).

% All must meet (1): {Clue} still needs {Lack} [diagonal|diagonals], and has [only one cell|just as many cells] left. So {so}.
so(Ends) :- slashes_lacking(Clue, Lack), #count { Cell : slash_open(Clue, Cell, _, _) } = Lack, slash_open(Clue, _, Ends, _).
see(Avoids) :- slash_choice(Clue, _, _, Avoids), sure(Avoids).

slash_drawn(Corner, Other, Cell) :- sure(value(Cell, Slash)), slash_joins(Cell, Slash, Corner, Other).
chain_from(Corner, Corner) :- slash_drawn(Corner, _, _), Corner < Other : slash_drawn(Corner, Other, _).
chain_from(First, Other) :- chain_from(First, Corner), slash_drawn(Corner, Other, _), Other > First.
slash_closes(Cell, Slash, Corner, Other) :- unsure(value(Cell, Slash)), slash_ends(Cell, Slash, Corner, Other), chain_from(First, Corner), chain_from(First, Other).

% The chain between two corners is what leads away from the one and towards the other.
chain_end(Corner; Other) :- slash_closes(_, _, Corner, Other).
chain_leads(End, End, Next) :- chain_end(End), slash_drawn(End, Next, _).
chain_leads(End, Corner, Next) :- chain_leads(End, Last, Corner), slash_drawn(Corner, Next, _), Next != Last.

% No loop (2): The other diagonal of {Cell} would close a loop with those in {Chain...}, so {so}.
so(value(Cell, Across)) :- slash_closes(Cell, Slash, _, _), slash(Across), Across != Slash.
see(Chain) :- slash_closes(Cell, _, Start, End), chain_leads(Start, Corner, Next), chain_leads(End, Next, Corner), slash_drawn(Corner, Next, Chain).

pair_shares(Clue, Other, Cell) :- clues_beside(Clue, Other), slash_open(Clue, Cell, _, _), slash_open(Other, Cell, _, _).
pair_lacks(Clue, Other, One + Two - 2) :- pair_shares(Clue, Other, _), #count { Cell : pair_shares(Clue, Other, Cell) } = 2,
    slashes_lacking(Clue, One), slashes_lacking(Other, Two).
pair_outer(Clue, Other, Ends, Avoids) :- pair_lacks(Clue, Other, _), Own = (Clue; Other), slash_open(Own, Cell, Ends, Avoids), not pair_shares(Clue, Other, Cell).

% Two numbers are served (3): {Clue} and {Other} together lack two diagonals. Whichever way they run, those of {Shared...} each end at one of the two. So the others avoid both: {so}.
so(Avoids) :- pair_lacks(Clue, Other, 0), pair_outer(Clue, Other, _, Avoids).
see(Shared) :- pair_shares(Clue, Other, Shared).
see(Ends) :- Own = (Clue; Other), slash_choice(Own, _, Ends, _), sure(Ends).

% Two numbers need the rest (3): Whichever way they run, the diagonals of {Shared...} give {Clue} and {Other} only two ends between them. So they need all their other cells: {so}.
so(Ends) :- pair_lacks(Clue, Other, Lack), #count { Own : pair_outer(Clue, Other, Own, _) } = Lack, pair_outer(Clue, Other, Ends, _).
see(Shared) :- pair_shares(Clue, Other, Shared).
see(Avoids) :- Own = (Clue; Other), slash_choice(Own, _, _, Avoids), sure(Avoids).

% Two inner ones (3): If {Cell} joined {Clue} to {Other}, all other diagonals would avoid them, and so form a loop round both. So {so}.
so(Avoids) :- printed(Clue, 1), Clue = at(_, Corner), corner(Corner), slash_open(Clue, Cell, Ends, Avoids),
    slash_open(Other, Cell, Ends, _), Clue < Other, printed(Other, 1), Other = at(_, Opposite), corner(Opposite).
