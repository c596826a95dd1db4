#program generate.

%gpasp #include "measures.lp".

% The corners settle small areas at once, so a hard puzzle is mostly of large ones.
#defined _aimed/1.
:- _aimed(hard), area(Area), not Area*2/3 { value(Cell, Size) : cell(Cell), Size = 5..6 }.
