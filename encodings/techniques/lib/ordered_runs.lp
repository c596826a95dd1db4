% Rows and columns whose clues list their runs in order. An entry may be a ?, or a * for any number of runs.

#include "line_runs.lp".

% A * takes any run and stays, or gives way to the next entry.
wild_entry(Clue, Index) :- given(Clue, List), line_of(Clue, _), list_entry(List, Index, wildcard).
run_move(Clue, Index-1, 1..Steps, Index-1) :- wild_entry(Clue, Index), run_steps(Clue, Steps).
run_move(Clue, Index-1, Length, Next) :- wild_entry(Clue, Index), run_move(Clue, Index, Length, Next).
run_last(Clue, Index-1) :- wild_entry(Clue, Index), run_last(Clue, Index).

% With nothing filled in, each run has as much play as the line has cells to spare.
least_entry(Clue, Index, Length) :- line_entry(Clue, Index, Length), not line_entry(Clue, Index, Length-1).
line_play(Clue, Steps + 1 - Packed) :- line_of(Clue, _), run_steps(Clue, Steps), Packed = #sum { Length+1, Index : least_entry(Clue, Index, Length) }.
packed_end(Clue, Index, End - 1) :- least_entry(Clue, Index, _), End = #sum { Length+1, Before : least_entry(Clue, Before, Length), Before <= Index }.
hidden_entry(Clue) :- given(Clue, List), line_of(Clue, _), list_entry(List, _, hidden).
packed_words(Clue, "Packed tight") :- line_of(Clue, _), not hidden_entry(Clue), not wild_entry(Clue, _).
packed_words(Clue, "Packed tight, with one cell for a ?") :- hidden_entry(Clue), not wild_entry(Clue, _).
packed_words(Clue, "Packed tight, with nothing for a *") :- wild_entry(Clue, _), not hidden_entry(Clue).
packed_words(Clue, "Packed tight, with one cell for a ? and nothing for a *") :- wild_entry(Clue, _), hidden_entry(Clue).
overlap_cell(Clue, Cell) :- packed_end(Clue, Index, End), least_entry(Clue, Index, Length), line_play(Clue, Play),
    Step = End-Length+1+Play..End, run_step(Clue, Step, Cell).

% Each line as it is read from either end.
line_end(Clue, 1, "the left"; Clue, -1, "the right") :- line_of(Clue, row(_)).
line_end(Clue, 1, "the top"; Clue, -1, "the bottom") :- line_of(Clue, column(_)).
line_cell(Clue, 1, Step, Cell; Clue, -1, Steps+1-Step, Cell) :- line_of(Clue, _), run_steps(Clue, Steps), run_step(Clue, Step, Cell).
line_nth(Clue, 1, Index, Length; Clue, -1, Count+1-Index, Length) :- given(Clue, List), line_of(Clue, _), list_length(List, Count),
    list_entry(List, Index, Length), Length != hidden, Length != wildcard.
longest_entry(Clue, Most) :- line_of(Clue, _), Most = #max { Length : line_entry(Clue, _, Length) }, Most > 0, not wild_entry(Clue, _).

#program technique.

% Full line (1): With one cell between each two, the runs of {Clue} fill the whole line. So {so}.
so(shaded(Cell)) :- printed(Clue, _), line_play(Clue, 0), overlap_cell(Clue, Cell).
so_not(shaded(Cell)) :- printed(Clue, _), line_play(Clue, 0), quota_clue(Line, Clue), quota_cell(Line, Cell), not overlap_cell(Clue, Cell).

% Overlap (1): {Packed}, {Clue} leaves only {Play} [cell|cells] to spare. Push it to one end of the line, then to the other: what the same run covers both times is certain. So {so}.
so(shaded(Cell)) :- printed(Clue, _), line_play(Clue, Play), Play > 0, overlap_cell(Clue, Cell), packed_words(Clue, Packed).

