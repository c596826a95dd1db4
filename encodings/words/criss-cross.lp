%* genre
title: Criss-Cross
aliases: [Kriss Kross, Word Fit]
rules: Write a letter into every white cell. Each run of two or more white cells, read rightwards or downwards, is one of
  the listed words, and each word is used once for each time that it is listed.
size: {max: 40, default: 11}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: a given letter, or a small x for a black cell
    value: any_letter
    noun: given
    signs: {x: {name: wall, draw: black, noun: black cell}}
    no_lone_cell: true
answer:
  about: The letters in each marked line, with X for a black cell.
*%
% In:  word(Word, Copies); marked(Cell, wall); clues cell(Cell).
% Out: value(Cell, Letter).

#include "../lib/crossword.lp".

#defined walls_follow_words/0.

no_letter(Cell) :- marked(Cell, wall), not walls_follow_words.
due_letter(Cell) :- cell(Cell), not marked(Cell, wall), not walls_follow_words.

% Every white cell holds a letter.
:- cell(Cell), not marked(Cell, wall), not lettered(Cell).

%gpasp #include "../generate/criss-cross.lp".
