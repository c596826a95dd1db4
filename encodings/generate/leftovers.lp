% For tilings.lp: black cells take up what the pieces leave over. They lie at the border, and keep apart.
% In: tiled_by(Cells), the size of each piece.

#program layout.

%gpasp #include "../lib/border.lp".

uses(board, on_border).
Area\Size { marked(Cell, hole) : on_border(Cell) } Area\Size :- area(Area), tiled_by(Size).
:- marked(Cell, hole), marked(Other, hole), touching(Cell, Other).
