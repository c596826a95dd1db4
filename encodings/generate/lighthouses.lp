%* genre
generate: {min: 6, max: 14, always: [grid]}
*%

#program generate.

%gpasp #include "measures.lp".

% The lighthouses are built together with the ships, and no two stand side by side.
{ marked(Cell, lighthouse) } :- cell(Cell).
:- area(Area), not Area/12 { marked(Cell, lighthouse) } Area/8.
:- beside(Cell, Other), marked(Cell, lighthouse), marked(Other, lighthouse).
:- area(Area), not Area/10 { shaded(Cell) }.

% No cell is left to chance, and few numbers are 0.
line_is_lit(Line) :- marked(Cell, lighthouse), in_line(Cell, Line).
:- cell(Cell), not line_is_lit(Line) : in_line(Cell, Line); not marked(Other, lighthouse) : touching(Cell, Other); not shaded(Other) : touching(Cell, Other).
:- 2 { true_clue(Id, 0) }.
