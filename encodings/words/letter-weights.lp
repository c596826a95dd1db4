%* genre
title: Letter Weights
aliases: [Alphacipher, Word Sums]
rules: Give each letter one of the listed values, and no two letters the same. Values may be left over. The letters of
  each word, each as often as it occurs, add up to the word's number.
group: words
size: {max: 26, default: 1x9}
keys:
  letters: {place: whole, value: cell_letters, required: true, about: "the letters, such as AENT"}
  values:
    {place: whole, value: list, of: digit, repeats: false, required: true, about: "the numbers to give, such as 1, 2, 3, 5"}
  sums: {place: word, value: number, max: 999999, about: "words with their numbers, such as TEA = 6, TEN = 8"}
answer:
  about: The last digit of each letter's value, in the order of the letters.
*%
% In:  setting(values, List); in_word(Word, Index, Cell); clues word(sums, Number).
% Out: value(Cell, Weight), where the cells are the letters in order.

#include "../lib/claims.lp".

#defined in_word/3.

digit(Weight) :- setting(values, List), list_entry(List, _, Weight).
no_empty_cell.
{ value(Cell, Weight) } :- cell(Cell), digit(Weight).

% Each letter has one value.
:- cell(Cell), not 1 { value(Cell, Weight) } 1.

% No two letters have the same value.
:- digit(Weight), 2 { value(Cell, Weight) }.

% Redundant: with as many values as letters, each value is used.
none_left_over :- Count = { cell(Cell) }, Count { digit(Weight) } Count.
:- none_left_over, digit(Weight), not value(_, Weight).

% A value is counted in steps from the next lower one, which lets the bounds of a letter and a word follow from each other.
next_weight(Lower, Weight) :- digit(Weight), Lower = #max { 0; Other : digit(Other), Other < Weight }, Weight > 0.
weighs(Cell, Weight) :- value(Cell, Weight).
weighs(Cell, Lower) :- weighs(Cell, Weight), next_weight(Lower, Weight).
letter_times(Word, Cell, Times) :- in_word(Word, _, Cell), Times = #count { Index : in_word(Word, Index, Cell) }.

% Redundant: a letter weighs no more than its value.
:- value(Cell, Lower), next_weight(Lower, Weight), weighs(Cell, Weight).

% The letters of a word add up to its number.
claim(sums, word(sums, Number), Total) :- asked(word(sums, Number), Total).
true_clue(Word, Total) :- claim(sums, Word, Total),
    Total #sum { Times * (Weight - Lower), Cell, Weight : letter_times(Word, Cell, Times), weighs(Cell, Weight), next_weight(Lower, Weight) } Total.

total_so_far(Word, 0, 0) :- surveyed(Word), in_word(Word, 1, _).
total_so_far(Word, Index+1, Total + Weight) :- total_so_far(Word, Index, Total), in_word(Word, Index+1, _), digit(Weight).
clue_domain(Word, Total) :- total_so_far(Word, Index, Total), not in_word(Word, Index+1, _).

#program read.

surveyed(Word) :- in_word(Word, 1, _).

#program draw.

#defined cell_letter/2.
draw_text((0, Column), Letter) :- cell_letter((1, Column), Letter).

#program base.

%gpasp #include "../generate/letter-weights.lp".
