#include "../lib/pieces.lp".

galaxy_name((Cell, Cell), words("the galaxy at", Cell)) :- galaxy((Cell, Cell)).
galaxy_name((First, Last), words("the galaxy between", First, "and", Last)) :- galaxy((First, Last)), First != Last.
turned(((Top, Left), (Bottom, Right)), (Row, Column), (Top + Bottom - Row, Left + Right - Column)) :- within_walk(((Top, Left), (Bottom, Right)), (Row, Column)).

#program technique.

galaxy_piece(Galaxy, First) :- galaxy(Galaxy), Galaxy = (Cell, _), piece(Cell, First).
in_galaxy(Galaxy, Cell) :- galaxy_piece(Galaxy, First), piece(Cell, First).
galaxy_sees(Galaxy, Border) :- galaxy_piece(Galaxy, First), piece_join(First, Border).

% Two circles (1): {~Galaxy} A galaxy has only one circle, so {Name} takes no cell of another: {so}.
so(Border) :- galaxy_piece(Galaxy, First), galaxy_name(Galaxy, Name), piece_gate(First, Other, Border), galaxy_piece(_, Other).
see(Border) :- galaxy_sees(Galaxy, Border).
see(Border) :- galaxy_piece(Galaxy, First), piece_gate(First, Other, _), galaxy_piece(_, Other), piece_join(Other, Border).

% An open side of a galaxy, and where a half turn takes it.
turned_side(Galaxy, Border, Far, (R + Row - ToRow, C + Column - ToColumn)) :- in_galaxy(Galaxy, (Row, Column)),
    side_between((Row, Column), (ToRow, ToColumn), Border), unsure(Border), turned(Galaxy, (Row, Column), Far), Far = (R, C).

% Opposite border (1): {~Galaxy} {Name} looks the same after a half turn, so it ends opposite its borders and the edge of the grid: {so}.
so(Border) :- turned_side(Galaxy, Border, _, Beyond), not cell(Beyond), galaxy_name(Galaxy, Name).
so(Border) :- turned_side(Galaxy, Border, Far, Beyond), side_between(Far, Beyond, Opposite), sure(Opposite), galaxy_name(Galaxy, Name).
see(Border) :- galaxy_sees(Galaxy, Border).

% Opposite cell (1): {~Galaxy} {Name} looks the same after a half turn, so it also holds the cell opposite {Beyond...}: {so}.
so_not(Border) :- turned_side(Galaxy, Border, _, Beyond), in_galaxy(Galaxy, Beyond), galaxy_name(Galaxy, Name).
see(Border) :- galaxy_sees(Galaxy, Border).

% Only way out (1): {First} must belong to a galaxy, and has only one way out, so {so}.
so_not(Border) :- piece(First, First), not galaxy_piece(_, First), #count { Each : piece_gate(First, _, Each) } = 1, piece_gate(First, _, Border).
see(Border) :- piece_wall(First, Border).
see(Border) :- piece_join(First, Border).

% A galaxy reaches a cell if it can grow there and to the opposite cell at once.
foreign_cell(Galaxy, Cell) :- turned(Galaxy, Cell, _), in_galaxy(Other, Cell), Other != Galaxy.
galaxy_step(Galaxy, Cell, Next) :- galaxy_reaches(Galaxy, Cell), side_between(Cell, Next, _), turned(Galaxy, Next, _).
galaxy_reaches(Galaxy, Cell) :- area_seed(Galaxy, Cell).
galaxy_reaches(Galaxy, Next) :- galaxy_step(Galaxy, Cell, Next), side_between(Cell, Next, Border), not sure(Border), not foreign_cell(Galaxy, Next),
    turned(Galaxy, Cell, Far), turned(Galaxy, Next, Beyond), side_between(Far, Beyond, Opposite), not sure(Opposite), not foreign_cell(Galaxy, Beyond).
only_galaxy(Galaxy, Cell) :- galaxy_reaches(Galaxy, Cell), #count { Each : galaxy_reaches(Each, Cell) } = 1.
held_cell(Galaxy, Cell, Cell; Galaxy, Far, Cell) :- only_galaxy(Galaxy, Cell), turned(Galaxy, Cell, Far).
may_share(Cell, Other) :- side_between(Cell, Other, Border), unsure(Border), galaxy_reaches(Galaxy, Cell), galaxy_reaches(Galaxy, Other).
kept_from(Cell, Galaxy) :- turned(Galaxy, Cell, _), not galaxy_reaches(Galaxy, Cell).
barrier(Galaxy, Border) :- galaxy_step(Galaxy, Cell, Next), not galaxy_reaches(Galaxy, Next), side_between(Cell, Next, Border), sure(Border).
barrier(Galaxy, Border) :- galaxy_step(Galaxy, _, Next), not galaxy_reaches(Galaxy, Next), in_galaxy(Other, Next), galaxy_sees(Other, Border).
reach_barrier(Cell, Border) :- kept_from(Cell, Galaxy), barrier(Galaxy, Border).

