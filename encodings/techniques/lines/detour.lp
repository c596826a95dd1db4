% A pass is two ways out of a cell, and is of one kind: the loop turns there, or goes straight.

counted_cell(cell(Number), Cell) :- given(cell(Number), _), region(Number, Region), region(Cell, Region).
way_out(Cell, Direction, Link) :- counted_cell(_, Cell), straight(Direction), next(Cell, Direction, Other), loop_way(Cell, Other, Link).
pass(Cell, One, Two, straight) :- way_out(Cell, (Down, Right), One), way_out(Cell, (-Down, -Right), Two).
pass(Cell, One, Two, turning) :- way_out(Cell, _, One), way_out(Cell, _, Two), One != Two, not pass(Cell, One, Two, straight).

#program technique.

pass_fits(Cell, One, Kind) :- pass(Cell, One, Two, Kind), may(One), may(Two), #false : way_out(Cell, _, Third), sure(Third), Third != One, Third != Two.
pass_avoids(Cell, Link, Kind) :- pass(Cell, One, Two, Kind), pass_fits(Cell, One, Kind), pass_fits(Cell, Two, Kind), way_out(Cell, _, Link), Link != One, Link != Two,
    not sure(Link).
either_kind(Cell) :- pass_fits(Cell, _, straight), pass_fits(Cell, _, turning).
sure_turn(Clue, Cell) :- counted_cell(Clue, Cell), not pass_fits(Cell, _, straight).
turns_lacking(Clue, Count - Turns) :- printed(Clue, Count), Turns = #count { Cell : sure_turn(Clue, Cell) }.
all_of_kind(Clue, straight) :- turns_lacking(Clue, 0).
all_of_kind(Clue, turning) :- turns_lacking(Clue, Lacking), Lacking = #count { Cell : counted_cell(Clue, Cell), either_kind(Cell) }.
kind_gives(Clue, Kind, Cell, Link, no) :- all_of_kind(Clue, Kind), counted_cell(Clue, Cell), either_kind(Cell), way_out(Cell, _, Link), unsure(Link), not pass_fits(Cell, Link, Kind).
kind_gives(Clue, Kind, Cell, Link, yes) :- all_of_kind(Clue, Kind), counted_cell(Clue, Cell), either_kind(Cell), pass_fits(Cell, Link, Kind), unsure(Link), not pass_avoids(Cell, Link, Kind).
kind_sees(Clue, Link) :- all_of_kind(Clue, _), counted_cell(Clue, Cell), way_out(Cell, _, Link), not unsure(Link).

% Enough turns (2): {Clue} allows no more turns than its region is sure to have, so the loop goes straight through {Cell...}. So {so}.
so(Link) :- kind_gives(Clue, straight, Cell, Link, yes).
so_not(Link) :- kind_gives(Clue, straight, Cell, Link, no).
see(Link) :- kind_sees(Clue, Link).

% Every turn needed (2): {Clue} needs every turn that its region can still have, so the loop turns at {Cell...}. So {so}.
so(Link) :- kind_gives(Clue, turning, Cell, Link, yes).
so_not(Link) :- kind_gives(Clue, turning, Cell, Link, no).
see(Link) :- kind_sees(Clue, Link).
