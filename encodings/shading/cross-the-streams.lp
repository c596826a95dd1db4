%* genre
title: Cross the Streams
aliases: [CTS]
rules: Shade some cells so that they are all connected through their sides, and no square of two by two is wholly shaded.
  The clues outside are the lengths of the runs of shaded cells in their row or column, in order. A ? is one run of any
  length, and a * is any number of runs, also none. A 0 means that there is no run, and a line with no clue may hold anything.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  top, left:
    place: side
    value: list
    hidden: true
    wildcard: true
    about: the runs of the line in order, such as 3/?/*, or 0 for none
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the last digit of the length of each run of shaded cells, or 0 if it has none.
puzzlink:
  cts: {data: "numbers top left 0=*"}
*%
% In:  clues sight(Start, Direction), each a list.
% Out: shaded(Cell).

#include "../lib/connected.lp".
#include "../lib/run_patterns.lp".
#include "../lib/side_runs.lp".
#include "../lib/squares.lp".

{ shaded(Cell) } :- cell(Cell).

% The shaded cells are connected, and fill no square of two by two.
in_set(stream, Cell) :- shaded(Cell).
connected(stream).
no_square(stream).

% A clue gives the runs of shaded cells in its line, in order. A ? is one run, and a * any number of them.
:- holds(sight(Start, Direction), List), not true_clue(sight(Start, Direction), List).

%gpasp #include "../generate/cross-the-streams.lp".
