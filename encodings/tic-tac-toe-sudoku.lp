%* genre
title: Tic-Tac-Toe Sudoku
aliases: [Tic-Tac-Toe, Tic-Tac-Toe Games, Tic-Tac-Toe Games Sudoku]
rules: Each box is a finished game of odd against even. Of its three rows, three columns and two diagonals,
  exactly one holds three digits of the same parity. Where a box has a band, that is the one.
size: {min: 9, max: 9, box: 3x3}
keys:
  wins: {shape: path, noun: win, draw: band, length: 3, straight: true, within_box: true, about: the winning lines}
generate: {min: 9, max: 9}
*%
% In: clues path(wins, Number).

#include "sudoku.lp".
#include "lib/parity.lp".
#include "lib/paths.lp".

% A box's eight lines, each by its middle cell and its direction.
game_line((Row, Column), (Down, Right)) :-
    box((Row, Column), Box), direction((Down, Right)), (Down, Right) > (0, 0),
    box((Row-Down, Column-Right), Box), box((Row+Down, Column+Right), Box).
game_cell((Row, Column), (Down, Right), Index, (Row + (Index-2)*Down, Column + (Index-2)*Right)) :-
    game_line((Row, Column), (Down, Right)), Index = 1..3.

game_won(Middle, Direction) :- game_line(Middle, Direction), odd(Cell) : game_cell(Middle, Direction, _, Cell).
game_won(Middle, Direction) :- game_line(Middle, Direction), even(Cell) : game_cell(Middle, Direction, _, Cell).

% Exactly one line of each box has three digits of the same parity.
:- group(box(Box)), not 1 { game_won(Middle, Direction) : box(Middle, Box) } 1.

% That is the marked one.
:- step(wins, Cell, Next), odd(Cell), even(Next).
:- step(wins, Cell, Next), even(Cell), odd(Next).

#program read.

on_path(path(wins, (Middle, Direction)), Index, Cell) :- game_cell(Middle, Direction, Index, Cell).
reads(path(wins, (Middle, Direction)), drawn) :- game_won(Middle, Direction).
