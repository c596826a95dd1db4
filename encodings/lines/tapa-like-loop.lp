%* genre
title: Tapa-Like Loop
aliases: [Tapa Loop]
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits no cell twice and no cell
  with a clue. A clue tells how the loop passes through the ring of eight cells around it. Each number is the count of cells
  in one unbroken piece of the loop within that ring, in any order. A ? is one piece of any length, and 0 means that there
  is none.
group: lines
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    value: list
    max: ring
    longest: 4
    hidden: true
    ordered: false
    about: the pieces of the loop around the cell, such as 2/3 or 2/?, or 0 for none
  hidden_zero: {place: whole, value: flag, about: "a ? that stands alone may also be 0"}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  tapaloop: {data: loop-rings grid, implies: {"?": hidden_zero}}
*%
% In:  clues cell(Cell), each a list; option(hidden_zero).
% Out: link(Cell, Other).

#include "../lib/lists.lp".
#include "../lib/loop_inside.lp".
#include "../lib/rings.lp".

#defined false_clue/2.

walkable(Cell) :- cell(Cell), not firm(cell(Cell), _).

ringed(Cell) :- list_clue(cell(Cell), _).
ringed(Cell) :- surveyed(cell(Cell)).
list_place(cell(Cell), 8) :- ringed(Cell).
any_order(cell(Cell)) :- ringed(Cell).
no_list(cell(Cell)) :- ringed(Cell), occupied(Cell).

% The loop runs from this place of the ring to the next one clockwise.
ring_step(Cell, Index) :- ring_of(Cell, Index, One), ring_of(Cell, Index \ 8 + 1, Two), 1 { link(One, Two); link(Two, One) }.
piece_start(Cell, Index) :- ring_of(Cell, Index, Place), occupied(Place), not ring_step(Cell, (Index + 6) \ 8 + 1).
piece_covers(Cell, Start, 1) :- piece_start(Cell, Start).
piece_covers(Cell, Start, Cells+1) :- piece_covers(Cell, Start, Cells), ring_step(Cell, (Start + Cells - 2) \ 8 + 1), Cells < 8.
listed(cell(Cell), Start, Cells) :- piece_covers(Cell, Start, Cells), not piece_covers(Cell, Start, Cells+1).

% A loop that is the whole ring has no start.
whole_ring(Cell) :- ringed(Cell), ring_step(Cell, Index) : Index = 1..8.
listed(cell(Cell), 1, 8) :- whole_ring(Cell).
listed_count(cell(Cell), Count) :- entries(cell(Cell), Count), Count { piece_start(Cell, Start); whole_ring(Cell) } Count.

% A clue's cell stays empty, and its numbers count the cells of each piece of the loop in the ring around it.
true_clue(cell(Cell), "?") :- option(hidden_zero), list_clue(cell(Cell), "?"), not occupied(Cell), not listed(cell(Cell), _, _).
:- holds(cell(Cell), List), not true_clue(cell(Cell), List).
:- false_clue(cell(Cell), _), occupied(Cell).

plain_list(Cell, List) :- list_clue(cell(Cell), List), not modified_clue(cell(Cell)), not list_entry(List, _, hidden).

% Redundant: the loop visits as many cells of the ring as the numbers add up to, and no piece has another length.
:- plain_list(Cell, List), holds(cell(Cell), List), Total = #sum { Cells, Index : list_entry(List, Index, Cells) },
   not Total { occupied(Place) : ring_of(Cell, _, Place) } Total.
:- plain_list(Cell, List), holds(cell(Cell), List), listed(cell(Cell), _, Cells), not list_entry(List, _, Cells).

% The loop passes the first clue that is no 0.
anchor(Place) :- Cell = #min { Each : plain_list(Each, List), list_entry(List, 1, _) }, holds(cell(Cell), _), ring_of(Cell, _, Place).

%gpasp #include "../generate/tapa-like-loop.lp".
