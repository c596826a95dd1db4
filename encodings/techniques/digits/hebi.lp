ray_step(Cell, Way, 1, Other) :- white_next(Cell, Way, Other).
ray_step(Cell, Way, Step+1, Other) :- ray_step(Cell, Way, Step, Last), white_next(Last, Way, Other).
gaze(Head, Neck, Other) :- white(Head), white_next(Head, (Down, Right), Neck), ray_step(Head, (-Down, -Right), _, Other).
neighbour_number(Number, Number+1; Number+1, Number) :- Number = 1..4.
% What may stand beside a number: a neighbour in its snake, or where that curls round, the third next.
may_touch(Number, Other) :- Number = 1..5, Other = 1..5, |Number - Other| \ 2 = 1.

#program technique.

% Beside a number (0): Only its own snake touches the {Number} at {Cell}.
so_not(value(Other, Own)) :- fresh(value(Cell, Number)), adjacent(Cell, Other), Own = 1..5, not may_touch(Number, Own).
so_not(value(Other, Next)) :- sure(value(Cell, Number)), neighbour_number(Number, Next), adjacent(Cell, Found), sure(value(Found, Next)), adjacent(Cell, Other), Other != Found.

filled(Cell) :- never(empty(Cell)), cell(Cell).
filled(Cell) :- sure(value(Cell, _)).

% Nothing ahead (1): {Clue} meets no number, so {so}.
so(empty(Other)) :- printed(Clue, (0, Way)), Clue = cell(Cell), ray_step(Cell, Way, _, Other).

% Look of a head (1): The head at {Head} looks away from its 2, and sees no snake. So {so}.
so(empty(Other)) :- sure(value(Head, 1)), gaze(Head, Neck, Other), sure(value(Neck, 2)).

clue_ahead(cell(Cell), Number, Step, Other) :- printed(cell(Cell), (Number, Way)), Number > 0, ray_step(Cell, Way, Step, Other).
clue_spot(Clue, Number, Step, Cell) :- clue_ahead(Clue, Number, Step, Cell), may(value(Cell, Number)), not filled(Other) : clue_ahead(Clue, _, Before, Other), Before < Step.
nearest_spot(Clue, Step) :- clue_ahead(Clue, _, 1, _), Step = #min { Each : clue_spot(Clue, _, Each, _) }.
clue_sees(Clue, (value(Cell, Number); empty(Cell))) :- clue_ahead(Clue, Number, _, Cell).

% Only place for a clue (1): {Clue} must meet a {Number} first, and only {Cell} is left for that. So {so}.
so(value(Cell, Number)) :- clue_spot(Clue, Number, _, Cell), Other = Cell : clue_spot(Clue, _, _, Other).
see(Thing) :- clue_sees(Clue, Thing).

% First in sight (2): {Clue} meets no other number before a {Number}, so {so}.
so(empty(Cell)) :- nearest_spot(Clue, Nearest), clue_ahead(Clue, Number, Step, Cell), Step < Nearest.
so_not(value(Cell, Other)) :- nearest_spot(Clue, Step), clue_ahead(Clue, Number, Step, Cell), Other = 1..5, Other != Number.
see(Thing) :- clue_sees(Clue, Thing).

% Only way on (1): The {Number} at {Cell} needs a {Next} beside it, and has only one place for that. So {so}.
so(value(Other, Next)) :- sure(value(Cell, Number)), neighbour_number(Number, Next), adjacent(Cell, Other), may(value(Other, Next)),
    Each = Other : adjacent(Cell, Each), may(value(Each, Next)).
see(value(Other, Next)) :- adjacent(Cell, Other).

% A snake is its five cells from the head. It keeps the cells beside it and before its head empty.
may_be(Cell, Number) :- may(value(Cell, Number)).
front(Head, Neck) :- may_be(Head, 1), adjacent(Head, Neck), may_be(Neck, 2), not filled(Other) : gaze(Head, Neck, Other).
front_three(A, B, C) :- front(A, B), adjacent(B, C), may_be(C, 3), C != A.
back_three(C, D, E) :- front_three(_, _, C), adjacent(C, D), may_be(D, 4), adjacent(D, E), may_be(E, 5), E != C.
chain((A, B, C, D, E)) :- front_three(A, B, C), back_three(C, D, E), D != B, E != A.
chain_part((A, B, C, D, E), A, 1; (A, B, C, D, E), B, 2; (A, B, C, D, E), C, 3; (A, B, C, D, E), D, 4; (A, B, C, D, E), E, 5) :- chain((A, B, C, D, E)).
beside_filled(Cell, Other) :- filled(Other), adjacent(Other, Cell).
touches_other(Snake, Other) :- beside_filled(Cell, Other), chain_part(Snake, Cell, _), not chain_part(Snake, Other, _).
snake_part(Snake, Cell, Number) :- chain_part(Snake, Cell, Number), not touches_other(Snake, _).

% A snake must cover each filled cell, and the number that each clue meets.
snake_for(Cell, Snake) :- filled(Cell), snake_part(Snake, Cell, _).
snake_for(Clue, Snake) :- clue_spot(Clue, Number, Step, Cell), unsure(value(Cell, Number)), snake_part(Snake, Cell, Number),
    not snake_part(Snake, Other, _) : clue_ahead(Clue, _, Before, Other), Before < Step; not sure(value(Other, Number)) : clue_spot(Clue, _, _, Other).
