#program technique.

% A finished area keeps its twins from the cells beside it.
finished_as(First, Form) :- piece_size(First, 3), First = (Row, Column), form_first(Form, (Down, Right)),
    piece((Row-Down+D, Column-Right+R), First) : form_cell(Form, (D, R)).
beside_form(Other, Form, First) :- finished_as(First, Form), piece(Cell, First), side_between(Cell, Other, _), not piece(Other, First).
placing_barred((Form, (Row-Down, Column-Right))) :- beside_form((Row, Column), Form, _), form_cell(Form, (Down, Right)).
placings_see(Cell, Border) :- looked_over(Cell, Near), beside_form(Near, _, First), piece_join(First, Border).
harm_sees(Cell, Border) :- harm_steps(Cell, Near, _), beside_form(Near, _, First), piece_join(First, Border).
placings_clash((Form, Corner), (Form, Rival)) :- beside_tried((Form, Corner), Cell), open_over(Cell, (Form, Rival)).

grown_as(First, (Row, Column), Form) :- piece_size(First, 2), piece_gate(First, (Row, Column), _), piece_size((Row, Column), 1), form_cell(Form, (Down, Right)),
    piece((Row-Down+D, Column-Right+R), First) : form_cell(Form, (D, R)), (D, R) != (Down, Right).
twin_of(First, Gate, Twin) :- grown_as(First, Gate, Form), beside_form(Gate, Form, Twin).
twin_of(First, Gate, Twin) :- grown_as(First, Gate, Form), piece(Cell, First), beside_form(Cell, Form, Twin).

% No twin beside it (2): With {Gate}, the area of {First} would look just like that of {Twin} beside it. So {so}.
so(Border) :- twin_of(First, Gate, Twin), Twin <= Each : twin_of(First, Gate, Each); piece_gate(First, Gate, Border).
see(Border) :- piece_join((First; Twin), Border).
