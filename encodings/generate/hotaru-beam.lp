%* genre
generate: {min: 4, max: 12, keep: 0.4}
*%

#program generate.

%gpasp #include "measures.lp".

% The fireflies are placed together with their beams. They are spread out, and no two share a side.
fireflies_chosen.
most_turns(3).
{ marked(Cell, Side) : side_named(Side, _) } 1 :- cell(Cell).
:- area(Area), not Area/5 { firefly(Cell) } Area*28/100.
:- beside(Cell, Other), firefly(Cell), firefly(Other).

% The beams fill the grid, and each can have a number.
:- area(Area), not Area*9/10 { occupied(Cell) }.
:- dot(Cell, Direction), not turns_ahead(Cell, Direction, _).

% No beam could leave its course, and get through empty cells to a firefly or a beam with just as many turns.
other_finish(Cell, Direction, 0) :- straight(Direction), next(Cell, Direction, Next), firefly(Next), not leaves(Cell, Direction).
other_finish(Cell, Direction, Turns + Turn) :-
    course(Cell, Direction, Next, Onward, Turn), not occupied(Next), other_finish(Next, Onward, Turns), turns_counted(Turns + Turn).
other_finish(Cell, Direction, Turns + Turn) :-
    course(Cell, Direction, Next, Onward, Turn), not occupied(Cell), not firefly(Next), turns_ahead(Next, Onward, Turns), turns_counted(Turns + Turn).
:- turns_ahead(Cell, Direction, Turns), course(Cell, Direction, Next, Onward, Turn), not firefly(Next), other_finish(Next, Onward, Turns - Turn).

% Nor could a narrow bulge shrink.
:- beam(Cell, (Down, Right)), course(Cell, (Down, Right), Tip, Across, 1), beam(Tip, Across), next(Tip, Across, Far), beam(Far, (-Down, -Right)),
   next(Cell, Across, Near), beam(Near, (-Down, -Right)), through(Cell), not firefly(Cell), not firefly(Tip), not firefly(Far), not firefly(Near).
