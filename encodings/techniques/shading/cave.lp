set_noun(cave, "cave cells").

#program technique.

% A way may make a chessboard, with what is known round it.
way_corner(Way, Cell, Across, One, Two) :- few_ways(_, Way), way_on(Way, Cell), crossing(Cell, Across, One, Two).
way_corner(Way, One, Two, Cell, Across) :- few_ways(_, Way), way_off(Way, Cell), crossing(Cell, Across, One, Two).
way_chequers(Way, First, Last, (Cell; Across; One; Two)) :- way_corner(Way, Cell, Across, One, Two),
    way_on(Way, Own) : Own = (Cell; Across), not sure(shaded(Own)); way_off(Way, Own) : Own = (One; Two), may(shaded(Own));
    First = #min { Cell; Across; One; Two }, Last = #max { Cell; Across; One; Two }.
chequer_words(Way, words("make a chessboard from", First, "to", Last, "and so shut in one of its cells"), Cell) :- way_chequers(Way, First, Last, Cell).
way_fault(Way, Why) :- chequer_words(Way, Why, _).
fault_rests(Way, Why, shaded(Cell)) :- chequer_words(Way, Why, Cell).
