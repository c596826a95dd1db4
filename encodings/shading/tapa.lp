%* genre
title: Tapa
rules: Shade some cells so that they are all connected by their sides, and no square of two by two is wholly shaded.
  A cell with a clue is never shaded. Its numbers are the lengths of the runs of shaded cells in the ring of eight
  around it, in any order, with at least one unshaded cell between two runs. A ? is one run of any length, and 0 means
  that there is none.
group: shading
size: {max: 60, default: 10}
boards: any
keys:
  grid:
    place: grid
    value: list
    max: ring
    longest: 4
    hidden: true
    ordered: false
    about: the runs around the cell, such as 1/3 or 2/?, or 0 for none
  hidden_zero: {place: whole, value: flag, about: "a ? that stands alone may also be 0"}
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the last digit of the length of each run of shaded cells, or 0 if it has none.
puzzlink:
  tapa: {data: rings grid, implies: {"?": hidden_zero}}
*%
% In:  clues cell(Cell), each a list; option(hidden_zero).
% Out: shaded(Cell).

#include "../lib/clear_clues.lp".
#include "../lib/connected.lp".
#include "../lib/rings.lp".
#include "../lib/run_lengths.lp".
#include "../lib/squares.lp".

{ shaded(Cell) } :- cell(Cell), not firm(cell(Cell), _).

% The shaded cells are connected, and hold no square of two by two.
in_set(wall, Cell) :- shaded(Cell).
connected(wall).
no_square(wall).

% A clue can stand only in an unshaded cell.
no_list(cell(Cell)) :- ring(cell(Cell)), shaded(Cell).

ring(cell(Cell)) :- list_clue(cell(Cell), _).
ring(cell(Cell)) :- surveyed(cell(Cell)).
ringed(Cell) :- ring(cell(Cell)).
run_step(cell(Cell), Step, Place) :- ring(cell(Cell)), ring_of(Cell, Step, Place).

% A clue gives the lengths of the runs of shaded cells around it, in any order.
any_order(Id) :- ring(Id).
true_clue(Id, "?") :- option(hidden_zero), list_clue(Id, "?"), not no_list(Id), not run_on(Id, _).
:- holds(cell(Cell), List), not true_clue(cell(Cell), List).

% The search for connectivity starts at the clue with the longest run.
set_anchor(wall, Cell) :- longest_run(Id), holds(Id, _), run_step(Id, _, Cell).

%gpasp #include "../generate/tapa.lp".
