domino_place((Cell, Other), (Low, High)) :- beside(Cell, Other), marked(Cell, One), marked(Other, Two), Low = (One + Two - |One - Two|) / 2, High = One + Two - Low.
domino_end((Cell, Other), (Cell; Other)) :- domino_place((Cell, Other), _).
domino_border((Cell, Other), area_border(Cell, Other)) :- domino_place((Cell, Other), _).
domino_outline((Cell, Other), Border) :- domino_place((Cell, Other), _), domino_end(Near, (Cell; Other)), Near != (Cell, Other), domino_border(Near, Border).
called(domino(Low, High), words("the domino of", Low, "and", High)) :- domino_place(_, (Low, High)).

#program technique.

% Edge of a hole (0): A cell with no number belongs to no domino.
so(area_border(Cell, Other)) :- beside(Cell, Other), not domino_place((Cell, Other), _).

domino_free(Place) :- domino_border(Place, Border), not sure(Border).
domino_laid(Place) :- domino_border(Place, Border), not may(Border).
domino_alone(Place, Cell) :- domino_free(Place), domino_end(Place, Cell), Other = Place : domino_end(Other, Cell), domino_free(Other).
domino_lone(Place, Cell, Other) :- domino_alone(Place, Cell), not domino_laid(Place), domino_end(Place, Other), Other != Cell.

% Outline of a domino (1): {Cell} and {Other} are one domino, so {so}.
so(Border) :- domino_laid((Cell, Other)), domino_outline((Cell, Other), Border).
see(area_border(Cell, Other)).

% Only neighbour (1): {Cell} has only one neighbour left, so it makes a domino with {Other}.
so_not(Border) :- domino_lone(Place, Cell, Other), domino_border(Place, Border).
so(Border) :- domino_lone(Place, Cell, Other), domino_outline(Place, Border).
see(Border) :- domino_end(Place, Cell), domino_border(Place, Border).

% Domino used (2): {Cell} and {Other} are {Domino}, which comes only once. So {so}.
so(Border) :- domino_laid((Cell, Other)), domino_place((Cell, Other), (Low, High)), Domino = domino(Low, High), domino_place(Place, (Low, High)), Place != (Cell, Other),
    domino_border(Place, Border).
see(area_border(Cell, Other)).

domino_spot(domino(Low, High), Place) :- whole_set, domino_place(Place, (Low, High)), domino_free(Place).
domino_only(Domino, Place) :- domino_spot(Domino, Place), not domino_laid(Place), Other = Place : domino_spot(Domino, Other).
domino_rests(domino(Low, High), Border) :- domino_place(Place, (Low, High)), domino_border(Place, Border), sure(Border).

% Only place (2): The grid takes a whole set, and {Domino} has only one place left: {Cell} with {Other}.
so_not(area_border(Cell, Other)) :- domino_only(Domino, (Cell, Other)).
so(Border) :- domino_only(Domino, (Cell, Other)), domino_outline((Cell, Other), Border).
see(Border) :- domino_rests(Domino, Border).

domino_shows(Cell, Pair) :- domino_free(Place), domino_end(Place, Cell), domino_place(Place, Pair).

% Same domino either way (3): Whichever neighbour {Cell} takes, it makes {Domino}. So that lies nowhere else, and {so}.
so(Border) :- domino_shows(Cell, (Low, High)), Pair = (Low, High) : domino_shows(Cell, Pair); Domino = domino(Low, High),
    domino_place(Place, (Low, High)), not domino_end(Place, Cell), domino_border(Place, Border).
see(Border) :- domino_end(Place, Cell), domino_border(Place, Border).

% Cell that a domino takes (3): Each place that is left for {Domino} covers {Cell}. So {so}.
so(Border) :- domino_spot(Domino, Some), domino_end(Some, Cell), domino_end(Place, Cell) : domino_spot(Domino, Place);
    domino_end(Near, Cell), not domino_spot(Domino, Near), domino_border(Near, Border).
see(Border) :- domino_rests(Domino, Border).

domino_crosses(Place, Other) :- domino_free(Place), domino_end(Place, Cell), domino_end(Other, Cell), domino_free(Other), Place != Other.

% Domino with no place left (4): A domino on {Cell} and {Other} would cover a cell of each place that is left for {Domino}. So {so}.
so(area_border(Cell, Other)) :- domino_spot(Domino, Some), domino_crosses(Some, (Cell, Other)), domino_crosses(Place, (Cell, Other)) : domino_spot(Domino, Place).
see(Border) :- domino_rests(Domino, Border).

domino_bars(Place, Other) :- domino_crosses(Place, Other).
domino_bars(Place, Other) :- domino_free(Place), domino_place(Place, Pair), domino_place(Other, Pair), domino_free(Other), Place != Other.

% Cell with no neighbour left (4): With a domino on {Cell} and {Other}, each neighbour of {Lone} would be taken, or would make the same domino. So {so}.
so(area_border(Cell, Other)) :- domino_bars(Some, (Cell, Other)), domino_end(Some, Lone), Lone != Cell, Lone != Other,
    domino_bars(Place, (Cell, Other)) : domino_end(Place, Lone), domino_free(Place).
see(Border) :- domino_end(Place, Lone), domino_border(Place, Border).
