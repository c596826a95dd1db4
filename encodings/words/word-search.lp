%* genre
title: Word Search
aliases: [Word Search with Missing Letters, Wordsearch, Word Find]
rules: Lay each listed word on a straight string of cells, in any of the eight directions. Words may share cells, but must
  agree with each other and with the printed letters. A blank cell takes the letter that is laid on it, and stays empty if
  there is none. A crossed cell stays empty.
group: words
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  words: {place: whole, value: words, required: true, about: "the words to find, such as CAT, TREE"}
  grid:
    place: grid
    about: a printed letter, or a small x for a cell that stays empty
    value: any_letter
    noun: letter
    clue: false
    signs: {x: {name: empty, draw: cross, noun: cross}}
answer:
  about: The letters in each marked line, with X for an empty cell.
*%
% In:  word(Word, Copies); marked(Cell, Letter) and marked(Cell, empty).
% Out: value(Cell, Letter). Where the words lie is no part of the solution.
% The letters are shape: one that no word uses would leave the finished grid if it were dropped.

#include "../lib/word_spots.lp".

#defined letters_follow_words/0.

word_way(Way) :- direction(Way).
no_letter(Cell) :- marked(Cell, empty).
fixed_letter(Cell, Letter) :- marked(Cell, Letter), Letter != empty, not letters_follow_words.
value(Cell, Letter) :- marked(Cell, Letter), Letter != empty.

% Each word is laid once. The copies of a word that is listed twice may share all their cells.
:- word(Word, Copies), not 1 { word_laid(Word, Start, Way) } Copies.

%gpasp #include "../generate/word-search.lp".
