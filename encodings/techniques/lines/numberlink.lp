path_way(Cell, Other, link(Cell, Other); Other, Cell, link(Cell, Other)) :- possible(link(Cell, Other)).

#program technique.

path_to(Cell, Other, Link) :- path_way(Cell, Other, Link), sure(Link).
open_way(Cell, Other, Link) :- path_way(Cell, Other, Link), unsure(Link).
path_lines(Cell, Lines) :- open_way(Cell, _, _), Lines = #count { Other : path_to(Cell, Other, _); number : end(Cell) }.
open_ways(Cell, Ways) :- open_way(Cell, _, _), Ways = #count { Other : open_way(Cell, Other, _) }.

% No branch (0): A path never branches, not at {Cell} either.
so_not(Link) :- path_lines(Cell, 2), open_way(Cell, _, Link).
see(Line) :- path_to(Cell, _, Line).

% Only way on (1): The path at {Cell} has only one way to go on, so {so}.
so(Link) :- path_lines(Cell, 1), open_ways(Cell, 1), open_way(Cell, _, Link).
see(Cell).

% Dead end (1): A path that came to {Cell} could not go on from there, so {so}.
so_not(Link) :- path_lines(Cell, 0), open_ways(Cell, 1), open_way(Cell, _, Link).
see(Cell).

% Only two ways (1): The paths must use every cell, and {Cell} has only two ways left. So {so}.
so(Link) :- option(fill), path_lines(Cell, 0), open_ways(Cell, 2), open_way(Cell, _, Link).
see(Cell).

path_from(Tip, Tip) :- path_lines(Tip, 1).
path_from(Tip, Other) :- path_from(Tip, Cell), path_to(Cell, Other, _).
tip_number(Tip, Number) :- path_from(Tip, Cell), marked(Cell, Number).
tip_line(Tip, Link) :- path_from(Tip, Cell), path_to(Cell, _, Link).

% Different numbers (1): {~Tip}{~Other} A line at {Link} would join the {Number} to the {Another}, so {so}.
so_not(Link) :- open_way(Tip, Other, Link), Tip < Other, tip_number(Tip, Number), tip_number(Other, Another), Number != Another.
see(Line) :- tip_line((Tip; Other), Line).

% No loop (1): {~Tip} A line at {Link} would close a loop, so {so}.
so_not(Link) :- open_way(Tip, Other, Link), Tip < Other, path_from(Tip, Other).
see(Line) :- tip_line(Tip, Line).

% Where the two tips of a number can still run: over cells that no numbered path has, and that no line closes off.
tips_of(Number, Tip, Other) :- tip_number(Tip, Number), tip_number(Other, Number), Tip != Other.
taken_cell(Cell) :- tip_number(Tip, _), path_from(Tip, Cell).
taken_cell(Cell) :- end(Cell).
usable_way(Cell, Other) :- path_way(Cell, Other, Link), may(Link), not taken_cell(Other).
tip_reaches(Tip, Tip) :- tip_number(Tip, _).
tip_reaches(Tip, Other) :- tip_reaches(Tip, Cell), usable_way(Cell, Other).
blind_alley(Tip, Next) :- tips_of(_, Tip, Partner), open_way(Tip, Next, _), not taken_cell(Next), not usable_way(Next, _), not open_way(Partner, Next, _).

% Blind alley (3): From {Next...or}, the {Number} at {Tip} could only go on to the path of another number. So {so}.
so_not(Link) :- blind_alley(Tip, Next), tip_number(Tip, Number), open_way(Tip, Next, Link).
see(Next) :- blind_alley(Tip, Next).
see(Line) :- blind_alley(Tip, Next), open_way(Other, Next, _), tip_line(Other, Line).

% No way to its partner (4): From {Next...or}, the {Number} at {Tip} could not get to the other {Number}. So {so}.
so_not(Link) :- tips_of(Number, Tip, Partner), open_way(Tip, Next, Link), not taken_cell(Next), not tip_reaches(Partner, Next).
see(grid).

% A strait is a cell beside a tip that another pair cannot do without. It parts the free cells, or lies beside a tip of that pair too.
tip_faces(Cell, Number) :- tip_number(Tip, Number), open_way(Tip, Cell, _), not taken_cell(Cell).
gets_round(Cell, First) :- tip_faces(Cell, _), First = #min { Other : usable_way(Cell, Other) }.
gets_round(Cell, Next) :- gets_round(Cell, Other), usable_way(Other, Next), Next != Cell.
parts_cells(Cell) :- tip_faces(Cell, _), usable_way(Cell, Other), not gets_round(Cell, Other).
strait_likely(Number, Cell) :- parts_cells(Cell), tips_of(Number, _, _).
strait_likely(Number, Cell) :- tip_faces(Cell, Number).
strait_tried(Number, Tip, Strait) :- strait_likely(Number, Strait), tips_of(Number, Tip, Partner), Tip < Partner, not open_way(Tip, Partner, _),
    tip_reaches(Tip, Strait), tip_reaches(Partner, Strait), tip_faces(Strait, Another), Another != Number.
skirts(Number, Strait, Tip) :- strait_tried(Number, Tip, Strait).
skirts(Number, Strait, Other) :- skirts(Number, Strait, Cell), usable_way(Cell, Other), Other != Strait.
strait(Number, Strait) :- strait_tried(Number, Tip, Strait), tips_of(Number, Tip, Partner), not skirts(Number, Strait, Cell) : open_way(Partner, Cell, _).

% Keep the way open (4): The path of the {Number} can only get from one end to the other through {Strait...}. So no other number goes there, and {so}.
so_not(Link) :- strait(Number, Strait), open_way(Rival, Strait, Link), tip_number(Rival, Another), Another != Number.
see(grid).
