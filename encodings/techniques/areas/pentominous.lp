% A placing is (Form, Corner), on the plane. The easier techniques try only those over a cell with a letter.

white_cell(Cell) :- cell(Cell), not no_shape(Cell).
white_side(Cell, Other, area_border(Cell, Other); Other, Cell, area_border(Cell, Other)) :- beside(Cell, Other), white_cell(Cell), white_cell(Other).
lies_on((Form, (Row, Column)), Letter, (Row+Down, Column+Right)) :- square_plane, form_fits(Form, (Row, Column)), form(Form, Letter), form_cell(Form, (Down, Right)).
form_nth(Form, Nth, Cell) :- form_cell(Form, Cell), Nth = #count { Other : form_cell(Form, Other), Other <= Cell }.
form_cells(Form, Letter, A, B, C, D, E) :- square_plane, form(Form, Letter), form_nth(Form, 1, A), form_nth(Form, 2, B), form_nth(Form, 3, C), form_nth(Form, 4, D), form_nth(Form, 5, E).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Letter)) :- printed(cell(Cell), Letter).

% Every cell is filled (0): Each white cell lies in a pentomino.
so_not(empty(Cell)) :- white_cell(Cell).

lettered(Cell, Letter) :- sure(value(Cell, Letter)).
same_letters(Cell, Cell) :- lettered(Cell, _).
same_letters(Start, Other) :- same_letters(Start, Cell), lettered(Cell, Letter), white_side(Cell, Other, _), lettered(Other, Letter).
finished_cell(Cell) :- lettered(Cell, _), #count { Other : same_letters(Cell, Other) } = 5.
spare_cell(Cell) :- white_cell(Cell), not finished_cell(Cell).

% Beside a finished piece (0): No other {Letter} touches the one at {Cell}.
so_not(value(Other, Letter)) :- finished_cell(Cell), lettered(Cell, Letter), white_side(Cell, Other, _).
see(value(Own, Letter)) :- same_letters(Cell, Own).

first_letter(Cell, Letter) :- square_plane, lettered(Cell, Letter), spare_cell(Cell), Cell <= Other : same_letters(Cell, Other).

letter_try((Row, Column), (Form, (Row-Down, Column-Right)), Letter) :- first_letter((Row, Column), Letter), form(Form, Letter), form_cell(Form, (Down, Right)).
letter_try_cell((Form, (Row, Column)), Letter, (Row+Down, Column+Right)) :- letter_try(_, (Form, (Row, Column)), Letter), form_cell(Form, (Down, Right)).
on_grid(Placing) :- letter_try(_, Placing, Letter), white_cell(Cell) : letter_try_cell(Placing, Letter, Cell).
placing_spoilt(Placing, value(Cell, Letter)) :- on_grid(Placing), letter_try_cell(Placing, Letter, Cell), not may(value(Cell, Letter)).
placing_spoilt(Placing, value(Other, Letter)) :- on_grid(Placing), letter_try_cell(Placing, Letter, Cell), white_side(Cell, Other, _), lettered(Other, Letter),
    not letter_try_cell(Placing, Letter, Other).
placing_spoilt(Placing, Clue) :- parted_by(Clue, Cell, Other), letter_try_cell(Placing, _, Cell), letter_try_cell(Placing, _, Other), on_grid(Placing).
open_placing(Start, Placing) :- letter_try(Start, Placing, _), on_grid(Placing), not placing_spoilt(Placing, _).
open_placings(Start, Placings) :- first_letter(Start, _), Placings = #count { Placing : open_placing(Start, Placing) }.
placed_on(Placing, Cell) :- open_placing(_, Placing), letter_try_cell(Placing, _, Cell).
letter_sees(Start, value(Start, Letter)) :- first_letter(Start, Letter).
letter_sees(Start, Reason) :- letter_try(Start, Placing, _), placing_spoilt(Placing, _), Reason = #min { Each : placing_spoilt(Placing, Each) }.

% Only one way to lie (1): The {Letter} at {Start} fits in only one way without touching another {Letter}, so {so}.
so(value(Cell, Letter)) :- first_letter(Start, Letter), open_placings(Start, 1), open_placing(Start, Placing), placed_on(Placing, Cell).
see(Reason) :- letter_sees(Start, Reason).

% Common cells (3): The {Letter} at {Start} fits in {Placings} ways without touching another {Letter}. In each of them, {so}.
so(value(Cell, Letter)) :- first_letter(Start, Letter), open_placings(Start, Placings), open_placing(Start, First), placed_on(First, Cell),
    placed_on(Placing, Cell) : open_placing(Start, Placing).
see(Reason) :- letter_sees(Start, Reason).

