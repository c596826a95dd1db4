% Opposite sides are 1 and 3, and 2 and 4.
slovak_way(1, (-1,0); 2, (0,1); 3, (1,0); 4, (0,-1)).
slovak_side(cell(Cell), Side, Other) :- given(cell(Cell), (_, _)), slovak_way(Side, Way), next(Cell, Way, Other).

#program technique.

% Black cell (0): It holds no digit.
so(empty(Cell)) :- printed(cell(Cell), (Sum, Count)).
so_not(value(Cell, 1)) :- printed(cell(Cell), (Sum, Count)), gapped_single.

slovak_on(Clue, Sum, Count) :- printed(Clue, (Sum, Count)), slovak_side(Clue, _, Cell), unsure(value(Cell, _)).
slovak_filled(Clue, Count) :- slovak_on(Clue, _, Count), #count { Cell : slovak_side(Clue, _, Cell), gapped_due(Cell) } = Count.

% Count reached (1): {Clue} has its {Count} [digit|digits] already, so {so}.
so(empty(Cell)) :- slovak_filled(Clue, Count), slovak_side(Clue, _, Cell), not gapped_due(Cell).
see(empty(Cell)) :- slovak_side(Clue, _, Cell), gapped_due(Cell).

% An empty cell, or none at all, takes 0.
slovak_takes(Clue, Side, Digit) :- slovak_on(Clue, _, _), slovak_side(Clue, Side, Cell), may(value(Cell, Digit)).
slovak_takes(Clue, Side, 0) :- slovak_on(Clue, _, _), slovak_way(Side, _), not gapped_due(Cell) : slovak_side(Clue, Side, Cell).
slovak_two(Clue, Side, One, Other, Count) :- slovak_takes(Clue, Side, One), slovak_takes(Clue, Side + 2, Other), One != Other : One > 0;
    Count = #count { 1 : One > 0; 2 : Other > 0 }.
slovak_filling(Clue, Top, Right, Bottom, Left) :- slovak_on(Clue, Sum, Count), slovak_two(Clue, 1, Top, Bottom, Upright),
    slovak_two(Clue, 2, Right, Left, Level), Sum = (none; Top + Right + Bottom + Left), Count = (none; Upright + Level).
slovak_fits(Clue, 1, Top; Clue, 2, Right; Clue, 3, Bottom; Clue, 4, Left) :- slovak_filling(Clue, Top, Right, Bottom, Left).
slovak_settled(Clue) :- slovak_on(Clue, _, _), #count { Side, Digit : slovak_fits(Clue, Side, Digit) } = 4.

% Only way to a sum (2): The cells beside {Clue} can be filled in only one way that suits it, so {so}.
so(value(Cell, Digit)) :- slovak_settled(Clue), slovak_fits(Clue, Side, Digit), slovak_side(Clue, Side, Cell).
so(empty(Cell)) :- slovak_settled(Clue), slovak_fits(Clue, Side, 0), slovak_side(Clue, Side, Cell).
so_not(value(Cell, 1)) :- slovak_settled(Clue), slovak_fits(Clue, Side, 0), slovak_side(Clue, Side, Cell), gapped_single.
see(Cell) :- slovak_side(Clue, _, Cell).

% The digits of each way, sorted from the greatest.
slovak_loose(Clue) :- slovak_takes(Clue, Side, Digit), not slovak_fits(Clue, Side, Digit), slovak_fits(Clue, _, _).
slovak_set(Clue, One, Two, Three, Four) :- slovak_loose(Clue), slovak_filling(Clue, One, Two, Three, Four).
slovak_set(Clue, Two, One, Three, Four) :- slovak_set(Clue, One, Two, Three, Four), One < Two.
slovak_set(Clue, One, Three, Two, Four) :- slovak_set(Clue, One, Two, Three, Four), Two < Three.
slovak_set(Clue, One, Two, Four, Three) :- slovak_set(Clue, One, Two, Three, Four), Three < Four.
slovak_words(Clue, "no digit") :- slovak_set(Clue, 0, 0, 0, 0).
slovak_words(Clue, One) :- slovak_set(Clue, One, 0, 0, 0), One > 0.
slovak_words(Clue, words(One, "+", Two)) :- slovak_set(Clue, One, Two, 0, 0), One >= Two > 0.
slovak_words(Clue, words(One, "+", Two, "+", Three)) :- slovak_set(Clue, One, Two, Three, 0), One >= Two >= Three > 0.
slovak_words(Clue, words(One, "+", Two, "+", Three, "+", Four)) :- slovak_set(Clue, One, Two, Three, Four), One >= Two >= Three >= Four > 0.

% Ways to a sum (3): With what they can still take, the cells beside {Clue} can only hold {Words...or}. However that is placed, {so}.
so_not(value(Cell, Digit)) :- slovak_loose(Clue), slovak_takes(Clue, Side, Digit), slovak_side(Clue, Side, Cell), not slovak_fits(Clue, Side, Digit).
so_not(empty(Cell)) :- slovak_loose(Clue), slovak_takes(Clue, Side, 0), slovak_side(Clue, Side, Cell), not slovak_fits(Clue, Side, 0).
see(Cell) :- slovak_side(Clue, _, Cell).
see(spelled) :- slovak_words(Clue, Words).
