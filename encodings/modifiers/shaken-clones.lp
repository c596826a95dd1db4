%* genre
title: Shaken Clones
aliases: [Shaken Clone]
rules: Grey areas of one size, or with one letter, hold the same digits, each equally often, in any order.
modifies: sudoku
needs: [digits]
boards: any
symbols: any
keys:
  shaken_clones:
    {place: figure, repeats: false, draw: grey, noun: shaken clone,
     about: lists of areas that hold the same digits}
*%

#include "../lib/clue/figures.lp".

shaken_has(Clones, Area, Digit, Count) :- claim(shaken_clones, Clones), in_figure(Clones, Area, Count, _), digit(Digit),
    Count { value(Cell, Digit) : in_figure(Clones, Area, _, Cell) }.

% Shaken clones hold the same digits, each equally often.
wrong(Clones) :- claim(shaken_clones, Clones), shaken_has(Clones, _, Digit, Count), in_figure(Clones, Area, 1, _),
    not shaken_has(Clones, Area, Digit, Count).

%gpasp #include "../generate/shaken-clones.lp".
