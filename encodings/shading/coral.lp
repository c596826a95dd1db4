%* genre
title: Coral
aliases: [Corals, Coral Finder]
rules: Shade some cells to make a coral. They are all connected by their sides, and no square of two by two is wholly
  shaded. Every unshaded cell is connected to the border of the grid through the sides of unshaded cells. The numbers
  outside are the lengths of all the runs of shaded cells in their row or column, in any order. A ? is one run of any
  length, and 0 means that there is none.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  top, left:
    place: side
    value: list
    hidden: true
    ordered: false
    about: the runs of the line in any order, such as 1/3, or 0 for none
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the last digit of the length of each run of shaded cells, or 0 if it has none.
puzzlink:
  coral: {data: "numbers top left ?=?(is read as one run, though the site cannot check it)"}
*%
% In:  clues sight(Start, Direction), each a list.
% Out: shaded(Cell).

#include "../lib/connected.lp".
#include "../lib/run_lengths.lp".
#include "../lib/side_runs.lp".
#include "../lib/squares.lp".
#include "../lib/unchequered.lp".

{ shaded(Cell) } :- cell(Cell).

% The coral is connected, and holds no square of two by two.
in_set(coral, Cell) :- shaded(Cell).
connected(coral).
no_square(coral).

% The coral encloses no unshaded cell.
in_set(sea, Cell) :- cell(Cell), not shaded(Cell).
connected_to_border(sea).

% A clue gives the lengths of the runs of shaded cells in its line, in any order.
any_order(Line) :- listed_side(Line).
:- holds(sight(Start, Direction), List), not true_clue(sight(Start, Direction), List).

% The search for connectivity starts in the line with the longest run.
set_anchor(coral, Cell) :- longest_run(Line), holds(Line, _), run_step(Line, _, Cell).

%gpasp #include "../generate/coral.lp".
