#include "../lib/digit/corners.lp".

clock_kind(clockwise, 1, "white circle"; anticlockwise, 3, "black circle").
% The cell so many places further in the direction in which the digits of that circle rise.
clock_next(Corner, Key, Cell, Places, Next) :- corner_cell(Corner, Index, Cell), clock_kind(Key, Turn, _), Places = 1..3, corner_cell(Corner, (Index + Turn * Places) \ 4, Next).
% On a dial that starts again after the highest digit, how far it is from one digit up to another.
clock_span(High - Low + 1) :- digit(_), Low = #min { Digit : digit(Digit) }, High = #max { Digit : digit(Digit) }.
clock_hours(From, To, (To - From + Span) \ Span) :- digit(From), digit(To), clock_span(Span).

#program technique.

clock_on(Corner, Key, Cell) :- printed(mark(clock_faces_sudoku, Corner), Key), clock_kind(Key, _, _), corner_cell(Corner, _, Cell), unsure(value(Cell, _)).
clock_filled(Corner, Key, Cell, Places) :- clock_on(Corner, Key, Cell), clock_next(Corner, Key, Cell, Places, Next), sure(value(Next, _)).
clock_between(Corner, Key, Cell, 4 - Last, Before, First, After) :- clock_on(Corner, Key, Cell), First = #min { Places : clock_filled(Corner, Key, Cell, Places) },
    Last = #max { Places : clock_filled(Corner, Key, Cell, Places) }, First < Last, clock_next(Corner, Key, Cell, First, After), clock_next(Corner, Key, Cell, Last, Before).
clock_allows(Corner, Cell, Digit) :- clock_between(Corner, _, Cell, Since, Before, Until, After), sure(value(Before, From)), sure(value(After, To)),
    clock_hours(From, To, Whole), clock_hours(From, Digit, Hours), Since <= Hours <= Whole - Until.

% Between two on a clock (2): Going {Key} round the {Mark} at {At}, the digits rise, and drop just once. {Cell} comes after the {From} in {Before} and
% before the {To} in {After}, so it can only be {Left...or}.
so_not(value(Cell, Digit)) :- clock_between(Corner, Key, Cell, _, Before, _, After), sure(value(Before, From)), sure(value(After, To)), digit(Digit),
    not clock_allows(Corner, Cell, Digit), printed(mark(clock_faces_sudoku, Corner), Key), clock_kind(Key, _, Mark), At = corner(Corner).
see(left) :- At = corner(Corner), clock_allows(Corner, Cell, Left).

% From a digit, each further cell takes the nearest candidate that it can.
clock_reach(Corner, Key, Cell, Digit, 0, 0) :- clock_on(Corner, Key, Cell), unsure(value(Cell, Digit)).
clock_reach(Corner, Key, Cell, Digit, Places+1, Hours) :- clock_reach(Corner, Key, Cell, Digit, Places, Before), clock_next(Corner, Key, Cell, Places+1, Next),
    Hours = #min { Own : may(value(Next, Other)), clock_hours(Digit, Other, Own), Own > Before }, Hours < #sup.

% Round a clock (3): Going {Key} round the {Mark} at {At}, the digits rise, and drop just once. With {Digit...or} in {Cell}, what is left
% for {Other...} would drop more often. So {so}.
so_not(value(Cell, Digit)) :- clock_reach(Corner, Key, Cell, Digit, 0, 0), not clock_reach(Corner, Key, Cell, Digit, 3, _), printed(mark(clock_faces_sudoku, Corner), Key),
    clock_kind(Key, _, Mark), At = corner(Corner).
see(Other) :- At = corner(Corner), clock_next(Corner, Key, Cell, _, Other).

% Three filled cells leave a circle to the fourth: it would be due if the digits rose three times.
clock_bare(Corner, Key, Cell, First, Second, Third) :- printed(mark(clock_faces_sudoku, Corner), none), clock_next(Corner, Key, Cell, 1, One), not optional_marks(Key),
    unsure(value(Cell, _)), sure(value(One, First)), clock_next(Corner, Key, Cell, 2, Two), sure(value(Two, Second)), clock_next(Corner, Key, Cell, 3, Three), sure(value(Three, Third)).

% No clock (3): With {Digit...or} in {Cell}, the digits round {At} would rise {Key}. There is no {Mark} there, so {so}.
so_not(value(Cell, Digit)) :- clock_bare(Corner, Key, Cell, First, Second, Third), clock_hours(Digit, First, One), clock_hours(Digit, Second, Two), clock_hours(Digit, Third, Three),
    0 < One < Two < Three, printed(mark(clock_faces_sudoku, Corner), none), clock_kind(Key, _, Mark), At = corner(Corner).
see(Other) :- At = corner(Corner), clock_next(Corner, Key, Cell, _, Other).
