%* genre
generate: {max: 10, keep: 1, density: [0.14, 0.3]}
*%

#program layout.

% About one cell in five has a compass. They are spread out.
Area/5 { marked(Cell, bare) : cell(Cell) } Area/4 :- area(Area).
:- marked(Cell, bare), marked(Other, bare), adjacent(Cell, Other).
:- window(4, Window), not marked(Cell, bare) : in_window(4, Window, Cell).

#program generate.

% No area is huge, and none a single cell.
:- compass(Compass), not 2 { area_holds(Compass, Cell) } 8.

% A compass shows two or three numbers, and none towards an edge at which it stands. Where a band is asked for it may
% show all four, since a puzzle soon needs trial and error without them. Below `hard`, it leaves out one at most by choice.
#defined _aimed/1.
{ hides(Compass, Index) } :- compass(Compass), bearing(Index, _).
:- compass(Compass), bearing(Index, _), not beyond(Compass, Index, _), not hides(Compass, Index).
:- compass(Compass), 3 { hides(Compass, Index) }, not _aimed(extreme).
:- compass(Compass), not 1 { hides(Compass, Index) } 3, not _aimed(easy), not _aimed(medium), not _aimed(hard).
:- _aimed((easy; medium)), compass(Compass), 2 { hides(Compass, Index) }, hides(Compass, Chosen), beyond(Compass, Chosen, _).

% Where a draft is reworked, only atoms of the finished grid are kept elsewhere. So the missing numbers pose as such.
owner(Compass, (Index, Index)) :- compass(Compass), bearing(Index, _), not hides(Compass, Index).
owner(Compass, (0, Index)) :- hides(Compass, Index).
