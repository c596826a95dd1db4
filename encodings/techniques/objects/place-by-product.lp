#include "../lib/placed_pieces.lp".

all_pieces_used.

#program technique.

% Given (0): {Clue} shows it.
so(shaded(Cell)) :- printed(Clue, black), Clue = cell(Cell).
so_not(shaded(Cell)) :- printed(Clue, white), Clue = cell(Cell).

% Zero (1): {Clue} means that its whole line is covered, so {so}.
so(shaded(Cell)) :- printed(Clue, 0), line_place(Clue, _, Cell).

line_open(Line, Product, Cells) :- printed(Line, Product), line_steps(Line, _), Product > 0,
    Cells = #count { Cell : line_place(Line, _, Cell), unsure(shaded(Cell)) }, Cells > 0.
step_may_part(Line, Step) :- line_open(Line, _, _), line_place(Line, Step, Cell), may(shaded(Cell)).
step_may_part(Line, Step) :- line_open(Line, _, _), line_place(Line, Step, Place), hole(Place).
step_may_part(Line, Steps+1) :- line_open(Line, _, _), line_steps(Line, Steps).

% A leg is a run, perhaps of no cells, and the step that ends it.
leg_clear(Line, From, From) :- line_open(Line, _, _), line_steps(Line, Steps), From = 0..Steps.
leg_clear(Line, From, Step+1) :- leg_clear(Line, From, Step), line_place(Line, Step+1, Cell), cell(Cell), not sure(shaded(Cell)).
line_leg(Line, From, Step+1, Step-From) :- leg_clear(Line, From, Step), Step > From, step_may_part(Line, Step+1).
line_leg(Line, From, From+1, 1) :- leg_clear(Line, From, From), step_may_part(Line, From+1).
product_left(Line, 0, Product) :- line_open(Line, Product, _).
product_left(Line, To, Left / Factor) :- product_left(Line, From, Left), line_leg(Line, From, To, Factor), Left \ Factor = 0.
product_ends(Line, Steps+1, 1) :- line_steps(Line, Steps), product_left(Line, Steps+1, 1).
leg_serves(Line, From, To, Left * Factor) :- product_ends(Line, To, Left), line_leg(Line, From, To, Factor), product_left(Line, From, Left * Factor).
product_ends(Line, From, Left) :- leg_serves(Line, From, _, Left).
could_cover(Line, To) :- leg_serves(Line, _, To, _).
could_free(Line, From+1..To-1) :- leg_serves(Line, From, To, _).
could_run(Line, To-From-1) :- leg_serves(Line, From, To, _), To > From+1.

% Finishing a line (2): To multiply to {Clue}, the runs of free cells can now only be {Length...or} long. That works only if {so}.
so(shaded(Cell)) :- line_open(Clue, _, 1..4), line_place(Clue, Step, Cell), not could_free(Clue, Step).
so_not(shaded(Cell)) :- line_open(Clue, _, 1..4), line_place(Clue, Step, Cell), not could_cover(Clue, Step).
see(shaded(Cell)) :- line_place(Clue, _, Cell).
see(nothing) :- could_run(Clue, Length).

% Factors of a line (3): To multiply to {Clue}, the runs of free cells can only be {Length...or} long. However they lie, {so}.
so(shaded(Cell)) :- line_open(Clue, _, Cells), Cells > 4, line_place(Clue, Step, Cell), not could_free(Clue, Step).
so_not(shaded(Cell)) :- line_open(Clue, _, Cells), Cells > 4, line_place(Clue, Step, Cell), not could_cover(Clue, Step).
see(shaded(Cell)) :- line_place(Clue, _, Cell).
see(nothing) :- could_run(Clue, Length).
