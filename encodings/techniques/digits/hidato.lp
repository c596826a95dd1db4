#program technique.

% Given (0): The page shows it.
so(value(Cell, Number)) :- printed(cell(Cell), Number).

% White cells are filled (0): Each white cell holds a number.
so_not(empty(Cell)) :- white(Cell).

% Crossing out (0): {Number} at {Cell} stands nowhere else.
so_not(value(Other, Number)) :- fresh(value(Cell, Number)), white(Other), Other != Cell.

hidato_placed(Number, Cell) :- sure(value(Cell, Number)).
hidato_free(Cell) :- white(Cell), not hidato_placed(_, Cell).
hidato_open(Number) :- number(Number), not hidato_placed(Number, _).

% From each written number, upwards and downwards: how far each missing one can be, by way of free cells.
hidato_from(Way, Number + Way, Number) :- hidato_placed(Number, _), Way = (1; -1), hidato_open(Number + Way).
hidato_from(Way, Number + Way, Start) :- hidato_from(Way, Number, Start), hidato_open(Number + Way).
hidato_beside(Way, Number + Way, Cell) :- hidato_placed(Number, Start), Way = (1; -1), hidato_open(Number + Way), near(Start, Cell).
hidato_beside(Way, Number + Way, Other) :- hidato_reach(Way, Number, Cell), hidato_open(Number + Way), near(Cell, Other).
hidato_reach(Way, Number, Cell) :- hidato_beside(Way, Number, Cell), hidato_free(Cell), unsure(value(Cell, Number)).
hidato_spot(Number, Cell) :- hidato_reach(Way, Number, Cell), hidato_reach(-Way, Number, Cell) : hidato_from(-Way, Number, _).
hidato_last_spot(Number, Cell) :- hidato_spot(Number, Cell), #count { Other : hidato_spot(Number, Other) } = 1.
hidato_end(Number, words("the", Start, "at", Cell), Cell) :- hidato_from(_, Number, Start), hidato_placed(Start, Cell).
% What stands in the way of the numbers that lead to this one.
hidato_cited(Number, value(Cell, Earlier)) :- hidato_last_spot(Number, _), hidato_from(Way, Number, Start), hidato_from(Way, Earlier, Start),
    Way * Earlier <= Way * Number, hidato_beside(Way, Earlier, Cell), not hidato_reach(Way, Earlier, Cell).

hidato_next_to(Number, Start, Cell) :- hidato_open(Number), hidato_placed(Start, Cell), |Start - Number| = 1.
hidato_touching(Number, Cell) :- hidato_next_to(Number, _, Start), near(Start, Cell), near(Other, Cell) : hidato_next_to(Number, _, Other).

% Next number (1): The {Number} must touch {Known...}, and only {Cell} is left for it.
so(value(Cell, Number)) :- hidato_touching(Number, Cell), may(value(Cell, Number)), not may(value(Other, Number)) : hidato_touching(Number, Other), Other != Cell.
see(empty(At)) :- hidato_next_to(Number, Start, At), Known = words("the", Start, "at", At).
see(value(Other, Number)) :- hidato_touching(Number, Other), Other != Cell.

% Within reach (2): Count the steps through free cells from {Known...}. Then the {Number} fits only in {Cell}.
so(value(Cell, Number)) :- hidato_last_spot(Number, Cell).
see(empty(At)) :- hidato_end(Number, Known, At).
see(Atom) :- hidato_cited(Number, Atom).

% A number that is neither the first nor the last touches two others: free cells, or numbers that still lack a neighbour.
hidato_door(Cell, Other) :- hidato_free(Cell), near(Cell, Other), hidato_free(Other).
hidato_door(Cell, Other) :- hidato_next_to(_, _, Other), near(Other, Cell), hidato_free(Cell).
hidato_passage(Cell) :- hidato_free(Cell), last_number(Last), not may(value(Cell, 1)), not may(value(Cell, Last)), #count { Other : hidato_door(Cell, Other) } = 2.
hidato_lacks_one(At, Start, Number) :- hidato_next_to(Number, Start, At), #count { Other : hidato_next_to(Other, Start, At) } = 1.

% No dead end (2): The path can pass through {Cell} only by way of {At} and {Other}. The {Start} at {At} lacks just the {Number}, so {so}.
so(value(Cell, Number)) :- hidato_passage(Cell), hidato_door(Cell, At), hidato_lacks_one(At, Start, Number), hidato_door(Cell, Other), Other != At.
see(value(Cell, (1; Last))) :- last_number(Last).
see(empty(Own)) :- near(Cell, Own), not hidato_free(Own).
see(empty(Far)) :- near(Cell, Own), hidato_placed(Written, Own), hidato_placed(Written + (1; -1), Far).

hidato_all_bounded :- hidato_from(_, Number, _) : hidato_open(Number).

% Only number for a cell (3): Count the steps through free cells from the written numbers. Of the missing ones, only the {Number} can reach {Cell}.
so(value(Cell, Number)) :- hidato_all_bounded, hidato_spot(Number, Cell), #count { Other : hidato_spot(Other, Cell) } = 1.
see(grid).