snakes_for(Focus, Count) :- snake_for(Focus, _), Count = #count { Snake : snake_for(Focus, Snake) }, Count <= 12.
tried_snake(Snake) :- snakes_for(Focus, _), snake_for(Focus, Snake).
snake_decides(Snake, Other) :- tried_snake(Snake), snake_part(Snake, Cell, _), adjacent(Cell, Other).
snake_decides((Head, Neck, C, D, E), Other) :- tried_snake((Head, Neck, C, D, E)), gaze(Head, Neck, Other).
always_decided(Focus, Cell) :- snakes_for(Focus, _), snake_for(Focus, One), snake_decides(One, Cell), unsure(empty(Cell)), snake_decides(Snake, Cell) : snake_for(Focus, Snake).
always_decided(Focus, Cell) :- snakes_for(Focus, _), snake_for(Focus, One), snake_part(One, Cell, _), snake_decides(Snake, Cell) : snake_for(Focus, Snake).
may_leave(Focus, Cell, Number) :- always_decided(Focus, Cell), snake_for(Focus, Snake), snake_part(Snake, Cell, Number).
may_skip(Focus, Cell) :- always_decided(Focus, Cell), snake_for(Focus, Snake), not snake_part(Snake, Cell, _).
several_left(Focus, Cell) :- may_leave(Focus, Cell, _), 2 <= #count { Number : may_leave(Focus, Cell, Number); none : may_skip(Focus, Cell) }.
snakes_give(Focus, value(Cell, Number)) :- may_leave(Focus, Cell, Number), not several_left(Focus, Cell), unsure(value(Cell, Number)).
snakes_give(Focus, empty(Cell)) :- always_decided(Focus, Cell), not may_leave(Focus, Cell, _), unsure(empty(Cell)).
snakes_bar(Focus, value(Cell, Number)) :- several_left(Focus, Cell), unsure(value(Cell, Number)), not may_leave(Focus, Cell, Number).
snakes_bar(Focus, empty(Cell)) :- several_left(Focus, Cell), unsure(empty(Cell)), not may_skip(Focus, Cell).

telling(Focus) :- snakes_give(Focus, _).
telling(Focus) :- snakes_bar(Focus, _).
looked_at(Cell, Cell, Number, (-1; 1)) :- telling(Cell), cell(Cell), Number = 1..5.
looked_at(Clue, Cell, Number, (-1; 1)) :- telling(Clue), clue_ahead(Clue, Number, _, Cell).
looked_at(Focus, Other, Number+Way, Way) :- looked_at(Focus, Cell, Number, Way), may_be(Cell, Number), adjacent(Cell, Other), white(Other), 1 <= Number+Way <= 5.
snakes_see(Focus, value(Cell, Number)) :- looked_at(Focus, Cell, Number, _), not unsure(value(Cell, Number)).
snakes_see(Focus, empty(Other)) :- looked_at(Focus, Cell, Number, _), may_be(Cell, Number), beside_filled(Cell, Other).
snakes_see(Focus, empty(Other)) :- looked_at(Focus, Head, 1, _), may_be(Head, 1), gaze(Head, _, Other), filled(Other).
snakes_see(Clue, Thing) :- telling(Clue), clue_sees(Clue, Thing).

% Few ways to lie (3): The snake for {Focus} can lie in only {Count} [way|ways]. That shows that {so}.
so(Atom) :- snakes_give(Focus, Atom), snakes_for(Focus, Count), Count <= 4.
so_not(Atom) :- snakes_bar(Focus, Atom), snakes_for(Focus, Count), Count <= 4.
see(Thing) :- snakes_see(Focus, Thing).

% All ways to lie (4): Try the {Count} ways in which the snake for {Focus} can lie. They show that {so}.
so(Atom) :- snakes_give(Focus, Atom), snakes_for(Focus, Count), Count > 4.
so_not(Atom) :- snakes_bar(Focus, Atom), snakes_for(Focus, Count), Count > 4.
see(Thing) :- snakes_see(Focus, Thing).

misfit(Cell, Number) :- clue_spot(_, Number, _, Cell), unsure(value(Cell, Number)), not snake_part(_, Cell, Number).
misfit_way(Cell, Number, Cell, Number, (-1; 1)) :- misfit(Cell, Number).
misfit_way(Start, Own, Other, Number+Way, Way) :- misfit_way(Start, Own, Cell, Number, Way), may_be(Cell, Number), adjacent(Cell, Other), white(Other), 1 <= Number+Way <= 5.

% No room for a snake (3): No snake fits with its {Own} in {Start}, without touching or facing another.
so_not(value(Start, Own)) :- misfit(Start, Own).
see(value(Cell, Number)) :- misfit_way(Start, Own, Cell, Number, _).
see(empty(Other)) :- misfit_way(Start, Own, Cell, Number, _), may_be(Cell, Number), beside_filled(Cell, Other).
see(empty(Other)) :- misfit_way(Start, Own, Head, 1, _), may_be(Head, 1), gaze(Head, _, Other), filled(Other).
