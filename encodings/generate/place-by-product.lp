%* genre
generate: {min: 7, max: 12, keep: 0.6, never: [grid]}
*%

#program layout.

% The largest set of pieces that leaves the grid room enough.
setting(pieces, "tetrominoes") :- area(Area), Area < 120.
setting(pieces, "double tetrominoes") :- area(Area), 120 <= Area.
