%* genre
title: Tic-Tac-Toe
aliases: [Tic-Tac-Toe Games]
rules: Each box is a finished game of odd against even. Of its three rows, three columns and two diagonals,
  exactly one holds three digits of the same parity. Where a box has a band, that is the one.
modifies: sudoku
named: tic-tac-toe-sudoku
needs: [a Latin square, boxes]
boards: {with: [one grid]}
size: {min: 9, max: 9, box: 3x3}
keys:
  wins: {place: path, noun: win, draw: band, length: 3, straight: true, within_box: true, about: the winning lines}
generate: {min: 9, max: 9}
*%
% In: clues path(wins, Number).

#include "../lib/digit/parity.lp".
#include "../lib/paths.lp".

% A box's eight lines, each by its middle cell and its direction.
game_centre(((2; 5; 8), (2; 5; 8))).
game_line((Row + (-1..1), Column), (0, 1); (Row, Column + (-1..1)), (1, 0); (Row, Column), (1, (-1; 1))) :-
    game_centre((Row, Column)).

game_won((Row, Column), (Down, Right)) :- game_line((Row, Column), (Down, Right)),
    odd((Row-Down, Column-Right)), odd((Row, Column)), odd((Row+Down, Column+Right)).
game_won((Row, Column), (Down, Right)) :- game_line((Row, Column), (Down, Right)),
    even((Row-Down, Column-Right)), even((Row, Column)), even((Row+Down, Column+Right)).

% Exactly one line of each box has three digits of the same parity.
:- group(box(Box)), not 1 { game_won(Middle, Direction) : box(Middle, Box) } 1.

own(wins, rule).

% A marked line is the one that wins its box.
true_clue(path(wins, Number), drawn) :- asked(path(wins, Number), drawn), game_won((Row, Column), (Down, Right)),
    on_path(path(wins, Number), 2, (Row, Column)), on_path(path(wins, Number), _, (Row+Down, Column+Right)).
:- drawn(wins, Path), not true_clue(Path, drawn).

#program read.

on_path(path(wins, ((Row, Column), (Down, Right))), Step+2, (Row + Step*Down, Column + Step*Right)) :-
    game_line((Row, Column), (Down, Right)), Step = -1..1.
clue_domain(path(wins, (Middle, Direction)), drawn) :- game_line(Middle, Direction).

#program generate.

% The lines that are tried have no direction, and those that win stand opposite each other in a symmetric puzzle.
#defined _turned/2.  #defined _wholly/1.
_preset(wins).
:- _wholly(turned), _turned(Middle, Other), game_won(Middle, Direction), not game_won(Other, Direction).
