% For loops through every cell of a square board. Most second solutions hand two cells from one stretch to the next.
% Out: handover(Start, End, Tip, OtherTip, Near, OtherNear), where the loop bulges by the two tips towards another stretch.

#program generate.

joined(Cell, Other; Other, Cell) :- link(Cell, Other).
rungs((Row, Column), (Row+Right, Column+Down), (Row+Down, Column+Right), (Row+Down+Right, Column+Right+Down),
      (Row+2*Down, Column+2*Right), (Row+2*Down+Right, Column+2*Right+Down)) :-
    square_cells, cell((Row, Column)), straight((Down, Right)).
handover(Start, End, Tip, OtherTip, Near, OtherNear) :- rungs(Start, End, Tip, OtherTip, Near, OtherNear),
    joined(Start, Tip), joined(Tip, OtherTip), joined(OtherTip, End), joined(Near, OtherNear).
