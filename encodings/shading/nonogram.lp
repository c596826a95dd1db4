%* genre
title: Nonogram
aliases: [Nonograms, Paint by Numbers, Picross, Griddlers]
rules: Shade some cells. The numbers outside are the lengths of all the runs of shaded cells in their row or column, in
  order, with at least one unshaded cell between two runs. A ? is one run of any length, and 0 means that there is none.
  A line with no clue may hold anything.
group: shading
size: {max: 60, default: 15}
boards: {with: [square cells, no seam]}
keys:
  top, left: {place: side, value: list, hidden: true, about: "the runs of the line in order, such as 3/1, or 0 for none"}
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the last digit of the length of each run of shaded cells, or 0 if it has none.
puzzlink:
  nonogram: {data: "numbers top left .=0 ?=?(is read as one run, though the site cannot check it)"}
*%
% In:  clues sight(Start, Direction), each a list.
% Out: shaded(Cell).

#include "../lib/run_lengths.lp".
#include "../lib/side_runs.lp".

{ shaded(Cell) } :- cell(Cell).

% A clue gives the lengths of the runs of shaded cells in its line, in order.
:- holds(sight(Start, Direction), List), not true_clue(sight(Start, Direction), List).

%gpasp #include "../generate/nonogram.lp".
