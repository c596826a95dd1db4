% For people's own rules: the facts that this puzzle may lack, and the words that they use, worked out for every cell.

#include "grid.lp".

#defined in_figure/4.  #defined box_shape/2.  #defined letter/1.  #defined piece_cell/2.  #defined optional_marks/1.
#defined factor/3.  #defined arm/3.  #defined claim/2.

cell_of(Cage, Index, Cell) :- claim(_, Cage), in_area(Cage, Cell), Index = { in_area(Cage, Other) : Other <= Cell }.
ringed(Cell) :- uses(_, ring_of), cell(Cell).
outlined(Cell) :- uses(_, side_of), cell(Cell).
stepping(Direction) :- uses(_, next), direction(Direction).
view_from(Cell, #sup) :- uses(_, in_view), cell(Cell).
arms_from(Cell, #sup) :- uses(_, (arm; arm_length)), cell(Cell).
arm_length(Cell, Direction, Steps) :- uses(_, arm_length), arm(Cell, Direction, Steps), not arm(Cell, Direction, Steps+1).

% No run has this part. It only tells which names the other boards take.
#program boards.

%gpasp #include "../boards/square_tile.lp".
%gpasp #include "../boards/tiles.lp".
