%* genre
title: Hebi
aliases: [Hebi-Ichigo, Hebiichigo]
rules: Place any number of snakes in the white cells. A snake is a chain of five cells that share sides, numbered from 1
  at its head to 5. Different snakes never share a side. A head looks straight away from its 2, up to a black cell or the
  edge, and sees no snake. A number in a black cell is the first that its arrow meets before another black cell or the
  edge, and 0 says that it meets none.
group: digits
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: a clue such as 2S, or x for a black cell with no clue
    value: pointer
    max: 5
    choices: [N, E, S, W]
    draw: black
    signs: {x: {name: wall, draw: black, noun: black cell}}
    dropped: x
answer:
  about: The numbers of the snakes in each marked line, with X for any other cell.
puzzlink:
  hebi: {data: "pointers grid ?=x"}
*%
% In:  marked(Cell, wall); clues cell(Cell) with the value (Number, Direction).
% Out: value(Cell, Number).

#include "../lib/adjacent.lp".
#include "../lib/grid_clues.lp".
#include "../lib/steps.lp".

black(Cell) :- given(cell(Cell), _).
black(Cell) :- marked(Cell, wall).
white(Cell) :- cell(Cell), not black(Cell).
stepping(Way) :- straight(Way).
white_next(Cell, Way, Other) :- next(Cell, Way, Other), white(Other).

{ value(Cell, 1..5) } :- white(Cell).
snake_cell(Cell) :- value(Cell, _).

% A cell holds one number at most.
:- white(Cell), 2 { value(Cell, Number) }.

% A snake is a chain from 1 to 5, so a number has the one before it and the one after it each in one cell beside it.
:- value(Cell, Number), Next = (Number-1; Number+1), 1 <= Next <= 5, not 1 { value(Other, Next) : adjacent(Cell, Other) } 1.

% Different snakes never share a side.
curled(Cell, Other) :- value(Cell, Number), Number <= 2, adjacent(Cell, Second), value(Second, Number+1),
    adjacent(Second, Third), value(Third, Number+2), adjacent(Third, Other), adjacent(Cell, Other), Other != Second.
:- adjacent(Cell, Other), value(Cell, Number), value(Other, Number + (0; 2; 4)).
:- adjacent(Cell, Other), value(Cell, Number), value(Other, Number+3), not curled(Cell, Other).

% A head looks away from its 2, and sees no snake.
watched(Other, (Down, Right)) :-
    value(Head, 1), white_next(Head, (Down, Right), Other), white_next(Head, (-Down, -Right), Neck), value(Neck, 2).
watched(Other, Way) :- watched(Cell, Way), white_next(Cell, Way, Other).
:- watched(Cell, _), snake_cell(Cell).

aim(Cell, Way) :- clue(cell(Cell), (_, Way)).
aim(Cell, Way) :- grid_site(Cell), white_next(Cell, Way, _).
clue_domain(cell(Cell), (0..5, Way)) :- surveyed(cell(Cell)), aim(Cell, Way).
in_sight(Cell, Way, Other) :- aim(Cell, Way), white_next(Cell, Way, Other).
in_sight(Cell, Way, Other) :- in_sight(Cell, Way, Last), not snake_cell(Last), white_next(Last, Way, Other).
meets(Cell, Way, Number) :- in_sight(Cell, Way, Other), value(Other, Number).

% A clue is the first number that its arrow meets before a black cell or the edge, or 0 if there is none.
true_clue(cell(Cell), (Number, Way)) :- claim(grid, cell(Cell), (Number, Way)), meets(Cell, Way, Number).
true_clue(cell(Cell), (0, Way)) :- claim(grid, cell(Cell), (0, Way)), not meets(Cell, Way, _).

%gpasp #include "../generate/hebi.lp".
