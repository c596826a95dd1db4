%* genre
title: Pipelink
aliases: [Pipe Link]
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits every cell. It may cross
  itself, and then goes straight on both times; otherwise it visits no cell twice. A cell with a given piece of the loop
  has no other line.
group: lines
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: "a given piece, by its shape: = across, i down, + a crossing, and the turns r (right and down), q (left and down),
      l (right and up) and j (left and up)"
    noun: piece
    signs:
      "=": {name: across, draw: pipe-across, noun: piece, clue: true}
      i: {name: down, draw: pipe-down, noun: piece, clue: true}
      "+": {name: cross, draw: pipe-cross, noun: crossing, clue: true}
      r: {name: south_east, draw: pipe-se, noun: piece, clue: true}
      q: {name: south_west, draw: pipe-sw, noun: piece, clue: true}
      l: {name: north_east, draw: pipe-ne, noun: piece, clue: true}
      j: {name: north_west, draw: pipe-nw, noun: piece, clue: true}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  pipelink: {data: "pipes grid ?=."}
*%
% In:  clues cell(Cell), each the name of a piece.
% Out: link(Cell, Other).

#include "../lib/crossing_loop.lp".
#include "../lib/grid_clues.lp".

walkable(Cell) :- cell(Cell).

pipe_opens((down; cross; north_east; north_west), (-1,0)).
pipe_opens((down; cross; south_east; south_west), (1,0)).
pipe_opens((across; cross; north_east; south_east), (0,1)).
pipe_opens((across; cross; north_west; south_west), (0,-1)).
clue_domain(cell(Cell), Pipe) :- surveyed(cell(Cell)), pipe_opens(Pipe, _).

% A cell with a given piece has just those lines.
true_clue(cell(Cell), Pipe) :- claim(grid, cell(Cell), Pipe), leaves(Cell, Way) : pipe_opens(Pipe, Way);
    not leaves(Cell, Way) : straight(Way), not pipe_opens(Pipe, Way).

%gpasp #include "../generate/pipelink.lp".
