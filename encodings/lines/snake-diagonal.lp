%* genre
title: Snake (Diagonal)
aliases: [Diagonal Snake]
rules: Shade a snake that joins the two circles by horizontal, vertical and diagonal steps and avoids crossed cells.
  Two of its cells share a side only if they are consecutive, and a corner only if they are at most two steps
  apart. A number outside counts the snake's cells in its row or column.
boards: {with: [square cells]}
*%
% In:  marked(Cell, end), option(hidden_ends), clues cell(Cell) and sight(Start, Direction).
% Out: shaded(Cell), link(Cell, Other).

#include "../lib/snake.lp".

% A step may be diagonal. Round a board of three cells, two that share a corner can be two steps apart with no elbow.
link(Cell, Other) :- slanted(Cell, Other), not bypassed(Cell, Other).
either_way(Cell, Other; Other, Cell) :- not square_plane, link(Cell, Other).
bypassed(Cell, Other) :- across(_, Cell, Other), either_way(Cell, Third), either_way(Third, Other).

%gpasp #include "../generate/snake-diagonal.lp".
