% The pieces that bonds between cells make up.
% In:  as shapes.lp; bonded(Cell, Direction), for a cell that is bound to the next along an axis;
%      optionally bondable(Cell, Direction), a fact, wherever it could be.
% Out: piece_at(Form, Corner); shape(Cell, Kind), for each cell of a piece.

#include "directions.lp".
#include "shapes.lp".

#defined bondable/2.

% For speed, a form is tried only where its first and its last joint could be bonded.
outer_joint(Form, first, Joint) :- form(Form, _), Joint = #min { (Cell, Other) : form_joint(Form, Cell, Other) }.
outer_joint(Form, last, Joint) :- form(Form, _), Joint = #max { (Cell, Other) : form_joint(Form, Cell, Other) }.
outer_bond(Form, End, (Down, Right), (D-Down, R-Right)) :- outer_joint(Form, End, ((Down, Right), (D, R))).
bond_place(Cell, Direction) :- bondable(Cell, Direction).
bond_place(Cell, Direction) :- not bondable(_, _), cell(Cell), axis(Direction).
joint_fits(Form, End, ((Row-Down+Rows-1) \ Rows + 1, (Column-Right+Columns-1) \ Columns + 1)) :-
    outer_bond(Form, End, (Down, Right), Direction), bond_place((Row, Column), Direction), period(Rows, Columns).

piece_at(Form, (Row, Column)) :-
    joint_fits(Form, first, (Row, Column)), joint_fits(Form, last, (Row, Column)), form_fits(Form, (Row, Column)), period(Rows, Columns),
    bonded(((Row+Down-1) \ Rows + 1, (Column+Right-1) \ Columns + 1), (D-Down, R-Right)) : form_joint(Form, (Down, Right), (D, R)).
shape(((Row+Down-1) \ Rows + 1, (Column+Right-1) \ Columns + 1), Kind) :-
    piece_at(Form, (Row, Column)), period(Rows, Columns), form(Form, Kind), form_cell(Form, (Down, Right)).
