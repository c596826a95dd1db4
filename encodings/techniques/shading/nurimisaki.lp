#include "../lib/ways.lp".

ways_pick_unshaded.
called(circle(Cell), words("the circle at", Cell)) :- circle(Cell).
covers(circle(Cell), Cell) :- circle(Cell).

#program technique.

may_be_path(Cell) :- cell(Cell), not sure(shaded(Cell)).
is_path(Cell) :- cell(Cell), not may(shaded(Cell)).
path_exits(Cell, Exits) :- may_be_path(Cell), Exits = #count { Other : adjacent(Cell, Other), may_be_path(Other) }.

% Circle has its way out (1): {Circle} is a dead end, and {Exit} is its one unshaded neighbour. So {so}.
so(shaded(Other)) :- circle(Cell), adjacent(Cell, Exit), is_path(Exit), adjacent(Cell, Other), Other != Exit, Circle = circle(Cell).
see(shaded(Exit)).

% Last way out of a circle (1): {Circle} needs one unshaded neighbour, and only one is left. So {so}.
so_not(shaded(Other)) :- circle(Cell), path_exits(Cell, 1), adjacent(Cell, Other), may_be_path(Other), Circle = circle(Cell).
see(shaded(Other)) :- Circle = circle(Cell), adjacent(Cell, Other).

% No dead end without a circle (1): {Cell} is not shaded and has no circle, so it needs two unshaded neighbours. Only two are left, so {so}.
so_not(shaded(Other)) :- circle(_), is_path(Cell), not circle(Cell), path_exits(Cell, 2), adjacent(Cell, Other), may_be_path(Other).
see(shaded(Cell)).
see(shaded(Other)) :- adjacent(Cell, Other), sure(shaded(Other)).

% Would be a dead end (2): {Cell} has no circle, and no room for two unshaded neighbours. So {so}.
so(shaded(Cell)) :- circle(_), unsure(shaded(Cell)), path_exits(Cell, 0..1).
see(shaded(Other)) :- adjacent(Cell, Other), sure(shaded(Other)).

% A way is a direction in which a circle looks. One with no number settles only its neighbours.
cape(cell(Cell), Cell, Count-1) :- printed(cell(Cell), Count).
cape(circle(Cell), Cell, 1) :- circle(Cell), not printed(cell(Cell), _).
cape_beside(Cell, (Down, Right), Other) :- circle(Cell), Cell = (Row, Column), straight((Down, Right)), Other = (Row+Down, Column+Right), cell(Other).
cape_clears(look(Cape, (Down, Right)), Step, (Row + Step*Down, Column + Step*Right)) :-
    cape(Cape, (Row, Column), Steps), cape_beside((Row, Column), (Down, Right), _), Step = 1..Steps.
cape_shades(look(Cape, Way), Other) :- cape(Cape, Cell, _), cape_beside(Cell, Way, _), cape_beside(Cell, Turn, Other), Turn != Way.
cape_shades(look(cell(Cell), Way), Other) :- printed(cell(Cell), Count), cape_beside(Cell, Way, _), ray(Cell, Way, Count, Other), cell(Other).
cape_blocked(Look, Cell) :- cape_clears(Look, _, Cell), not may_be_path(Cell).
cape_blocked(Look, Cell) :- cape_clears(Look, Step, Cell), circle(Cell), cape_clears(Look, Step+1, _).
cape_blocked(Look, Cell) :- cape_shades(Look, Cell), is_path(Cell).
cape_looks(Cape, Look) :- cape_clears(Look, 1, _), Look = look(Cape, _), not cape_blocked(Look, _).

way_on(Look, Cell) :- cape_looks(_, Look), cape_shades(Look, Cell), unsure(shaded(Cell)).
way_off(Look, Cell) :- cape_looks(_, Look), cape_clears(Look, _, Cell), unsure(shaded(Cell)).
cape_open(Cape) :- way_on(look(Cape, _), _).
cape_open(Cape) :- way_off(look(Cape, _), _).
way(Cape, Look) :- cape_open(Cape), cape_looks(Cape, Look).
way_called(Look, words("looking", way(Way))) :- way(_, Look), Look = look(_, Way).
ways_verb(Cape, "can look out") :- cape_open(Cape).
ways_rest(Cape, shaded(First)) :- cape_open(Cape), cape_blocked(look(Cape, Way), _), First = #min { Cell : cape_blocked(look(Cape, Way), Cell) }.

