% Sets whose blocks are rectangles.
% In:  in the technique part, rectangle_tried(Rectangle); optionally rectangle_barred(Rectangle, Thing), for a further reason.
% Out: of those that are tried: rectangle_fits(Rectangle), or else rectangle_rests(Rectangle, Thing), for `see`;
%      rectangle_on(Rectangle, Cell) and rectangle_off(Rectangle, Cell), for the unsure cells that it would shade and leave.

#include "sets.lp".

#program technique.

elbow_fills(Set, Cell, One, Two, Fourth) :- rectangular(Set), set_open(Set, Fourth), elbow(_, Cell, One, Two, Fourth),
    set_has(Set, Cell), set_has(Set, One), set_has(Set, Two).

% Fill the corner (1): {Own...} bend round {Fourth}, but {Cells} form rectangles. So {so}.
so(Atom) :- elbow_fills(Set, _, _, _, Fourth), set_sign(Set, Fourth, Atom, true), Cells = cells_of(Set).
so_not(Atom) :- elbow_fills(Set, _, _, _, Fourth), set_sign(Set, Fourth, Atom, false), Cells = cells_of(Set).
see(shaded(Own)) :- Cells = cells_of(Set), (Cell, One, Two) = #min { (A, B, C) : elbow_fills(Set, A, B, C, Fourth) }, Own = (Cell; One; Two).

elbow_threat(Set, Open, Fourth, One, Two) :- rectangular(Set), set_open(Set, Open),
    elbow_with(Open, One, Two, Fourth), not set_may(Set, Fourth), set_has(Set, One), set_has(Set, Two).

% No bend (2): {Open} would make a bend with {Own...}, round {Fourth}, but {Cells} form rectangles. So {so}.
so_not(Atom) :- elbow_threat(Set, Open, Fourth, _, _), set_sign(Set, Open, Atom, true), Cells = cells_of(Set).
so(Atom) :- elbow_threat(Set, Open, Fourth, _, _), set_sign(Set, Open, Atom, false), Cells = cells_of(Set).
see(shaded(Own)) :- Cells = cells_of(Set), elbow_threat(Set, Open, Fourth, One, Two), Own = (One; Two).
see(shaded(Fourth)).

rectangle_barred(Rectangle, shaded(Cell)) :- rectangle_tried(Rectangle), Rectangle = rectangle(Set, _, _, _), rectangle_cell(Rectangle, Cell), not set_may(Set, Cell).
rectangle_barred(Rectangle, shaded(Cell)) :- rectangle_tried(Rectangle), Rectangle = rectangle(Set, _, _, _), rectangle_rim(Rectangle, Cell), set_has(Set, Cell).
rectangle_fits(Rectangle) :- rectangle_tried(Rectangle), not rectangle_barred(Rectangle, _).
rectangle_rests(Rectangle, First) :- rectangle_tried(Rectangle), not rectangle_fits(Rectangle), First = #min { Thing : rectangle_barred(Rectangle, Thing) }.

rectangle_makes(Rectangle, Cell, Colour) :- rectangle_fits(Rectangle), Rectangle = rectangle(Set, _, _, _), set_colour(Set, Colour),
    rectangle_cell(Rectangle, Cell), unsure(shaded(Cell)).
rectangle_makes(Rectangle, Cell, Other) :- rectangle_fits(Rectangle), Rectangle = rectangle(Set, _, _, _), set_colour(Set, Colour),
    (Colour, Other) = (shaded, unshaded; unshaded, shaded), rectangle_rim(Rectangle, Cell), unsure(shaded(Cell)).
rectangle_on(Rectangle, Cell) :- rectangle_makes(Rectangle, Cell, shaded).
rectangle_off(Rectangle, Cell) :- rectangle_makes(Rectangle, Cell, unshaded).

#program base.

elbow_with(Cell, One, Two, Fourth; One, Cell, Two, Fourth; Two, Cell, One, Fourth) :- elbow(_, Cell, One, Two, Fourth).
