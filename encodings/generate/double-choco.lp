%* genre
generate: {max: 10, density: [0.12, 0.34]}
*%

#program layout.

%gpasp #include "../lib/polyominoes.lp".
%gpasp #include "../lib/shapes.lp".

% The colours are chosen together with one division, so that there is a solution.
polyomino_size(1..4).
{ laid_half(Form, Corner) } :- form_fits(Form, Corner).
laid_cell(Form, (Row, Column), (Row+Down, Column+Right)) :- form_fits(Form, (Row, Column)), form_cell(Form, (Down, Right)).
:- cell(Cell), not 1 { laid_half(Form, Corner) : laid_cell(Form, Corner, Cell) } 1.
laid_kind(Cell, Kind) :- laid_half(Form, Corner), laid_cell(Form, Corner, Cell), form(Form, Kind).
laid_join((Row+Down, Column+Right), (Row+D, Column+R)) :- laid_half(Form, (Row, Column)), form_joint(Form, (Down, Right), (D, R)).
{ marked(Cell, grey) } :- cell(Cell).
:- laid_join(Cell, Other), 1 { marked(Cell, grey); marked(Other, grey) } 1.

% Each half is tied to one of its shape, across one side.
{ tied(Cell, Other) } :- adjacent(Cell, Other), marked(Cell, grey), not marked(Other, grey).
:- tied(Cell, Other), laid_kind(Cell, Kind), not laid_kind(Other, Kind).
:- laid_half(Form, Corner), not 1 { tied(Cell, Other) : laid_cell(Form, Corner, Cell); tied(Other, Cell) : laid_cell(Form, Corner, Cell) } 1.

% Few halves are single cells or dominoes.
:- area(Area), Area/16 + 2 { laid_kind(Cell, (1, Letter)) }.
:- area(Area), Area/4 + 1 { laid_kind(Cell, (2, Letter)) }.

#program generate.

%gpasp #include "measures.lp".

% The division need not be the one that was laid out, but keeps to its sizes.
half_limit(5).
:- area(Area), Area/16 + 2 { small_size(Cell, 1) }.
:- area(Area), Area/4 + 1 { small_size(Cell, 2) }.

% A half has one number at most, unless each number needs another opposite.
#defined _turned/2.
{ unprinted_clue(cell(Cell)) } :- cell(Cell), not _turned(_, _).
:- small_half(Half), not 1 { not unprinted_clue(cell(Cell)) : half_cell(Half, _, Cell) } 1, not _turned(_, _).