% Only one galaxy reaches (3): {~Galaxy} A galaxy can take a cell only with the opposite one. So only {Name} can reach {Cell...}, and {so}.
so_not(Border) :- only_galaxy(Galaxy, Cell), not in_galaxy(Galaxy, Cell), side_between(Cell, Other, Border), in_galaxy(Galaxy, Other), galaxy_name(Galaxy, Name).
see(Border) :- only_galaxy(Galaxy, Own), not in_galaxy(Galaxy, Own), reach_barrier(Own, Border).
see(Border) :- galaxy_sees(Galaxy, Border).

% Far cells of one galaxy (4): {~Galaxy} A galaxy can take a cell only with the opposite one. So only {Name} can reach {Cell...}, and {so}.
so_not(Border) :- only_galaxy(Galaxy, Cell), not in_galaxy(Galaxy, Cell), side_between(Cell, Other, Border), only_galaxy(Galaxy, Other), galaxy_name(Galaxy, Name).
see(Border) :- only_galaxy(Galaxy, Own), not in_galaxy(Galaxy, Own), reach_barrier(Own, Border).
see(Border) :- galaxy_sees(Galaxy, Border).

% Out of a galaxy's reach (3): {~Galaxy} {Name} could take {Other...or} only with the opposite cell, and cannot reach both. So {so}.
so(Border) :- in_galaxy(Galaxy, Cell), side_between(Cell, Other, Border), not galaxy_reaches(Galaxy, Other), galaxy_name(Galaxy, Name).
see(Border) :- barrier(Galaxy, Border).
see(Border) :- galaxy_sees(Galaxy, Border).

% No common galaxy (4): A galaxy can take a cell only with the opposite one. So none can reach both {Cell} and {Other...or}, and {so}.
so(Border) :- side_between(Cell, Other, Border), Cell < Other, not may_share(Cell, Other).
see(Border) :- side_between(Cell, Next, Open), unsure(Open), Cell < Next, not may_share(Cell, Next), reach_barrier((Cell; Next), Border).

% Opposite a sure cell (4): {~Galaxy} Only {Name} can reach {Cell}, so it also holds the opposite cell, {Far}. Then {so}.
so_not(Border) :- held_cell(Galaxy, Far, Cell), Far != Cell, side_between(Far, Other, Border), in_galaxy(Galaxy, Other), galaxy_name(Galaxy, Name).
so(Border) :- held_cell(Galaxy, Far, Cell), Far != Cell, side_between(Far, Other, Border), not galaxy_reaches(Galaxy, Other), galaxy_name(Galaxy, Name).
see(Border) :- reach_barrier(Cell, Border).
see(Border) :- galaxy_sees(Galaxy, Border).
see(Border) :- barrier(Galaxy, Border).

galaxy_gate(Galaxy, Gate) :- only_galaxy(Galaxy, Far), not in_galaxy(Galaxy, Far), in_galaxy(Galaxy, Cell), side_between(Cell, Gate, Border), unsure(Border),
    galaxy_reaches(Galaxy, Gate).
reached_round(Galaxy, Gate, Cell) :- galaxy_gate(Galaxy, Gate), in_galaxy(Galaxy, Cell).
reached_round(Galaxy, Gate, Next) :- reached_round(Galaxy, Gate, Cell), side_between(Cell, Next, Border), not sure(Border), galaxy_reaches(Galaxy, Next),
    Next != Gate, not turned(Galaxy, Gate, Next).
cut_off_by(Galaxy, Gate, Cell) :- galaxy_gate(Galaxy, Gate), Cell = #min { Each : only_galaxy(Galaxy, Each), not reached_round(Galaxy, Gate, Each) }, Cell != #sup.

% Way to a far cell (4): {~Galaxy} Only {Name} can reach {Cell}, and only by way of {Gate} and the cell opposite. So {so}.
so_not(Border) :- cut_off_by(Galaxy, Gate, Cell), side_between(Gate, Other, Border), in_galaxy(Galaxy, Other), galaxy_name(Galaxy, Name).
see(Border) :- reach_barrier(Cell, Border).
see(Border) :- galaxy_sees(Galaxy, Border).
see(Border) :- barrier(Galaxy, Border).
see(Border) :- reached_round(Galaxy, Gate, Own), side_between(Own, _, Border), sure(Border).
