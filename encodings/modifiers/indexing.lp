%* genre
title: Indexing
aliases: ["159", Indexers, Column Indexing, Row Indexing]
rules: The digit in a grey cell says in which column of its row the number of its own column stands. The digit in a framed
  cell says in which row of its column the number of its own row stands.
modifies: sudoku
needs: [a digit in every cell]
boards: {with: [square cells, one grid]}
symbols: {with: [numbers, no empty cell]}
keys:
  column_indexers: {place: cell, draw: grey, noun: column indexer, about: cells whose digit is a column}
  row_indexers: {place: cell, draw: frame, noun: row indexer, about: cells whose digit is a row}
generate: {max: 9}
*%

#include "../lib/clue/spots.lp".

% The digit of a column indexer says in which column of its row the number of its own column stands.
wrong(Mark) :- claim(column_indexers, Mark), cell_of(Mark, 1, (Row, Column)), value((Row, Column), Digit), not value((Row, Digit), Column).

% The digit of a row indexer says in which row of its column the number of its own row stands.
wrong(Mark) :- claim(row_indexers, Mark), cell_of(Mark, 1, (Row, Column)), value((Row, Column), Digit), not value((Digit, Column), Row).
