%* genre
generate: {min: 5, max: 12, keep: 0.2}
*%
#include "taut.lp".

#program layout.

% A gate is up to four cells long, and runs from a black cell or the border to another.
gate_sign(gate_across, (0,1); gate_down, (1,0)).
{ laid_gate(Cell, Axis, 1..4) : gate_sign(_, Axis) } 1 :- cell(Cell).
marked((Row + Step*Down, Column + Step*Right), Sign) :-
    laid_gate((Row, Column), (Down, Right), Cells), gate_sign(Sign, (Down, Right)), Step = 0..Cells-1.
marked(Post, wall) :-
    laid_gate((Row, Column), (Down, Right), Cells), Step = (-1; Cells), Post = (Row + Step*Down, Column + Step*Right), cell(Post).
1 { marked(Cell, start) : cell(Cell) } 1.
:- cell(Cell), 2 { marked(Cell, Sign) }.

% With fewer gates and black cells, their order has to be used. A hard puzzle's cases are likelier among many gates.
#defined _aimed/1.
gates_wanted(Area/9 + 1, Area/8 + 1) :- area(Area), not _aimed(medium).
gates_wanted(Area/11 + 1, Area/10 + 1) :- area(Area), _aimed(medium).
:- gates_wanted(Fewest, Most), not Fewest { laid_gate(Cell, Axis, Cells) } Most.
:- area(Area), not Area/20 { laid_gate(Cell, Axis, Cells) : laid_gate(Cell, Axis, Cells), Cells > 1 }.

% Both sides of a gate are clear, and the gates are spread out.
open_place(Cell) :- cell(Cell), not marked(Cell, wall), not marked(Cell, gate_across), not marked(Cell, gate_down).
:- marked((Row, Column), Sign), gate_sign(Sign, (Down, Right)), Side = (Row+Right, Column+Down; Row-Right, Column-Down), not open_place(Side).
:- open_place(Cell), { not marked(Other, wall) : adjacent(Cell, Other) } 1.
:- window(4, Window), not marked(Cell, Sign) : in_window(4, Window, Cell), gate_sign(Sign, _).

% Redundant: a gate with clear sides lies in the grid.
:- marked(Place, _), not cell(Place).

% Most random gates shut in a space that has an odd number of them. So some rings are tried, which cross each gate once.
{ tried_step(Cell, Other) } :- adjacent(Cell, Other), Cell < Other, not marked(Cell, wall), not marked(Other, wall).
tried_way(Cell, Other; Other, Cell) :- tried_step(Cell, Other).
on_ring(Cell) :- tried_way(Cell, _).

% Redundant: the loop is such a ring.
:- on_ring(Cell), not 2 { tried_way(Cell, Other) } 2.
% Redundant: it never runs along a gate.
:- marked((Row, Column), Sign), gate_sign(Sign, (Down, Right)), tried_step((Row, Column), (Row+Down, Column+Right)).
% Redundant: it crosses each gate once.
:- laid_gate((Row, Column), (Down, Right), Cells), not 1 { on_ring((Row + Step*Down, Column + Step*Right)) : Step = 0..Cells-1 } 1.

#program generate.

%gpasp #include "measures.lp".

% Further black cells are placed together with the loop, where it would have a choice.
{ marked(Cell, wall) } :- cell(Cell), not gate_line(Cell, _), not loop_start(Cell).
:- area(Area), Area/3 { black(Cell) }.
:- area(Area), _aimed(medium), Area*23/100 { black(Cell) }.
:- area(Area), _aimed((hard; extreme)), Area*26/100 { black(Cell) }.

slack(Cell) :- cell(Cell), not marked(Cell, _).
stiff(Cell) :- gate_line(Cell, _).

% No crossing can slide along its gate.
beside_gate(Cell, Next; Next, Cell) :- gate_goes_on(Cell, Next).
:- beside_gate(Cell, Next), occupied(Cell), slides(Cell, Next, One), slides(Cell, Next, Two), One < Two.
slides(Cell, Next, Near) :- round_square(Cell, Next, Far, Near), beside_gate(Cell, Next), spare_cell(Far), slack(Near).
slides(Cell, Next, Near) :- round_square(Next, Cell, Near, Far), beside_gate(Cell, Next), spare_cell(Far), slack(Near).
slides(Cell, Next, Near) :- round_square(Cell, Next, Far, Near), beside_gate(Cell, Next), taut_step(Near, Far), slack(Near).
slides(Cell, Next, Near) :- round_square(Next, Cell, Near, Far), beside_gate(Cell, Next), taut_step(Near, Far), slack(Near).
