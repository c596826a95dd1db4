#include "../lib/connected.lp".
#include "../lib/spaced_counts.lp".
#include "../lib/squares.lp".

% With no diagonal step, the snake is connected by its sides, and a full square would be a loop of its own.
connected(snake).
no_square(snake).
set_colour(snake, shaded).
set_noun(snake, "snake cells").
elbow(One, Two, Cell, Other) :- quad(A, B, C, D), (One, Two) = (A, C; C, A), (Cell, Other) = (B, D; D, B).
elbow(One, Two, Cell, Other) :- quad(A, B, C, D), (One, Two) = (B, D; D, B), (Cell, Other) = (A, C; C, A).

quota_cell(from(Cell), Next) :- adjacent(Cell, Next).
called(from(Cell), words("the snake at", Cell)) :- cell(Cell).

#program technique.

% Where an end may be hidden, any cell could be one.
snake_least(Cell, Count) :- snake_most(Cell, Count), not option(hidden_ends).
snake_room(Cell, Room) :- may(shaded(Cell)), snake_least(Cell, _), Room = #count { Next : adjacent(Cell, Next), may(shaded(Next)) }.

% Dead end (2): The snake could not pass through {Cell}, and it does not end there. So {so}.
so_not(shaded(Cell)) :- snake_room(Cell, Room), snake_least(Cell, Count), Room < Count.
see(shaded(Next)) :- adjacent(Cell, Next), not may(shaded(Next)).

% Round a corner (2): {One} and {Two} may meet at a corner only where the snake turns, and {Other} is not on it. So {so}.
so(shaded(Cell)) :- sure(shaded(One)), elbow(One, Two, Cell, Other), One < Two, sure(shaded(Two)), not may(shaded(Other)).

% No touching (2): {Cell} would touch {Snake} at a corner with no turn between them, so {so}.
so_not(shaded(Cell)) :- sure(shaded(Snake)), elbow(Snake, Cell, Left, Right), not may(shaded(Left)), not may(shaded(Right)).

% The cells beside a loose end of the snake are a count like any other.
snake_lacks(Cell, Count - Has) :- sure(shaded(Cell)), snake_least(Cell, Count), Has = #count { Next : snake_beside(Cell, Next) }, Has < Count.
quota(from(Cell), Count) :- snake_lacks(Cell, _), snake_least(Cell, Count).
quota_clue(from(Cell), Cell) :- snake_lacks(Cell, _).

snake_pinched(Cell, Line, Open - Need + 1) :- quota_open(Line, Cell), quota_clue(Line, sight(_, _)), quota_need(Line, Need), Need = 1..2,
    Open = #count { Next : adjacent(Cell, Next), quota_open(Line, Next) }, Open >= Need.

% No way through (3): The snake would have to enter and leave {Cell}, but that takes more cells than are left to {Line...}. So {so}.
so_not(shaded(Cell)) :- snake_pinched(Cell, _, _), snake_room(Cell, Room), snake_least(Cell, Least),
    #sum { Barred, Own : snake_pinched(Cell, Own, Barred) } > Room - Least.
see(shaded(Next)) :- adjacent(Cell, Next).
see(Thing) :- snake_pinched(Cell, Line, _), quota_rests(Line, Thing).

% A way may lead the snake into a dead end, or make it branch.
way_jams(Way, words("leave a dead end at", Cell), Cell) :- way_on(Way, Cell), snake_least(Cell, Least),
    #count { Next : adjacent(Cell, Next), may(shaded(Next)), not way_off(Way, Next) } < Least.
way_jams(Way, words("make the snake branch at", Cell), Cell) :- way_on(Way, Cell), snake_most(Cell, Most),
    #count { Next : snake_beside(Cell, Next); Next : adjacent(Cell, Next), way_on(Way, Next) } > Most.
way_flaw(Way, Why) :- way_jams(Way, Why, _).
flaw_rests(Way, Why, Cell) :- way_jams(Way, Why, Cell).
flaw_rests(Way, Why, shaded(Next)) :- way_jams(Way, Why, Cell), adjacent(Cell, Next).
