% For a mark that is seldom true of a random grid.
% In: frequent(Key, Cells), where one is to be true for every so many cells.

#program generate.

%gpasp #include "measures.lp".

:- frequent(Key, Cells), area(Area), not Area/Cells { mark_fits(Key, At) }.

% A symmetric puzzle prints only those that have another opposite, and makes do with fewer.
#defined _turned/2.  #defined _wholly/1.
opposite_mark(Key, At, Twin) :- _wholly(turned), frequent(Key, _), cell_of(at(Key, At), 1, First), _turned(First, Last), cell_of(at(Key, Twin), _, Last),
    in_clue(at(Key, Twin), Other) : cell_of(at(Key, At), _, Cell), _turned(Cell, Other).
paired_mark(Key, At) :- opposite_mark(Key, At, Twin), mark_fits(Key, At), mark_fits(Key, Twin).
unprinted_clue(mark(Genre, At)) :- _wholly(turned), frequent(Key, _), bare_mark(Key, Genre), mark_site(Key, At), not paired_mark(Key, At).
:- _wholly(turned), frequent(Key, Cells), area(Area), not Area*2/3/Cells { paired_mark(Key, At) }.