% A pocket is the spare cells that a placing shuts in, within three steps of where it starts.
placing_rim(Placing, Other) :- placed_on(Placing, Cell), white_side(Cell, Other, _), spare_cell(Other), not placed_on(Placing, Other).
by_wall(Cell) :- spare_cell(Cell), #count { Other : white_side(Cell, Other, _), spare_cell(Other) } < 4.
shut_cell(Placing, Start, Start) :- placing_rim(Placing, Start), by_wall(Start).
shut_next(Placing, Start, Other) :- shut_cell(Placing, Start, Cell), white_side(Cell, Other, _), spare_cell(Other), not placed_on(Placing, Other).
shut_cell(Placing, (Row, Column), (R, C)) :- shut_next(Placing, (Row, Column), (R, C)), |R - Row| + |C - Column| <= 3.
shuts_in(Placing, Start) :- shut_cell(Placing, Start, Start), Cells = #count { Cell : shut_cell(Placing, Start, Cell) }, Cells \ 5 != 0,
    shut_cell(Placing, Start, Other) : shut_next(Placing, Start, Other).
placings_clash(Placing, Rival) :- placed_on(Placing, Cell), placed_on(Rival, Cell), Placing != Rival.
placings_clash(Placing, Rival) :- placing_rim(Placing, Cell), letter_try(_, Placing, Letter), letter_try_cell(Rival, Letter, Cell), open_placing(_, Rival).
crowds_out(Placing, Other) :- placings_clash(Placing, Rival), open_placing(Other, Rival), not placed_on(Placing, Other),
    placings_clash(Placing, Each) : open_placing(Other, Each).
placing_harm(Placing, Harm) :- open_placing(_, Placing), Harm != #sup, Harm = #min { (1, Cell) : shuts_in(Placing, Cell); (2, Other) : crowds_out(Placing, Other) }.
harmless_placing(Start, Placing) :- open_placing(Start, Placing), not placing_harm(Placing, _).
placing_harm_words(Start, "shut in cells that pentominoes cannot fill") :- open_placing(Start, Placing), placing_harm(Placing, (1, _)).
placing_harm_words(Start, words("leave no room for the", Letter, "at", Other)) :- open_placing(Start, Placing), placing_harm(Placing, (2, Other)), lettered(Other, Letter).
pocket_wall(Start, Wall) :- open_placing(Start, Placing), placing_harm(Placing, (1, First)), shut_cell(Placing, First, Cell), white_side(Cell, Wall, _), finished_cell(Wall).

% Room for the neighbours (4): Some ways to lay the {Letter} at {Start} would {Harm...or}. In all the others, {so}.
so(value(Cell, Letter)) :- first_letter(Start, Letter), harmless_placing(Start, First), placed_on(First, Cell), placed_on(Placing, Cell) : harmless_placing(Start, Placing).
see(Reason) :- letter_sees(Start, Reason).
see(value(Start, Letter)) :- placing_harm_words(Start, Harm).
see(Reason) :- open_placing(Start, Placing), placing_harm(Placing, (2, Other)), letter_sees(Other, Reason).
see(value(Cell, Own)) :- pocket_wall(Start, Wall), same_letters(Wall, Cell), lettered(Cell, Own).

spare_run(Cell, Cell) :- square_plane, spare_cell(Cell), Cell < Other : white_side(Cell, Other, _), spare_cell(Other).
spare_run(First, Other) :- spare_run(First, Cell), white_side(Cell, Other, _), spare_cell(Other).
last_five((Row, Column), Letter) :- spare_run((Row, Column), (Row, Column)), #count { Cell : spare_run((Row, Column), Cell) } = 5, form(Form, Letter), form_cell(Form, (Down, Right)),
    spare_run((Row, Column), (Row+D-Down, Column+R-Right)) : form_cell(Form, (D, R)).

% Five cells left (1): {~First} Just five cells are shut in here. They form the {Letter}, so {so}.
so(value(Cell, Letter)) :- last_five(First, Letter), spare_run(First, Cell).
see(value(Cell, Own)) :- spare_run(First, Spare), white_side(Spare, Wall, _), finished_cell(Wall), same_letters(Wall, Cell), lettered(Cell, Own).

% All placings, for the cells that have few.
may_show(Cell, Letter) :- spare_cell(Cell), may(value(Cell, Letter)).
placing_begun((Form, (Row-Down, Column-Right)), Letter, (Row-Down+R2, Column-Right+C2), (Row-Down+R3, Column-Right+C3), (Row-Down+R4, Column-Right+C4), (Row-Down+R5, Column-Right+C5)) :-
    may_show((Row, Column), Letter), form_cells(Form, Letter, (Down, Right), (R2, C2), (R3, C3), (R4, C4), (R5, C5)).
