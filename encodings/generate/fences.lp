% Generate Slitherlink loops that fill the grid.

#program generate.

% Of two neighbouring corners, the loop visits one or both.
visited(Corner; Other) :- link(Corner, Other).
:- line_of(_, (Row, Column), Other), Other = (Row+1, Column; Row, Column+1), not visited((Row, Column)), not visited(Other).
