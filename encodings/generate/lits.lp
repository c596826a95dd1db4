%* genre
generate: {min: 5, max: 12}
clingo: [--eq=0, --trans-ext=no, --save-progress=1, "--restarts=L,50"]
*%
% Without saved progress, the search seldom finds regions that meet all the demands below.
#include "grown_regions.lp".

#program generate.

%gpasp #include "measures.lp".

% The regions are not known yet.
lits_by_cells.
bondable(Cell, Direction) :- axis(Direction), next(Cell, Direction, _).

% The demands below see no seam, so there the regions stay smaller.
grown_regions(4, 10) :- square_plane.
grown_regions(4, 7) :- not square_plane.

% Any piece covers a cell that may be a seed, so no others need be tried.
:- region_seed(Seed), not shaded(Seed).

% Few regions give their piece away.
bare_region(Seed) :- region_seed(Seed), shaded(Cell) : region(Cell, Seed).
:- area(Area), Area/20 + 2 { bare_region(Seed) }.

% No piece can move alone: any other in its region would touch nothing, touch its own shape or complete a square.
akin((Row, Column), (Row+Down, Column+Right)) :-
    region((Row, Column), Seed), direction((Down, Right)), region((Row+Down, Column+Right), Seed).
foreign((Row, Column), Other) :-
    cell((Row, Column)), direction((Down, Right)), Other = (Row+Down, Column+Right), shaded(Other), not akin((Row, Column), Other).
meets(Cell, Kind) :- adjacent(Cell, Other), foreign(Cell, Other), shape(Other, Kind).
meets(Cell) :- meets(Cell, _).

square_cell((Down-A, Right-B), (Down-A + (0..1), Right-B + (0..1))) :- form_cell(_, (Down, Right)), A = 0..1, B = 0..1.
form_square(Form, Square, First) :- form_cell(Form, Offset), square_cell(Square, Offset),
    First = #min { Own : form_cell(Form, Own), square_cell(Square, Own) }.

rival(Form, (Row, Column)) :- form_fits(Form, (Row, Column)), not piece_at(Form, (Row, Column)),
    akin((Row+Down, Column+Right), (Row+D, Column+R)) : form_joint(Form, (Down, Right), (D, R)).
refuted(Form, (Row, Column)) :- form_fits(Form, (Row, Column)), not meets((Row+Down, Column+Right)) : form_cell(Form, (Down, Right)).
refuted(Form, (Row, Column)) :-
    form_fits(Form, (Row, Column)), form(Form, Kind), form_cell(Form, (Down, Right)), meets((Row+Down, Column+Right), Kind).
refuted(Form, (Row, Column)) :- form_fits(Form, (Row, Column)), form_square(Form, Square, (Down, Right)),
    foreign((Row+Down, Column+Right), (Row+D, Column+R)) : square_cell(Square, (D, R)), not form_cell(Form, (D, R)).
:- rival(Form, Corner), not refuted(Form, Corner).

% Slender regions have room for few pieces.
:- akin((Row, Column), (Row, Column+1)), akin((Row, Column), (Row+1, Column)), akin((Row, Column), (Row+1, Column+1)).

% Turned, a solution of symmetric regions is a solution again, so the only one is symmetric too.
#defined _turned/2.
:- _turned(Cell, Other), shaded(Cell), not shaded(Other).