whole_placing(Placing, Letter) :- placing_begun(Placing, Letter, B, C, D, E), may_show(B, Letter), may_show(C, Letter), may_show(D, Letter), may_show(E, Letter).
beside_letter(Cell, Letter, Other) :- lettered(Other, Letter), white_side(Other, Cell, _), may_show(Cell, Letter).
touches_twin(Placing, Other) :- beside_letter(Cell, Letter, Other), lies_on(Placing, Letter, Cell), not lies_on(Placing, Letter, Other).
live_over(Cell, Placing, Letter) :- whole_placing(Placing, Letter), not touches_twin(Placing, _), lies_on(Placing, Letter, Cell).
placings_over(Cell, Placings) :- spare_cell(Cell), Placings = #count { Placing : live_over(Cell, Placing, _) }.
cramped_cell(Cell, Placings) :- placings_over(Cell, Placings), 0 < Placings, Placings <= 120.
tried_placing(Placing) :- cramped_cell(Cell, Placings), Placings <= 24, live_over(Cell, Placing, _).
tried_rim(Placing, Letter, Other) :- tried_placing(Placing), lies_on(Placing, Letter, Cell), white_side(Cell, Other, _), spare_cell(Other), not lies_on(Placing, Letter, Other).
hemmed_in(Placing, Letter, Cell) :- tried_rim(Placing, Letter, Cell), #count { Other : white_side(Cell, Other, _), spare_cell(Other), not lies_on(Placing, Letter, Other) } <= 2.
hemmed_cell(Cell) :- hemmed_in(_, _, Cell), cramped_cell(Cell, _).
rival_over(Cell, Other, Letter, Rival) :- hemmed_cell(Cell), live_over(Cell, Rival, Letter), lies_on(Rival, Letter, Other).
leaves_bare(Placing, Cell) :- hemmed_in(Placing, Letter, Cell), cramped_cell(Cell, Placings), #count {
    Rival : lies_on(Placing, Letter, Own), rival_over(Cell, Own, _, Rival); Rival : tried_rim(Placing, Letter, Next), rival_over(Cell, Next, Letter, Rival) } = Placings.
first_bare(Placing, Cell) :- leaves_bare(Placing, _), Cell = #min { Each : leaves_bare(Placing, Each) }.
safe_over(Cell, Placing, Letter) :- cramped_cell(Cell, Placings), Placings <= 24, live_over(Cell, Placing, Letter), not leaves_bare(Placing, _).
safe_shares(Cell, value(Other, Letter)) :- safe_over(Cell, First, Letter), lies_on(First, Letter, Other), unsure(value(Other, Letter)),
    lies_on(Placing, Letter, Other) : safe_over(Cell, Placing, _).
safe_gives(Cell, Atom) :- (_, Cell) = #min { (Placings, Each) : safe_shares(Each, _), placings_over(Each, Placings) }, safe_shares(Cell, Atom).
safe_drops(Cell, Letter) :- not safe_shares(_, _), safe_over(Cell, _, _), live_over(Cell, _, Letter), not safe_over(Cell, _, Letter).
bare_for(Cell, Bare) :- safe_gives(Cell, _), live_over(Cell, Placing, _), first_bare(Placing, Bare).
bare_for(Cell, Bare) :- safe_drops(Cell, Letter), live_over(Cell, Placing, Letter), first_bare(Placing, Bare).
looked_at(Cell) :- safe_gives(Cell, _).
looked_at(Cell; Bare) :- bare_for(Cell, Bare).
dead_placing(Placing, Letter) :- looked_at(Cell), lies_on(Placing, Letter, Cell), not live_over(Cell, Placing, Letter).
dead_by(Placing, Reason) :- dead_placing(Placing, Letter), (_, Reason) = #min {
    (1, value(Cell, Own)) : lies_on(Placing, Letter, Cell), lettered(Cell, Own), Own != Letter; (2, value(Other, Letter)) : touches_twin(Placing, Other);
    (2, value(Other, Letter)) : lies_on(Placing, Letter, Cell), finished_cell(Cell), same_letters(Cell, Other), lettered(Other, Letter), not lies_on(Placing, Letter, Other),
        white_side(Cell, Other, _);
    (3, value(Cell, Letter)) : lies_on(Placing, Letter, Cell), not may(value(Cell, Letter)) }.
cell_sees(Cell, Reason) :- looked_at(Cell), lies_on(Placing, _, Cell), dead_by(Placing, Reason).
bare_words(Cell, "fit") :- safe_gives(Cell, _), not bare_for(Cell, _).
bare_words(Cell, "fit and leave room for a pentomino over each marked cell") :- safe_gives(Cell, _), bare_for(Cell, _).

% Cramped cell (5): Try the pentominoes over {Cell}. With all that {Fit}, {so}.{~Bare...}
so(Atom) :- safe_gives(Cell, Atom), bare_words(Cell, Fit).
see(Reason) :- cell_sees(Cell, Reason).
see(Reason) :- bare_for(Cell, Bare), cell_sees(Bare, Reason).

% Shape in the way (5): Each {Letter...or} over {Cell} would leave no room for a pentomino over {Bare...or}, so {so}.
so_not(value(Cell, Letter)) :- safe_drops(Cell, Letter).
see(Reason) :- cell_sees(Cell, Reason).
see(Reason) :- bare_for(Cell, Bare), cell_sees(Bare, Reason).
