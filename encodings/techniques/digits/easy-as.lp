#include "../lib/digit/ways.lp".

easy_cell(Clue, Step, Cell) :- given(Clue, _), sees(Clue, Step, Cell).
easy_line(Clue) :- along_line(Clue), easy_cell(Clue, 1, First), latin_cell(Unit, First), one_grid, latin_cell(Unit, Cell) : easy_cell(Clue, _, Cell).
easy_others(Count - 1) :- Count = #count { Letter : letter(Letter) }.
easy_opposite(Clue, Other) :- easy_line(Clue), easy_line(Other), Clue = sight(_, (Down, Right)), Other = sight(_, (-Down, -Right)),
    easy_cell(Clue, 1, First), easy_cell(Other, _, First).
easy_bit(Letter, 2**Before) :- letter(Letter), easy_others(0..7), Before = #count { Other : letter(Other), Other < Letter }.
covers(Clue, Cell) :- easy_cell(Clue, _, Cell).

#program technique.

% Crossed cell (0): The page shows it.
so_not(value(Cell, Letter)) :- printed(cell(Cell), empty), letter(Letter).
so(empty(Cell)) :- printed(cell(Cell), empty).

easy_on(Clue, Letter) :- printed(Clue, Letter), easy_cell(Clue, _, _).
easy_from(Clue, Letter, First) :- easy_on(Clue, Letter), First = #min { Step : easy_cell(Clue, Step, Cell), may(value(Cell, Letter)) }.
easy_front(Clue, Letter, Cell) :- easy_from(Clue, Letter, First), easy_cell(Clue, First, Cell), not unsure(value(Before, _)) : easy_cell(Clue, Step, Before), Step < First.

% Nothing before the first letter (1): {Clue} is the first letter that it meets, and the {Letter} comes no earlier than {Cell}. So {so}.
so(empty(Before)) :- easy_from(Clue, Letter, First), easy_cell(Clue, First, Cell), easy_cell(Clue, Step, Before), Step < First.
see(value(Before, Letter)) :- easy_from(Clue, Letter, First), easy_cell(Clue, Step, Before), Step < First.

% First letter (1): {Clue} meets no letter before {Cell}, which is not empty. So {so}.
so(value(Cell, Letter)) :- easy_front(Clue, Letter, Cell), digit_place(Cell), not may(empty(Cell)).
see(value(Before, Letter)) :- easy_from(Clue, Letter, First), easy_cell(Clue, Step, Before), Step < First.

% First cell in view (2): {Clue} meets no letter before {Cell}, so that is {Letter} or empty.
so_not(value(Cell, Other)) :- easy_front(Clue, Letter, Cell), letter(Other), Other != Letter.
see(value(Before, Letter)) :- easy_from(Clue, Letter, First), easy_cell(Clue, Step, Before), Step < First.

easy_usable(Clue, Step) :- easy_on(Clue, _), easy_cell(Clue, Step, Cell), not sure(empty(Cell)).
easy_cramped(Clue, Step) :- easy_usable(Clue, Step), easy_line(Clue), easy_others(Count), #count { Later : easy_usable(Clue, Later), Later > Step } < Count.

% Room behind (2): {Clue} comes first in its line, and must leave room behind it for {Count} more [letter|letters]. So {so}.
so_not(value(Cell, Letter)) :- easy_cramped(Clue, Step), easy_on(Clue, Letter), easy_cell(Clue, Step, Cell), easy_others(Count).
see(empty(Cell)) :- easy_cramped(Clue, Step), easy_cell(Clue, Later, Cell), Later > Step, sure(empty(Cell)).

easy_filled(Clue, Step) :- easy_on(Clue, _), easy_cell(Clue, Step, Cell), digit_place(Cell), not may(empty(Cell)).
easy_wall(Clue, Wall) :- easy_filled(Clue, _), Wall = #min { Step : easy_filled(Clue, Step) }.

