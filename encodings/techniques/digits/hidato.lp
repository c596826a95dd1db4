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

% Too far (3): Count the steps through free cells from {Known...}. Then the {Number} can stand only in {Spot...or}.
so_not(value(Cell, Number)) :- hidato_from(_, Number, _), hidato_free(Cell), not hidato_spot(Number, Cell).
see(grid) :- hidato_end(Number, Known, _), hidato_spot(Number, Spot).

% A stretch is a run of missing numbers, and is named by its first and last.
hidato_run(First, First) :- hidato_open(First), not hidato_open(First-1).
hidato_run(First, Number+1) :- hidato_run(First, Number), hidato_open(Number+1).
hidato_in((First, Last), First..Last) :- hidato_run(First, Last), not hidato_open(Last+1).
hidato_could(Stretch, Number, Cell) :- hidato_in(Stretch, Number), unsure(value(Cell, Number)).
hidato_words((Only, Only), words("the", Only)) :- hidato_in((Only, Only), _).
hidato_words((First, Last), words("the numbers from", First, "to", Last)) :- hidato_in((First, Last), _), First < Last.
hidato_spots(Stretch, Count) :- hidato_in(Stretch, _), Count = #count { Number, Cell : hidato_could(Stretch, Number, Cell) }.

hidato_neighbour(Cell, Number, Other) :- unsure(value(Cell, Number)), number((Number-1; Number+1)), near(Cell, Other), may(value(Other, (Number-1; Number+1))).
hidato_squeezed(Cell, Number, Other) :- hidato_neighbour(Cell, Number, Other), number(Number-1), number(Number+1), Each = Other : hidato_neighbour(Cell, Number, Each).

% Two neighbours (3): At {Cell}, the {Number...or} would have only {Other} for both the number before it and the one after. So {so}.
so_not(value(Cell, Number)) :- hidato_squeezed(Cell, Number, Other).
see(Own) :- near(Cell, Own).

hidato_tests(Stretch, Cell) :- hidato_spots(Stretch, 1..40), hidato_could(Stretch, _, Cell), hidato_could(Other, _, Cell), Other != Stretch.
hidato_avoids((First, Last), Cell, First, Own) :- hidato_tests((First, Last), Cell), hidato_could((First, Last), First, Own), Own != Cell.
hidato_avoids(Stretch, Cell, Number+1, Next) :- hidato_avoids(Stretch, Cell, Number, Own), near(Own, Next), hidato_could(Stretch, Number+1, Next), Next != Cell.

% Needed on the way (4): There is no way to lay {Numbers} without {Cell...or}. So no other number can stand there.
so_not(value(Cell, Number)) :- hidato_tests((First, Last), Cell), not hidato_avoids((First, Last), Cell, Last, _), hidato_words((First, Last), Numbers),
    hidato_could(Other, Number, Cell), Other != (First, Last).
see(value(Own, Number)) :- hidato_words(Stretch, Numbers), hidato_in(Stretch, Number), white(Own).

hidato_must_visit(Stretch, Cell) :- hidato_spots(Stretch, 1..150), hidato_could(Stretch, _, Cell), Other = Stretch : hidato_could(Other, _, Cell).
hidato_via(Stretch, Cell, (1; -1), Number, Cell) :- hidato_must_visit(Stretch, Cell), hidato_could(Stretch, Number, Cell).
hidato_via(Stretch, Cell, Way, Number+Way, Next) :- hidato_via(Stretch, Cell, Way, Number, Own), near(Own, Next), hidato_could(Stretch, Number+Way, Next), Next != Cell.

% Only one stretch (4): Only {Numbers} can reach {Cell...}, so the path must pass there with one of them. Cross out what is then too far away.
so_not(value(Own, Number)) :- hidato_must_visit(Stretch, Cell), hidato_words(Stretch, Numbers), hidato_could(Stretch, Number, Own), not hidato_via(Stretch, Cell, _, Number, Own).
see(value(Own, Number)) :- hidato_words(Stretch, Numbers), hidato_in(Stretch, Number), white(Own).
see(Cell) :- hidato_words(Stretch, Numbers), hidato_must_visit(Stretch, Cell).
