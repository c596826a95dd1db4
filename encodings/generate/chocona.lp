%* genre
generate: {min: 5, max: 12}
*%
#include "patches.lp".

#program layout.

patches(regions, 2, 6).
patch_count(regions, Area/4, 1 + Area/3) :- area(Area).

#program generate.

%gpasp #include "lopsided_regions.lp".
%gpasp #include "measures.lp".

plain_regions(25).

% Nearly half of the grid or more is shaded, and few bars are a single cell.
:- area(Area), not Area*9/20 { shaded(Cell) }.
is_crumb(Cell) :- shaded(Cell), not shaded(Other) : adjacent(Cell, Other).
:- area(Area), Area/20 + 2 { is_crumb(Cell) }.

% The bars are short, and leave no wide gaps.
:- cell((Row, Column)), shaded((Row, Other)) : Other = Column..Column+4.
:- cell((Row, Column)), shaded((Other, Column)) : Other = Row..Row+4.
:- window(4, Window), 13 { shaded(Cell) : in_window(4, Window, Cell) }.
:- window(3, Window), not shaded(Cell) : in_window(3, Window, Cell).
