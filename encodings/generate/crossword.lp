% What a crossword that is set by hand looks like. With no list of words, it chooses among the spare ones.
% In: spare_word(Word).

#include "spare_words.lp".

#program generate.

%gpasp #include "measures.lp".

% A harder grid is denser, which takes longer to find. Few sets of words fit a symmetric one, so less is asked of it.
#defined _turned/2.  #defined _aimed/1.
densely_worded :- _aimed((medium; hard; extreme)).
percent_lettered(45) :- not _turned(_, _), densely_worded.
percent_lettered(42) :- not _turned(_, _), not densely_worded.
percent_lettered(36) :- _turned(_, _).

% A grid of chosen words reaches each border, and they fill that share of it. A large one would take too long.
:- choosing_words, plain_board, size(Rows, _), Row = (1; Rows), not lettered((Row, _)).
:- choosing_words, plain_board, size(_, Columns), Column = (1; Columns), not lettered((_, Column)).
:- choosing_words, area(Area), percent_lettered(Percent), not Area * Percent/100 { lettered(Cell) }, not 24 + Area/4 { lettered(Cell) }.
:- choosing_words, window(2, Window), lettered(Cell) : in_window(2, Window, Cell).

% A large one has rings of words, and not only branches, unless it is symmetric.
crossing(Cell) :- choosing_words, lettered(Cell), word_takes(Cell, (0,1)), word_takes(Cell, (1,0)).
word_takes((Row, Column), (Down, Right); (Row+Down, Column+Right), (Down, Right)) :- choosing_words, word_goes_on((Row, Column), (Down, Right)).
:- choosing_words, not _turned(_, _), area(Area), Area >= 64, #sum { 1, Cell : crossing(Cell); -1, Word : word(Word, 1) } < 1.
