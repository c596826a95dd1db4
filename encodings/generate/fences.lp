% Generate Slitherlink loops that fill the grid.

#program generate.

% Of two neighbouring corners, the loop visits one or both.
visited(Corner; Other) :- link(Corner, Other).
:- size(Rows, Columns), Row = 0..Rows, Column = 1..Columns, not visited((Row, Column-1)), not visited((Row, Column)).
:- size(Rows, Columns), Row = 1..Rows, Column = 0..Columns, not visited((Row-1, Column)), not visited((Row, Column)).
