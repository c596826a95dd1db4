%* genre
title: Hotaru Beam
aliases: [Firefly, Fireflies]
rules: From the dot of each firefly, draw a beam from point to point of the grid, horizontally and vertically. It ends at the
  first firefly that it meets, which may be its own, but never at a dot. Beams do not cross, branch or share a point, except
  at fireflies. A number tells how often its firefly's beam turns. The beams connect all fireflies.
group: lines
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: n, e, s or w for a firefly by the side of its dot, or one with a number such as 2S
    noun: number
    required: true
    value: pointer
    max: 99
    choices: [N, E, S, W]
    draw: firefly
    signs:
      n: {name: north, draw: firefly, noun: firefly}
      e: {name: east, draw: firefly, noun: firefly}
      s: {name: south, draw: firefly, noun: firefly}
      w: {name: west, draw: firefly, noun: firefly}
    keeps_way: true
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of a beam along it, or 0 if it has none. Only
    a length's last digit is written.
draw: {grid: through}
puzzlink:
  firefly: {data: "bare-pointers grid ?=(a firefly with no dot)"}
*%
% In:  marked(Cell, Side); clues cell(Cell) with the value (Turns, Direction).
% Out: link(Cell, Other).

#include "../lib/beside.lp".
#include "../lib/follow.lp".
#include "../lib/grid_clues.lp".
#include "../lib/root.lp".
#include "../lib/turns.lp".

#defined fireflies_chosen/0.

side_named(north, (-1,0); east, (0,1); south, (1,0); west, (0,-1)).
dot(Cell, Direction) :- given(cell(Cell), (_, Direction)).
dot(Cell, Direction) :- marked(Cell, Side), side_named(Side, Direction).
firefly(Cell) :- dot(Cell, _).

% Beams run from cell to cell.
{ link(Cell, Other) } :- beside(Cell, Other).
occupied(Cell) :- leaves(Cell, _).

% A beam leaves each firefly at its dot.
:- dot(Cell, Direction), not leaves(Cell, Direction).

% Between fireflies, a beam never ends, branches or crosses another.
:- occupied(Cell), not firefly(Cell), not 2 { leaves(Cell, Direction) } 2.

% A beam that leaves a cell in one direction may leave the next in another, with so many turns.
course(Cell, (Down, Right), Next, Onward, 1 - Down*D - Right*R) :-
    next(Cell, (Down, Right), Next), straight((Down, Right)), straight(Onward), Onward = (D, R), Onward != (-Down, -Right).
beam(Cell, Direction) :- dot(Cell, Direction), leaves(Cell, Direction).
beam(Next, Onward) :- beam(Cell, Direction), course(Cell, Direction, Next, Onward, _), not firefly(Next), leaves(Next, Onward).

% A beam never runs into another, or into a dot.
:- beam(Cell, (Down, Right)), next(Cell, (Down, Right), Next), beam(Next, (-Down, -Right)).

% Every line is a beam from some dot.
:- axis((Down, Right)), leaves(Cell, (Down, Right)), next(Cell, (Down, Right), Next), not beam(Cell, (Down, Right)), not beam(Next, (-Down, -Right)).

% The beams connect all fireflies.
anchor(First) :- not fireflies_chosen, First = #min { Cell : firefly(Cell) }.
:- firefly(Cell), not reached(Cell).

% New numbers stay small, but a letter may stand for any.
most_turns(9) :- surveyed(_), not fireflies_chosen.
most_turns(Turns) :- clue(_, (Turns, _)), not modified_clue(_).
most_turns(Turns) :- modified_clue(_), Turns = #min { 100; Rows * Columns : size(Rows, Columns) }.
turns_counted(0..Most) :- most_turns(Most).
clue_domain(cell(Cell), (Turns, Direction)) :- surveyed(cell(Cell)), dot(Cell, Direction), turns_counted(Turns).

turns_ahead(Cell, Direction, 0) :- beam(Cell, Direction), next(Cell, Direction, Next), firefly(Next).
turns_ahead(Cell, Direction, Turns + Turn) :- beam(Cell, Direction), course(Cell, Direction, Next, Onward, Turn), not firefly(Next),
    turns_ahead(Next, Onward, Turns), turns_counted(Turns + Turn).

% A number tells how often its firefly's beam turns.
true_clue(cell(Cell), (Turns, Direction)) :- claim(grid, cell(Cell), (Turns, Direction)), turns_ahead(Cell, Direction, Turns).

%gpasp #include "../generate/hotaru-beam.lp".
