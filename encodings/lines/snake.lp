%* genre
title: Snake
rules: Shade a snake, one cell wide, that joins the two circles by horizontal and vertical steps and avoids crossed
  cells. It never touches itself, not even at a corner. A number outside counts the snake's cells in its row
  or column.
boards: {with: [straight lines]}
puzzlink:
  snake: {data: [threes grid 1=w 2=o, "numbers top left ?=."], either_side: true}
ground_once: true
assumed_shape: [grid]
*%
% In:  marked(Cell, end), option(hidden_ends), clues cell(Cell) and sight(Start, Direction).
% Out: shaded(Cell), link(Cell, Other).

#include "../lib/snake.lp".

% The snake takes no diagonal step.
:- slanted(_, _).
