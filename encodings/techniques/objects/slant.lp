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

% A straight row of three or more numbers, with the ends that are left for the cells beyond its first and last.
slash_row(Corner, Way, Corner, 1, Count) :- printed(at(_, Corner), Count), Way = (0,1; 1,0).
slash_row(First, (Down, Right), Next, Length+1, Ends+Count-2) :- slash_row(First, (Down, Right), (Row, Column), Length, Ends),
    Next = (Row+Down, Column+Right), clues_beside(at(_, (Row, Column)), at(_, Next)), printed(at(_, Next), Count), Ends+Count-2 = 0..4.
row_number((First, Last), at(corners, Corner)) :- slash_row(First, Way, Last, Length, _), Length > 2, slash_row(First, Way, Corner, Own, _), Own <= Length.
row_outer((First, Last), Cell, Ends, Avoids) :- row_number((First, Last), Clue), Clue = at(_, (First; Last)), slash_choice(Clue, Cell, Ends, Avoids),
    Other = Clue : row_number((First, Last), Other), slash_choice(Other, Cell, _, _).
row_lacks((First, Last), Left, Left - Has, Open) :- slash_row(First, _, Last, Length, Left), Length > 2,
    Has = #count { Ends : row_outer((First, Last), _, Ends, _), sure(Ends) },
    Open = #count { Ends : row_outer((First, Last), _, Ends, _), unsure(Ends) }.

% Row of numbers (4): Take the row of numbers from {First} to {Last}. The two cells between each number and the next always give two ends.
% That leaves {Left} for the cells beyond the first and the last, so {so}.
so(Avoids) :- row_lacks((One, Two), Left, 0, _), row_outer((One, Two), _, Ends, Avoids), unsure(Ends), First = at(corners, One), Last = at(corners, Two).
so(Ends) :- row_lacks((One, Two), Left, Open, Open), row_outer((One, Two), _, Ends, _), unsure(Ends), First = at(corners, One), Last = at(corners, Two).
see(Clue) :- First = at(_, One), Last = at(_, Two), row_number((One, Two), Clue).
see(Cell) :- First = at(_, One), Last = at(_, Two), row_outer((One, Two), Cell, _, _).

% Corners that diagonals join are named by the first. They need a way out to the border, or a loop would surround them.
slash_rim(First) :- chain_from(First, Corner), not corner(Corner).
joined_to_earlier(Corner) :- chain_from(First, Corner), First < Corner.
inland(First, Corner) :- chain_from(First, Corner), not joined_to_earlier(First), not slash_rim(First).
inland(Corner, Corner) :- corner(Corner), not slash_drawn(Corner, _, _).
way_out(First, Corner, value(Cell, Slash), Other) :- inland(First, Corner), slash_joins(Cell, Slash, Corner, Other), unsure(value(Cell, Slash)), not inland(First, Other).
inland_sees(First, Cell) :- inland(First, Corner), slash_joins(Cell, _, Corner, _).
inland_sees(First, at(corners, Corner)) :- inland(First, Corner), printed(at(corners, Corner), _).

% Only way out (3): The diagonals that are joined to {Corner} have just one way left to the border. Without it, others would form a loop round them. So {so}.
so(Exit) :- way_out(First, Own, Exit, _), Corner = corner(Own), #count { Each : way_out(First, _, Each, _) } = 1.
see(Thing) :- Corner = corner(Own), inland(First, Own), inland_sees(First, Thing).

% Only one more diagonal can join these.
last_exit(First, Clue) :- way_out(First, Corner, _, _), Clue = at(corners, Corner), slashes_lacking(Clue, 1), Other = Corner : way_out(First, Other, _, _).

% Two dead ends (4): {Clue} and {Other} each lack one diagonal, and what is joined to them has no other way to the border.
% If {Cell} joined the two, others would form a loop round them all. So {so}.
so(Avoids) :- last_exit(One, Clue), last_exit(Two, Other), One != Two, Clue < Other, slash_open(Clue, Cell, Ends, Avoids), slash_open(Other, Cell, Ends, _).
see(Thing) :- last_exit(First, (Clue; Other)), inland_sees(First, Thing).
