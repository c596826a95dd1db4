%* genre
size: {max: 100, default: 8}
keys:
  grid:
    shape: grid
    about: o for each of the two ends, x for a crossed cell
    signs:
      o: {name: end, draw: grey-circle, noun: end, count: 2}
      x: {name: crossed, draw: cross, noun: cross, clue: true}
  top, bottom, left, right: {shape: side, value: number, about: the number of snake cells in the line}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell on the snake and X for a cell off it.
generate: {min: 5}
*%
% What the Snakes share. A step is a pair of touching snake cells with no snake cell between them.
% Out: shaded(Cell), link(Cell, Other), slanted(Cell, Other) for the diagonal steps.

#include "neighbours.lp".
#include "reach.lp".
#include "sight.lp".
#include "../generate/snake.lp".

{ shaded(Cell) } :- cell(Cell).
shaded(Cell) :- marked(Cell, end).

% Snake cells that share a side are consecutive.
link(Cell, Other) :- beside(Cell, Other), shaded(Cell), shaded(Other).

% Snake cells that share only a corner are two steps apart if an elbow joins them, and otherwise consecutive.
slanted((Row, Column), (Below, Aside)) :-
    across(_, (Row, Column), (Below, Aside)), shaded((Row, Column)), shaded((Below, Aside)),
    not shaded((Row, Aside)), not shaded((Below, Column)).

% An end has one step, and every other snake cell has two.
:- marked(Cell, end), not 1 { link(Cell, Other); link(Other, Cell) } 1.
:- shaded(Cell), not marked(Cell, end), not 2 { link(Cell, Other); link(Other, Cell) } 2.

% The snake is one piece.
occupied(Cell) :- shaded(Cell).
anchor(Cell) :- marked(Cell, end).

% It avoids crossed cells.
:- holds(cell(Cell), crossed), shaded(Cell).

% A clue counts the snake's cells in its line.
:- holds(Sight, Count), sight(Sight), not Count { shaded(Cell) : sees(Sight, _, Cell) } Count.

#program read.

looks((1,0), Rows; (0,1), Columns) :- size(Rows, Columns).
reads(Sight, Count) :- depth(Sight, Cells), Count = 0..Cells, Count { shaded(Cell) : sees(Sight, _, Cell) } Count.
reads(cell(Cell), crossed) :- cell(Cell), not shaded(Cell).
