%* genre
size: {max: 100, default: 8}
keys:
  grid:
    place: grid
    about: o for each of the two ends, x for a crossed cell, w for a white circle between the ends
    signs:
      o: {name: end, draw: grey-circle, noun: end, count: 2, fewer: hidden_ends}
      x: {name: crossed, draw: cross, noun: cross, clue: true}
      w: {name: midway, draw: white-circle, noun: white circle, clue: true,
        rule: "The snake passes through each white circle, and does not end there."}
  top, bottom, left, right: {place: side, value: number, about: the number of snake cells in the line}
  hidden_ends: {place: whole, value: flag, about: an end of the snake need not have a circle}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell on the snake and X for a cell off it.
group: lines
*%
% What the Snakes share. A step is a pair of touching snake cells with no snake cell between them.
% Out: shaded(Cell), link(Cell, Other), slanted(Cell, Other) for the diagonal steps.

#include "grid_clues.lp".
#include "line_counts.lp".
#include "neighbours.lp".
#include "reach.lp".

{ shaded(Cell) } :- cell(Cell).
shaded(Cell) :- marked(Cell, end).

% Snake cells that share a side are consecutive.
link(Cell, Other) :- beside(Cell, Other), shaded(Cell), shaded(Other).

% Snake cells that share only a corner are two steps apart if an elbow joins them, and otherwise consecutive.
slanted((Row, Column), (R, C)) :-
    across(_, (Row, Column), (R, C)), shaded((Row, Column)), shaded((R, C)), not shaded((Row, C)), not shaded((R, Column)).

% An end without a circle is a snake cell with fewer than two steps. A snake of one cell has both of its ends there.
bare_ends(Cell, 1..2-Steps) :- option(hidden_ends), shaded(Cell), not marked(Cell, end), Steps = 0..1,
    { link(Cell, Other); link(Other, Cell) } Steps.

% An end has one step, and every other snake cell has two.
:- cell(Cell), #sum { 1, Other : link(Cell, Other); 1, Other : link(Other, Cell);
                      1, end : marked(Cell, end); 1, Nth : bare_ends(Cell, Nth); -2 : shaded(Cell) } != 0.

% The snake has two ends.
:- option(hidden_ends), not 2 { marked(Cell, end); bare_ends(Cell, Nth) } 2.

% The snake is one piece.
occupied(Cell) :- shaded(Cell).
anchor(Cell) :- marked(Cell, end), not assuming.

% The snake avoids crossed cells.
clue_domain(cell(Cell), crossed) :- surveyed(cell(Cell)).
true_clue(cell(Cell), crossed) :- claim(grid, cell(Cell), crossed), not shaded(Cell).

% The snake passes through a white circle, and does not end there.
clue_domain(cell(Cell), midway) :- surveyed(cell(Cell)), clue(cell(Cell), midway).
true_clue(cell(Cell), midway) :- claim(grid, cell(Cell), midway), shaded(Cell), not bare_ends(Cell, _).

%gpasp #include "../generate/snake.lp".

#program assume.

{ marked(Cell, end) } :- cell(Cell), assuming_shape.

% No piece has just one end, so both lie in the same, and either can be the root. Hidden ends leave it to a scan.
anchored :- not option(hidden_ends).
root(Cell) :- marked(Cell, end), anchored.
