#include "../lib/placings.lp".

placing_noun("pair of halves", "pairs of halves").
colour(Cell, "grey") :- grey_cell(Cell).
colour(Cell, "white") :- white_cell(Cell).

#program technique.

% A half is the cells of one colour that are known to share an area. They hang together in the end.
half_of(Cell, (First, Colour)) :- piece(Cell, First), colour(Cell, Colour).
half_count(Half, Cells) :- half_of(_, Half), Cells = #count { Cell : half_of(Cell, Half) }.
area_number(First, Size, cell(Cell)) :- piece(Cell, First), printed(cell(Cell), Size), Cell <= Other : piece(Other, First), printed(cell(Other), _).
half_gate(Half, Border) :- half_of(Cell, Half), alike(Cell, Other), side_between(Cell, Other, Border), unsure(Border), not half_of(Other, Half).

% Finished half (1): {Clue} has {Size} {Colour} [cell|cells] in its area already, so {so}.
so(Border) :- area_number(First, Size, Clue), half_count((First, Colour), Size), piece_gate(First, Other, Border), half_of(_, (Other, Colour)).
see(Border) :- area_number(First, _, Clue), piece_join(First, Border).
see(Border) :- area_number(First, _, Clue), piece_gate(First, Other, _), half_of(_, (Other, Colour)), piece_join(Other, Border).

% Different numbers (1): Both halves of an area have one size, so {Clue} and {Rival} lie in different areas: {so}.
so(Border) :- area_number(First, Size, Clue), piece_gate(First, Other, Border), area_number(Other, Different, Rival), Size < Different.
see(Border) :- area_number(First, _, (Clue; Rival)), piece_join(First, Border).

% Only way to grow (1): {Clue} needs {Size} {Colour} cells, and that half has only one way to grow, so {so}.
so_not(Border) :- area_number(First, Size, Clue), half_count((First, Colour), Cells), Cells < Size, half_gate((First, Colour), Border),
    #count { Each : half_gate((First, Colour), Each) } = 1.
see(Border) :- area_number(First, _, Clue), piece_join(First, Border).
see(Border) :- area_number(First, _, Clue), piece_wall(First, Border).

outnumbered(First) :- piece(First, First), #sum { 1, Cell : half_of(Cell, (First, "grey")); -1, Cell : half_of(Cell, (First, "white")) } != 0.

% Only way out (1): The area of {First} needs as many grey cells as white ones, and has only one way to grow, so {so}.
so_not(Border) :- outnumbered(First), piece_gate(First, _, Border), #count { Each : piece_gate(First, _, Each) } = 1.
see(Border) :- piece_join(First, Border).
see(Border) :- piece_wall(First, Border).

% Too large together (2): With {Other}, the area of {Clue} would have more than {Size} {Colour} cells. So {so}.
so(Border) :- area_number(First, Size, Clue), piece_gate(First, Other, Border), half_count((Other, Colour), More),
    #sum { More, other; Cells, own : half_count((First, Colour), Cells) } > Size.
see(Border) :- area_number(First, _, Clue), piece_join((First; Other), Border).

% Only small halves are tried whole. A cell has one if its number says so, or if it is shut in with few cells of its colour.
unfinished_cell(Cell) :- piece(Cell, First), piece_gate(First, _, _).
alike_open(Cell, Other) :- alike(Cell, Other), side_between(Cell, Other, Border), not sure(Border).
room_from(Cell, Cell) :- unfinished_cell(Cell), Cell < Other : alike_open(Cell, Other).
room_from(First, Other) :- room_from(First, Cell), alike_open(Cell, Other).
half_at_most(Cell, Cells) :- room_from(First, First), Cells = #count { Each : room_from(First, Each) }, Cells <= 5, room_from(First, Cell).
half_at_most(Cell, Size) :- area_number(First, Size, _), Size <= 5, piece(Cell, First), unfinished_cell(Cell).
placings_known(Cell, 2*Most - 1) :- half_at_most(Cell, _), Most = #min { Cells : half_at_most(Cell, Cells) }.

half_spoilt(Half) :- printed(cell(Cell), Size), half_cell(Half, (Other, _), Cell), Other != Size.
half_spoilt(Half) :- joined_to(Cell, Other), alike(Cell, Other), half_cell(Half, _, Cell), not half_cell(Half, _, Other).
half_spoilt(Half) :- sure(area_border(Cell, Other)), alike(Cell, Other), half_cell(Half, Kind, Cell), half_cell(Half, Kind, Other).
live_half(Half, Cell) :- unfinished_cell(Cell), half_cell(Half, _, Cell), not half_spoilt(Half).
half_tied(Half, Other) :- live_half(Half, Cell), joined_to(Cell, Other), not alike(Cell, Other).
live_halves(Grey, White) :- live_half(Grey, _), halves_fit(Grey, White), live_half(White, _).
open_placing((Grey, White)) :- live_halves(Grey, White), not sure(Border) : halves_meet(Grey, White, Cell, Other), side_between(Cell, Other, Border);
    live_half(White, Cell) : half_tied(Grey, Cell); live_half(Grey, Cell) : half_tied(White, Cell).
open_over(Cell, (Grey, White)) :- open_placing((Grey, White)), live_half((Grey; White), Cell).
