#include "../lib/digit/amounts.lp".

touch_pair(Corner, Cell, Other; Corner, Other, Cell) :- across(Corner, Cell, Other).
digits_meet(Cell, Other) :- across(_, Cell, Other).

#program technique.

% No circle (2): There is no circle at {At}, so the {Digit} in {Other} touches no {Digit} there, and {so}.
so_not(value(Cell, Digit)) :- sure(value(Other, Digit)), touch_pair(Corner, Cell, Other), printed(mark(one_touch_sudoku, Corner), none), not optional_marks(touches),
    At = corner(Corner).

% Touch used up (2): The {Digit}s in {First} and {Second} touch, and no other two do. {Other} is {Digit}, so {so}.
so_not(value(Cell, Digit)) :- across(Corner, First, Second), sure(value(First, Digit)), sure(value(Second, Digit)), digit(Digit), sure(value(Other, Digit)),
    touch_pair(Elsewhere, Cell, Other), Elsewhere != Corner, not touch_denied(Elsewhere).

touch_denied(Corner) :- printed(mark(one_touch_sudoku, Corner), none), not optional_marks(touches).
touch_apart(Corner, First, Second) :- printed(mark(one_touch_sudoku, Corner), touches), across(Corner, First, Second), not may(value(Second, Digit)) : may(value(First, Digit)).
touch_equal(Corner, First, Second, Cell, Other) :- touch_apart(Corner, First, Second), touch_pair(Corner, Cell, Other), Cell != First, Cell != Second.
touch_rests(First, Second, value(First, Digit)) :- touch_apart(_, First, Second), digit(Digit), not may(value(First, Digit)), not sure(value(Second, _)).
touch_rests(First, Second, value(Second, Digit)) :- touch_apart(_, First, Second), may(value(First, Digit)).
touch_rests(First, Second, value((First; Second), Digit)) :- touch_apart(_, First, Second), sure(value(Second, Digit)).

% Digits that touch (2): Equal digits touch at the circle at {At}. {First} and {Second} cannot be equal, so {Cell} is {Digit} like {Other}.
so(value(Cell, Digit)) :- touch_equal(Corner, First, Second, Cell, Other), sure(value(Other, Digit)), printed(mark(one_touch_sudoku, Corner), touches), At = corner(Corner).
see(Atom) :- touch_rests(First, Second, Atom).

% Candidates that touch (3): Equal digits touch at the circle at {At}. {First} and {Second} cannot be equal, so {Cell} and {Other} are. {Other} cannot be
% {Digit...or}, so neither can {Cell}.
so_not(value(Cell, Digit)) :- touch_equal(Corner, First, Second, Cell, Other), never(value(Other, Digit)), printed(mark(one_touch_sudoku, Corner), touches), At = corner(Corner).
see(Atom) :- touch_rests(First, Second, Atom).

touch_site(Corner, Cell, Other) :- across(Corner, Cell, Other), not digits_apart(Cell, Other), not touch_denied(Corner).
touch_chance(Digit, Cell, Other) :- touch_site(_, Cell, Other), may(value(Cell, Digit)), may(value(Other, Digit)), digit(Digit).

% Last place to touch (3): Two {Digit}s must touch at a corner, and no pair that may touch is left for them but {First} and {Second}. So {so}.
so(value((First; Second), Digit)) :- touch_chance(Digit, First, Second), #count { Cell, Other : touch_chance(Digit, Cell, Other) } = 1.
see(bare) :- across(Corner, Cell, Other), not digits_apart(Cell, Other), printed(mark(one_touch_sudoku, Corner), none).
see(value(Cell, Digit)) :- touch_site(_, Cell, _), not may(value(Cell, Digit)).
see(value(Other, Digit)) :- touch_site(_, Cell, Other), may(value(Cell, Digit)).