% That a circle ends a view is said where nothing plainer does.
cape_stopped(Cape, Cell) :- cape_open(Cape), Look = look(Cape, _), cape_clears(Look, Step, Cell), circle(Cell), cape_clears(Look, Step+1, _),
    may_be_path(Other) : cape_clears(Look, _, Other).
cape_intro(Cape, "is a dead end") :- cape_open(Cape), not cape_stopped(Cape, _).
cape_intro(Cape, words("is a dead end, and cannot look past the one at", First)) :- cape_stopped(Cape, _), First = #min { Cell : cape_stopped(Cape, Cell) }.

% Only one direction (2): {Clue} {Intro}. It can see exactly {Count} cells only {Towards}, and shading closes its other sides and the end of that view. So {so}.
so(shaded(Cell)) :- printed(Clue, Count), cape_intro(Clue, Intro), way_count(Clue, 1), way_on(look(Clue, Way), Cell), Towards = way(Way).
so_not(shaded(Cell)) :- printed(Clue, Count), cape_intro(Clue, Intro), way_count(Clue, 1), way_off(look(Clue, Way), Cell), Towards = way(Way).
see(Thing) :- ways_rest(Clue, Thing).

% Direction ruled out (2): {Clue} {Intro}. If {Cell...or} were its one unshaded neighbour, it could not see exactly {Count} cells. So {so}.
so(shaded(Cell)) :- printed(Clue, Count), cape_intro(Clue, Intro), way_count(Clue, Ways), Ways > 1, all_ways_on(Clue, Cell).
see(Thing) :- ways_rest(Clue, Thing).

look_fills(Look, Square, Colour) :- way_fills(Look, Square), Colour = "shaded".
look_fills(Look, Square, "unshaded") :- way_off(Look, Cell), square_gap(paths, Square, Cell), way_off(Look, Other) : square_gap(paths, Square, Other).
way_flaw(Look, words("leave", Square, "all", Colour)) :- look_fills(Look, Square, Colour).
flaw_rests(Look, words("leave", Square, "all", Colour), shaded(Cell)) :- look_fills(Look, Square, Colour), in_square(Square, Cell).

square_has_gaps(Square, Gaps) :- square_gap(paths, Square, _), Gaps = #count { Cell : square_gap(paths, Square, Cell) }.

% No way on (3): If {Cell} were not shaded, it would need both {One} and {Two}, since it has no circle. Then {Square} would be all unshaded. So {so}.
so(shaded(Cell)) :- circle(_), square_gap(paths, Square, Cell), path_exits(Cell, 2), in_square(Square, One), in_square(Square, Two), One < Two,
    adjacent(Cell, One), adjacent(Cell, Two), Other = (Cell; One; Two), unsure(shaded(Other)),
    #count { Gap : square_gap(paths, Square, Gap), Gap != Cell, Gap != One, Gap != Two } = 0.
see(shaded(Other)) :- in_square(Square, Other).
see(shaded(Other)) :- adjacent(Cell, Other).

% Way on outside a square (3): {Cell} is not shaded, and needs two unshaded neighbours. With both {One} and {Two}, {Square} would be all unshaded. So {so}.
so_not(shaded(Exit)) :- circle(_), square_has_gaps(Square, 2), square_gap(paths, Square, One), square_gap(paths, Square, Two), One < Two,
    in_square(Square, Cell), is_path(Cell), not circle(Cell), adjacent(Cell, One), adjacent(Cell, Two), path_exits(Cell, 3),
    adjacent(Cell, Exit), may_be_path(Exit), not in_square(Square, Exit).
see(shaded(Other)) :- in_square(Square, Other).
see(shaded(Other)) :- adjacent(Cell, Other).
