%* genre
generate: {max: 17}
*%

#program layout.

% The circles are placed together with one division, so that there is a solution.
spot((Row, Column), (Row + (0; 1), Column + (0; 1))) :- cell((Row, Column)).
orbit(((Top, Left), (Bottom, Right)), (Row, Column), (Top + Bottom - Row, Left + Right - Column), Distance) :-
    spot((Top, Left), (Bottom, Right)), cell((Bottom, Right)), Row = Top-3..Bottom+3, Column = Left-3..Right+3,
    cell((Row, Column)), cell((Top + Bottom - Row, Left + Right - Column)),
    Distance = |Top + Bottom - 2*Row| / 2 + |Left + Right - 2*Column| / 2, Distance <= 3.
{ marked(Centre, centres) } :- orbit(Centre, _, _, 0).
:- marked(((Top, Left), (Bottom, Right)), centres), hole((Top, Right; Bottom, Left)).

% A galaxy grows outwards from its circle, by pairs of opposite cells.
swept(Centre, Cell) :- marked(Centre, centres), orbit(Centre, Cell, _, 0).
{ swept(Centre, Cell) } :- orbit(Centre, Cell, Opposite, Distance), Distance > 0, Cell < Opposite.
swept(Centre, Opposite) :- swept(Centre, Cell), orbit(Centre, Cell, Opposite, _), Cell < Opposite.
:- swept(Centre, Cell), orbit(Centre, Cell, _, Distance), Distance > 0,
   not swept(Centre, Other) : adjacent(Cell, Other), orbit(Centre, Other, _, Distance-1).
:- cell(Cell), not 1 { swept(Centre, Cell) } 1.

% There are not too many circles, and single cells keep apart.
:- area(Area), Area/4 + 2 { marked(Centre, centres) }.
single(Cell) :- marked((Cell, Cell), centres), not swept((Cell, Cell), Other) : adjacent(Cell, Other).
:- single(Cell), single(Other), touching(Cell, Other).

% Small galaxies are where a solver starts, so a harder puzzle has few.
#defined _aimed/1.
small(Centre) :- _aimed((medium; hard; extreme)), marked(Centre, centres), { swept(Centre, Cell) } 2.
:- area(Area), Area >= 64, Area/25 { small(Centre) }.

% Many galaxies are no rectangles: they have a notch, where three cells of a square are theirs.
notched(Centre) :- swept(Centre, (Row, Column)), diagonal((Down, Right)), swept(Centre, (Row+Down, Column)),
    swept(Centre, (Row, Column+Right)), not swept(Centre, (Row+Down, Column+Right)).
:- area(Area), not Area/16 { notched(Centre) }.
