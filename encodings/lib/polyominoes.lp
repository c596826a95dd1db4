% The pieces of up to five cells, as input for shapes.lp.
% In:  polyomino_size(Cells), for each size that is wanted.
% Out: piece_cell((Cells, Letter), Offset).

polyomino((1, o), (1, 1);                   (2, i), (1, 1..2);             (3, i), (1, 1..3);             (3, v), (1, 1..2; 2, 1)).
polyomino((4, i), (1, 1..4);                (4, l), (1, 1..3; 2, 1);       (4, o), (1..2, 1..2)).
polyomino((4, s), (1, 1..2; 2, 2..3);       (4, t), (1, 1..3; 2, 2)).
polyomino((5, f), (1, 2..3; 2, 1..2; 3, 2); (5, i), (1, 1..5);             (5, l), (1, 1..4; 2, 1)).
polyomino((5, n), (1, 1..2; 2, 2..4);       (5, p), (1, 1..3; 2, 1..2);    (5, t), (1, 1..3; 2..3, 2)).
polyomino((5, u), (1, (1; 3); 2, 1..3);     (5, v), (1..2, 1; 3, 1..3);    (5, w), (1..2, 1; 2..3, 2; 3, 3)).
polyomino((5, x), (2, 1..3; (1; 3), 2);     (5, y), (1, 1..4; 2, 2);       (5, z), (1, 1; 1..3, 2; 3, 3)).

piece_cell((Cells, Letter), Offset) :- polyomino_size(Cells), polyomino((Cells, Letter), Offset).
