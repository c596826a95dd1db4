% Lay out compact, connected regions by trading cells between the boxes of a regular division.
% Out: region(Cell, Number).

#include "layout.lp".

#program layout.

% The grid is cut into bands of about equal height, and each band, column by column, into homes of n cells.
bands(Bands) :- size(Size, _), Bands = #max { Count : Count = 1..Size, Count * (Count-1) < Size }.
rank((Row, Column), ((Row-1) * Bands / Size, Column, Row)) :- cell((Row, Column)), bands(Bands), size(Size, _).
home(Cell, Before / Size, Before \ Size) :- rank(Cell, Rank), size(Size, _), Before = { rank(_, Lower) : Lower < Rank }.

% A region keeps the middle of its home, and stays within a step of it.
region(Cell, Region) :- home(Cell, Region, Size / 2), size(Size, _).
1 { region(Cell, Region) : home(Cell, Region, _); region(Cell, Region) : near(Cell, Other), home(Other, Region, _) } 1 :-
    cell(Cell).
:- home(_, Region, 0), size(Size, _), not Size { region(Cell, Region) } Size.

attached(Cell, Region) :- home(Cell, Region, Size / 2), size(Size, _).
attached(Other, Region) :- attached(Cell, Region), next_to(Cell, Other), region(Other, Region).
:- region(Cell, Region), not attached(Cell, Region).

% It is no box, and no mere ribbon: from six cells on, it holds a square of four.
:- home(_, Region, 0), region(Cell, Region) : home(Cell, Region, _).
plump(Region) :- region((Row, Column), Region), region((Row+1, Column), Region),
    region((Row, Column+1), Region), region((Row+1, Column+1), Region).
:- home(_, Region, 5), not plump(Region).
