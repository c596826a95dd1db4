% Out: ahead(Cell, Direction, Steps, Other), each cell that way, also beyond a hole.

#include "rays.lp".

ray_from(Cell, Direction, #sup) :- cell(Cell), direction(Direction).
ahead(Cell, Direction, Step, Other) :- ray(Cell, Direction, Step, Other), Step > 0, cell(Other).