% From an end, all before this step is known, and the run that comes next is the Nth.
run_next(Clue, (1; -1), 1, 1) :- line_live(Clue, _).
run_next(Clue, Side, Nth, Step+1) :- run_next(Clue, Side, Nth, Step), line_cell(Clue, Side, Step, Cell), not may(shaded(Cell)).
run_next(Clue, Side, Nth+1, Step+Length) :- run_next(Clue, Side, Nth, Step), line_nth(Clue, Side, Nth, Length), line_cell(Clue, Side, Step, First),
    sure(shaded(First)), sure(shaded(Cell)) : Own = Step..Step+Length-1, line_cell(Clue, Side, Own, Cell);
    not may(shaded(Cell)) : line_cell(Clue, Side, Step+Length, Cell).
run_due(Clue, Side, End, Step, Length) :- run_next(Clue, Side, Nth, Step), line_nth(Clue, Side, Nth, Length), line_end(Clue, Side, End),
    line_cell(Clue, Side, Step, Cell), may(shaded(Cell)), not run_next(Clue, Side, Nth+1, _).
run_marked(Clue, Side, Mark) :- run_due(Clue, Side, _, Step, Length),
    Mark = #min { Own : Own = Step..Step+Length, line_cell(Clue, Side, Own, Cell), not unsure(shaded(Cell)) }.
run_held(Clue, Side, Mark, Cell) :- run_marked(Clue, Side, Mark), line_cell(Clue, Side, Mark, Cell), sure(shaded(Cell)).
run_holds(Clue, Side, Mark) :- run_held(Clue, Side, Mark, _).
run_holds(Clue, Side, Mark+1) :- run_holds(Clue, Side, Mark), line_cell(Clue, Side, Mark+1, Cell), sure(shaded(Cell)).

% Run from the end (1): Counting from {End}, the next run of {Clue} is the {Length}, and it starts at {First}. So {so}.
so(shaded(Cell)) :- run_due(Clue, Side, End, Step, Length), run_held(Clue, Side, Step, First), line_cell(Clue, Side, Step..Step+Length-1, Cell).
so_not(shaded(Cell)) :- run_due(Clue, Side, End, Step, Length), run_held(Clue, Side, Step, First), line_cell(Clue, Side, Step+Length, Cell).
see(Line) :- line_of(Clue, Line).

% Run near the end (1): Counting from {End}, the next run of {Clue} is the {Length}. It has no room before {Held}, so it covers that cell. So {so}.
so(shaded(Cell)) :- run_due(Clue, Side, End, Step, Length), run_held(Clue, Side, Mark, Held), Mark > Step, line_cell(Clue, Side, Mark..Step+Length-1, Cell).
so_not(shaded(Cell)) :- run_due(Clue, Side, End, Step, Length), run_held(Clue, Side, Mark, Held), Mark > Step, run_holds(Clue, Side, Last),
    line_cell(Clue, Side, Step..Last-Length, Cell).
see(Line) :- line_of(Clue, Line).

% Too small a gap (1): Counting from {End}, the next run of {Clue} is the {Length}, which does not fit before {Stop}. So {so}.
so_not(shaded(Cell)) :- run_due(Clue, Side, End, Step, Length), run_marked(Clue, Side, Mark), Mark < Step+Length, line_cell(Clue, Side, Mark, Stop),
    not may(shaded(Stop)), line_cell(Clue, Side, Step..Mark-1, Cell).
see(Line) :- line_of(Clue, Line).

line_shaded(Clue, Step) :- line_live(Clue, _), run_step(Clue, Step, Cell), sure(shaded(Cell)).
shaded_for(Clue, Step, 1) :- line_shaded(Clue, Step).
shaded_for(Clue, Step, Length+1) :- shaded_for(Clue, Step, Length), line_shaded(Clue, Step+Length).

% Longest run (1): No run of {Clue} is longer than {Length}, and the one at {First} is that long. So {so}.
so_not(shaded(Cell)) :- shaded_for(Clue, Step, Length), longest_entry(Clue, Length), run_step(Clue, Step, First), line_open(Clue, (Step-1; Step+Length), Cell).
see(Line) :- line_of(Clue, Line).

