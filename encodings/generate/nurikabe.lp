%* genre
generate: {min: 5, max: 14, keep: 1, density: [0.08, 0.167]}
*%

#program layout.

% About one cell in six has a number, or more where a band is asked for. They are spread out, and shut no shaded cell in.
#defined _aimed/1.
sparse :- plain_board, not _aimed(easy), not _aimed(medium), not _aimed(hard).
Area/6 { marked(Cell, hidden) : cell(Cell) } Area/6 :- area(Area), sparse.
Area/6 + Area/50 { marked(Cell, hidden) : cell(Cell) } Area/5 :- area(Area), not sparse.
:- marked(Cell, hidden), marked(Other, hidden), adjacent(Cell, Other).
:- cell(Cell), not marked(Cell, hidden), side_count(Sides), { not marked(Other, hidden) : adjacent(Cell, Other) } Sides/4,
   marked(Beside, hidden), adjacent(Cell, Beside).
:- window(4, Window), not marked(Cell, hidden) : in_window(4, Window, Cell).
:- _aimed(easy), window(3, Window), not marked(Cell, hidden) : in_window(3, Window, Cell).

#program generate.

%gpasp #include "measures.lp".

% No island is huge, and few are single cells.
:- island(Island), 8 { area_holds(Island, Cell) }.
:- area(Area), Area/40 + 2 { true_clue(Id, 1) }.
:- _aimed(easy), island(Island), 6 { area_holds(Island, Cell) }.

% Most have three cells or more.
#defined _aimed/1.
:- plain_board, not _aimed(easy), not _aimed(medium), not _aimed(hard), #sum { 2, Id : true_clue(Id, (1; 2)); -1, Island : island(Island) } >= 0.

% Some are large.
large(Island) :- true_clue(cell(Island), Size), Size > 4.
:- area(Area), not Area/50 { large(Island) }.
