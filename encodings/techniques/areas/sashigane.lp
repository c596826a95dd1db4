#include "../lib/placings.lp".

placing_noun("L", "Ls").
side_to(Cell, Way, Border) :- next(Cell, Way, Other), side_between(Cell, Other, Border).
crosswise(Way, Other) :- straight(Way), straight(Other), Way = (Down, Right), Other = (D, R), Down*D + Right*R = 0.

#program technique.

arrow_at(Cell, Way) :- printed(cell(Cell), Sign), sign_points(Sign, Way).
circle_at(Cell) :- printed(cell(Cell), _), not arrow_at(Cell, _).
length_at(Cell, Size) :- circle_at(Cell), printed(cell(Cell), Size), Size != circle.
joined_way(Cell, Way) :- side_to(Cell, Way, Border), not may(Border).
open_way(Cell, Way) :- side_to(Cell, Way, Border), not sure(Border).

% Arrow (1): {Clue} is the end of an L, which goes on only where it points. So {so}.
so_not(Border) :- arrow_at(Cell, Way), Clue = cell(Cell), side_to(Cell, Way, Border).
so(Border) :- arrow_at(Cell, Way), Clue = cell(Cell), side_to(Cell, Other, Border), Other != Way.

% No branch (1): {Cell} joins two cells already, and an L never branches. So {so}.
so(Border) :- side_to(Cell, _, Border), #count { Way : joined_way(Cell, Way) } = 2.
see(Border) :- side_to(Cell, _, Border), not may(Border).

% Only way out (1): {Cell} is part of an L, and has only one way out, so {so}.
so_not(Border) :- side_to(Cell, _, Border), #count { Way : open_way(Cell, Way) } = 1.
see(Border) :- side_to(Cell, _, Border), sure(Border).

% Arms of a circle (1): An L bends at {Clue}, with one level and one upright arm. One of them has only one way left, so {so}.
so_not(Border) :- circle_at(Cell), Clue = cell(Cell), side_to(Cell, (Down, Right), Border), not open_way(Cell, (-Down, -Right)).
see(Border) :- Clue = cell(Cell), side_to(Cell, _, Border), sure(Border).

% Bend at a circle (1): An L bends at {Clue}, and so does not go straight through it: {so}.
so(Border) :- circle_at(Cell), Clue = cell(Cell), side_to(Cell, (Down, Right), Border), joined_way(Cell, (-Down, -Right)).
see(Border) :- Clue = cell(Cell), side_to(Cell, _, Border), not may(Border).

bends(Cell) :- circle_at(Cell).
bends(Cell) :- joined_way(Cell, (0, _)), joined_way(Cell, (_, 0)).
arm_cell(Bend, Way, Cell) :- bends(Bend), joined_way(Bend, Way), next(Bend, Way, Cell).
arm_cell(Bend, Way, Cell) :- arm_cell(Bend, Way, Last), joined_way(Last, Way), next(Last, Way, Cell).
bend_sees(Bend, cell(Bend)) :- circle_at(Bend).
bend_sees(Bend, Border) :- bends(Bend), piece(Bend, First), piece_join(First, Border).

% Straight arms (1): The L that bends at {Bend} cannot bend again, so {so}.
so(Border) :- arm_cell(Bend, Way, Cell), crosswise(Way, Side), side_to(Cell, Side, Border).
see(Thing) :- bend_sees(Bend, Thing).

% Long enough (1): {Clue} has its {Size} cells, so {so}.
so(Border) :- length_at(Bend, Size), Clue = cell(Bend), piece(Bend, First), piece_size(First, Size), piece_gate(First, _, Border).
see(Thing) :- Clue = cell(Bend), bend_sees(Bend, Thing).

% Too short (1): {Clue} needs more cells, and has only one way to grow, so {so}.
so_not(Border) :- length_at(Bend, Size), Clue = cell(Bend), piece(Bend, First), piece_size(First, Cells), Cells < Size,
    piece_gate(First, _, Border), #count { Each : piece_gate(First, _, Each) } = 1.
see(Border) :- Clue = cell(Bend), piece(Bend, First), piece_join(First, Border).
see(Border) :- Clue = cell(Bend), piece(Bend, First), piece_wall(First, Border).

bent_piece(First, Bend) :- bends(Bend), piece(Bend, First).

% Two bends (2): An L has only one bend, so those at {Bend} and {Rival} lie in different ones: {so}.
so(Border) :- bent_piece(First, Bend), piece_gate(First, Other, Border), bent_piece(Other, Rival), Bend < Rival.
see(Thing) :- bend_sees((Bend; Rival), Thing).

% No bend yet (2): The straight piece at {First} must still bend, and has only one way to go on, so {so}.
so_not(Border) :- piece(First, First), not bent_piece(First, _), piece_gate(First, _, Border), #count { Each : piece_gate(First, _, Each) } = 1.
see(Border) :- piece_join(First, Border).
see(Border) :- piece_wall(First, Border).

% An L is (Bend, Level, Upright), where each arm is (Way, Length).
unfinished_cell(Cell) :- piece(Cell, First), piece_gate(First, _, _).
may_enter(Cell, (Down, Right), Next) :- open_way(Cell, (Down, Right)), next(Cell, (Down, Right), Next), not circle_at(Next),
    not joined_way(Next, (Right, Down)), not joined_way(Next, (-Right, -Down)), Way = (-Down, -Right) : arrow_at(Next, Way).
arm_run(Bend, (Down, Right), 1, Cell) :- unfinished_cell(Bend), not arrow_at(Bend, _), may_enter(Bend, (Down, Right), Cell), not joined_way(Bend, (-Down, -Right)).
arm_run(Bend, Way, Length+1, Cell) :- arm_run(Bend, Way, Length, Last), not arrow_at(Last, _), may_enter(Last, Way, Cell).
open_arm(Bend, Way, Length) :- arm_run(Bend, Way, Length, End), not joined_way(End, Way).
open_placing((Bend, ((0, Right), Wide), ((Down, 0), Tall))) :- open_arm(Bend, (0, Right), Wide), open_arm(Bend, (Down, 0), Tall), Size = Wide + Tall + 1 : length_at(Bend, Size).
open_over(Bend, (Bend, Level, Upright)) :- open_placing((Bend, Level, Upright)).
open_over((Row, Column + Right * (1..Wide)), ((Row, Column), ((0, Right), Wide), Upright)) :- open_placing(((Row, Column), ((0, Right), Wide), Upright)).
open_over((Row + Down * (1..Tall), Column), ((Row, Column), Level, ((Down, 0), Tall))) :- open_placing(((Row, Column), Level, ((Down, 0), Tall))).
placings_known(Cell, Rows + Columns - 2) :- unfinished_cell(Cell), size(Rows, Columns).
