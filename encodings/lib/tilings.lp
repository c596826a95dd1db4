% Small pieces that divide the white cells of a plane, each any number of times. The solution is only their borders.
% In:  polyomino_size(Cells), once; marked(Cell, hole), a black cell; choosing_holes, if those are no facts;
%      optionally barred_placing(Placing), a fact. A placing is (Form, Corner).
% Out: laid(Placing), chosen here; placing_cell(Placing, Cell); as areas.lp, where each black cell is an area of its own.

#include "areas.lp".
#include "polyominoes.lp".
#include "shapes.lp".

#defined barred_placing/1.  #defined choosing_holes/0.

no_shape(Cell) :- marked(Cell, hole), not choosing_holes.
placing((Form, Corner)) :- form_fits(Form, Corner), not barred_placing((Form, Corner)).
placing_cell((Form, (Row, Column)), (Row+Down, Column+Right)) :- placing((Form, (Row, Column))), form_cell(Form, (Down, Right)).

{ laid(Placing) } :- placing(Placing).
same_area((Row+Down, Column+Right), (Row+D, Column+R)) :- laid((Form, (Row, Column))), form_joint(Form, (Down, Right), (D, R)).

% Each white cell lies in exactly one area, which has as many cells as the rules say.
:- cell(Cell), not 1 { laid(Placing) : placing_cell(Placing, Cell); marked(Cell, hole) } 1.
