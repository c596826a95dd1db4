#program layout.

% Boxes of three by three, where they fit.
in_area(area(areas, (Row-1) / 3 * Columns + (Column-1) / 3), (Row, Column)) :- size(Rows, Columns), Rows \ 3 = 0, Columns \ 3 = 0,
    plain_board, not condition(_, _), setting(least_digit, Least), setting(greatest_digit, Greatest), Greatest - Least >= 8, cell((Row, Column)).
#defined condition/2.