% Not behind a letter (2): {Clue} comes first in its line, and {Front} is not empty. So {so}.
so_not(value(Cell, Letter)) :- easy_wall(Clue, Wall), easy_line(Clue), easy_on(Clue, Letter), easy_cell(Clue, Wall, Front), easy_cell(Clue, Step, Cell), Step > Wall.
see(empty(Front)).

easy_near(Clue, Step, Cell) :- easy_on(Clue, _), not easy_line(Clue), easy_cell(Clue, Step, Cell), Step <= Wall : easy_wall(Clue, Wall).

% Only place in view (2): Of the cells that {Clue} could meet first, only {Cell} can be {Letter}.
so(value(Cell, Letter)) :- easy_from(Clue, Letter, First), easy_near(Clue, First, Cell), not may(value(Other, Letter)) : easy_near(Clue, _, Other), Other != Cell.
see(value(Other, Letter)) :- easy_near(Clue, _, Other).
see(empty(Other)) :- easy_wall(Clue, Wall), easy_cell(Clue, Wall, Other).

easy_until(Clue, Other, Last) :- easy_on(Clue, Letter), easy_line(Clue), letter(Other), Other != Letter,
    Last = #max { Step : easy_cell(Clue, Step, Cell), may(value(Cell, Other)) }.

% Before another letter (3): {Clue} comes before the {Other} of its line, which stands no farther than {Far}. So {so}.
so_not(value(Cell, Letter)) :- easy_until(Clue, Other, Last), easy_on(Clue, Letter), easy_cell(Clue, Last, Far), easy_cell(Clue, Step, Cell), Step >= Last.
see(value(Cell, Other)) :- easy_until(Clue, Other, Last), easy_cell(Clue, Step, Cell), Step > Last.

% Letter in view (3): {Clue} must meet its letter in {Cell...or}. Another {Letter} in {Rest...or} would clash with each of these, so {so}.
so_not(value(Rest, Letter)) :- easy_from(Clue, Letter, First), easy_near(Clue, First, Front), digit_clash(Front, Rest, Letter),
    digit_clash(Spot, Rest, Letter) : easy_near(Clue, _, Spot), may(value(Spot, Letter)).
see(value(Cell, Letter)) :- easy_near(Clue, _, Cell), may(value(Cell, Letter)).
see(value(Other, Letter)) :- easy_near(Clue, _, Other).
see(empty(Other)) :- easy_wall(Clue, Wall), easy_cell(Clue, Wall, Other).

% A state is the set of letters so far, with one bit for each.
easy_all(2**(Others+1) - 1) :- easy_others(Others), Others = 1..7.
easy_trial(Clue, First, Last) :- easy_on(Clue, First), easy_opposite(Clue, Other), easy_on(Other, Last), Clue < Other.
easy_trial(Clue, First, any) :- easy_on(Clue, First), easy_line(Clue), not easy_on(Other, _) : easy_opposite(Clue, Other).
way_cell(easy(Clue), Step, Cell) :- easy_trial(Clue, _, _), easy_all(_), easy_cell(Clue, Step, Cell).
way_clue(easy(Clue), Clue) :- easy_trial(Clue, _, _).
way_clue(easy(Clue), Other) :- easy_trial(Clue, _, _), easy_opposite(Clue, Other), easy_on(Other, _).
way_state(easy(Clue), 1, 0) :- easy_trial(Clue, _, _), easy_all(_).
way_end(easy(Clue), All) :- easy_trial(Clue, _, _), easy_all(All).
way_move(easy(Clue), Step, Used, empty(Cell), Used) :- way_state(easy(Clue), Step, Used), easy_cell(Clue, Step, Cell), may(empty(Cell)).
way_move(easy(Clue), Step, Used, value(Cell, Letter), Used + Bit) :- way_state(easy(Clue), Step, Used), easy_cell(Clue, Step, Cell), may(value(Cell, Letter)),
    easy_bit(Letter, Bit), Used & Bit = 0, easy_trial(Clue, First, Last), easy_all(All), Letter = First : Used = 0; Used + Bit = All : Letter = Last.
