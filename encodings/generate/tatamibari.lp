%* genre
generate: {max: 12, keep: 1, density: [0.2, 0.4]}
*%

#program layout.

% The clues are placed together with one division, so that there is a solution. Its rectangles are small, few are single cells,
% and neither the wide nor the tall ones are rare.
box(((Top, Left), (Top+Down, Left+Right)), (Down+1) * (Right+1)) :- cell((Top, Left)), Down = 0..3, Right = 0..3, (Down+1) * (Right+1) <= 9, cell((Top+Down, Left+Right)).
box_cell(((Top, Left), (Bottom, Right)), (Top..Bottom, Left..Right)) :- box(((Top, Left), (Bottom, Right)), _).
{ mat(Box) } :- box(Box, _), cell(Cell) : box_cell(Box, Cell).
:- cell(Cell), not 1 { mat(Box) : box_cell(Box, Cell) } 1.
mat_point((Top-1; Bottom), (Left-1; Right), ((Top, Left), (Bottom, Right))) :- mat(((Top, Left), (Bottom, Right))).
:- cell((Row, Column)), 4 { mat_point(Row, Column, Box) }.
:- area(Area), Area/25 + 2 { mat(Box) : box(Box, 1) }.
:- area(Area), not Area/4 { mat(Box) } Area/3.
:- area(Area), not Area/14 { mat(((Top, Left), (Bottom, Right))) : Bottom - Top < Right - Left, box(((Top, Left), (Bottom, Right)), _) }.
:- area(Area), not Area/14 { mat(((Top, Left), (Bottom, Right))) : Bottom - Top > Right - Left, box(((Top, Left), (Bottom, Right)), _) }.
{ marked(Cell, hidden) } :- cell(Cell).
:- mat(Box), not 1 { marked(Cell, hidden) : box_cell(Box, Cell) } 1.

#program generate.

%gpasp #include "measures.lp".

% The division need not be that one, but is as mixed.
:- area(Area), Sign = (wide; tall), not Area/14 { true_clue(Clue, Sign) }.

% No rectangle is huge, or a long strip.
rectangle_limit(Source, 9) :- source(Source).
:- height(_, Side), Side > 5.
:- width(_, Side), Side > 5.
