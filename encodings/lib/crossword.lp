%* genre
group: words
keys:
  words: {place: whole, value: words, required: true, about: "the words to write, such as CAT, TREE"}
*%
% The runs of two or more letters, read rightwards and downwards, are just the listed words.
% In:  word(Word, Copies); clues cell(Cell) with a letter. For speed, as facts: no_letter(Cell) and due_letter(Cell).
% Out: value(Cell, Letter); lettered(Cell); word_run(Start, Direction, Length), for each word that is laid.

#include "grid_clues.lp".
#include "word_spots.lp".

word_way((0,1); (1,0)).
fixed_letter(Cell, Letter) :- firm(cell(Cell), Letter), Letter != empty.
due_letter(Cell) :- fixed_letter(Cell, _).

% The cells before and after a word of some length.
word_rim((Row, Column), (Down, Right), Length, End) :- word_length(_, Length), word_string((Row, Column), (Down, Right), Length, _),
    End = (Row-Down, Column-Right; Row + Length*Down, Column + Length*Right), cell(End).
word_barred(Start, Way, Length) :- word_rim(Start, Way, Length, End), due_letter(End).

word_run(Start, Way, Length) :- word_laid(Word, Start, Way), word_length(Word, Length).
word_goes_on(Cell, Way) :- word_run(Start, Way, Length), word_string(Start, Way, Index, Cell), Index < Length.

% Each word is written just as often as it is listed.
:- word(Word, Copies), not Copies { word_laid(Word, Start, Way) } Copies.

% A word has no letter right before or after it.
:- word_run(Start, Way, Length), word_rim(Start, Way, Length, End), lettered(End).

% Two letters that are side by side belong to one word.
:- word_way((Down, Right)), lettered((Row, Column)), lettered((Row+Down, Column+Right)), not word_goes_on((Row, Column), (Down, Right)).

% Redundant: a run holds only one word.
:- word_way(Way), cell(Start), 2 { word_laid(Word, Start, Way) }.

% A given letter stands in its cell.
clue_domain(cell(Cell), Letter) :- surveyed(cell(Cell)), not no_letter(Cell), word_letter(_, _, Letter).
true_clue(cell(Cell), Letter) :- claim(grid, cell(Cell), Letter), value(Cell, Letter).
