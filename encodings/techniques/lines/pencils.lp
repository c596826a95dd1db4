line_side(Cell, Other, link(Cell, Other); Other, Cell, link(Cell, Other)) :- beside(Cell, Other).

#program technique.

tip_at(Tip, Way) :- sure(value(Tip, Bearing)), bearing(Way, Bearing).
linked(Cell, Other) :- line_side(Cell, Other, Link), sure(Link).
full_cell(Cell) :- linked(Cell, _), 2 <= #count { Other : linked(Cell, Other); tip : tip_at(Cell, _) }.

% One use for a cell (0): No line runs through a body, branches, or passes a tip.
so_not(Link) :- sure(shaded(Cell)), line_side(Cell, _, Link).
so_not(Link) :- full_cell(Cell), line_side(Cell, _, Link).
see(Link) :- full_cell(Cell), line_side(Cell, _, Link), sure(Link).
see(value(Cell, Bearing)) :- full_cell(Cell), sure(value(Cell, Bearing)).

% Given tip (1): {Clue} points {Direction}, so its body starts at {Cell}.
so(value(Tip, Bearing); shaded(Cell)) :- printed(Clue, Sign), Clue = cell(Tip), sign_points(Sign, Way), bearing(Way, Bearing), behind(Tip, Way, 1, Cell), Direction = way(Way).

body_clue(Cell) :- printed(cell(Cell), Value), not sign_points(Value, _).

% In a body (1): Numbers and question marks lie in bodies, so {so}.
so(shaded(Cell)) :- body_clue(Cell).
see(cell(Cell)) :- body_clue(Cell).

% The line of a tip so far, with the steps that it has taken. No line is longer than a side.
drawn_to(Tip, Tip, Tip, 0) :- tip_at(Tip, _).
drawn_to(Tip, Cell, Next, Steps+1) :- drawn_to(Tip, Last, Cell, Steps), linked(Cell, Next), Next != Last, size(Rows, Columns), Steps < Rows + Columns.
line_end(Tip, End, Steps) :- drawn_to(Tip, Last, End, Steps), Next = Last : linked(End, Next).
on_known_line(Cell) :- drawn_to(_, _, Cell, _).
may_link(Cell, Other) :- line_side(Cell, Other, Link), may(Link), may(empty(Other)), not on_known_line(Other), not sure(shaded(Cell)).
line_exit(Tip, Next, Link) :- line_end(Tip, End, _), may_link(End, Next), line_side(End, Next, Link).

% A pencil is (Tip, Way, Length). One that is known keeps the cells that it surely covers from all others.
may_be_body(Cell) :- may(shaded(Cell)), not linked(Cell, _).
may_be_tip(Tip, Way) :- tip_at(Tip, Way).
may_be_tip(Tip, Way) :- unsure(value(Tip, Bearing)), bearing(Way, Bearing), not on_known_line(Tip), not full_cell(Tip), behind(Tip, Way, 1, Back), may_link(Tip, Next), Next != Back.
body_run(Tip, Way, 1, Cell) :- may_be_tip(Tip, Way), behind(Tip, Way, 1, Cell), may_be_body(Cell).
body_run(Tip, Way, Step+1, Cell) :- body_run(Tip, Way, Step, _), behind(Tip, Way, Step+1, Cell), may_be_body(Cell).
run_number(Tip, Way, Step, Length) :- body_run(Tip, Way, Step, Cell), printed(cell(Cell), Length), Length != hidden, not sign_points(Length, _).
wrong_length(Tip, Way, Length) :- run_number(Tip, Way, Step, Other), body_run(Tip, Way, Length, _), Step <= Length, Length != Other.
wrong_length(Tip, Way, Length) :- line_end(Tip, _, Steps), body_run(Tip, Way, Length, _), Length < Steps.
wrong_length(Tip, Way, Length) :- line_end(Tip, _, Steps), not line_exit(Tip, _, _), body_run(Tip, Way, Length, _), Length > Steps.
fitting(Tip, Way, Length) :- body_run(Tip, Way, Length, _), not wrong_length(Tip, Way, Length).
owned(Tip, Cell) :- tip_at(Tip, Way), body_run(Tip, Way, Step, Cell), Step <= Length : fitting(Tip, Way, Length).
open_pencil((Tip, Way, Length)) :- fitting(Tip, Way, Length), Owner = Tip : body_run(Tip, Way, Step, Cell), Step <= Length, owned(Owner, Cell).
covered_by(Cell, (Tip, Way, Length)) :- open_pencil((Tip, Way, Length)), body_run(Tip, Way, Step, Cell), Step <= Length.
shortest(Tip, Least) :- tip_at(Tip, Way), Least = #min { Length : open_pencil((Tip, Way, Length)) }.
longest(Tip, Most) :- tip_at(Tip, Way), Most = #max { Length : open_pencil((Tip, Way, Length)) }.

