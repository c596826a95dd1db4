% Sets of square cells whose blocks are rectangles, on a board with no seam.
% In:  in_set(Set, Cell); rectangular(Set), to demand that; bends_wanted(Set), only to be told where a block is none;
%      rectangle_asked(Set, Cell, Size), a fact, or squares_asked(Set), for squares of any size anywhere.
% Out: bend(Set, Corner), where just three of four cells are in the set: a block is a rectangle unless it has one;
%      rectangle_laid(Rectangle), each rectangle(Set, TopLeft, Rows, Columns) that is asked for, with
%      rectangle_size(Rectangle, Size), rectangle_cell(Rectangle, Cell) and rectangle_rim(Rectangle, Cell), the cells beside it;
%      is_block(Rectangle), if it is a whole block; rectangle_at(Set, Cell, Size), for the cells of those.

#include "adjacent.lp".
#include "set_colours.lp".

#defined rectangular/1.  #defined bends_wanted/1.  #defined rectangle_asked/3.  #defined squares_asked/1.

% Three cells round a corner, and the fourth place, which may be a hole.
elbow((Row + (Down-1)/2, Column + (Right-1)/2), (Row, Column), (Row+Down, Column), (Row, Column+Right), (Row+Down, Column+Right)) :-
    cell((Row, Column)), diagonal((Down, Right)), cell((Row+Down, Column)), cell((Row, Column+Right)).
bend(Set, Corner) :- bends_wanted(Set), elbow(Corner, Cell, One, Two, Fourth),
    in_set(Set, Cell), in_set(Set, One), in_set(Set, Two), not in_set(Set, Fourth).

% A block that must be a rectangle never has just three of the four cells round a corner.
:- rectangular(Set), elbow(_, Cell, One, Two, Fourth), in_set(Set, Cell), in_set(Set, One), in_set(Set, Two), not in_set(Set, Fourth).

rectangle_sides(Size, Tall, Size/Tall) :- rectangle_asked(_, _, Size), size(Rows, Columns), Tall = 1..Rows, Size \ Tall = 0, 0 < Size/Tall <= Columns.
rectangle_spans(rectangle(Set, (Top, Left), Tall, Wide)) :- rectangle_asked(Set, (Row, Column), Size), rectangle_sides(Size, Tall, Wide),
    Top = Row-Tall+1..Row, Left = Column-Wide+1..Column, cell((Top, Left)), cell((Top+Tall-1, Left+Wide-1)).
rectangle_spans(rectangle(Set, (Top, Left), Side, Side)) :-
    squares_asked(Set), cell((Top, Left)), size(Rows, _), Side = 1..Rows, cell((Top+Side-1, Left+Side-1)).
rectangle_holed(Rectangle) :- hole((Row, Column)), rectangle_spans(Rectangle), Rectangle = rectangle(_, (Top, Left), Tall, Wide),
    Top <= Row < Top+Tall, Left <= Column < Left+Wide.
rectangle_laid(Rectangle) :- rectangle_spans(Rectangle), not rectangle_holed(Rectangle).

rectangle_size(Rectangle, Tall*Wide) :- rectangle_laid(Rectangle), Rectangle = rectangle(_, _, Tall, Wide).
rectangle_cell(Rectangle, (Top..Top+Tall-1, Left..Left+Wide-1)) :- rectangle_laid(Rectangle), Rectangle = rectangle(_, (Top, Left), Tall, Wide).
rectangle_rim(Rectangle, Cell) :- rectangle_laid(Rectangle), Rectangle = rectangle(_, (Top, Left), Tall, Wide),
    Cell = ((Top-1; Top+Tall), Left..Left+Wide-1; Top..Top+Tall-1, (Left-1; Left+Wide)), cell(Cell).

is_block(Rectangle) :- rectangle_laid(Rectangle), Rectangle = rectangle(Set, _, _, _);
    in_set(Set, Cell) : rectangle_cell(Rectangle, Cell); not in_set(Set, Cell) : rectangle_rim(Rectangle, Cell).
rectangle_at(Set, Cell, Tall*Wide) :- is_block(Rectangle), Rectangle = rectangle(Set, _, Tall, Wide), rectangle_cell(Rectangle, Cell).

#program diagnose.

coloured_set(Set) :- rectangular(Set).
