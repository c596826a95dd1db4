%* genre
title: Disjoint Groups
aliases: [Offset, Disjoint Sets]
rules: Cells that have the same place in their boxes hold different digits.
modifies: sudoku
needs: [a Latin square, boxes]
boards: {with: [one grid]}
symbols: {with: [no repeated digit]}
excludes: [irregular]
generate: {max: 9}
*%

#include "../lib/grid.lp".

% Cells that have the same place in their boxes hold different digits.
in_group((Row, Column), box_place((Row-1) \ Tall, (Column-1) \ Wide)) :- cell((Row, Column)), box_shape(Tall, Wide).
