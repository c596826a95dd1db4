% Lays words on straight strings of cells. How often each is laid is left to the file that includes this one.
% In:  word_length/2 and word_letter/3; word_way(Direction), for each way in which words read. For speed, as facts:
%      no_letter(Cell); fixed_letter(Cell, Letter); word_barred(Start, Direction, Length), where no such word lies.
% Out: word_spot(Word, Start, Direction), where one could lie, and word_laid/3 where it does; value(Cell, Letter);
%      lettered(Cell); word_string(Start, Direction, Index, Cell).

#include "grid.lp".

#defined word/2.  #defined word_length/2.  #defined word_letter/3.
#defined no_letter/1.  #defined fixed_letter/2.  #defined word_barred/3.

word_string(Start, Way, 1, Start) :- cell(Start), not no_letter(Start), word_way(Way).
word_string(Start, (Down, Right), Index+1, Next) :- word_string(Start, (Down, Right), Index, (Row, Column)),
    Next = (Row+Down, Column+Right), cell(Next), not no_letter(Next), word_letter(_, Index+1, _).

word_allows(Cell, Letter) :- fixed_letter(Cell, Letter).
word_allows(Cell, Letter) :- cell(Cell), not fixed_letter(Cell, _), word_letter(_, _, Letter).
word_agrees(Word, Start, Way, 1) :- word_length(Word, Length), word_letter(Word, 1, Letter), word_allows(Start, Letter),
    word_string(Start, Way, Length, _), not word_barred(Start, Way, Length).
word_agrees(Word, Start, Way, Index+1) :- word_agrees(Word, Start, Way, Index), word_string(Start, Way, Index+1, Cell),
    word_letter(Word, Index+1, Letter), word_allows(Cell, Letter).
word_spot(Word, Start, Way) :- word_agrees(Word, Start, Way, Length), word_length(Word, Length).

{ word_laid(Word, Start, Way) } :- word_spot(Word, Start, Way).
value(Cell, Letter) :- word_laid(Word, Start, Way), word_letter(Word, Index, Letter), word_string(Start, Way, Index, Cell).
lettered(Cell) :- value(Cell, _).

% A cell holds only one letter, so words that share it agree there.
:- cell(Cell), 2 { value(Cell, Letter) }.
