#include "../lib/loop_sides.lp".

arrow_step(Cell, link(From, To)) :- given(cell(Cell), (_, Direction, _)), step_ahead(Cell, Direction, From, To).
tower_colour(inside, "white"; outside, "black"; either, "grey").
called(cell(Cell), words("the", Colour, "clue at", Cell)) :- given(cell(Cell), (none, _, Side)), tower_colour(Side, Colour).
called(cell(Cell), words("the", Colour, Count, "at", Cell)) :- given(cell(Cell), (Count, _, Side)), Count != none, tower_colour(Side, Colour).

#program technique.

side_from((Row-1..Row, Column-1..Column), cell((Row, Column)), Side) :- square_plane, printed(cell((Row, Column)), (_, _, Side)), Side != either.
source_rests_on(cell(Cell), cell(Cell)) :- printed(cell(Cell), _).
steps_lacking(Cell, Count - Drawn) :- printed(cell(Cell), (Count, _, _)), Count != none, Drawn = #count { Link : arrow_step(Cell, Link), sure(Link) }.

% Full arrow (1): The loop may take no more steps along the arrow of {Clue}, so {so}.
so_not(Link) :- steps_lacking(Cell, 0), Clue = cell(Cell), arrow_step(Cell, Link).
see(Link) :- Clue = cell(Cell), arrow_step(Cell, Link), sure(Link).

% Hungry arrow (1): {Clue} needs {Lacking} more [step|steps] along its arrow, and has room for no more than that. So {so}.
so(Link) :- steps_lacking(Cell, Lacking), Lacking = #count { Each : arrow_step(Cell, Each), unsure(Each) }, Clue = cell(Cell), arrow_step(Cell, Link).
see(Link) :- Clue = cell(Cell), arrow_step(Cell, Link).
