%* genre
generate: {min: 4, max: 12, always: [top, left]}
*%

#program layout.

%gpasp #include "../lib/steps.lp".

% Thermometers of three to seven cells, and a few of two, cover the grid. Each is named by its bulb.
stepping(Direction) :- straight(Direction).
{ tube_leads(Cell, Way, Next) : next(Cell, Way, Next), straight(Way) } 1 :- cell(Cell).
:- cell(Cell), 2 { tube_leads(Last, Way, Cell) }.
is_bulb(Cell) :- cell(Cell), not tube_leads(_, _, Cell).
:- is_bulb(Cell), not tube_leads(Cell, _, _), not hole(_), not is_pivot(Cell).
tube_index(Cell, 1) :- is_bulb(Cell).
tube_index(Next, Index+1) :- tube_index(Cell, Index), tube_leads(Cell, _, Next), Index < 7.
:- cell(Cell), not tube_index(Cell, _).
is_stub(Cell) :- tube_index(Cell, 2), not tube_leads(Cell, _, _).
:- area(Area), Area/25 + 2 { is_stub(Cell) }.
on_path(path(tubes, Bulb), 1, Bulb) :- is_bulb(Bulb), tube_leads(Bulb, _, _).
on_path(Tube, Index+1, Next) :- on_path(Tube, Index, Cell), tube_leads(Cell, _, Next), Index < 7.

% A half turn would reverse a thermometer through the middle cell, so a symmetric grid has none there.
#defined _turned/2.
is_pivot(Cell) :- _turned(Cell, Cell).

% Redundant: each step has its twin, which symmetry.lp says only of finished thermometers.
:- tube_leads(Cell, _, Next), _turned(Cell, Twin), _turned(Next, Other), not tube_leads(Twin, _, Other).

% They bend now and then, but never twice in a row.
is_bend(Cell) :- tube_leads(_, Way, Cell), tube_leads(Cell, Other, _), Way != Other.
:- is_bend(Cell), tube_leads(Cell, _, Next), is_bend(Next).
:- area(Area), Area/6 + 1 { is_bend(Cell) }.

#program generate.

%gpasp #include "mixed_lines.lp".

% With fewer, hardly any grid is unique.
most_gifts((Rows+Columns)/3) :- size(Rows, Columns).
