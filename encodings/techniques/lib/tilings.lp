% In: placing_barred(Placing), for each that goes against another rule.

#include "placings.lp".

placing_noun("area", "areas").
form_first(Form, First) :- form(Form, _), First = #min { Offset : form_cell(Form, Offset) }.
form_rim(Form, (Row, Column), (Row+Down, Column+Right)) :- form_cell(Form, (Row, Column)), straight((Down, Right)), not form_cell(Form, (Row+Down, Column+Right)).

#program technique.

% Black cells (1): A black cell belongs to no area, so borders run round each.
so(Border) :- marked(Cell, hole), side_between(Cell, _, Border).

% Finished area (1): The area of {First} has its {Size} cells, so {so}.
so(Border) :- polyomino_size(Size), piece_size(First, Size), piece_gate(First, _, Border).
see(Border) :- piece_join(First, Border).

unfinished_cell(Cell) :- piece(Cell, First), piece_gate(First, _, _).

% Only way to grow (1): The area of {First} needs {Size} cells, and has only one way to grow, so {so}.
so_not(Border) :- polyomino_size(Size), piece_size(First, Cells), Cells < Size, not marked(First, hole),
    piece_gate(First, Other, Border), Each = Other : piece_gate(First, Each, _).
see(Border) :- piece_wall(First, Border).
see(Border) :- piece_join(First, Border).
see(Border) :- piece_gate(First, Other, _), #count { Each : piece_gate(First, _, Each) } > 1, piece_join(Other, Border).

% Too large together (2): Joined, the cells at {First} and {Other} would be more than {Size}, so {so}.
so(Border) :- polyomino_size(Size), piece_gate(First, Other, Border), First < Other, piece_size(First, Cells), piece_size(Other, More), Cells + More > Size.
see(Border) :- piece_join((First; Other), Border).

may_join(Cell, Other) :- side_between(Cell, Other, Border), not sure(Border), not marked(Cell, hole), not marked(Other, hole).

% Placings are many, so the cheapest tests come first. `not not` only tests an atom, and keeps the grounder from starting with it.
form_unbarred(Form, Corner) :- unfinished_cell((Row, Column)), form_first(Form, (Down, Right)), Corner = (Row-Down, Column-Right),
    not not form_fits(Form, Corner), not placing_barred((Form, Corner)).
form_walled(Form, (Row, Column)) :- form_unbarred(Form, (Row, Column)), form_joint(Form, (A, B), (C, D)), not may_join((Row+A, Column+B), (Row+C, Column+D)).
form_unwalled(Form, Corner) :- form_unbarred(Form, Corner), not form_walled(Form, Corner).
form_leaks(Form, (Row, Column)) :- form_unwalled(Form, (Row, Column)), form_rim(Form, (A, B), (C, D)), not not joined_to((Row+A, Column+B), (Row+C, Column+D)).
open_placing((Form, Corner)) :- form_unwalled(Form, Corner), not form_leaks(Form, Corner).
open_over((Row+Down, Column+Right), (Form, (Row, Column))) :- open_placing((Form, (Row, Column))), form_cell(Form, (Down, Right)).
placings_known(Cell, Size-1) :- unfinished_cell(Cell), polyomino_size(Size).