% Length of a body (2): The pencil with its tip at {Tip} is at least {Least} long, by its line and the numbers behind it. So {so}.
so(shaded(Cell)) :- shortest(Tip, Least), tip_at(Tip, Way), body_run(Tip, Way, Step, Cell), Step <= Least.
see(grid).

% A line goes on (2): The line from {Tip} needs at least {Least} [cell|cells], and has only one way to go on. So {so}.
so(Link) :- shortest(Tip, Least), line_end(Tip, _, Steps), Steps < Least, line_exit(Tip, _, Link), #count { Next : line_exit(Tip, Next, _) } = 1.
see(grid).

pencil_count(Cell, Count) :- sure(shaded(Cell)), Count = #count { Pencil : covered_by(Cell, Pencil) }.
always_gives(Cell, shaded(Other)) :- pencil_count(Cell, _), covered_by(Cell, One), covered_by(Other, One), unsure(shaded(Other)), covered_by(Other, Pencil) : covered_by(Cell, Pencil).
always_gives(Cell, value(Tip, Bearing)) :- pencil_count(Cell, _), covered_by(Cell, (Tip, Way, _)), bearing(Way, Bearing), (T, W) = (Tip, Way) : covered_by(Cell, (T, W, _)).

% Only one pencil (2): Only one pencil fits over {Cell}, so {so}.
so(Atom) :- always_gives(Cell, Atom), pencil_count(Cell, 1).
see(grid).

% Common cells (3): {Count} pencils fit over {Cell}. With each of them, {so}.
so(Atom) :- always_gives(Cell, Atom), pencil_count(Cell, Count), Count > 1.
see(grid).

% Where the lines could still run, with the steps that they have left.
may_run(End, Next, Most-Steps-1) :- line_end(Tip, End, Steps), longest(Tip, Most), Steps < Most, line_exit(Tip, Next, _).
may_run(Tip, Next, Length-1) :- open_pencil((Tip, Way, Length)), not tip_at(Tip, _), may_link(Tip, Next), not behind(Tip, Way, 1, Next).
may_run(Cell, Next, Left-1) :- may_run(Last, Cell, Left), Left > 0, may_link(Cell, Next), Next != Last, Other = Next : linked(Cell, Other), Other != Last.
may_come(Last, Cell) :- may_run(Last, Cell, _).
may_start(Tip) :- open_pencil((Tip, _, _)).
needs_use(Cell) :- cell(Cell), not on_known_line(Cell), not sure(shaded(Cell)).

% Only a line is left (3): No pencil can cover {Cell}, and a line can reach it from only one side. So {so}.
so(Link) :- needs_use(Cell), not covered_by(Cell, _), not may_start(Cell), may_come(Last, Cell), line_side(Last, Cell, Link), #count { Each : may_come(Each, Cell) } = 1.
see(grid).

% Only a body is left (3): No line can reach {Cell}, and no pencil fits with its tip there. So {so}.
so(shaded(Cell)) :- needs_use(Cell), not may_come(_, Cell), not may_start(Cell).
see(grid).

% Only a tip is left (3): No line can reach {Cell}, and no body can cover it. It is a tip, and its body fits on only one side: {so}.
so(value(Cell, Bearing)) :- needs_use(Cell), not may_come(_, Cell), not covered_by(Cell, _), open_pencil((Cell, Way, _)), bearing(Way, Bearing), Each = Way : open_pencil((Cell, Each, _)).
see(grid).

way_on(Tip, First, End, First, Least-Steps-1) :- line_end(Tip, End, Steps), shortest(Tip, Least), Steps < Least, line_exit(Tip, First, _).
way_on(Tip, First, Cell, Next, Left-1) :- way_on(Tip, First, Last, Cell, Left), Left > 0, may_link(Cell, Next), Next != Last, Next != First,
    Other = Next : linked(Cell, Other), Other != Last.
roomy_exit(Tip, First) :- way_on(Tip, First, _, _, 0).

% Room for a line (3): The line from {Tip} needs at least {Least} cells, and only one way has room for them. So {so}.
so(Link) :- shortest(Tip, Least), roomy_exit(Tip, Next), line_exit(Tip, Next, Link), #count { Each : roomy_exit(Tip, Each) } = 1.
see(grid).

lone_user(Cell, Pencil) :- needs_use(Cell), not may_come(_, Cell), covered_by(Cell, Pencil).
lone_user(Cell, (Cell, Way, Length)) :- needs_use(Cell), not may_come(_, Cell), open_pencil((Cell, Way, Length)).

% Beyond all lines (4): No line can reach {Cell}, so it is a tip or part of a body. With each pencil that fits there, {so}.
so(shaded(Other)) :- lone_user(Cell, One), covered_by(Other, One), covered_by(Other, Pencil) : lone_user(Cell, Pencil).
see(grid).
