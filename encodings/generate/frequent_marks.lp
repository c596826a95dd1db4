% For a mark that is seldom true of a random grid.
% In: frequent(Key, Cells), where one is to be true for every so many cells.

#program generate.

%gpasp #include "measures.lp".

:- frequent(Key, Cells), area(Area), not Area/Cells { mark_fits(Key, At) }.
