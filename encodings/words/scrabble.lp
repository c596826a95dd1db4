%* genre
title: Scrabble
aliases: [Free Criss-Cross]
rules: Write a letter into some of the cells, so that all letters are connected by their sides. Each listed word reads
  rightwards or downwards, once for each time that it is listed, and no other two or more letters stand in a row. A given
  letter may stand in other cells too. A crossed cell stays empty.
size: {max: 30, default: 9}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: a given letter, or a small x for a cell that stays empty
    value: any_letter
    noun: given
    signs: {x: {name: empty, draw: cross, noun: cross, clue: true}}
answer:
  about: The letters in each marked line, with X for an empty cell.
puzzlink:
  scrabble: {data: ["numbers grid ?=(a hidden letter)", words words]}
*%
% In:  word(Word, Copies); clues cell(Cell), with a letter or `empty`.
% Out: value(Cell, Letter).

#include "../lib/connected.lp".
#include "../lib/crossword.lp".

no_letter(Cell) :- firm(cell(Cell), empty).

% All letters are connected.
in_set(letters, Cell) :- lettered(Cell).
connected(letters).
set_anchor(letters, First) :- fixed_letter(First, _), First = #min { Cell : fixed_letter(Cell, _) }.

% A crossed cell stays empty.
clue_domain(cell(Cell), empty) :- surveyed(cell(Cell)).
true_clue(cell(Cell), empty) :- claim(grid, cell(Cell), empty), not lettered(Cell).

% Redundant: each word crosses another, unless it is the only one.
several_words :- #sum { Copies, Word : word(Word, Copies) } > 1.
flanked((Row, Column), (Right, Down)) :- word_goes_on((Row, Column), (Down, Right)).
flanked((Row+Down, Column+Right), (Right, Down)) :- word_goes_on((Row, Column), (Down, Right)).
:- several_words, word_run(Start, Way, Length), not flanked(Cell, Way) : word_string(Start, Way, Index, Cell), Index <= Length.

%gpasp #include "../generate/scrabble.lp".