% With more than two runs left between the finished ones at its ends, a line is hard to survey.
line_is_busy(Clue) :- line_live(Clue, _), Count = #count { Index : least_entry(Clue, Index, _) },
    #count { Side, Nth : run_next(Clue, Side, Nth, _), Nth > 1 } < Count - 2.

% The run of an entry starts and ends within these bounds.
entry_lies(Clue, Index, Step, After-Step-1) :- run_finishes(Clue, Index, After), run_tried(Clue, Index, After, State, Step), State < Index.
run_bounds(Clue, Index, First, LateStart, EarlyEnd, Last) :- line_live(Clue, _), least_entry(Clue, Index, _),
    First = #min { Step : entry_lies(Clue, Index, Step, _) }, LateStart = #max { Step : entry_lies(Clue, Index, Step, _) },
    EarlyEnd = #min { Step+Length-1 : entry_lies(Clue, Index, Step, Length) }, Last = #max { Step+Length-1 : entry_lies(Clue, Index, Step, Length) }.
run_covers(Clue, Index, Cell) :- run_bounds(Clue, Index, _, From, To, _), Step = From..To, line_open(Clue, Step, Cell).
run_is_capped(Clue, Index, Cell) :- run_bounds(Clue, Index, First, First, Last, Last), line_open(Clue, (First-1; Last+1), Cell).
run_gives(Clue, Index) :- run_covers(Clue, Index, _).
run_gives(Clue, Index) :- run_is_capped(Clue, Index, _).
run_name(Clue, Index, words("the", Length)) :- run_gives(Clue, Index), printed(Clue, List), list_entry(List, Index, Length), Length != hidden.
run_name(Clue, Index, "the ?") :- run_gives(Clue, Index), printed(Clue, List), list_entry(List, Index, hidden).
run_told(Clue, words(From, "for", Name)) :- run_name(Clue, Index, Name), run_bounds(Clue, Index, Step, _, _, Step), run_step(Clue, Step, From).
run_told(Clue, words(From, "to", To, "for", Name)) :- run_name(Clue, Index, Name), run_bounds(Clue, Index, First, _, _, Last), First < Last,
    run_step(Clue, First, From), run_step(Clue, Last, To).

run_range(Clue, First..Last) :- run_bounds(Clue, _, First, _, _, Last).
run_range(Clue, Step) :- wild_entry(Clue, _), run_could_cover(Clue, Step).

% Sliding a run (3): Slide the runs of {Clue} as far each way as the known cells allow. That leaves {Run...}. So {so}.{~Line}
so(shaded(Cell)) :- run_covers(Clue, _, Cell), line_of(Clue, Line), not line_is_busy(Clue).
so_not(shaded(Cell)) :- run_is_capped(Clue, _, Cell), line_of(Clue, Line), not line_is_busy(Clue).
see(Line) :- run_told(Clue, Run).

% Out of the runs' reach (3): Slide the runs of {Clue} as far each way as the known cells allow. None reaches {Cell...or}, so [it is|they are] not shaded.{~Line}
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_range(Clue, Step), line_of(Clue, Line), not line_is_busy(Clue).
see(Line).

% Sliding many runs (4): Slide all the runs of {Clue} as far each way as the known cells allow. That leaves {Run...}. So {so}.{~Line}
so(shaded(Cell)) :- run_covers(Clue, _, Cell), line_of(Clue, Line).
so_not(shaded(Cell)) :- run_is_capped(Clue, _, Cell), line_of(Clue, Line).
see(Line) :- run_told(Clue, Run).

% No run fits (4): A run of {Clue} through {Cell...or} would be too long or too short, or leave no room for the others. So {so}.{~Line}
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_cover(Clue, Step), line_of(Clue, Line).
see(Line).

% Whichever run it is (4): The shaded cells of {Line} could belong to different runs of {Clue}. Whichever they are, {so}.
so(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_spare(Clue, Step), line_of(Clue, Line).
see(Line).
